"""Results as a table with one opinion a row, and as CSV, which reads back as gold data."""

import codecs
import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import BinaryIO

from aspectra.formats.columns import plain_name
from aspectra.formats.formulas import protect
from aspectra.formats.opinion_columns import RESULT_COLUMNS
from aspectra.reviews import Opinion, Review

_NEGATIVE_NUMBER = re.compile(r"-\d+([.,]\d+)?")

Cell = str | int | float | None


def write_table(reviews: Iterable[Review], stream: BinaryIO) -> None:
    own = len(RESULT_COLUMNS)
    with opinion_table(reviews) as (header, rows):
        # Excel needs the byte order mark to see UTF-8.
        text = codecs.getwriter("utf-8-sig")(stream, "replace")
        csv.writer(text).writerow(map(protect, header))
        # In quotes, so that a program that splits at semicolons finds no formula after one.
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
            [protect(cell) if isinstance(cell, str) else cell for cell in row[:own]]
            + [_field_text(cell) for cell in row[own:]]
            for row in rows
        )


@contextmanager
def opinion_table(reviews: Iterable[Review]) -> Iterator[tuple[list[str], Iterator[list[Cell]]]]:
    """The header and the rows. Any review can bring a new field, so the rows wait on disk."""
    fields: dict[str, None] = {}
    with TemporaryFile("w+", encoding="ascii") as waiting:
        for review in reviews:
            fields |= dict.fromkeys(review.fields)
            cells = [_field_cell(review.fields.get(name)) for name in fields]
            opinions = [_opinion_cells(review, o) for o in listed_opinions(review) or [Opinion()]]
            entry = [review.id, review.text, opinions, review.skipped, cells]
            waiting.write(f"{json.dumps(entry)}\n")
        waiting.seek(0)
        rows = (
            [review_id, text, *opinion, skipped, *cells, *[None] * (len(fields) - len(cells))]
            for review_id, text, opinions, skipped, cells in map(json.loads, waiting)
            for opinion in opinions
        )
        yield _header(fields), rows


def listed_opinions(review: Review) -> Sequence[Opinion]:
    """Its opinions or, if it has only those, its verdicts."""
    return review.opinions or [
        Opinion(category=name, polarity=polarity) for name, polarity in review.verdicts
    ]


def _header(fields: Iterable[str]) -> list[str]:
    header = list(RESULT_COLUMNS)
    reserved = set(map(plain_name, RESULT_COLUMNS))
    for name in fields:
        while plain_name(name) in reserved or name in header:
            name = f"input {name}"
        header.append(name)
    return header


def _opinion_cells(review: Review, opinion: Opinion) -> list[Cell]:
    """Those of `RESULT_COLUMNS` between the text and `skipped`."""
    return [
        opinion.target,
        opinion.start,
        opinion.end,
        opinion.category,
        opinion.polarity,
        round(float(opinion.confidence), 4) if review.opinions else None,
        opinion.decided_by,
        "; ".join(f"{rule}: {review.text[start:end]}" for rule, start, end in opinion.evidence),
    ]


def _field_cell(value: object) -> Cell:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return value if value is None or isinstance(value, int | float) else str(value)


def _field_text(cell: Cell) -> str:
    text = "" if cell is None else str(cell)
    return text if _NEGATIVE_NUMBER.fullmatch(text) else protect(text)
