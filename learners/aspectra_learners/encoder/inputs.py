"""A sentence and the engine's features of it, as windows that fit the encoder."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from aspectra.analysis.sentences import ReviewSentence
from aspectra.learning.features import mood, token_features
from aspectra_learners.encoder.pieces import Pieces, PieceSplitter

WINDOW_WORDS = 70  # few training sentences are longer
_WINDOW_PIECES = 500


class Window(NamedTuple):
    words: range  # of the sentence's tokens
    pieces: Pieces
    features: NDArray[np.bool_]  # piece, feature


def word_features(sentence: ReviewSentence) -> list[list[str]]:
    """Word 0 stands for the sentence, and carries what the rules make of its neighbours."""
    around = [f"mood within {reach}={round(2 * mood(sentence, reach))}" for reach in (1, 10)]
    around += [f"rules implicit={o.category}" for o in sentence.rule_opinions if not o.target]
    if sentence.number and (previous := sentence.readers[sentence.number - 1]):
        entities = {(reading.category or "").partition("#")[0] for reading in previous.readings}
        around += [f"previous entity={entity}" for entity in sorted(entities)]
    tagged = zip(token_features(sentence), sentence.graph.tokens, strict=True)
    return [around, *([*names, f"pos={t.pos}", f"dep={t.dep}"] for names, t in tagged)]


def common_features(sentences: Iterable[ReviewSentence], min_count: int) -> list[str]:
    counts = Counter(name for s in sentences for names in word_features(s) for name in names)
    return sorted(name for name, count in counts.items() if count >= min_count)


class WindowMaker:
    def __init__(self, tokenizer: Tokenizer, features: Sequence[str]) -> None:
        self.tokenizer = tokenizer
        self.splitter = PieceSplitter(tokenizer)
        self._columns = {name: column for column, name in enumerate(features)}

    def windows(self, sentence: ReviewSentence) -> Iterator[Window]:
        """Together they cover every word, however long the sentence is."""
        spans = [(token.start, token.end) for token in sentence.graph.tokens]
        named = word_features(sentence) if self._columns else [[]] * (len(spans) + 1)
        count = -(-len(spans) // WINDOW_WORDS)
        waiting = [
            range(len(spans) * i // count, len(spans) * (i + 1) // count) for i in range(count)
        ]
        while waiting:
            words = waiting.pop(0)
            pieces = self.splitter.split(sentence.text, spans[words.start : words.stop])
            if len(pieces.ids) > _WINDOW_PIECES and len(words) > 1:
                waiting[:0] = [words[: len(words) // 2], words[len(words) // 2 :]]
                continue
            columns, width = self._columns, len(self._columns)
            rows = zip(
                pieces.first, [named[0], *named[words.start + 1 : words.stop + 1]], strict=True
            )
            features = np.zeros((len(pieces.ids), width), np.bool_)
            features.put(
                [r * width + columns[n] for r, row in rows for n in row if n in columns], 1
            )
            yield Window(words, pieces, features)
