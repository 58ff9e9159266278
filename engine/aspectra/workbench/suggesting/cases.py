"""Gold data cut into cases, each of which can be run again under another domain."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.readings import SentenceReader
from aspectra.analysis.sentences import AnnotatedReview
from aspectra.evaluation.running import without_polarity
from aspectra.evaluation.scores import tally_sentence
from aspectra.evaluation.units import verdict_opinions
from aspectra.parsing import UNPLACED
from aspectra.reviews import Opinion, Review

FOLDS = 5
_SEED = 0


class Result(NamedTuple):
    readers: dict[int, SentenceReader]  # by sentence
    found: Sequence[Opinion]
    errors: int  # missed and spurious items in the official slots, and wrong polarities


@dataclass(eq=False)
class Case:
    """A sentence, or a whole review where the gold data does not say which sentence it means."""

    number: int
    source: int  # which review
    fold: int
    review: Review  # without polarities, and without the trees of other sentences
    gold: Sequence[Opinion]
    context: list[SentenceReader | None]  # of the whole review, shared between its cases
    result: Result

    def settle(self, result: Result) -> None:
        self.result = result
        for number, reader in result.readers.items():
            self.context[number] = reader


class Cases:
    def __init__(self, analyzer: Analyzer, gold: Sequence[Review]) -> None:
        """`gold` is parsed. A review's cases share a fold, and so do reviews with the same text."""
        texts = sorted({review.text for review in gold})
        Random(_SEED).shuffle(texts)
        sources = {text: index for index, text in enumerate(texts)}
        opinions = [opinion for review in gold for opinion in _opinions(review)]
        self.marks_targets = any(opinion.start is not None for opinion in opinions)
        self.marks_categories = any(opinion.category for opinion in opinions)
        self.marks_pairs = any(o.category and o.start is not None for o in opinions)
        self.all: list[Case] = []
        self._with_word: dict[str, set[int]] = defaultdict(set)
        annotated = (item for batch in analyzer.annotate_many(gold) for item in batch)
        for review, item in zip(gold, annotated, strict=True):
            source, context = sources[review.text], list(item.readers)
            for part in _parts(review) if item.sentences else ():
                readers = {s.number: s.reader for s in item.sentences if _has(part, s.number)}
                case = Case(
                    len(self.all),
                    source,
                    source % FOLDS,
                    without_polarity(part),
                    _opinions(part),
                    context,
                    Result(readers, (), 0),
                )
                self.all.append(case)
                case.settle(self.run(analyzer, case))
                for graph in (reader.sentence.graph for reader in readers.values()):
                    for word in (*graph.words, *graph.lemmas):
                        self._with_word[word].add(case.number)

    def with_words(self, words: Sequence[str]) -> list[Case]:
        if not words:
            return self.all
        numbers = set.intersection(*(self._with_word[word] for word in words))
        return [self.all[number] for number in sorted(numbers)]

    def run(self, analyzer: Analyzer, case: Case) -> Result:
        """The other sentences keep their readings, and lend the review's mood."""
        ((alone,),) = analyzer.annotate_many([case.review])
        readers = [new or old for new, old in zip(alone.readers, case.context, strict=False)]
        sentences = [replace(sentence, readers=readers) for sentence in alone.sentences]
        item = AnnotatedReview(alone.review, readers, sentences)
        (extracted,), (judged,) = analyzer.extract([item]), analyzer.judge([item])
        found = extracted.opinions if case.review.opinions else _like_gold(extracted, case.review)
        answers = zip(case.gold, _opinions(judged), strict=False)
        errors = sum(gold.polarity not in (None, answer.polarity) for gold, answer in answers)
        errors += self._extraction_errors(case.gold, found)
        return Result({s.number: s.reader for s in sentences}, found, errors)

    def _extraction_errors(self, gold: Sequence[Opinion], found: Sequence[Opinion]) -> int:
        tally = tally_sentence(gold, found)
        slots = (
            (tally.category, self.marks_categories),
            (tally.target, self.marks_targets),
            (tally.pair, self.marks_pairs),
        )
        errors = sum(slot.predicted + slot.gold - 2 * slot.right for slot, on in slots if on)
        for category in {opinion.category for opinion in gold} & {o.category for o in found}:
            true, said = (
                {o.polarity for o in os if o.category == category} for os in (gold, found)
            )
            errors += None not in true and not true & said
        return errors


def _has(review: Review, sentence: int) -> bool:
    return bool(review.trees and review.trees[sentence])


def _opinions(review: Review) -> Sequence[Opinion]:
    return review.opinions or verdict_opinions(review)


def _like_gold(extracted: Review, gold: Review) -> Sequence[Opinion]:
    return verdict_opinions(extracted) if gold.verdicts else extracted.opinions


def _parts(review: Review) -> Iterator[Review]:
    only_verdicts = review.verdicts and not review.opinions
    if only_verdicts or any(opinion.sentence == UNPLACED for opinion in review.opinions):
        yield review
        return
    trees = review.trees or ()
    for number, tree in enumerate(trees):
        if tree and not review.sentences[number].out_of_scope:
            yield replace(
                review,
                trees=((),) * number + (tree,) + ((),) * (len(trees) - number - 1),
                opinions=tuple(o for o in review.opinions if o.sentence == number),
                verdicts=(),
            )
