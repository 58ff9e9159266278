"""The official SemEval scores: micro-averaged, by sentence or, in subtask 2, by review."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from aspectra.errors import InputError
from aspectra.evaluation.units import by_unit
from aspectra.reviews import Opinion, Polarity, Review


class Counts(NamedTuple):
    """How many items were right, of those predicted and of those in the gold data.

    >>> (Counts(1, 1, 2) + Counts(0, 1, 0)).f1
    0.5
    """

    right: int = 0
    predicted: int = 0
    gold: int = 0

    def __add__(self, other: "Counts") -> "Counts":  # type: ignore[override]
        return Counts(
            self.right + other.right, self.predicted + other.predicted, self.gold + other.gold
        )

    @property
    def precision(self) -> float:
        return _share(self.right, self.predicted)

    @property
    def recall(self) -> float:
        return _share(self.right, self.gold)

    @property
    def f1(self) -> float:
        return _share(2 * self.right, self.predicted + self.gold)

    def to_dict(self) -> dict[str, float]:
        return {"precision": self.precision, "recall": self.recall, "f1": self.f1, **self._asdict()}


class PolarityCounts(NamedTuple):
    """Of `total` gold opinions, `matched` had a prediction and `right` had the right one."""

    right: int = 0
    total: int = 0
    matched: int = 0

    def __add__(self, other: "PolarityCounts") -> "PolarityCounts":  # type: ignore[override]
        return PolarityCounts(
            self.right + other.right, self.total + other.total, self.matched + other.matched
        )

    @property
    def accuracy(self) -> float:
        return _share(self.right, self.total)

    def to_dict(self) -> dict[str, float]:
        return {"accuracy": self.accuracy, **self._asdict()}


class Tally(NamedTuple):
    """The extraction slots of one sentence."""

    category: Counts
    target: Counts
    pair: Counts


@dataclass(frozen=True, slots=True)
class Scores:
    """The scores of a whole gold file. A slot that it does not mark has all counts at zero."""

    category: Counts
    target: Counts
    pair: Counts
    triple: Counts
    polarity: PolarityCounts
    by_category: Mapping[str, Counts]
    # The two parts of `polarity` in SemEval-2014, which lists terms and categories apart.
    term_polarity: PolarityCounts | None = None
    category_polarity: PolarityCounts | None = None

    def to_dict(self) -> dict[str, object]:
        slots = {
            "category": self.category,
            "target": self.target,
            "pair": self.pair,
            "triple": self.triple,
            "polarity": self.polarity,
            "term_polarity": self.term_polarity,
            "category_polarity": self.category_polarity,
        }
        return {
            **{name: counts.to_dict() for name, counts in slots.items() if counts is not None},
            "by_category": {name: counts.to_dict() for name, counts in self.by_category.items()},
        }


def tally_sentence(gold: Sequence[Opinion], found: Sequence[Opinion]) -> Tally:
    return Tally(
        category=_compare_sets(_categories(gold), _categories(found)),
        target=_compare_sets(_targets(gold), _targets(found)),
        pair=_compare_one_to_one(gold, found, _pair),
    )


def score(
    gold: Sequence[Review], found: Sequence[Review], judged: Sequence[Review] | None = None
) -> Scores:
    """Score `found`, the same reviews as `gold` and in its order, with freely extracted opinions.

    `judged` is those reviews again, with the gold aspects and predicted polarities, which is how
    the official slot 3 is run. Without it, polarity is read from `found`, and a gold opinion
    that was not found counts as wrong.
    """
    extractions = _units(gold, found)
    judgements = extractions if judged is None else _units(gold, judged)
    if not any(unit.gold for unit in extractions):
        raise InputError("The gold data marks no opinions, so there is nothing to score against.")

    by_category = _by_category(extractions)
    category = sum(by_category.values(), Counts())
    target = sum((_compare_sets(*map(_targets, unit)) for unit in extractions), Counts())
    marks_pairs = any(
        opinion.category is not None and opinion.start is not None
        for unit in extractions
        for opinion in unit.gold
    )
    if marks_pairs:
        pairs = (_compare_one_to_one(*unit, _pair) for unit in extractions)
        triples = (_compare_one_to_one(*unit, _triple) for unit in extractions if unit.gold)
        return Scores(
            category=category,
            target=target,
            pair=sum(pairs, Counts()),
            triple=sum(triples, Counts()),
            polarity=_judge(judgements, _pair),
            by_category=by_category,
        )

    # The gold data never ties a target to a category, so a prediction that has both may
    # answer for a term by its span and for a category by its name.
    terms = _judge((unit.keeping_gold(categorised=False) for unit in judgements), _span)
    categories = _judge((unit.keeping_gold(categorised=True) for unit in judgements), _category)
    is_2014 = any(review.dialect == "semeval-2014" for review in gold)
    return Scores(
        category=category if category.gold else Counts(),
        target=target if target.gold else Counts(),
        pair=Counts(),
        triple=Counts(),
        polarity=terms + categories,
        by_category=by_category if category.gold else {},
        term_polarity=terms if is_2014 else None,
        category_polarity=categories if is_2014 else None,
    )


_Key = Callable[[Opinion], Hashable]
_category: _Key = attrgetter("category")
_span: _Key = attrgetter("start", "end")
_pair: _Key = attrgetter("category", "start", "end")
_triple: _Key = attrgetter("category", "start", "end", "polarity")


class _Unit(NamedTuple):
    """The opinions that are compared with each other: a sentence's or a whole review's."""

    gold: Sequence[Opinion]
    found: Sequence[Opinion]

    def keeping_gold(self, *, categorised: bool) -> "_Unit":
        kept = [opinion for opinion in self.gold if (opinion.category is not None) == categorised]
        return _Unit(kept, self.found)


def _units(gold: Sequence[Review], found: Sequence[Review]) -> list[_Unit]:
    return [
        unit
        for truth, review in zip(gold, found, strict=True)
        for unit in map(_Unit, by_unit(truth, truth), by_unit(review, truth))
    ]


def _by_category(units: Iterable[_Unit]) -> dict[str, Counts]:
    right, predicted, gold = Counter[str](), Counter[str](), Counter[str]()
    for true, said in (map(_categories, unit) for unit in units):
        right.update(true & said)
        predicted.update(said)
        gold.update(true)
    names = sorted(predicted | gold)
    return {name: Counts(right[name], predicted[name], gold[name]) for name in names}


def _categories(opinions: Iterable[Opinion]) -> set[str]:
    return {opinion.category for opinion in opinions if opinion.category is not None}


def _targets(opinions: Iterable[Opinion]) -> set[Hashable]:
    return {_span(opinion) for opinion in opinions if opinion.start is not None}


def _compare_sets(gold: Set[Hashable], found: Set[Hashable]) -> Counts:
    return Counts(len(gold & found), len(found), len(gold))


def _compare_one_to_one(gold: Sequence[Opinion], found: Sequence[Opinion], key: _Key) -> Counts:
    """Duplicates count, but an opinion without a category makes no pair or triple."""
    expected = Counter(key(opinion) for opinion in gold if opinion.category is not None)
    predicted = Counter(key(opinion) for opinion in found if opinion.category is not None)
    return Counts((expected & predicted).total(), predicted.total(), expected.total())


def _judge(units: Iterable[_Unit], aspect: _Key) -> PolarityCounts:
    """Opinions on the same aspect are matched in order, never by which match would be right."""
    right = total = matched = 0
    for unit in units:
        answers: defaultdict[Hashable, deque[Polarity | None]] = defaultdict(deque)
        for opinion in unit.found:
            answers[aspect(opinion)].append(opinion.polarity)
        for opinion in unit.gold:
            waiting = answers[aspect(opinion)]
            answer = waiting.popleft() if waiting else None
            if opinion.polarity is not None:
                total += 1
                matched += answer is not None
                right += answer == opinion.polarity
    return PolarityCounts(right, total, matched)


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
