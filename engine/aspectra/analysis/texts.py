"""What callers hand to an analyzer, as reviews."""

from collections.abc import Iterable, Iterator, Mapping

from aspectra.errors import InputError
from aspectra.reviews import Review

Text = str | Review | None
_MISSING = ("None", "nan", "<NA>", "NaT")  # as data frames' empty cells print


def as_reviews(texts: Iterable[Text]) -> Iterator[Review]:
    """Numbered from 1. A missing text is an empty review, so that rows stay in line."""
    is_table = hasattr(type(texts), "columns") or isinstance(texts, Mapping)
    if is_table or isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputError(
            f"Expected several texts, such as a list or a column, not a {type(texts).__name__}."
        )
    return (_as_review(str(number), text) for number, text in enumerate(texts, 1))


def _as_review(number: str, text: object) -> Review:
    if isinstance(text, Review):
        return text
    if isinstance(text, str):
        return Review(number, str(text))
    if str(text) in _MISSING:
        return Review(number, "")
    raise InputError(f"Text {number} is of type {type(text).__name__}. Give a str or a Review.")
