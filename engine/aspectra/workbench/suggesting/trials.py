"""Run a candidate in the engine, and count what it does on folds that it was not mined from."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from aspectra.analysis.analyzer import Analyzer
from aspectra.knowledge.meaning import TARGETS
from aspectra.workbench.suggesting.candidates import Candidate, Entry, words_needed
from aspectra.workbench.suggesting.cases import FOLDS, Case, Cases, Result

# Reviews that it must mend on held-out folds, less those that it breaks. The more candidates of a
# kind there are, the more pass by luck; a phrase that the gold data marks as a target is no guess.
_MARKED_MARGIN, _ENTRY_MARGIN, _RULE_MARGIN = 2, 3, 4
_FIXED_PER_BROKEN = 2
_MIN_AGREEMENT = 0.5


@dataclass
class Lead:
    """A candidate, the cases that it was mined from, and the others that it may change."""

    candidate: Candidate
    sources: list[Case]
    agreeing: list[Case] = field(default_factory=list)
    clashing: list[Case] = field(default_factory=list)

    @classmethod
    def of(cls, candidate: Candidate, sources: list[Case], cases: Cases) -> "Lead":
        lead, mined = cls(candidate, sources), set(sources)
        for case in cases.with_words(words_needed(candidate)):
            if case not in mined and (agrees := candidate.agrees(case)) is not None:
                (lead.agreeing if agrees else lead.clashing).append(case)
        return lead

    @property
    def cases(self) -> list[Case]:
        """In the order that shows a failure soonest."""
        return self.sources + self.clashing + self.agreeing

    @property
    def promise(self) -> float:
        """A guess at the cases that it mends, which decides what is worth running."""
        if 1 - len(self.clashing) / len(self.cases) < _MIN_AGREEMENT:
            return 0
        at_stake = len(self.sources) + len(self.clashing) + len(self.agreeing) / 4
        return len(self.sources) ** 2 / at_stake


class Trial(NamedTuple):
    fixed: list[Case]  # on held-out folds, like `broken` and `gain`
    broken: list[Case]
    gain: int  # errors fewer
    results: dict[Case, Result]


def recurs(candidate: Candidate, sources: Collection[Case], cases: Cases) -> bool:
    """Else there is too little to mine it from and then to check it on."""
    return (
        _reviews(sources) >= _margin(candidate, cases) and len({case.fold for case in sources}) > 1
    )


def run_trial(lead: Lead, analyzer: Analyzer, cases: Cases) -> tuple[Trial | None, int]:
    """The trial if the candidate helps, and how many cases it took to tell."""
    margin = _margin(lead.candidate, cases)
    results = {case: cases.run(analyzer, case) for case in lead.sources}
    gains = {case: case.result.errors - result.errors for case, result in results.items()}
    for case in lead.cases[len(lead.sources) :]:
        if not _helps(*_split(gains), margin):
            return None, len(results)
        results[case] = cases.run(analyzer, case)
        gains[case] = case.result.errors - results[case].errors
    held_out = {fold for fold in range(FOLDS) if _is_mined_without(fold, lead, gains)}
    counted = {case: gain for case, gain in gains.items() if case.fold in held_out}
    trial = Trial(*_split(counted), sum(counted.values()), results)
    is_kept = _helps(*_split(gains), margin) and _helps(trial.fixed, trial.broken, margin)
    return trial if is_kept and trial.gain > 0 else None, len(results)


def _margin(candidate: Candidate, cases: Cases) -> int:
    if not isinstance(candidate, Entry):
        return _RULE_MARGIN
    is_reported = dict(candidate.meaning).keys().isdisjoint({"implicit", "veto"})
    is_marked = cases.marks_targets and candidate.group == TARGETS and is_reported
    return _MARKED_MARGIN if is_marked else _ENTRY_MARGIN


def _is_mined_without(fold: int, lead: Lead, gains: dict[Case, int]) -> bool:
    """The other folds alone both give the candidate and speak for it."""
    fixed, broken = _split({case: gain for case, gain in gains.items() if case.fold != fold})
    return any(case.fold != fold for case in lead.sources) and len(fixed) > len(broken)


def _split(gains: dict[Case, int]) -> tuple[list[Case], list[Case]]:
    fixed = [case for case, gain in gains.items() if gain > 0]
    return fixed, [case for case, gain in gains.items() if gain < 0]


def _helps(fixed: list[Case], broken: list[Case], margin: int) -> bool:
    """A review counts once, so that one writer's habit makes no rule."""
    mended, harmed = _reviews(fixed), _reviews(broken)
    return mended - harmed >= margin and mended >= _FIXED_PER_BROKEN * harmed


def _reviews(cases: Iterable[Case]) -> int:
    return len({case.source for case in cases})
