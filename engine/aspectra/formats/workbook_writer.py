"""Results as an Excel workbook: a summary, and one opinion a row, which reads back as gold data."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from aspectra.errors import InputError
from aspectra.formats.decoding import encodable
from aspectra.formats.formulas import protect, unprotect
from aspectra.formats.table_writer import Cell, opinion_table
from aspectra.formats.tally import Tally
from aspectra.reviews import Review

MAX_ROWS, MAX_COLUMNS, MAX_CELL_UNITS = 1_048_576, 16_384, 32_767
EXACT_BELOW = 1e15  # Excel keeps 15 digits
LONG_CELLS = "Long cells"
CUT_MARK = f" [cut; whole on the sheet '{LONG_CELLS}']"
WIDTHS = {"text": 70, "target": 24, "category": 28, "decided_by": 24, "evidence": 40, "piece": 120}


def write_workbook(reviews: Iterable[Review], stream: BinaryIO) -> None:
    tally = Tally()
    with opinion_table(tally.counting(reviews)) as (header, rows), TemporaryDirectory() as folder:
        if len(header) > MAX_COLUMNS:
            raise InputError(
                f"The results have {len(header):,} columns, and a workbook holds {MAX_COLUMNS:,}. "
                "Write .jsonl or .parquet instead."
            )
        path = Path(folder, "results.xlsx")  # a zip file needs to seek, which gzip cannot
        book = _Book(path)
        summary = book.workbook.add_worksheet("Summary")
        sheets = book.add_opinions(header, rows)
        notes = [tally.totals]
        if sheets > 1:
            notes.append(f"The opinions pass Excel's row limit, so they fill {sheets} sheets.")
        if book.long_cells:
            notes.append(f"Cells past Excel's size limit are cut, and whole on '{LONG_CELLS}'.")
        book.add_summary(summary, notes, tally)
        try:
            book.workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError, such as a full disk
        with path.open("rb") as finished:
            shutil.copyfileobj(finished, stream)


class _Book:
    def __init__(self, path: Path) -> None:
        options = {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}
        self.workbook = Workbook(path, options)
        self.long_cells: Worksheet | None = None
        self._pieces = count(1)
        self._last_cut: dict[int, str] = {}
        self._heading = self.workbook.add_format({"bold": True, "bg_color": "#E7ECF2", "bottom": 1})
        self._text = self.workbook.add_format({"quote_prefix": True})  # text even after an edit
        self._share = self.workbook.add_format({"num_format": "0%"})

    def add_opinions(self, header: Sequence[str], rows: Iterator[list[Cell]]) -> int:
        """Returns the number of sheets that they fill."""
        sheets = 1
        while True:
            sheet = self.workbook.add_worksheet(f"Opinions {sheets}" if sheets > 1 else "Opinions")
            self._add_table(sheet, 0, header, islice(rows, MAX_ROWS - 1))
            if (more := next(rows, None)) is None:
                return sheets
            rows = chain([more], rows)
            sheets += 1

    def add_summary(self, sheet: Worksheet, notes: list[str], tally: Tally) -> None:
        header, rows = tally.table()
        room = MAX_ROWS - len(notes) - 3
        if len(rows) > room:
            notes = [*notes, f"These are the commonest {room:,} of {len(rows):,}."]
        for number, note in enumerate(notes):
            sheet.write_string(number, 0, note)
        self._add_table(sheet, len(notes) + 1, header, rows[:room], self._share)

    def _add_table(
        self,
        sheet: Worksheet,
        top: int,
        header: Sequence[str],
        rows: Iterable[Sequence[Cell]],
        fractions: Format | None = None,
    ) -> None:
        self._add_header(sheet, top, header)
        last = top
        for last, row in enumerate(rows, top + 1):
            for column, cell in enumerate(row):
                if cell is None or cell == "":
                    continue
                if isinstance(cell, bool):
                    sheet.write_boolean(last, column, cell)
                elif not isinstance(cell, str) and abs(cell) < EXACT_BELOW:
                    style = fractions if isinstance(cell, float) else None
                    sheet.write_number(last, column, cell, style)
                else:
                    self._add_text(sheet, last, column, str(cell), self._text)
        sheet.autofilter(top, 0, last, len(header) - 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})

    def _add_header(self, sheet: Worksheet, top: int, header: Sequence[str]) -> None:
        for column, name in enumerate(header):
            sheet.set_column(column, column, WIDTHS.get(name, min(max(len(name) + 4, 11), 40)))
            self._add_text(sheet, top, column, name, self._heading)
        sheet.freeze_panes(top + 1, 0)

    def _add_text(self, sheet: Worksheet, row: int, column: int, text: str, style: Format) -> None:
        text = encodable(text)
        if unprotect(text) != text:  # reading would take the text's own apostrophe for ours
            text = protect(text)
        if len(text.encode("utf-16-le")) > 2 * MAX_CELL_UNITS:
            if self._last_cut.get(column) != text:  # a review's rows repeat its text
                self._keep_whole(text, f"{sheet.name}, row {row + 1}, column {column + 1}")
                self._last_cut[column] = text
            kept = text.encode("utf-16-le")[: 2 * (MAX_CELL_UNITS - len(CUT_MARK))]
            text = kept.decode("utf-16-le", "ignore") + CUT_MARK
        sheet.write_string(row, column, text, style)

    def _keep_whole(self, text: str, place: str) -> None:
        if self.long_cells is None:
            self.long_cells = self.workbook.add_worksheet(LONG_CELLS)
            self._add_header(self.long_cells, 0, ("first place of the cell", "piece"))
        size = MAX_CELL_UNITS // 2  # a character can take two units
        for start in range(0, len(text), size):
            row = next(self._pieces)
            self.long_cells.write_string(row, 0, place)
            if self.long_cells.write_string(row, 1, text[start : start + size], self._text):
                raise InputError("The texts are too long for a workbook. Write .jsonl instead.")
