"""A table's separator and header row, worked out from its first lines.

`csv.Sniffer` is of no use here: the commas and apostrophes of prose mislead it, and it knows
nothing of titles above the header.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from aspectra.formats.columns import names_text
from aspectra.formats.long_cells import csv_reader

SEPARATORS = "\t;,|"
HEADER_WITHIN_ROWS = 20
LAYOUT_LINES = 200
NUMBER = re.compile(r"\s*\d[\d.,]*\s*")


class Layout(NamedTuple):
    separator: str
    header: list[str]
    header_end: int  # how many lines the header and whatever stands above it take up
    padded: bool = False  # a space follows every separator


def find_layout(lines: Sequence[str], text_column: str | None) -> Layout | None:
    """None if the lines are blank."""
    readings = [rows for separator in SEPARATORS if (rows := _rows(lines, separator))]
    if not readings:
        return None
    return _header(sorted(readings, key=_regularity, reverse=True), text_column)


def find_header(rows: Iterable[tuple[int, list[str]]], text_column: str | None) -> Layout:
    """For rows that are already cells. They come with their numbers, without the blank ones."""
    opening = islice(rows, LAYOUT_LINES)
    return _header([[Layout(",", cells, number) for number, cells in opening]], text_column)


def _header(readings: list[list[Layout]], text_column: str | None) -> Layout:
    return (
        _header_by_name(readings, text_column)
        or _header_by_shape(readings[0])
        or readings[0][0]._replace(separator=",")
    )


def _rows(lines: Sequence[str], separator: str) -> list[Layout]:
    """Each row that is not blank, as the layout in which it would be the header."""
    reader = csv_reader(lines, delimiter=separator, skipinitialspace=True)
    rows = []
    for cells in reader:
        if _filled(cells) and not (reader.line_num == 1 and cells[0].startswith("sep=")):
            line = lines[reader.line_num - 1]
            padded = 0 < line.count(separator) == line.count(f"{separator} ")
            rows.append(Layout(separator, cells, reader.line_num, padded))
    return rows


def _header_by_name(readings: list[list[Layout]], text_column: str | None) -> Layout | None:
    """The row that names the text column."""
    named = [
        (row, _usual_width(rows))
        for rows in readings
        for index, row in enumerate(rows[:HEADER_WITHIN_ROWS])
        if _names_text_column(row, rows[:index], text_column)
    ]
    # A title such as "Customer reviews" names it too, but stands alone in the first column.
    beside_others = [(row, width) for row, width in named if _filled(row.header[1:])]
    if beside_others:
        return min(beside_others, key=lambda pair: len(pair[0].header) < pair[1])[0]
    # In a table of one column, commas in the reviews can pass for a second column.
    for row, _ in named:
        if row.separator == "," and len(row.header) == 1 and _heads_reviews(row, readings[0]):
            return row
    return None


def _names_text_column(row: Layout, above: list[Layout], text_column: str | None) -> bool:
    names = [cell for cell in row.header if names_text(cell, text_column)]
    if text_column or not names:
        return bool(names)
    if any(map(NUMBER.fullmatch, row.header)) or any(set(name) & set(SEPARATORS) for name in names):
        return False
    # "No comments" can be a review, so a name of several words has only titles above it.
    return any(len(name.split()) == 1 for name in names) or all(
        _filled(title.header) < _filled(row.header) and not row.padded for title in above
    )


def _heads_reviews(row: Layout, rows: list[Layout]) -> bool:
    """Whether a lone name is a heading, and not the title of a table with other headings."""
    below = [other for other in rows if other.header_end > row.header_end]
    if len(below) < 2 or _usual_width(below) == 1:
        return True
    return len(below[0].header) != _usual_width(below) or below[0].padded


def _header_by_shape(rows: list[Layout]) -> Layout | None:
    """The first row that is as wide as the table and mostly filled."""
    width = _usual_width(rows)
    full = (row for row in rows if len(row.header) >= width and _filled(row.header) > width / 2)
    header = next(full, None) if width > 1 else None
    is_prose = header and header.padded and len(rows[0].header) == 1
    return None if is_prose else header


def _regularity(rows: list[Layout]) -> tuple[int, int]:
    width = _usual_width(rows)
    return (sum(len(row.header) == width for row in rows) if width > 1 else 0), width


def _usual_width(rows: list[Layout]) -> int:
    return Counter(len(row.header) for row in rows).most_common(1)[0][0]


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
