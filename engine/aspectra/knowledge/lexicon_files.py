"""The lexicon file format."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from aspectra.knowledge.links import Iri
from aspectra.knowledge.meaning import EntryRuling, Meaning
from aspectra.syntax.labels import PartOfSpeech, PartsOfSpeech
from aspectra.syntax.words import fold_phrase
from aspectra.yaml_files.checking import (
    Checker,
    Document,
    Name,
    OptionalWords,
    Word,
    Words,
    one_or_more,
)
from aspectra.yaml_files.loading import LinedDict

MAX_PHRASE_WORDS = 30


class Sense(Meaning):
    """One meaning of a phrase, and when it holds."""

    pos: Annotated[PartsOfSpeech, one_or_more(PartOfSpeech)] = ()
    said_of: OptionalWords = Field(
        (), alias="for", description="Holds only of these entities, attributes or target words."
    )
    force: EntryRuling | None = None
    veto: EntryRuling | None = None


class Entry(Sense):
    words: Words


class LexiconFile(Document):
    name: Name | None = Field(None, description="Files with one name merge. Default: file name.")
    part_of: Name | None = Field(None, description="A group, such as targets or expressions.")
    source: str = ""
    licence: str = ""
    generated: bool = Field(False, description="Written by a command; edited files outrank it.")
    defaults: Sense = Field(default_factory=Sense.model_construct)
    entries: Annotated[Any, one_or_more(Entry | Word)] = ()
    remove: OptionalWords = Field(
        (), description="Phrases to drop from this lexicon's other files."
    )
    links: dict[Word, Iri] = Field({}, description="Phrases with their knowledge-base IRIs.")


@dataclass(frozen=True)
class LexiconPart:
    """One file's share of a lexicon."""

    name: str
    header: LexiconFile
    listed: list[tuple[Sense, list[str]]]  # each sense with its folded phrases
    generation: int = 0  # 0 in the oldest of the domains that extend one another
    links: dict[str, str] = field(default_factory=dict)  # by folded phrase
    lines: list[list[int]] = field(default_factory=list)  # of each phrase in `listed`

    @property
    def standing(self) -> tuple[bool, int]:
        """Edited files outrank generated ones, and a domain's own outrank its ancestors'."""
        return not self.header.generated, self.generation


def read_lexicon(
    path: Path, problems: list[str], generation: int = 0, content: bytes | LinedDict | None = None
) -> LexiconPart | None:
    checker = Checker(path, problems, content=content)
    header = checker.read(LexiconFile)
    if header is None:
        return None
    plain: list[str] = []
    listed = [(header.defaults, plain)]
    lines: list[list[int]] = [[]]
    for index, item in enumerate(header.entries):
        line = header.place.line_of(f"entries.{index}")
        if isinstance(item, str):
            plain += _phrases((item,), checker, line)
            lines[0].append(line)
        elif isinstance(item, list):
            checker.report(line, "a list cannot be an entry. Write {words: [...]}.")
        elif entry := checker.check(Entry, item, line):
            given = {key: getattr(entry, key) for key in entry.model_fields_set - {"words"}}
            given["extra"] = header.defaults.extra | entry.extra
            sense = Sense.model_construct(**{**dict(header.defaults), **given})
            listed.append((sense, _phrases(entry.words, checker, line)))
            lines.append([entry.place.line_of(f"words.{i}") for i in range(len(entry.words))])
    links = {fold_phrase(phrase): iri for phrase, iri in header.links.items()}
    header = header.model_copy(update={"entries": (), "links": {}})
    return LexiconPart(header.name or path.stem, header, listed, generation, links, lines)


def _phrases(words: tuple[str, ...], checker: Checker, line: int) -> list[str]:
    phrases = [fold_phrase(phrase) for phrase in words]
    for written, phrase in zip(words, phrases, strict=True):
        if not phrase:
            checker.report(line, f"'{written}' has no word in it. Remove it.")
        elif phrase.count(" ") >= MAX_PHRASE_WORDS:
            checker.report(line, f"a phrase has more than {MAX_PHRASE_WORDS} words. Shorten it.")
    return phrases
