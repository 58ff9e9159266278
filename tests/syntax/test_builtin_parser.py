import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from aspectra.syntax.builtin.parser import BuiltinParser
from aspectra.syntax.labels import DEPENDENCIES
from aspectra.syntax.tree import ROOT
from aspectra.syntax.words import word_spans

AWKWARD = [
    *("soup", "wasn't", "Café", "cafe\u0301", "İ", "ß", "寿司", "مطعم", "$12.50", "...", "[SEP]"),
    *("😋", "👩\u200d👩\u200d👧", "🇫🇷", "&amp;", "&#39;", "<br />", "\ud83d", "\udc00"),
    *(" ", " ", "\r\n", "\n\n", "\t", "\xa0", "\u200b", "\ufeff", "\x00", "\x1b[0m", "\x85"),
]
TEXTS = st.lists(st.sampled_from(AWKWARD) | st.characters(), max_size=25).map("".join)
REVIEWS = [
    "The soup was cold. We left early!",
    "great tacos slow service 😋",
    "",
    "Never again.\r\n\r\nThe waiter, who ignored us, wanted a tip.",
]


def assert_well_formed(tree):
    assert [token.dep for token in tree if token.head == ROOT] == ["root"]
    assert [token.dep for token in tree].count("root") == 1
    for token in tree:
        assert token.dep in DEPENDENCIES
        assert token.lemma
        for _ in tree:
            assert ROOT <= token.head < len(tree)
            token = token if token.head == ROOT else tree[token.head]
        assert token.head == ROOT


def assert_covers(text, trees):
    """Words stand in order at their offsets, and only invisible characters lie between them."""
    position, between = 0, ""
    for token in (token for tree in trees for token in tree):
        assert position <= token.start < token.end
        assert text[token.start : token.end] == token.word
        between += text[position : token.start]
        position = token.end
    for character in between + text[position:]:
        assert character.isspace() or unicodedata.category(character) in ("Cc", "Cf")


@settings(max_examples=150)
@given(TEXTS)
@example("".join(AWKWARD))
@example("half an emoji \ud83d here")
def test_any_text_gives_exact_offsets_and_well_formed_trees(builtin_parser, text):
    [trees] = builtin_parser.parse([text])
    assert_covers(text, trees)
    for tree in trees:
        assert_well_formed(tree)


def test_a_plain_sentence(builtin_parser):
    [[tree]] = builtin_parser.parse(["The waiters were rude."])
    assert [(t.lemma, t.pos, t.dep, t.head) for t in tree] == [
        ("the", "DET", "det", 1),
        ("waiter", "NOUN", "nsubj", 3),
        ("be", "AUX", "cop", 3),
        ("rude", "ADJ", "root", ROOT),
        (".", "PUNCT", "punct", 3),
    ]


def test_a_blank_line_ends_a_sentence(builtin_parser):
    [trees] = builtin_parser.parse(["we ate the\r\n\r\nsoup"])
    assert [token.word for token in trees[-1]] == ["soup"]


def test_a_result_depends_on_neither_neighbours_nor_threads(builtin_parser):
    alone = [builtin_parser.parse([text])[0] for text in REVIEWS]
    assert builtin_parser.parse(REVIEWS[::-1]) == alone[::-1]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(BuiltinParser().parse, [REVIEWS] * 3)) == [alone] * 3


@pytest.mark.parametrize(
    "text",
    ["the soup and the bread " * 200, "x" * 20_000, "😋" * 400],
    ids=["words", "word", "emoji"],
)
def test_text_longer_than_the_window_is_parsed_to_its_end(builtin_parser, text):
    [trees] = builtin_parser.parse([text])
    assert_covers(text, trees)
    for tree in trees:
        assert_well_formed(tree)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I don't, can\u2019t", "I do n't , ca n\u2019t"),
        ("dont wanna", "do nt wan na"),
        ("Joe's well-priced $9.50 pie!!!", "Joe 's well - priced $ 9.50 pie !!!"),
        ("fish &amp; chips😋:)", "fish &amp; chips 😋 :)"),
    ],
)
def test_words_split_as_in_the_treebank(text, words):
    assert [text[start:end] for start, end in word_spans(text)] == words.split()
