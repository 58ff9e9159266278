"""The analyzer that every workbench command uses."""

from pathlib import Path

from aspectra import load
from aspectra.analysis.analyzer import Analyzer
from aspectra.syntax.parsers import NamedParser
from aspectra.workbench.parse_cache import CachedParser


def open_analyzer(
    domain: str | Path | None,
    model: str = "rules",
    parser: str = "builtin",
    stanza_dir: Path | None = None,
    download: bool = False,
) -> Analyzer:
    """As `aspectra.load`, but parses are kept on disk."""
    return load(domain, model, CachedParser(NamedParser(parser, stanza_dir, download)))
