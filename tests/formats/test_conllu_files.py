from collections.abc import Callable
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aspectra.errors import InputError
from aspectra.formats.conllu_writer import format_conllu
from aspectra.formats.reading import read_reviews
from aspectra.reviews import Review, Sentence
from aspectra.syntax.tree import ROOT, Token

Read = Callable[..., list[Review]]


def word(number: int | str, form: str, head: int | str = "_", misc: str = "_") -> str:
    return f"{number}\t{form}\t_\tX\t_\t_\t{head}\tdep\t_\t{misc}\n"


def test_documents_and_lone_sentences(read: Read) -> None:
    good = word(1, "Good", 0, "SpaceAfter=No") + word(2, "!", 1) + "\n"
    reviews = read("a.conllu", f"# sent_id = s\n{good}{good}# newdoc id = d\n{good}{good}")
    assert [(review.id, review.text) for review in reviews] == [
        ("s", "Good!"),
        ("2", "Good!"),
        ("d", "Good! Good!"),
    ]
    assert reviews[2].sentences == (Sentence(0, 5), Sentence(6, 11))


def test_multi_word_tokens_and_empty_nodes(read: Read) -> None:
    content = (
        "# text = don't  du\n"
        + (word("1-2", "don't") + word(1, "do", 0) + word(2, "n't", 1) + word("2.1", "eat"))
        + (word("3-4", "du") + word(3, "de", 4) + word(4, "le", 1))
    )
    [review] = read("a.conllu", content)
    assert review.text == "don't  du"
    assert review.trees is not None
    assert [(token.word, token.start, token.end, token.head) for token in review.trees[0]] == [
        ("do", 0, 2, ROOT),
        ("n't", 2, 5, 0),
        ("de", 7, 9, 3),
        ("le", 7, 9, 0),
    ]
    assert read("b.conllu", format_conllu(review))[0].trees == review.trees


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        (word(2, "b", 0), "second root"),
        (word(2, "b", 3) + word(3, "c", 2), "cycle"),
        (word(2, "b", 9), "bad head"),
        (word(2, "b"), "bad head"),
        (word(2, "b", "x"), "'head'"),
        (word(3, "b", 1), "expected word 2"),
        (word("2-3", "bc") + word(2, "b", 1), "must follow"),
        (word(2, "z", 1), "'# text' has 'b'"),
        ("2\tb\n", "ten tab-separated"),
    ],
)
def test_faults_name_their_line(read: Read, rest: str, message: str) -> None:
    with pytest.raises(InputError, match=rf"a\.conllu:3: .*{message}"):
        read("a.conllu", "# text = a b\n" + word(1, "a", 0) + rest)


WORDS = st.text("ab#=_|\\🍕 \n", min_size=1, max_size=3)
GAPS = st.text(" \n\r\t\xa0\u2028\u200b\0_|", max_size=2)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    GAPS, st.lists(st.lists(st.tuples(WORDS, GAPS), min_size=1, max_size=4), min_size=1, max_size=3)
)
def test_text_and_offsets_round_trip(
    tmp_path_factory: pytest.TempPathFactory, text: str, sentences: list[list[tuple[str, str]]]
) -> None:
    trees = []
    for sentence in sentences:
        tokens = []
        for index, (form, gap) in enumerate(sentence):
            span = len(text), len(text + form)
            tokens.append(Token(form, "x", "X", "Number=Sing", index - 1, "dep", *span))
            text += form + gap
        trees.append(tuple(tokens))
    path = tmp_path_factory.getbasetemp() / "any.conllu"
    path.write_bytes(format_conllu(Review("r", text, trees=tuple(trees))).encode() * 2)
    found = [(review.id, review.text, review.trees) for review in read_reviews(path)]
    assert found == [("r", text, tuple(trees))] * 2


def test_a_real_treebank_round_trips(data: Path, read: Read) -> None:
    reviews = list(read_reviews(data / "ud" / "en_ewt-ud-dev.conllu.gz"))
    assert sum(len(review.sentences) for review in reviews) == 2001
    assert read("a.conllu", "".join(map(format_conllu, reviews))) == reviews
