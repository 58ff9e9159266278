"""The file and line that an analyst would edit."""

import os
from collections.abc import Iterable, Iterator

from aspectra.domains.manifest import SHIPPED_RULES
from aspectra.knowledge.lexicons import Hit, Lexicons
from aspectra.syntax.graph import Graph


def short(place: str) -> str:
    """A shipped file is named from its package on."""
    shipped = place.removeprefix(f"{SHIPPED_RULES.parent}{os.sep}")
    return place if shipped == place else os.path.normpath(shipped)


def entry_places(lexicons: Lexicons, graph: Graph, hits: Iterable[Hit]) -> Iterator[str]:
    """Where each hit's phrase was listed when the domain was loaded."""
    spellings: dict[tuple[int, int], list[str]] = {}
    for start, end, phrase in lexicons.candidates(graph):
        spellings.setdefault((start, end), []).append(phrase)
    for start, end, _, listing in hits:
        part = lexicons.parts[listing.rank]
        phrase = next(p for p in spellings[start, end] if listing in lexicons.listings(p))
        places = (
            f"{part.header.place.path}:{lines[phrases.index(phrase)]}"
            for (sense, phrases), lines in zip(part.listed, part.lines, strict=False)
            if sense is listing.sense
        )
        yield short(next(places, part.name))  # a lexicon that a program made has no lines
