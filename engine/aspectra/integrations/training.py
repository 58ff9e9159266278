"""`aspectra train` and `aspectra evaluate` for programs."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.texts import as_reviews
from aspectra.domains.loading import Domain, DomainSource, load_domain
from aspectra.evaluation import running
from aspectra.evaluation.scores import Scores
from aspectra.frozen import FrozenDict
from aspectra.integrations import arguments
from aspectra.learning.model_files import check_destination
from aspectra.learning.presets import load_preset
from aspectra.learning.training import Trainer
from aspectra.reviews import Review
from aspectra.syntax.tree import Parser

Gold = str | PathLike[str] | Iterable[Review]


def train(
    gold: Gold,
    output: str | PathLike[str] | None = None,
    *,
    domain: DomainSource = "general",
    preset: str | PathLike[str] = "fast",
    seed: int = 0,
    parser: str | Parser = "builtin",
    threads: int | None = None,
    notify: Callable[[str], None] = lambda message: None,
) -> Analyzer:
    """An analyzer trained on all of `gold`, a file or reviews. Its model is saved in `output`.

    `notify` is told of whatever was guessed, repaired or left to the rules.
    """
    arguments.check_seed(seed)
    arguments.check_threads(threads)
    folder = None if output is None else Path(arguments.name_or_path("output", output))
    if folder:
        check_destination(folder)
    settings = load_preset(arguments.name_or_path("preset", preset))
    chosen = arguments.chosen_parser(parser)
    trainer = Trainer(settings, load_domain(domain), chosen, seed, threads, notify)
    trained = trainer.train(_reviews(gold, trainer.domain, notify))
    if folder:
        trained.save(folder)
    return replace(trained.analyzer, threads=threads)


def evaluate(
    analyzer: Analyzer, gold: Gold, *, notify: Callable[[str], None] = lambda message: None
) -> Scores:
    """The official SemEval scores on `gold`, a file or reviews."""
    arguments.require(isinstance(analyzer, Analyzer), "analyzer", "an Analyzer", analyzer)
    scores = running.evaluate(analyzer, _reviews(gold, analyzer.domain, notify))
    return replace(scores, by_category=FrozenDict(scores.by_category))


def _reviews(gold: Gold, domain: Domain, notify: Callable[[str], None]) -> list[Review]:
    if isinstance(gold, str | PathLike):
        reviews = running.read_gold(arguments.name_or_path("gold", gold), notify)
    else:
        named = (replace(r, origin=r.origin or f"review {r.id}") for r in as_reviews(gold))
        reviews = running.checked_gold(named, "The gold data")
    running.report_unknown_categories(domain, reviews, notify)
    return reviews
