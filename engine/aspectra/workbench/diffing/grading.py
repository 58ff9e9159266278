"""Changes weighed against gold data, by the official counts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aspectra.evaluation.running import Run
from aspectra.evaluation.scores import score, tally_sentence
from aspectra.evaluation.units import by_unit
from aspectra.reviews import Opinion, Review
from aspectra.workbench.diffing.changes import Change, Difference, Outcome, describe
from aspectra.workbench.diffing.intervals import paired_intervals

SLOTS = ("category", "target", "pair", "triple", "polarity")
_OUTCOMES: dict[tuple[bool, bool], Outcome] = {  # by (any slot better, any slot worse)
    (True, False): "fixed",
    (False, True): "broke",
    (True, True): "mixed",
    (False, False): "changed",
}


class ScoreChange(NamedTuple):
    old: float
    new: float
    change: float
    low: float
    high: float


class _Unit(NamedTuple):
    gold: Sequence[Opinion]
    found: Sequence[Opinion]
    judged: Sequence[Opinion]  # in the order of `gold`


def grade(
    gold: Sequence[Review], runs: Iterable[tuple[Run, Run]]
) -> tuple[list[Change], dict[str, ScoreChange]]:
    """The changes, and the scores of the slots that the gold data marks."""
    perfect = score(gold, gold)
    marked = [slot for slot in SLOTS if getattr(perfect, slot).right]
    rows = [SLOTS.index(slot) for slot in marked]
    counts = np.zeros((len(gold), 2, len(marked), 2))
    changes = []
    for index, (review, (old, new)) in enumerate(zip(gold, runs, strict=True)):
        for before, after in zip(_units(review, old), _units(review, new), strict=True):
            both = np.array([_counts(before), _counts(after)])[:, rows]
            counts[index] += both
            if change := _change(old, new, before, after):
                changes.append(_with_outcome(change, marked, both))
    totals = counts.sum(axis=0)
    olds, news = (totals[..., 0] / totals[..., 1]).tolist()
    figures = zip(marked, olds, news, paired_intervals(counts).tolist(), strict=True)
    return changes, {slot: ScoreChange(a, b, b - a, *ends) for slot, a, b, ends in figures}


def _units(gold: Review, run: Run) -> Iterator[_Unit]:
    return map(_Unit, *(by_unit(side, gold) for side in (gold, run.found, run.judged)))


def _counts(unit: _Unit) -> list[tuple[int, int]]:
    """Each slot's numerator and denominator. They differ by the number of errors."""
    tally = tally_sentence(unit.gold, unit.found)
    triples = tally_sentence(_as_triples(unit.gold), _as_triples(unit.found if unit.gold else ()))
    extraction = *tally, triples.pair
    answers = zip(unit.gold, unit.judged, strict=False)  # a skipped review has none
    right = sum(true.polarity == answer.polarity for true, answer in answers if true.polarity)
    return [
        *((2 * counts.right, counts.predicted + counts.gold) for counts in extraction),
        (right, sum(opinion.polarity is not None for opinion in unit.gold)),
    ]


def _as_triples(opinions: Sequence[Opinion]) -> list[Opinion]:
    return [replace(o, category=f"{o.category} {o.polarity}") for o in opinions if o.category]


def _change(old: Run, new: Run, before: _Unit, after: _Unit) -> Change | None:
    found = Difference.between(before.found, after.found)
    judged = Difference.between(before.judged, after.judged)
    if not found.opinions and not judged.opinions:
        return None
    if old.found.dialect == "semeval-reviews":  # a verdict has no sentence or rule of its own
        found = Difference.between(old.found.opinions, new.found.opinions)
    sentences = sorted({opinion.sentence for opinion in found.opinions + judged.opinions})
    if old.found.dialect == "semeval-reviews" or not old.found.sentences:
        sentences = list(range(len(old.found.sentences)))
    return replace(describe(old, new, sentences, found, judged), gold=before.gold)


def _with_outcome(change: Change, slots: Sequence[str], both: NDArray[np.int_]) -> Change:
    old_errors, new_errors = both[..., 1] - both[..., 0]
    gains = dict(zip(slots, old_errors - new_errors, strict=True))
    better = [slot for slot in slots if gains[slot] > 0]
    worse = [slot for slot in slots if gains[slot] < 0]
    return replace(change, outcome=_OUTCOMES[bool(better), bool(worse)], better=better, worse=worse)
