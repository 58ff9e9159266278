"""Whether confidences are probabilities: of opinions given 0.8, are eight in ten right?"""

import math
from collections.abc import Iterator, Sequence

from aspectra.reviews import Opinion, Review

Outcome = tuple[float, bool]  # a confidence, and whether the opinion was right
_BINS = 10


def outcomes(
    gold: Sequence[Review], found: Sequence[Review], polarity: bool = True
) -> list[Outcome]:
    """An opinion is right if the gold data has it, in all that the gold data marks."""
    truths = [opinion for review in gold for opinion in review.opinions]
    marked = [key for key in ("start", "end", "category") if any(getattr(o, key) for o in truths)]
    keys = ["sentence", *marked, *["polarity"] * polarity]

    def facts(opinions: Sequence[Opinion]) -> Iterator[tuple[object, ...]]:
        return (tuple(getattr(opinion, key) for key in keys) for opinion in opinions)

    true = (set(facts(truth.opinions)) for truth in gold)
    return [
        (opinion.confidence, fact in known)
        for known, result in zip(true, found, strict=True)
        for opinion, fact in zip(result.opinions, facts(result.opinions), strict=True)
    ]


def calibration_error(results: Sequence[Outcome]) -> float:
    """The expected gap between confidence and accuracy, over ten equal bins of confidence."""
    gaps = [0.0] * _BINS
    for confidence, is_right in results:
        gaps[min(int(confidence * _BINS), _BINS - 1)] += confidence - is_right
    return sum(map(abs, gaps)) / len(results)


def log_loss(results: Sequence[Outcome]) -> float:
    chances = (confidence if is_right else 1 - confidence for confidence, is_right in results)
    return -sum(math.log(max(chance, 1e-6)) for chance in chances) / len(results)
