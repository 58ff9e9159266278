"""What stands near a phrase, so that a huge sentence takes time in proportion to its length."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from operator import itemgetter
from typing import Generic, TypeVar

from aspectra.patterns.annotations import Phrase

Item = TypeVar("Item")
_REACH = 160  # words; no sentence that the builtin parser finds is longer


class Nearby(Generic[Item]):
    def __init__(self, placed: Iterable[tuple[int, Item]]) -> None:
        ordered = sorted(placed, key=itemgetter(0))
        self._places = [place for place, _ in ordered]
        self._items = [item for _, item in ordered]

    def of(self, phrase: Phrase | None) -> list[Item]:
        """Without a phrase, everything."""
        if phrase is None:
            return self._items
        first = bisect_left(self._places, phrase.head - _REACH)
        return self._items[first : bisect_right(self._places, phrase.head + _REACH)]
