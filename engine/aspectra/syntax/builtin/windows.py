"""A text cut into windows of words that fit the parser's network."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from aspectra.syntax.builtin.encoding import WINDOW_PIECES, WordEncoder
from aspectra.syntax.tree import Tree
from aspectra.syntax.words import word_spans

_USUAL_PIECES = 64  # attention costs more a word in longer windows


class Window(NamedTuple):
    words: slice
    is_complete: bool  # a sentence surely ends where it does


class Passage:
    """A text's words, and the trees of those that have been parsed."""

    def __init__(self, text: str, encoder: WordEncoder) -> None:
        self.spans = word_spans(text)
        self.words = [text[start:end] for start, end in self.spans]
        self.gaps = [" ", *[text[left[1] : right[0]] for left, right in pairwise(self.spans)]]
        self.trees: list[Tree] = []
        self._pieces = [0, *accumulate(map(len, map(encoder.pieces, self.words)))]
        self._parsed = 0

    def windows(self) -> Iterator[Window]:
        """The next ones, as far as they can be told before any is parsed."""
        first, is_complete = self._parsed, True
        while is_complete and first < len(self.words):
            last, is_complete = self._window_end(first)
            yield Window(slice(first, last), is_complete)
            first = last

    def take(self, window: Window, trees: list[Tree]) -> None:
        """A sentence that the window cut off is read again, unless it fills most of it."""
        self._parsed = window.words.stop
        size = window.words.stop - window.words.start
        if not window.is_complete and len(trees[-1]) < size * 0.75:
            self._parsed -= len(trees.pop())
        self.trees += trees

    def _window_end(self, first: int) -> tuple[int, bool]:
        words, pieces = self.words, self._pieces
        limit = bisect_right(pieces, pieces[first] + WINDOW_PIECES) - 1
        for index in range(first + 1, min(limit + 1, len(words))):
            gap = self.gaps[index]
            if len(gap) > 1 and max(gap.count("\n"), gap.count("\r")) > 1:
                return index, True
            is_stop = gap and words[index - 1] in (".", "!", "?") and words[index][0].isalpha()
            if is_stop and pieces[index] - pieces[first] >= _USUAL_PIECES:
                return index, True
        return limit, limit == len(words)
