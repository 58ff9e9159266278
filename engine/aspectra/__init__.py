"""Aspect-based sentiment analysis of reviews, driven by YAML rules and lexicons."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aspectra.analysis.analyzer import Analyzer
    from aspectra.syntax.tree import Parser

__all__ = ["load"]


def load(
    domain: str | Path | None = None,
    model: str | Path = "builtin",
    parser: "str | Parser" = "builtin",
    threads: int | None = None,
    min_confidence: float = 0.0,
) -> "Analyzer":
    """An analyzer for a shipped domain or a domain folder.

    `model` is "builtin", "rules" or a trained model's folder. Without a domain, a trained model
    uses its own, and any other uses `general`. `threads` defaults to every core. Opinions below
    `min_confidence` are dropped.

    >>> opinion = load("restaurant").analyze("The pizza was cold.").opinions[0]
    >>> opinion.target, opinion.category, opinion.polarity
    ('pizza', 'FOOD#QUALITY', 'negative')
    """
    # Imported here, so that importing any part of the package stays quick.
    from dataclasses import replace

    from aspectra.analysis.analyzer import Analyzer
    from aspectra.analysis.models import RulesModel
    from aspectra.domains.loading import load_domain
    from aspectra.syntax.parsers import NamedParser

    chosen = NamedParser(parser) if isinstance(parser, str) else parser
    if model == "rules":
        return Analyzer(
            load_domain(domain or "general"), chosen, RulesModel(), min_confidence, threads
        )
    from aspectra.learning.loading import load_learned

    return replace(
        load_learned(model, domain, chosen), min_confidence=min_confidence, threads=threads
    )
