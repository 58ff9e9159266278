"""HTML for a notebook. Styles are inline, and suit a light or a dark page."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

_SIGNS = {"positive": "+", "negative": "\u2212", "neutral": "=", "conflict": "±"}
_TINTS = {"positive": "#1a9e5540", "negative": "#e0402f40"}
_CELL = 'style="text-align:left"'


def highlighted(text: str, marks: Sequence[tuple[int, int, str | None]]) -> str:
    """Each mark is a span and its polarity, shown by a tint and a sign. Marks may overlap."""
    edges = sorted({0, len(text), *(edge for start, end, _ in marks for edge in (start, end))})
    covering: dict[int, set[str]] = {}
    ending: dict[int, dict[str, None]] = {}
    for start, end, polarity in marks:
        ending.setdefault(end, {})[_SIGNS.get(polarity or "", "?")] = None
        for position in range(start, end):
            covering.setdefault(position, set()).add(polarity or "")
    parts = []
    for start, end in pairwise(edges):
        part = escape(text[start:end])
        if polarities := covering.get(start):
            tint = _TINTS.get("".join(polarities), "#88888840")
            part = f'<mark style="background:{tint};color:inherit"><u>{part}</u></mark>'
        parts += [part, *(f"<sup><b>{sign}</b></sup>" for sign in ending.get(end, ()))]
    return f'<p style="white-space:pre-wrap">{"".join(parts)}</p>'


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag} {_CELL}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    return f"<table>{line('th', header)}{''.join(line('td', row) for row in rows)}</table>"
