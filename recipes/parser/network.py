"""A MiniLM encoder with heads for tags, sentence starts, arcs and arc labels."""

import torch
from torch import Tensor, nn
from transformers import AutoModel

from aspectra.syntax.builtin.encoding import SHAPE_COUNT
from aspectra_learners.encoder.network import word_states

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ARC_SIZE = 256
LABEL_SIZE = 192
MAX_DISTANCE = 24


class ParserNetwork(nn.Module):
    def __init__(self, tag_count: int, label_count: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            ENCODER, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        embeddings = self.encoder.embeddings
        embeddings.word_embeddings.requires_grad_(False)
        # Word shapes take the place of BERT's segment ids.
        segment = embeddings.token_type_embeddings.weight.detach()[0]
        embeddings.token_type_embeddings = nn.Embedding.from_pretrained(  # type: ignore[no-untyped-call]
            segment.repeat(SHAPE_COUNT, 1), freeze=False
        )
        width = self.encoder.config.hidden_size
        self.dropout = nn.Dropout(0.15)
        self.tag = nn.Linear(width, tag_count)
        self.start = nn.Linear(width, 1)
        self.arc_dependent = nn.Sequential(
            nn.Linear(width, ARC_SIZE), nn.GELU(), nn.Linear(ARC_SIZE, ARC_SIZE)
        )
        self.arc_head = nn.Sequential(nn.Linear(width, ARC_SIZE), nn.GELU())
        self.distance = nn.Parameter(torch.zeros(2 * MAX_DISTANCE + 1))
        self.label_dependent = nn.Linear(width, LABEL_SIZE)
        self.label_head = nn.Linear(width, LABEL_SIZE)
        self.label = nn.Linear(LABEL_SIZE, label_count, bias=False)

    def forward(
        self,
        pieces: Tensor,
        shapes: Tensor,
        first: Tensor,
        last: Tensor,
        mask: Tensor | None = None,
    ) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]:
        """Scores for each word. `arcs[word, head]` holds the root score on its diagonal."""
        states = self.encoder(pieces, attention_mask=mask, token_type_ids=shapes).last_hidden_state
        words = self.dropout(word_states(states, first, last))
        places = torch.arange(first.shape[1])
        distances = (places[None] - places[:, None]).clamp(-MAX_DISTANCE, MAX_DISTANCE)
        arcs = self.arc_dependent(words) @ self.arc_head(words).transpose(1, 2) / 4
        return (
            self.tag(words),
            self.start(words)[..., 0],
            arcs + self.distance[distances + MAX_DISTANCE],
            self.label_dependent(words),
            self.label_head(words),
        )
