"""Score an analyzer on gold data, in the two phases of the shared task."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.sentences import AnnotatedReview
from aspectra.domains.loading import Domain
from aspectra.errors import InputError, suggestion
from aspectra.evaluation.scores import Scores, score
from aspectra.formats.notices import Notices
from aspectra.formats.reading import read_reviews
from aspectra.parsing import batches, parse_batch
from aspectra.reviews import Review


def read_gold(path: str | Path, notify: Callable[[str], None]) -> list[Review]:
    return checked_gold(read_reviews(path, notify=notify), str(path))


def checked_gold(reviews: Iterable[Review], name: str) -> list[Review]:
    gold = _whole(reviews)
    if not _marks_opinions(gold):
        raise InputError(
            f"{name}: marks no opinions, so there is nothing to score against. A table needs the "
            "columns text, target, category and polarity, even if one of them stays empty."
        )
    return gold


def read_if_gold(
    path: Path, notify: Callable[[str], None], text_column: str | None = None
) -> tuple[Iterable[Review], bool]:
    """The reviews, and whether they mark any opinion. A file that marks none is streamed."""
    reviews: Iterable[Review] = read_reviews(path, text_column=text_column, notify=notify)
    if path.is_file():
        is_gold = _marks_opinions(read_reviews(path, text_column=text_column))
    else:  # a pipe can be read only once
        is_gold = _marks_opinions(reviews := list(reviews))
    return _whole(reviews) if is_gold else reviews, is_gold


def _marks_opinions(reviews: Iterable[Review]) -> bool:
    return any(review.opinions or review.verdicts for review in reviews)


def _whole(reviews: Iterable[Review]) -> list[Review]:
    gold = list(reviews)
    if unreadable := [review.skipped for review in gold if review.skipped]:
        raise InputError("\n".join([*unreadable[:20], "Gold data must be read whole. Mend it."]))
    return gold


def report_unknown_categories(
    domain: Domain, gold: Sequence[Review], notify: Callable[[str], None]
) -> None:
    """They stay in the gold data, where they count as misses."""
    places: dict[str, list[str]] = {}
    for review in gold:
        for category in (*(opinion.category for opinion in review.opinions), *review.summary):
            if category and category not in domain.categories.names:
                places.setdefault(category, []).append(review.origin)
    if places and not domain.categories.names:
        notify(f"The '{domain.name}' domain has no categories. Choose one with --domain.")
        return
    notices = Notices(notify)
    for category, origins in places.items():
        advice = suggestion(category, domain.categories.names)
        notices(f"{origins[0]}: unknown category '{category}' ({len(origins)} in all). {advice}")
    notices.sum_up()


def without_polarity(review: Review) -> Review:
    return replace(
        review,
        opinions=tuple(replace(opinion, polarity=None) for opinion in review.opinions),
        verdicts=tuple(verdict._replace(polarity=None) for verdict in review.verdicts),
    )


class Run(NamedTuple):
    """An analyzer's work on one review."""

    asked: Review  # parsed
    annotated: AnnotatedReview
    found: Review  # from the text alone, as in phase A
    judged: Review  # given the review's own aspects, as in phase B


def run_batch(analyzer: Analyzer, reviews: list[Review]) -> list[Run]:
    asked = parse_batch(reviews, analyzer.parser)
    annotated = [item for batch in analyzer.annotate_many(asked) for item in batch]
    return list(map(Run, asked, annotated, analyzer.extract(annotated), analyzer.judge(annotated)))


def run_gold(analyzer: Analyzer, gold: Iterable[Review]) -> Iterator[Run]:
    return analyzer.map(run_batch, batches(map(without_polarity, gold)))


def evaluate(analyzer: Analyzer, gold: Sequence[Review]) -> Scores:
    found, judged = [], []
    for run in run_gold(analyzer, gold):
        found.append(run.found)
        judged.append(run.judged)
    return score(gold, found, judged)
