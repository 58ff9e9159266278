"""A real Hugging Face encoder, small enough to make and train in a test."""

import re

import pytest

from aspectra.learning.samples import sample_reviews


def write_tiny_encoder(folder, kind="bert"):
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    words = {
        word for review in sample_reviews() for word in re.findall(r"\w+|\S", review.text.lower())
    }
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(words)]
    transformers.BertTokenizer(vocab={w: i for i, w in enumerate(vocabulary)}).save_pretrained(
        folder
    )
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    sizes |= {"hidden_dim": 48} if kind == "distilbert" else {"intermediate_size": 48}
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=len(vocabulary), pad_token_id=0, **sizes
    )
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return {"encoder": str(folder), "epochs": 12, "min_steps": 1, "rate": 0.003}
