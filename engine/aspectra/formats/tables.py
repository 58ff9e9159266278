"""CSV and TSV."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from aspectra.formats.columns import SAMPLE_ROWS, Columns, TableRow
from aspectra.formats.long_cells import CsvError, csv_reader
from aspectra.formats.sources import Source
from aspectra.formats.table_layout import LAYOUT_LINES, Layout, find_layout
from aspectra.formats.table_rows import distinct_names, named_cells, table_columns, table_reviews
from aspectra.reviews import Review


class Record(NamedTuple):
    line: int
    lines: list[str]
    cells: list[str] | None  # None if its quotes cannot be made sense of


def read_table(source: Source) -> Iterator[Review]:
    lines = source.lines()
    opening = list(islice(lines, LAYOUT_LINES))
    while not any(map(str.strip, opening)) and (more := list(islice(lines, LAYOUT_LINES))):
        opening += more
    layout = find_layout(opening, source.text_column)
    if layout is None:
        return
    if sum(bool(line.strip()) for line in opening[: layout.header_end]) > 1:
        source.notify(f"{source.name}:{layout.header_end}: taking this line as the header")
    names = distinct_names(layout.header)
    records = (
        record
        for record in _records(chain(opening[layout.header_end :], lines), layout)
        if not _is_empty_row(record, layout)
    )
    sample = list(islice(records, SAMPLE_ROWS))
    cells = [named_cells(record.cells or (), names, layout.header) for record in sample]
    columns = table_columns(names, cells, source)
    rows = (_row(record, names, columns, layout, source) for record in chain(sample, records))
    yield from table_reviews(names, columns, rows, source)


def _records(lines: Iterator[str], layout: Layout) -> Iterator[Record]:
    """A row with a faulty quote costs one line: those that it ran on into are read again."""
    returned: deque[str] = deque()
    taken: list[str] = []

    def take() -> str:
        taken.append(returned.popleft() if returned else next(lines))
        return taken[-1]

    number = layout.header_end + 1
    while True:
        reader = csv_reader(
            iter(take, None),
            delimiter=layout.separator,
            skipinitialspace=layout.padded,
            strict=True,
        )
        try:
            cells: list[str] | None = next(reader)
        except StopIteration:
            return
        except CsvError:
            returned.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = _cells_with_literal_quotes(taken[0], layout)
        if cells and len(cells) > 1 and len(layout.header) == len(taken) == 1:
            cells = [taken[0].rstrip("\r\n")]  # with one column, a comma is only a comma
        yield Record(number, taken.copy(), cells)
        number += len(taken)
        taken.clear()


def _cells_with_literal_quotes(line: str, layout: Layout) -> list[str] | None:
    """Exports that never quote cells still have reviews like: "Fresh" fish, they said."""
    cells = line.rstrip("\r\n").split(layout.separator)
    if len(layout.header) == 1:
        cells = [layout.separator.join(cells)]
    balanced = all(cell.count('"') % 2 == 0 for cell in cells)
    return cells if balanced and len(cells) == len(layout.header) else None


def _is_empty_row(record: Record, layout: Layout) -> bool:
    if record.cells is None or any(map(str.strip, record.cells)):
        return False
    # With one column, "" is how an empty review is written.
    return len(layout.header) > 1 or '"' not in record.lines[0]


def _row(
    record: Record, names: Sequence[str], columns: Columns, layout: Layout, source: Source
) -> TableRow:
    origin = f"{source.name}:{record.line}"
    cells = named_cells(record.cells or (), names, layout.header)
    if fault := _fault(record, names, columns):
        # The text is the row as it stands in the file, so that none of it is lost.
        cells[columns.text] = "".join(record.lines).rstrip("\r\n")
    elif doubt := _doubt(record, layout):
        source.notify(f"{origin}: {doubt}")
    return TableRow(origin, cells, fault)


def _fault(record: Record, names: Sequence[str], columns: Columns) -> str | None:
    if record.cells is None:
        return 'a quote is not closed. Close it, and write quotes within a cell as "".'
    if any(map(str.strip, record.cells[len(names) :])) or (
        len(record.cells) <= names.index(columns.text)
    ):
        return (
            f"the header has {len(names)} cells and this row {len(record.cells)}. "
            "Put quotes around cells that hold a separator or a line break."
        )
    return None


def _doubt(record: Record, layout: Layout) -> str | None:
    """What is odd about a row that could be read."""
    width = len(layout.header)
    if len(record.lines) > 1 and width > 1 and _look_like_rows(record.lines, layout):
        return (
            f"one quoted cell runs on to line {record.line + len(record.lines) - 1}, over "
            "lines that look like rows. If they are, close the quote."
        )
    if record.cells and any(layout.header[len(record.cells) :]):
        return f"the header has {width} cells and this row only {len(record.cells)}"
    return None


def _look_like_rows(lines: Sequence[str], layout: Layout) -> bool:
    """An unclosed quote is valid CSV if a later row happens to end a cell with a quote."""
    # Prose puts a space after a comma, and a table does not.
    boundary = re.escape(layout.separator) + ("" if layout.padded else "(?! )")
    return all(
        len(re.findall(boundary, line)) >= len(layout.header) - 1 for line in lines if line.strip()
    )
