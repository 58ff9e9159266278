"""Each found opinion as right or wrong, and each gold opinion that was missed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from aspectra.evaluation.units import verdict_opinions
from aspectra.reviews import Opinion, Review
from aspectra.workbench.scoring.baseline import Baseline
from aspectra.workbench.scoring.credit import parts_in
from aspectra.workbench.scoring.firings import Place

Outcome = Literal["right", "polarity", "category", "target", "spurious", "missed"]
FAULTS: dict[Outcome, str] = {
    "polarity": "wrong polarity",
    "category": "wrong category",
    "target": "wrong target",
    "spurious": "not in gold",
}


class Case(NamedTuple):
    outcome: Outcome
    opinion: Opinion  # a found one or, if it was missed, a gold one
    others: Sequence[Opinion]  # what the other side has in the same sentence
    review: Review  # as analysed
    places: Sequence[Place]  # the sentences that it may be in
    parts: frozenset[str] = frozenset()

    @property
    def place(self) -> str:
        own_id = self.review.sentences[self.places[0][1]].id if len(self.places) == 1 else None
        name = f"sentence {own_id}" if own_id else f"review {self.review.id}"
        return f"{self.review.origin} ({name})"

    @property
    def pieces(self) -> tuple[str, str, str]:
        """The text before the target, the target and the text after it."""
        text, sentences = self.review.text, self.review.sentences
        first, last = sentences[self.places[0][1]].start, sentences[self.places[-1][1]].end
        if self.opinion.start is None:
            return text[first:last], "", ""
        start, end = self.opinion.start, self.opinion.end
        return text[first:start], text[start:end], text[end:last]

    @property
    def sides(self) -> dict[str, Sequence[Opinion]]:
        if self.outcome == "missed":
            return {"gold": [self.opinion], "found": self.others}
        return {"found": [self.opinion], "gold": self.others}

    def to_dict(self) -> dict[str, object]:
        fields = ("target", "start", "end", "category", "polarity")
        return {"outcome": self.outcome, "place": self.place, "text": "".join(self.pieces)} | {
            side: [{name: getattr(opinion, name) for name in fields} for opinion in opinions]
            for side, opinions in self.sides.items()
        }


def describe(opinions: Sequence[Opinion]) -> str:
    """
    >>> describe([Opinion("soup", 4, 8, "FOOD#QUALITY", "negative"), Opinion(polarity="neutral")])
    '"soup" FOOD#QUALITY negative; neutral'
    """
    said = ((o.target and f'"{o.target}"', o.category, o.polarity) for o in opinions)
    return "; ".join(" ".join(filter(None, words)) for words in said) or "nothing"


@dataclass(frozen=True)
class _Marking:
    """Opinions are compared on what both the gold data and the domain have."""

    pairs: bool
    targets: bool
    categories: bool

    def can_judge(self, found: Opinion) -> bool:
        return self.categories or found.target is not None or self.pairs

    def same_aspect(self, found: Opinion, gold: Opinion) -> bool:
        same_span = (found.start, found.end) == (gold.start, gold.end)
        same_category = found.category == gold.category
        if self.pairs:
            return same_span and (same_category or not self.categories)
        return same_span if gold.target else same_category

    def outcome(self, found: Opinion, gold: Sequence[Opinion]) -> Outcome:
        same = [other for other in gold if self.same_aspect(found, other)]
        if self.targets and found.target:  # SemEval-2014: its category does not excuse a term
            same = [other for other in same if other.target]
        if same:
            is_right = any(other.polarity in (found.polarity, None, "conflict") for other in same)
            return "right" if is_right else "polarity"
        if self.pairs and any((o.start, o.end) == (found.start, found.end) for o in gold):
            return "category"
        if self.targets and any(_is_near(found, other) for other in gold):
            return "target"
        return "category" if gold and not self.targets else "spurious"


def _is_near(found: Opinion, gold: Opinion) -> bool:
    overlaps = (found.start or 0) < (gold.end or 0) and (gold.start or 0) < (found.end or 0)
    return overlaps or (gold.category is not None and gold.category == found.category)


def cases_of(run: Baseline) -> Iterator[Case]:
    scores = run.scores
    has_categories = bool(scores.category.gold and run.analyzer.domain.categories.names)
    marking = _Marking(bool(scores.pair.gold), bool(scores.target.gold), has_categories)
    for index, (gold, review) in enumerate(zip(run.gold, run.found, strict=True)):
        readers = run.annotated[index].readers
        for numbers, expected in _units(gold, len(readers)):
            found = [opinion for opinion in review.opinions if opinion.sentence in numbers]
            for opinion in filter(marking.can_judge, found):
                reader = readers[opinion.sentence]
                parts = frozenset(parts_in(opinion, reader) if reader else ())
                outcome = marking.outcome(opinion, expected)
                yield Case(outcome, opinion, expected, review, [(index, opinion.sentence)], parts)
            for opinion in expected:
                if not any(marking.same_aspect(other, opinion) for other in found):
                    places = [(index, n) for n in _holding(opinion, numbers, review)]
                    yield Case("missed", opinion, found, review, places)


def _units(gold: Review, sentences: int) -> Iterator[tuple[Sequence[int], Sequence[Opinion]]]:
    """The sentences that are scored together, with their gold opinions."""
    if gold.dialect == "semeval-reviews":
        yield range(sentences), verdict_opinions(gold)
    elif not gold.sentences:
        yield range(sentences), gold.opinions
    else:
        for number, sentence in enumerate(gold.sentences[:sentences]):
            if not sentence.out_of_scope:
                yield [number], [o for o in gold.opinions if o.sentence == number]


def _holding(opinion: Opinion, numbers: Sequence[int], review: Review) -> Sequence[int]:
    start, sentences = opinion.start, review.sentences
    inside = [n for n in numbers if start is not None and sentences[n].start <= start]
    return inside[-1:] or numbers
