"""Markdown tables, printed row by row, and the raw figures behind them."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from aspectra.formats.atomic import replacing
from benchmarks.speed.measuring import Cost

NONE = "-"


class Shown:
    """A figure, which is rounded only for print."""

    def __init__(self, value: float | Cost, form: str) -> None:
        self.value, self._form = value, form

    def __str__(self) -> str:
        return self._form.format(self.value)


def times(ratio: float) -> Shown:
    return Shown(ratio, "{:.2f}x")


class Tables:
    def __init__(self, raw_file: Path | None, about: dict[str, object]) -> None:
        self.failures = 0
        self._raw_file, self._about = raw_file, about
        self._rows: dict[str, list[dict[str, object]]] = {}

    def start(self, title: str, note: str, *columns: str) -> None:
        self._title, self._columns = title, columns
        print(f"\n## {title}\n", *([f"{note}\n"] if note else []), sep="\n")
        print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|", flush=True)

    def row(self, *cells: object) -> None:
        print(f"| {' | '.join(map(_shown, cells))} |", flush=True)
        row = dict(zip(self._columns, cells, strict=True))
        self._rows.setdefault(self._title, []).append(row)
        if self._raw_file:  # after each row, so that a stopped run loses nothing
            raw = {"version": 1, **self._about, "tables": self._rows}
            with replacing(self._raw_file) as stream:
                stream.write(json.dumps(raw, indent=1, default=_raw).encode())

    @contextmanager
    def surviving(self, what: str) -> Iterator[None]:
        """A failure is reported, and the long run goes on."""
        try:
            yield
        except Exception as failure:
            self.failures += 1
            print(f"{what} failed: {type(failure).__name__}: {failure}", file=sys.stderr)


def _shown(cell: object) -> str:
    return f"{cell:,.0f}" if isinstance(cell, int | float) else str(cell)


def _raw(cell: Shown | Cost) -> object:
    return cell.value if isinstance(cell, Shown) else asdict(cell)
