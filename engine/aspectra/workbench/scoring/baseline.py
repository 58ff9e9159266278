"""One run over the gold data, with all that went into it kept."""

from collections.abc import Sequence
from dataclasses import dataclass

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.sentences import AnnotatedReview
from aspectra.evaluation.running import run_gold
from aspectra.evaluation.scores import Scores, score
from aspectra.reviews import Review

SLOTS = ("category", "target", "pair", "polarity")


@dataclass(frozen=True)
class Baseline:
    """Each sequence has one item for each gold review."""

    analyzer: Analyzer
    gold: Sequence[Review]
    asked: Sequence[Review]  # parsed, and without their polarities
    annotated: Sequence[AnnotatedReview]
    found: Sequence[Review]
    judged: Sequence[Review]
    scores: Scores

    @classmethod
    def of(cls, analyzer: Analyzer, gold: Sequence[Review]) -> "Baseline":
        asked, annotated, found, judged = zip(*run_gold(analyzer, gold), strict=True)
        return cls(analyzer, gold, asked, annotated, found, judged, score(gold, found, judged))


def marked_scores(scores: Scores) -> dict[str, float]:
    """F1, or accuracy for polarity, of each slot that the gold data marks."""
    extraction = {"category": scores.category, "target": scores.target, "pair": scores.pair}
    marked = {slot: counts.f1 for slot, counts in extraction.items() if counts.gold}
    return marked | ({"polarity": scores.polarity.accuracy} if scores.polarity.total else {})


def headline_slot(scores: Scores) -> str:
    return "pair" if scores.pair.gold else "category" if scores.category.gold else "target"
