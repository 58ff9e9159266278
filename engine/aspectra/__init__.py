"""Aspect-based sentiment analysis of reviews, driven by YAML rules and lexicons.

Each name is imported when it is first used, so that importing any part of the package is quick.
"""

from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING

from aspectra.errors import AspectraError, DomainError, InputError, SetupError

if TYPE_CHECKING:
    from aspectra.analysis.analyzer import Analyzer
    from aspectra.analysis.workers import Workers
    from aspectra.domains.loading import DomainSource
    from aspectra.evaluation.scores import Scores
    from aspectra.formats.aspects import with_aspects
    from aspectra.formats.reading import read_reviews
    from aspectra.integrations.annotating import TextAnnotations, annotate
    from aspectra.integrations.frames import analyze_column, to_pandas, to_polars
    from aspectra.integrations.scikit_learn import EngineFeatures
    from aspectra.integrations.training import evaluate, train
    from aspectra.reviews import Opinion, Review
    from aspectra.syntax.tree import Parser

__all__ = [
    "Analyzer",
    "AspectraError",
    "DomainError",
    "EngineFeatures",
    "InputError",
    "Opinion",
    "Review",
    "Scores",
    "SetupError",
    "TextAnnotations",
    "Workers",
    "analyze_column",
    "annotate",
    "evaluate",
    "load",
    "read_reviews",
    "to_pandas",
    "to_polars",
    "train",
    "with_aspects",
]
_NAMES_BY_MODULE = {
    "analysis.analyzer": ["Analyzer"],
    "analysis.workers": ["Workers"],
    "evaluation.scores": ["Scores"],
    "formats.aspects": ["with_aspects"],
    "formats.reading": ["read_reviews"],
    "integrations.annotating": ["TextAnnotations", "annotate"],
    "integrations.frames": ["analyze_column", "to_pandas", "to_polars"],
    "integrations.scikit_learn": ["EngineFeatures"],
    "integrations.training": ["evaluate", "train"],
    "reviews": ["Opinion", "Review"],
}


def load(
    domain: "DomainSource | None" = None,
    model: str | PathLike[str] = "builtin",
    parser: "str | Parser" = "builtin",
    threads: int | None = None,
    min_confidence: float = 0.0,
) -> "Analyzer":
    """An analyzer for a domain: a shipped name, a folder, a package's folder or a dict.

    `model` is "builtin", "rules" or a trained model's folder. Without a domain, a trained model
    uses its own, and any other uses `general`. `threads` defaults to every core. Opinions below
    `min_confidence` are dropped.

    >>> opinion = load("restaurant").analyze("The pizza was cold.").opinions[0]
    >>> opinion.target, opinion.category, opinion.polarity
    ('pizza', 'FOOD#QUALITY', 'negative')
    """
    from dataclasses import replace

    from aspectra.analysis.analyzer import Analyzer
    from aspectra.domains.loading import load_domain
    from aspectra.integrations import arguments

    arguments.check_threads(threads)
    arguments.check_share("min_confidence", min_confidence)
    model, chosen = arguments.name_or_path("model", model), arguments.chosen_parser(parser)
    loaded = None if domain is None else load_domain(domain)
    if model == "rules":
        analyzer = Analyzer(loaded or load_domain(), chosen)
    else:
        from aspectra.learning.loading import load_learned

        analyzer = load_learned(model, loaded, chosen)
    return replace(analyzer, min_confidence=min_confidence, threads=threads)


if not TYPE_CHECKING:  # or a type checker would pass any misspelt name

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(f"aspectra.{module}"), name)
        raise AttributeError(f"module 'aspectra' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
