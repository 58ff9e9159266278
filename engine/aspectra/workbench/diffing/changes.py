"""Two analyzers on the same reviews, and the opinions that they differ on."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from aspectra.analysis.analyzer import Analyzer
from aspectra.evaluation.running import Run, run_batch
from aspectra.formats.notices import Notices
from aspectra.parsing import batches
from aspectra.reviews import Opinion, Review

Outcome = Literal["fixed", "broke", "mixed", "changed"]


class Difference(NamedTuple):
    """The opinions that only one side has."""

    old: Sequence[Opinion] = ()
    new: Sequence[Opinion] = ()

    @classmethod
    def between(cls, old: Sequence[Opinion], new: Sequence[Opinion]) -> "Difference":
        return cls(_without(old, new), _without(new, old))

    @property
    def opinions(self) -> list[Opinion]:
        return [*self.old, *self.new]


@dataclass(frozen=True)
class Change:
    place: str
    review: str
    sentences: list[int]
    text: str
    found: Difference
    judged: Difference
    stopped: list[str]  # rules and lexicons that no longer match as they did
    started: list[str]
    outcome: Outcome = "changed"
    gold: Sequence[Opinion] | None = None
    better: Sequence[str] = ()  # the slots with fewer errors
    worse: Sequence[str] = ()


def paired_runs(
    old: Analyzer, new: Analyzer, reviews: Iterable[Review], notify: Callable[[str], None]
) -> Iterator[tuple[Run, Run]]:
    """Streams, and parses each review once."""

    def run_both(first: Analyzer, batch: list[Review]) -> list[tuple[Run, Run]]:
        runs = run_batch(first, batch)
        return list(zip(runs, run_batch(new, [run.asked for run in runs]), strict=True))

    notices = Notices(notify)
    for before, after in old.map(run_both, batches(reviews)):
        if reason := after.found.skipped or before.found.skipped:
            notices(f"Skipped review {after.found.id}: {reason}")
        yield before, after
    notices.sum_up()


def corpus_changes(runs: Iterable[tuple[Run, Run]]) -> Iterator[Change]:
    for old, new in runs:
        found = Difference.between(old.found.opinions, new.found.opinions)
        for number in sorted({opinion.sentence for opinion in found.opinions}):
            sides = ([o for o in side if o.sentence == number] for side in found)
            yield describe(old, new, [number], Difference(*sides), Difference())


def describe(
    old: Run, new: Run, sentences: list[int], found: Difference, judged: Difference
) -> Change:
    review = old.found
    spans = [review.sentences[number] for number in sentences]
    before, after = _firings(old, sentences), _firings(new, sentences)
    return Change(
        review.origin,
        review.id,
        sentences,
        " ".join(review.text[span.start : span.end] for span in spans),
        found,
        judged,
        stopped=sorted({name for name, _ in before - after}),
        started=sorted({name for name, _ in after - before}),
    )


def _firings(run: Run, sentences: list[int]) -> set[tuple[str, object]]:
    """A veto leaves no opinion to name it, so the matches are compared too."""
    firings: set[tuple[str, object]] = set()
    for sentence in run.annotated.sentences:
        if (number := sentence.number) in sentences:
            found = sentence.reader.sentence
            firings |= {(m.rule.id, (number, *sorted(m.captures.values()))) for m in found.matches}
            firings |= {(f"lexicon:{h.listing.lexicon}", (number, h.start)) for h in found.hits}
    return firings


def _without(opinions: Sequence[Opinion], others: Sequence[Opinion]) -> list[Opinion]:
    unmatched = Counter(map(_claim, others))
    kept = []
    for opinion in opinions:
        unmatched[_claim(opinion)] -= 1
        if unmatched[_claim(opinion)] < 0:
            kept.append(opinion)
    return kept


def _claim(opinion: Opinion) -> object:
    return opinion.sentence, opinion.start, opinion.end, opinion.category, opinion.polarity
