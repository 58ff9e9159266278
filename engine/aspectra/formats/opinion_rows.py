"""The rows of a table with one opinion a row, gathered into reviews."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from itertools import groupby
from typing import NamedTuple, cast

from aspectra.errors import InputError, suggestion
from aspectra.formats.columns import Columns, TableRow
from aspectra.formats.formulas import unprotect
from aspectra.formats.notices import MOST_ALIKE
from aspectra.formats.opinion_columns import IMPLICIT, POLARITIES, RESULT_COLUMNS
from aspectra.formats.target_places import Listing, place_targets
from aspectra.reviews import ABSENT_TARGET, Opinion, Polarity, Review


class _Mention(NamedTuple):
    """What a row says of its opinion. It is all that is kept of a review's later rows."""

    listing: Listing
    category: str
    polarity: str
    has_target: bool  # even if it is not in the text


class _Group(NamedTuple):
    first: TableRow
    mentions: list[_Mention]


class OpinionRows:
    """`parts` names the column of each part of an opinion."""

    def __init__(
        self, columns: Columns, parts: Mapping[str, str], notify: Callable[[str], None]
    ) -> None:
        self._columns, self._parts, self._notify = columns, parts, notify
        self._not_fields = {*parts.values(), *RESULT_COLUMNS[-4:]}

    def reviews(self, rows: Iterable[TableRow]) -> Iterator[Review]:
        previous = None
        origins: dict[str, str] = {}
        for number, group in enumerate(self._groups(self._sound(rows)), 1):
            review = self._review(group, number)
            if self._columns.id and origins.setdefault(review.id, review.origin) != review.origin:
                self._notify(
                    f"{review.origin}: id {review.id!r} has another text at {origins[review.id]}; "
                    "reading them as two reviews"
                )
            elif previous and previous.text == review.text and previous.opinions != review.opinions:
                self._notify(
                    f"{review.origin}: the text above again, with another id; reading them as two "
                    "reviews. If they are one, give them one id."
                )
            yield (previous := review)

    def _sound(self, rows: Iterable[TableRow]) -> Iterator[_Group]:
        """Faults are errors, as a score on part of the gold data would mislead. All are named."""
        faults = []
        above: dict[str, str] = {}
        for row in rows:
            cells = {name: unprotect(cell) for name, cell in row.cells.items()}
            fault, mention = row.fault, self._mention(row.origin, cells)
            if mention and not cells.get(self._columns.text, "").strip():
                # Merged cells, or a text that was typed once for all its rows.
                if above and self._id(cells) in ("", self._id(above)):
                    cells[self._columns.text] = above.get(self._columns.text, "")
                else:
                    fault = fault or "an opinion without a text. Fill the text in."
            is_same_text = cells.get(self._columns.text) == above.get(self._columns.text)
            if self._columns.id and is_same_text and not self._id(cells):
                cells[self._columns.id] = self._id(above)
            polarity = mention.polarity if mention else ""
            if polarity and polarity.lower() not in POLARITIES:
                fault = (
                    fault or f"unknown polarity {polarity!r}. {suggestion(polarity, POLARITIES)}"
                )
            if fault:
                faults.append(f"{row.origin}: {fault}")
            elif not faults:
                yield _Group(TableRow(row.origin, cells), [mention] if mention else [])
            above = cells
        if len(faults) > MOST_ALIKE:
            faults[MOST_ALIKE:] = [f"And {len(faults) - MOST_ALIKE:,} more."]
        if faults:
            raise InputError("\n".join(faults))

    def _groups(self, rows: Iterable[_Group]) -> Iterable[_Group]:
        runs = groupby(rows, lambda row: self._key(row.first.cells))
        if self._columns.id is None:
            return (reduce(_joined, run) for _, run in runs)
        # Whoever corrects a sheet sorts it, so a review's rows can be anywhere.
        groups: dict[object, _Group] = {}
        for number, (key, run) in enumerate(runs):
            name = key if key[0] else number
            groups[name] = reduce(_joined, run, groups.get(name) or next(run))
        return groups.values()

    def _review(self, group: _Group, number: int) -> Review:
        first, mentions = group
        cells = {name: cell for name, cell in first.cells.items() if name not in self._not_fields}
        review = self._columns.review(cells, number, first.origin)
        if not mentions:
            return replace(review, skipped=first.cells.get("skipped") or None)
        spans = place_targets(review.text, [mention.listing for mention in mentions], self._notify)
        opinions = []
        for mention, span in zip(mentions, spans, strict=True):
            start, end = span or (None, None)
            opinion = Opinion(
                review.text[start:end] if span else None,
                start,
                end,
                mention.category or None,
                cast(Polarity | None, mention.polarity.lower() or None),
                decided_by=ABSENT_TARGET if mention.has_target and not span else "",
            )
            opinions.append(opinion)
        return replace(review, opinions=tuple(opinions))

    def _mention(self, origin: str, cells: Mapping[str, str]) -> _Mention | None:
        target, category, polarity, start, end = (
            self._cell(cells, part) for part in ("target", "category", "polarity", "start", "end")
        )
        names_target = target.casefold() not in IMPLICIT
        if not (names_target or category or polarity):
            return None
        has_target = names_target or cells.get("decided_by") == ABSENT_TARGET
        return _Mention(Listing(origin, target, start, end), category, polarity, has_target)

    def _key(self, cells: Mapping[str, str]) -> tuple[str, str | None]:
        return self._id(cells), cells.get(self._columns.text)

    def _cell(self, cells: Mapping[str, str], part: str) -> str:
        cell = cells.get(self._parts.get(part, ""), "").strip()
        return "" if part != "target" and cell.casefold() in IMPLICIT else cell

    def _id(self, cells: Mapping[str, str]) -> str:
        return cells.get(self._columns.id or "", "").strip()


def _joined(group: _Group, more: _Group) -> _Group:
    group.mentions.extend(more.mentions)
    return group
