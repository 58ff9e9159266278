"""A review with aspects that a program gives, placed in its text as those of a table are."""

from collections.abc import Iterable
from dataclasses import replace
from numbers import Integral
from typing import Any

from aspectra.errors import InputError, suggestion
from aspectra.formats.opinion_columns import IMPLICIT, POLARITIES
from aspectra.formats.target_places import Listing, place_targets
from aspectra.reviews import ABSENT_TARGET, Opinion, Review


def with_aspects(
    text: str, aspects: Iterable[str | tuple[int, int] | Opinion], *, id: str = "1"
) -> Review:
    """A review to analyse with `given_aspects=True` or, if it has polarities, gold data.

    An aspect is a target's words, its (start, end), or an Opinion with any of those, a category
    and a polarity. Words that are given twice mean their first and second use.

    >>> review = with_aspects("Steak, tea and Tea.", ["tea", (0, 5), Opinion(category="FOOD")])
    >>> [(opinion.target, opinion.start) for opinion in review.opinions]
    [('tea', 7), ('Steak', 0), (None, None)]
    """
    if not isinstance(text, str):
        raise InputError(f"The text must be a str, not {type(text).__name__}.")
    if isinstance(aspects, str) or not isinstance(aspects, Iterable):
        raise InputError(f"Give the aspects in a list: [{aspects!r}].")
    given = [_checked(aspect, text) for aspect in aspects]
    listings = [_listing(opinion) for opinion in given]
    opinions = []
    for opinion, span in zip(given, place_targets(text, listings, lambda _: None), strict=True):
        if span:
            start, end = span
            opinion = replace(opinion, target=text[start:end], start=start, end=end)
        else:
            is_named = (opinion.target or "").strip().casefold() not in IMPLICIT
            reason = ABSENT_TARGET if is_named else opinion.decided_by
            opinion = replace(opinion, target=None, start=None, end=None, decided_by=reason)
        opinions.append(opinion)
    return Review(str(id), text, opinions=tuple(opinions))


def _checked(aspect: Any, text: str) -> Opinion:
    match aspect:
        case str():
            return Opinion(aspect)
        case (start, end):
            return _spanned(Opinion(start=start, end=end), text)
        case Opinion(target=str() | None, category=str() | None):
            if aspect.polarity not in (None, *POLARITIES):
                advice = suggestion(str(aspect.polarity), POLARITIES)
                raise InputError(f"Unknown polarity {aspect.polarity!r}. {advice}")
            return aspect if aspect.start is None and aspect.end is None else _spanned(aspect, text)
    raise InputError(f"{aspect!r} is no aspect. Give a str, (start, end) or an Opinion.")


def _spanned(opinion: Opinion, text: str) -> Opinion:
    start, end = opinion.start, opinion.end
    are_whole = all(isinstance(offset, Integral) for offset in (start, end))
    if start is None or end is None or not are_whole or not 0 <= start < end <= len(text):
        raise InputError(
            f"({start!r}, {end!r}) is no span of a text of {len(text)} characters. "
            "Count characters from 0, with the end just past the last one."
        )
    return replace(opinion, target=opinion.target or text[start:end])


def _listing(opinion: Opinion) -> Listing:
    start, end = ("" if offset is None else str(offset) for offset in (opinion.start, opinion.end))
    return Listing("", (opinion.target or "").strip(), start, end)
