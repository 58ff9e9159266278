"""Telling a table with one opinion a row from a review export, and which column is which."""

from collections.abc import Mapping, Sequence
from typing import get_args

from aspectra.formats.columns import plain_name
from aspectra.reviews import Polarity

RESULT_COLUMNS = (
    "id", "text", "target", "start", "end", "category", "polarity",
    "confidence", "decided_by", "evidence", "skipped",
)  # fmt: skip
# The headings of each part of an opinion, in order of preference.
HEADINGS = {
    "target": ("target", "opiniontarget", "aspectterm", "term", "aspect"),
    "category": ("category", "aspectcategory", "aspect"),
    "polarity": ("polarity", "sentiment"),
    "start": ("start", "from"),
    "end": ("end", "to"),
}
IMPLICIT = ("", "null")
POLARITIES = get_args(Polarity)


def is_result_table(names: Sequence[str]) -> bool:
    """Whether Aspectra wrote it."""
    return {"id", "text", "target", "decided_by"} <= set(names)


def names_opinions(names: Sequence[str]) -> bool:
    return {"target", "category", "polarity"} <= set(map(plain_name, names))


def find_opinion_columns(
    names: Sequence[str], text: str, sample: Sequence[Mapping[str, str]]
) -> dict[str, str]:
    """The column of each part of an opinion; nothing for a table of reviews.

    Exports have a `category`, a `sentiment` and even a `target` of their own. So, short of all
    three of our headings, the targets have to be words of the text.
    """
    others = [name for name in names if name != text]
    unclaimed = {plain_name(name): name for name in reversed(others)}
    found = {}
    for part, headings in HEADINGS.items():
        if heading := next((heading for heading in headings if heading in unclaimed), None):
            found[part] = unclaimed.pop(heading)
    if "target" not in found or found.keys().isdisjoint({"category", "polarity"}):
        return {}
    in_text = [
        any(map(str.isalpha, target)) and target in row.get(text, "").casefold()
        for row in sample
        if (target := row.get(found["target"], "").strip().casefold()) not in IMPLICIT
    ]
    if not names_opinions(others) and sum(in_text) <= len(in_text) / 2:
        return {}
    has_offsets = {"start", "end"} <= found.keys()
    return {
        part: name for part, name in found.items() if has_offsets or part not in ("start", "end")
    }
