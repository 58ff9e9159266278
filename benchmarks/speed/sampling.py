"""Samples of reviews, measured in sentences."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from aspectra import Review
from aspectra.analysis.language import is_clearly_foreign
from aspectra.parsing import parsed
from aspectra.syntax.parsers import NamedParser

_STEP = 200


def shuffled_english(texts: Iterable[str], seed: int) -> list[str]:
    """Each text once, so that no cache helps."""
    distinct = list(dict.fromkeys(text.strip() for text in texts))
    Random(seed).shuffle(distinct)
    return [text for text in distinct if text and not is_clearly_foreign(text)]


def fitting(reviews: Iterable[Review], size: int) -> Iterator[Review]:
    """The first whole reviews that add up to `size` sentences, or as near as they can."""
    for review in reviews:
        if 0 < len(review.sentences) <= size:
            yield review
            if not (size := size - len(review.sentences)):
                return


class Sampler:
    """Parses only as far as it is asked, and each text once."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._unparsed = (Review(str(number), text) for number, text in enumerate(texts, 1))
        self._parsed: list[Review] = []
        self._parser = NamedParser()

    def __call__(self, size: int) -> list[Review]:
        return list(fitting(self._reviews(), size))

    def _reviews(self) -> Iterator[Review]:
        yield from self._parsed
        # In whole steps, so that no thread is still parsing when a measurement starts.
        while step := list(parsed(islice(self._unparsed, _STEP), self._parser)):
            self._parsed += step
            yield from step
