"""A sentence as the encoder reads it. Training and prediction share this code."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from tokenizers import Tokenizer

from aspectra.reviews import Polarity

POLARITIES: tuple[Polarity, ...] = ("positive", "negative", "neutral")
OUTSIDE, BEGINS, CONTINUES = range(3)
_WORD_CHARACTERS = 40
_PLAIN = str.maketrans("\u2018\u2019\u00b4`\u201c\u201d\n\r\t", "''''\"\"   ")
Span = tuple[int, int]


class Pieces(NamedTuple):
    """`first` and `last` give each word's pieces. Word 0 stands for the whole sentence."""

    ids: list[int]
    first: list[int]
    last: list[int]


class PieceSplitter:
    """No piece crosses a space, so each run of touching words is split once and remembered."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer = tokenizer
        marked = tokenizer.encode("a")
        self._opening = marked.ids[: marked.special_tokens_mask.index(0)]
        self._closing = marked.ids[len(marked.ids) - marked.special_tokens_mask[::-1].index(0) :]
        self._split_run = lru_cache(maxsize=30_000)(self._split)

    def split(self, text: str, words: Sequence[Span]) -> Pieces:
        ids, first, last = [*self._opening], [0], [0]
        space = ""
        for run in _runs(text, words):
            own_ids, places = self._split_run(space, *run)
            for own_first, own_last in places:
                first.append(len(ids) + own_first)
                last.append(len(ids) + own_last)
            ids += own_ids
            space = " "
        return Pieces(ids + self._closing, first, last)

    def _split(self, space: str, *words: str) -> tuple[tuple[int, ...], tuple[Span, ...]]:
        """A run's pieces, and each word's first and last."""
        plain = (space + "".join(words)).translate(_PLAIN).encode(errors="replace").decode()
        encoding = self._tokenizer.encode(plain, add_special_tokens=False)
        found = [(i, start, end) for i, (start, end) in enumerate(encoding.offsets) if end > start]
        if not found:  # the tokenizer drops some characters, which then lean on the piece before
            return (), ((-1, -1),) * len(words)
        indices, starts, ends = zip(*found, strict=True)
        bounds = list(accumulate(map(len, words), initial=len(space)))
        first = [indices[min(bisect_right(ends, start), len(ends) - 1)] for start in bounds[:-1]]
        last = [indices[max(bisect_left(starts, end) - 1, 0)] for end in bounds[1:]]
        return tuple(encoding.ids), tuple(zip(first, last, strict=True))


def _runs(text: str, words: Sequence[Span]) -> Iterator[list[str]]:
    run: list[str] = []
    written, was_symbol = 0, False
    for start, end in words:
        word = text[start:end][:_WORD_CHARACTERS]
        is_symbol = not word.isascii() and _is_symbol(word)
        # A word-piece tokenizer takes a word and an emoji that touches it for one unknown.
        if run and (start > written or is_symbol or was_symbol):
            yield run
            run = []
        run.append(word)
        written, was_symbol = end, is_symbol
    yield run


def _is_symbol(word: str) -> bool:
    return not word.isalnum() and not word.translate(_PLAIN).isascii()
