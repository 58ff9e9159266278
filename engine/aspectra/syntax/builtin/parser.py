"""Sentences, tags and trees from one pass of a small int8 encoder."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import orjson
from tokenizers import Tokenizer

from aspectra.syntax.builtin.decoding import best_heads, join_split_names
from aspectra.syntax.builtin.encoding import WordEncoder, word_shape
from aspectra.syntax.builtin.inference import Inputs, Network, Outputs
from aspectra.syntax.builtin.lemmas import Lemmatizer
from aspectra.syntax.builtin.windows import Passage
from aspectra.syntax.tree import ROOT, Token, Tree

BUNDLED_MODEL = Path(__file__).parent / "model"


class BuiltinParser:
    def __init__(self, folder: Path = BUNDLED_MODEL) -> None:
        self._network = Network(folder / "network.onnx")
        self._encoder = WordEncoder(Tokenizer.from_file(str(folder / "tokenizer.json")))
        self._lemmatizer = Lemmatizer(**orjson.loads((folder / "lemmas.json").read_bytes()))
        classes = orjson.loads((folder / "classes.json").read_bytes())
        self._tags: list[tuple[str, str]] = [tag.partition("|")[::2] for tag in classes["tags"]]
        self._labels: list[str] = classes["labels"]
        self._label_weights = np.load(folder / "labels.npy")
        self._root_label = self._labels.index("root")

    def parse(self, texts: Sequence[str]) -> list[tuple[Tree, ...]]:
        passages = [Passage(text, self._encoder) for text in texts]
        while asked := [(passage, window) for passage in passages for window in passage.windows()]:
            answers = self._network.run(self._inputs(p, window.words) for p, window in asked)
            for (passage, window), outputs in zip(asked, answers, strict=True):
                passage.take(window, self._trees(passage, window.words, outputs))
        return [tuple(passage.trees) for passage in passages]

    def _inputs(self, passage: Passage, window: slice) -> Inputs:
        words = passage.words[window]
        shapes = list(map(word_shape, words, [" ", *passage.gaps[window][1:]]))
        return self._encoder.inputs(words, shapes)

    def _trees(self, passage: Passage, window: slice, outputs: Outputs) -> list[Tree]:
        words, spans = passage.words[window], passage.spans[window]
        tag_ids, opens, arcs, dependents, governors = outputs
        starts = [0, *(np.flatnonzero(opens[1:] > 0) + 1).tolist()]
        bounds = list(pairwise([*starts, len(words)]))
        heads = [best_heads(arcs[start:end, start:end]) for start, end in bounds]
        window_heads = [
            start + head for start, tree in zip(starts, heads, strict=True) for head in tree
        ]
        pairs = np.maximum(dependents + governors[window_heads], 0)
        # Word by word: one large product would wake BLAS's threads, which spin on our cores.
        label_scores = (pairs[:, None] @ self._label_weights)[:, 0]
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
