"""The one interface to word vectors, wherever they come from."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]
_CACHED_WORDS = 20_000


class WordVectors(ABC):
    """Vectors have length 1, so that a dot product is a cosine."""

    def __init__(self, table: NDArray[Any]) -> None:
        self.size: int = table.shape[1]
        self._table = table
        self._cached = lru_cache(_CACHED_WORDS)(self._mean_of_rows)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_cached"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        WordVectors.__init__(self, self._table)

    def vector(self, word: str) -> Vector | None:
        """None if the word is unknown. A phrase gets the mean of its words. Read-only."""
        return self._cached(word)

    def vectors(self, words: Sequence[str]) -> Vector:
        """One row for each word: zeros if it is unknown."""
        rows = np.zeros((len(words), self.size), np.float32)
        for index, word in enumerate(words):
            if (vector := self.vector(word)) is not None:
                rows[index] = vector
        return rows

    @abstractmethod
    def _rows(self, word: str) -> list[int]:
        """The rows of the table that make up a word or phrase."""

    def _mean_of_rows(self, word: str) -> Vector | None:
        rows = self._table[self._rows(word.encode(errors="replace").decode())]
        mean = unit(unit(rows.astype(np.float32)).sum(axis=0))
        mean.flags.writeable = False  # every caller gets the same cached array
        return mean if mean.any() else None


def unit(vectors: Vector) -> Vector:
    """Each vector scaled to length 1. Zeros stay zeros."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.where(lengths, lengths, 1), np.float32)
