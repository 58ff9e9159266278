import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import ByteLevelBPETokenizer, Tokenizer
from tokenizers.processors import RobertaProcessing

from aspectra.syntax.builtin.parser import BUNDLED_MODEL
from aspectra.syntax.words import word_spans
from aspectra_learners.encoder.pieces import PieceSplitter

RUNS = ["The", "pizza", "wasn't", "(cold),", "unbelievably", "$9.50!", "crème", "wi-fi."]


@pytest.fixture(scope="module", params=["word pieces", "byte pairs"])
def tokenizer(request):
    if request.param == "word pieces":
        return Tokenizer.from_file(str(BUNDLED_MODEL / "tokenizer.json"))
    trained = ByteLevelBPETokenizer()
    trained.train_from_iterator([" ".join(RUNS)] * 3, 290, special_tokens=["<s>", "</s>"])
    tokenizer = Tokenizer.from_str(trained.to_str())
    tokenizer.post_processor = RobertaProcessing(("</s>", 1), ("<s>", 0))
    return tokenizer


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(RUNS), min_size=1).map(" ".join))
def test_remembered_runs_add_up_to_the_whole_sentence(tokenizer, text):
    words = word_spans(text)
    pieces = PieceSplitter(tokenizer).split(text, words)
    whole = tokenizer.encode(text)
    assert pieces.ids == whole.ids
    assert pieces.last[1:] == [
        max(i for i, (a, b) in enumerate(whole.offsets) if a < end and start < b)
        for start, end in words
    ]


def test_a_word_that_the_tokenizer_drops_still_has_a_piece(tokenizer):
    text = "\ufffd soup \ufffd"
    pieces = PieceSplitter(tokenizer).split(text, word_spans(text))
    assert len(pieces.first) == 4
    assert all(0 <= index < len(pieces.ids) for index in pieces.first + pieces.last)
