"""Universal Dependencies trees, and the interface of whatever makes them."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

ROOT = -1


class Token(NamedTuple):
    """A word. `text[start:end] == word` in the review's untouched text, wherever the text
    spells the word out (the parts of a fused form such as French "du" share its span)."""

    word: str
    lemma: str
    pos: str
    features: str  # as in CoNLL-U, "Number=Sing|Person=3"; empty if there are none
    head: int  # index in the sentence, or ROOT
    dep: str
    start: int
    end: int


Tree = tuple[Token, ...]
"""One sentence: never empty, with one root and no cycle."""


class Parser(Protocol):
    def parse(self, texts: Sequence[str]) -> list[tuple[Tree, ...]]:
        """The sentences of each text. No text's result depends on the other texts.

        Several threads may call it at once.
        """
        ...
