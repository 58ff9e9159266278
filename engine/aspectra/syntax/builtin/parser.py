"""Sentences, tags and trees from one pass of a small int8 encoder.

The network reads a window of one text at a time. Dynamic int8 scales by the whole batch, so
batching texts together would let a review's result depend on its neighbours.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
import orjson
from tokenizers import Tokenizer

from aspectra.syntax.builtin.decoding import best_heads, join_split_names
from aspectra.syntax.builtin.encoding import WINDOW_PIECES, WordEncoder, word_shape
from aspectra.syntax.builtin.inference import open_session
from aspectra.syntax.builtin.lemmas import Lemmatizer
from aspectra.syntax.tree import ROOT, Token, Tree
from aspectra.syntax.words import word_spans

BUNDLED_MODEL = Path(__file__).parent / "model"
_USUAL_PIECES = 64  # attention costs more a word in longer windows
Span = tuple[int, int]


class BuiltinParser:
    def __init__(self, folder: Path = BUNDLED_MODEL) -> None:
        self._session = open_session(folder / "network.onnx")
        self._encoder = WordEncoder(Tokenizer.from_file(str(folder / "tokenizer.json")))
        self._lemmatizer = Lemmatizer(**orjson.loads((folder / "lemmas.json").read_bytes()))
        classes = orjson.loads((folder / "classes.json").read_bytes())
        self._tags: list[tuple[str, str]] = [tag.partition("|")[::2] for tag in classes["tags"]]
        self._labels: list[str] = classes["labels"]
        self._label_weights = np.load(folder / "labels.npy")
        self._root_label = self._labels.index("root")

    def parse(self, texts: Sequence[str]) -> list[tuple[Tree, ...]]:
        return list(map(self._parse_text, texts))

    def _parse_text(self, text: str) -> tuple[Tree, ...]:
        spans = word_spans(text)
        words = [text[start:end] for start, end in spans]
        gaps = [" ", *(text[left[1] : right[0]] for left, right in pairwise(spans))]
        pieces = [0, *accumulate(len(self._encoder.pieces(word)) for word in words)]
        trees: list[Tree] = []
        first = 0
        while first < len(words):
            last, is_complete = _window_end(words, gaps, pieces, first)
            found = self._parse_window(words[first:last], gaps[first:last], spans[first:last])
            # A sentence that the window cut off is read again, unless it fills most of it.
            if not is_complete and len(found[-1]) < (last - first) * 0.75:
                last -= len(found.pop())
            trees += found
            first = last
        return tuple(trees)

    def _parse_window(self, words: list[str], gaps: list[str], spans: list[Span]) -> list[Tree]:
        shapes = list(map(word_shape, words, [" ", *gaps[1:]]))
        tag_ids, opens, arcs, dependents, governors = self._session.run(
            None, self._encoder.inputs(words, shapes)
        )
        starts = [0, *(np.flatnonzero(opens[1:] > 0) + 1).tolist()]
        bounds = list(pairwise([*starts, len(words)]))
        heads = [best_heads(arcs[start:end, start:end]) for start, end in bounds]
        window_heads = [
            start + head for start, tree in zip(starts, heads, strict=True) for head in tree
        ]
        pairs = np.maximum(dependents + governors[window_heads], 0)
        # Not `@`: it would wake BLAS's own threads, which then spin on the cores we need.
        label_scores = np.einsum("wh,hl->wl", pairs, self._label_weights)
        label_scores[:, self._root_label] = -np.inf
        labels = [self._labels[label] for label in label_scores.argmax(1).tolist()]
        tags = [self._tags[tag] for tag in tag_ids.tolist()]
        lemma = self._lemmatizer.lemma
        return [
            join_split_names(
                [
                    Token(
                        words[index],
                        lemma(words[index], *tags[index]),
                        tags[index][0],
                        tags[index][1],
                        head,
                        "root" if head == ROOT else labels[index],
                        *spans[index],
                    )
                    for index, head in enumerate(tree, start)
                ]
            )
            for start, tree in zip(starts, heads, strict=True)
        ]


def _window_end(
    words: list[str], gaps: list[str], pieces: list[int], first: int
) -> tuple[int, bool]:
    """Where the window from `first` ends, and whether a sentence surely ends there too."""
    limit = bisect_right(pieces, pieces[first] + WINDOW_PIECES) - 1
    for index in range(first + 1, min(limit + 1, len(words))):
        gap = gaps[index]
        if len(gap) > 1 and max(gap.count("\n"), gap.count("\r")) > 1:
            return index, True
        is_stop = gap and words[index - 1] in (".", "!", "?") and words[index][0].isalpha()
        if is_stop and pieces[index] - pieces[first] >= _USUAL_PIECES:
            return index, True
    return limit, limit == len(words)
