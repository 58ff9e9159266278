"""Any Hugging Face encoder, with heads that give all of a sentence's opinions in one pass."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from transformers import AutoModel

HIDDEN = 256
TARGET_STYLES = 3  # data sets mark targets by different conventions; style 0 is the output's
CATEGORY_STYLES = 2
_ALL = slice(None)


class Scores(NamedTuple):
    """Logits. A span's are the mean of its words'."""

    tags: Tensor  # batch, word, target style, outside/begins/continues
    word_categories: Tensor  # batch, word, category
    word_polarity: Tensor  # batch, word, polarity; word 0 has the sentence's
    present: Tensor  # batch, category: the sentence has it
    implicit: Tensor  # batch, category: with no target
    category_polarity: Tensor  # batch, category, polarity


class CategoryVectors(nn.Module):
    """Categories share their entity's and attribute's vectors, so rare ones learn from others."""

    def __init__(self, categories: Sequence[str], size: int) -> None:
        super().__init__()
        split = [
            (name, name.partition("#")[0], "#" + name.partition("#")[2]) for name in categories
        ]
        parts = sorted({part for three in split for part in three})
        rows = [[float(part in three) for part in parts] for three in split]
        self.membership = nn.Buffer(torch.tensor(rows), persistent=False)
        self.parts = nn.Parameter(torch.randn(len(parts), size) * 0.02)

    def forward(self) -> Tensor:
        return self.membership @ self.parts


class OpinionNetwork(nn.Module):
    def __init__(self, encoder: str, categories: Sequence[str], feature_count: int = 0) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(encoder, trust_remote_code=False)
        self.encoder.get_input_embeddings().requires_grad_(False)
        for name, module in self.encoder.named_modules():
            if isinstance(module, nn.Dropout) and name.endswith("self.dropout"):
                module.p = 0.0  # it rules out the fused attention kernel
        width = self.encoder.config.hidden_size
        embedding_width = self.encoder.get_input_embeddings().embedding_dim
        self.features = nn.Parameter(torch.zeros(feature_count, embedding_width))
        self.dropout = nn.Dropout(0.1)
        self.tagger = _two_layers(width, TARGET_STYLES * 3)
        self.polarity = _two_layers(width, 3)
        self.style = nn.Parameter(torch.zeros(CATEGORY_STYLES, 2 * HIDDEN))
        self.sentence = nn.Linear(width, 2 * HIDDEN)
        self.word = nn.Linear(width, 3 * HIDDEN)
        self.category_vectors = CategoryVectors(categories, 4 * HIDDEN)
        self.category_bias = nn.Parameter(torch.full((3, len(categories)), -3.0))
        self.category_polarity = nn.Linear(HIDDEN, 3)

    def forward(
        self,
        pieces: Tensor,
        first: Tensor,
        last: Tensor,
        features: Tensor,
        style: Tensor,
        piece_mask: Tensor | None = None,
        word_mask: Tensor | None = None,
        categories: Tensor | slice = _ALL,
    ) -> Scores:
        """`features` has the engine's features of each piece. Only `categories` are scored."""
        embedded = self.encoder.get_input_embeddings()(pieces)
        if len(self.features):  # onnxruntime leaves an empty product uninitialised
            embedded = embedded + features @ self.features
        states = self.encoder(inputs_embeds=embedded, attention_mask=piece_mask).last_hidden_state
        words = self.dropout(word_states(states, first, last))
        context = (self.sentence(words[:, 0]) + self.style[style])[:, None]
        for_words, for_categories = context.split(HIDDEN, -1)
        own, keys, values = self.word(words).split(HIDDEN, -1)
        vectors, bias = self.category_vectors()[categories], self.category_bias.T[categories]
        of_word, queries, of_present, of_implicit = vectors.split(HIDDEN, -1)
        attention = queries @ keys.transpose(1, 2)
        if word_mask is not None:
            attention = attention.masked_fill(~word_mask[:, None], -1e4)
        pooled = gelu(attention.softmax(-1) @ values + for_categories)
        return Scores(
            self.tagger(words).reshape(words.shape[0], -1, TARGET_STYLES, 3),
            gelu(own + for_words) @ of_word.T + bias[:, 0],
            self.polarity(words),
            (pooled * of_present).sum(-1) + bias[:, 1],
            (pooled * of_implicit).sum(-1) + bias[:, 2],
            self.category_polarity(pooled),
        )


def word_states(states: Tensor, first: Tensor, last: Tensor) -> Tensor:
    """The mean of each word's first and last piece."""
    if len(states) == 1:  # as in an exported network, where this spares twenty operations
        return (states[:, first[0]] + states[:, last[0]]) * 0.5
    rows = torch.arange(len(states))[:, None]
    return (states[rows, first] + states[rows, last]) * 0.5


def _two_layers(width: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, outputs))
