"""Choose a parser by name. Each is imported only when chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Self

from aspectra.errors import SetupError, suggestion
from aspectra.syntax.tree import Parser, Tree

NAMES = ("builtin", "stanza")
_LOADING = Lock()


@dataclass(frozen=True)
class NamedParser:
    """Loads its models at the first parse, so that CoNLL-U input never pays for them."""

    name: str = "builtin"
    stanza_dir: Path | None = None
    download: bool = False

    def __post_init__(self) -> None:
        if self.name not in NAMES:
            raise SetupError(f"Unknown parser '{self.name}'. {suggestion(self.name, NAMES)}")
        if self.name != "stanza" and (self.stanza_dir or self.download):
            raise SetupError("--stanza-dir and --download go with --parser stanza.")

    def __reduce__(self) -> tuple[type[Self], tuple[str, Path | None, bool]]:
        if self.download:  # now and once, not by every worker at the same time
            self.parse(["Ready."])
        return type(self), (self.name, self.stanza_dir, self.download)

    @cached_property
    def _loaded(self) -> Parser:
        if self.name == "stanza":
            from aspectra.syntax.stanza_parser import StanzaParser

            return StanzaParser(self.stanza_dir, self.download)
        from aspectra.syntax.builtin.parser import BuiltinParser

        return BuiltinParser()

    def parse(self, texts: Sequence[str]) -> list[tuple[Tree, ...]]:
        with _LOADING:
            loaded = self._loaded
        return loaded.parse(texts)
