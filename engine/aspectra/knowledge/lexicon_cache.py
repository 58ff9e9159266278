"""Large lexicon files are checked once, and then loaded from the cache until they change."""

from functools import cache
from pathlib import Path
from typing import Any

import orjson

from aspectra.caching import Cache, digest, fingerprint
from aspectra.errors import DomainError
from aspectra.knowledge.lexicon_files import LexiconFile, LexiconPart, Sense, read_lexicon
from aspectra.yaml_files.checking import Model, Place, Section
from aspectra.yaml_files.loading import read_bytes

_WORTH_CACHING = 20_000  # bytes
_CACHE = Cache("lexicons")


def load_lexicon(path: Path, problems: list[str], generation: int = 0) -> LexiconPart | None:
    try:
        content = read_bytes(path)
    except DomainError as error:
        problems.extend(error.problems)
        return None
    if len(content) < _WORTH_CACHING:
        return read_lexicon(path, problems, generation, content)
    key = digest(_reader_version(), content)
    if kept := _CACHE.get([key]):
        written, listed, links = orjson.loads(kept[key])
        header = _restored(LexiconFile, written, path)
        senses = [(_restored(Sense, sense, path), phrases) for sense, phrases, _ in listed]
        lines = [lines for *_, lines in listed]
        return LexiconPart(header.name or path.stem, header, senses, generation, links, lines)
    count = len(problems)
    part = read_lexicon(path, problems, generation, content)
    if part and len(problems) == count:
        _CACHE.put({key: orjson.dumps([_stored(part.header), _merged(part), part.links])})
    return part


def _merged(part: LexiconPart) -> list[object]:
    """Entries that say the same share a sense. A repeated phrase keeps its place in the order."""
    merged: list[object] = []
    shared: dict[bytes, tuple[list[str], list[int]]] = {}
    seen: set[str] = set()
    for (sense, phrases), lines in zip(part.listed, part.lines, strict=True):
        stored = _stored(sense)
        key = orjson.dumps(stored[0])
        if key not in shared or not seen.isdisjoint(phrases):
            shared[key] = [], []
            merged.append((stored, *shared[key]))
        shared[key][0].extend(phrases)
        shared[key][1].extend(lines)
        seen.update(phrases)
    return merged


@cache
def _reader_version() -> bytes:
    engine = Path(__file__).parents[1]
    folders = (engine / name for name in ("knowledge", "syntax", "yaml_files"))
    return fingerprint(file for folder in folders for file in folder.glob("*.py"))


def _stored(section: Section) -> list[object]:
    values = section.model_dump(by_alias=True, exclude_defaults=True, exclude={"defaults"})
    keys = {key: line for key, line in section.place.lines.items() if "." not in key}
    return [values, section.place.line, keys]


def _restored(model: type[Model], stored: list[Any], path: Path) -> Model:
    values, line, lines = stored
    place = Place(str(path), line, lines)
    rulings = {key: values[key] | {"place_": place} for key in ("force", "veto") if key in values}
    return model.model_validate(values | rulings | {"place_": place})
