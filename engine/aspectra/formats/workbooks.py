"""Excel workbooks."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from aspectra.errors import InputError
from aspectra.formats.columns import SAMPLE_ROWS, TableRow, names_text
from aspectra.formats.opinion_columns import find_opinion_columns
from aspectra.formats.sources import Source
from aspectra.formats.table_layout import find_header
from aspectra.formats.table_rows import distinct_names, named_cells, table_columns, table_reviews
from aspectra.reviews import Review


class _Sheet:
    """Its cells stay with calamine, and become Python values a row at a time."""

    def __init__(self, cells: CalamineSheet, text_column: str | None) -> None:
        self._cells, self.name = cells, cells.name
        self.layout = find_header(_filled_rows(cells), text_column)
        self.names = distinct_names(self.layout.header)
        self.sample = [row for _, row in islice(self.rows(), SAMPLE_ROWS)]

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Those below the header, with their numbers."""
        for number, cells in _filled_rows(self._cells):
            if number > self.layout.header_end:
                yield number, named_cells(cells, self.names, self.layout.header)

    def promise(self, text_column: str | None) -> tuple[bool, bool, int]:
        """Opinions come before reviews, and those before notes and summaries."""
        texts = [name for name in self.names if names_text(name, text_column)]
        has_opinions = any(find_opinion_columns(self.names, text, self.sample) for text in texts)
        return has_opinions, bool(texts), sum(1 for _ in self.rows())


def read_workbook(source: Source) -> Iterator[Review]:
    sheets = list(_sheets(source))
    if not sheets:
        return
    sheet = max(sheets, key=lambda sheet: sheet.promise(source.text_column))
    if others := [repr(other.name) for other in sheets if other is not sheet]:
        source.notify(f"{source.name}: reading sheet {sheet.name!r}, and not {', '.join(others)}")
        source = replace(source, name=f"{source.name}[{sheet.name}]")
    if sheet.layout.header_end > 1:
        source.notify(f"{source.name}:{sheet.layout.header_end}: taking this row as the header")
    rows = (TableRow(f"{source.name}:{number}", cells) for number, cells in sheet.rows())
    columns = table_columns(sheet.names, sheet.sample, source)
    yield from table_reviews(sheet.names, columns, rows, source)


def _sheets(source: Source) -> Iterator[_Sheet]:
    """Those that are visible and not empty."""
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(b"".join(source.blocks)))
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
                continue
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
            if any(_filled_rows(sheet)):
                yield _Sheet(sheet, source.text_column)
    except CalamineError as error:
        raise InputError(
            f"{source.name}: not a workbook that can be read ({error}). "
            "Save it again as .xlsx, without a password, or as .csv."
        ) from None


def _filled_rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    if sheet.start is None:
        return
    margin = [""] * sheet.start[1]  # calamine gives the empty rows above, but not these columns
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [*margin, *map(_text, row)]
        if any(map(str.strip, cells)):
            yield number, cells


def _text(cell: object) -> str:
    """A workbook holds every number as a float, ids and offsets too."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
