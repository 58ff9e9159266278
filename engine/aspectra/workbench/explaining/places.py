"""The file and line that an analyst would edit."""

import os
from collections.abc import Iterator
from pathlib import Path

from aspectra.domains.manifest import SHIPPED_RULES
from aspectra.errors import DomainError
from aspectra.knowledge.lexicons import Hit, Lexicons
from aspectra.syntax.graph import Graph
from aspectra.syntax.words import fold_phrase
from aspectra.yaml_files.loading import LinedDict, LinedList, parse_yaml, read_bytes


def short(place: str) -> str:
    """A shipped file is named from its package on."""
    shipped = place.removeprefix(f"{SHIPPED_RULES.parent}{os.sep}")
    return place if shipped == place else os.path.normpath(shipped)


class EntryFinder:
    """Reads a lexicon file again: a loaded lexicon keeps no line for each phrase."""

    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self._phrases: dict[str, list[tuple[str, int]]] = {}

    def place(self, graph: Graph, hit: Hit) -> str:
        listing = hit.listing
        path = self._lexicons.parts[listing.rank].header.place.path
        if path not in self._phrases:
            self._phrases[path] = list(_phrases_in(Path(path)))
        lines = [
            line
            for phrase, line in self._phrases[path]
            if listing in self._lexicons.listings(phrase) and _spells(phrase, graph, hit)
        ]
        # A phrase with several senses is listed several times.
        line = min(lines, key=lambda line: (line < listing.sense.place.line, line), default=None)
        return short(f"{path}:{line}" if line else path)


def _phrases_in(path: Path) -> Iterator[tuple[str, int]]:
    try:
        document = parse_yaml(read_bytes(path), path, [])
    except DomainError:  # gone or broken since it was loaded
        return
    if isinstance(document, LinedDict):
        yield from _phrases_under(document, "entries")


def _phrases_under(mapping: LinedDict, key: str) -> Iterator[tuple[str, int]]:
    value = mapping.get(key)
    lined = isinstance(value, LinedList) and zip(value, value.lines, strict=True)
    for item, line in lined or [(value, mapping.lines.get(key, mapping.line))]:
        if isinstance(item, str):
            yield fold_phrase(item), line
        elif isinstance(item, LinedDict):
            yield from _phrases_under(item, "words")


def _spells(phrase: str, graph: Graph, hit: Hit) -> bool:
    if hit.head in graph.particle_verbs and phrase == graph.particle_verbs[hit.head][0]:
        return True
    tokens = [token for token in range(hit.start, hit.end) if graph.words[token] != "-"]
    parts = phrase.split(" ")
    return len(parts) == len(tokens) and all(
        part in (graph.words[token], graph.lemmas[token])
        for part, token in zip(parts, tokens, strict=True)
    )
