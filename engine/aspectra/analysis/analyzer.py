"""The one way from reviews to opinions. Every interface is a shell around it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from aspectra.analysis.given_aspects import answered, questions, with_aspects_placed
from aspectra.analysis.language import skip_if_foreign
from aspectra.analysis.linking import with_links
from aspectra.analysis.models import Model, RulesModel
from aspectra.analysis.overrides import overrule
from aspectra.analysis.readings import SentenceReader
from aspectra.analysis.sentences import AnnotatedReview
from aspectra.analysis.summary import judge_categories, summarise
from aspectra.analysis.texts import Text, as_reviews
from aspectra.domains.loading import Domain
from aspectra.errors import DomainError
from aspectra.parallel import in_threads
from aspectra.parsing import batches, parse_batch, parsed_batches
from aspectra.reviews import Opinion, Review
from aspectra.syntax.graph import Graph
from aspectra.syntax.tree import Parser

Result = TypeVar("Result")


@dataclass(frozen=True)
class Analyzer:
    """Safe to share between threads. A pickled one carries its rules and its model."""

    domain: Domain
    parser: Parser
    model: Model = field(default_factory=RulesModel)
    min_confidence: float = 0.0  # less sure opinions are dropped; given aspects never are
    threads: int | None = None  # None for every core

    def analyze(self, text: Text, *, given_aspects: bool = False) -> Review:
        """The review with its opinions.

        With `given_aspects`, its targets and categories are kept and only polarity is predicted.
        """
        return self.analyze_batch(as_reviews([text]), given_aspects=given_aspects)[0]

    def analyze_many(
        self, texts: Iterable[Text], *, given_aspects: bool = False
    ) -> Iterator[Review]:
        """One result for each text, in order. Texts are read a few batches ahead.

        One that is clearly not English is `skipped`.
        """
        work = partial(Analyzer.analyze_batch, given_aspects=given_aspects)
        return self.map(work, batches(as_reviews(texts)))

    def map(
        self,
        work: Callable[["Analyzer", list[Review]], list[Result]],
        batched: Iterable[list[Review]],
    ) -> Iterator[Result]:
        for results in in_threads(partial(work, self), batched, self.threads):
            yield from results

    def analyze_batch(
        self, reviews: Iterable[Review], *, given_aspects: bool = False
    ) -> list[Review]:
        """All at once, on the caller's thread."""
        batch = list(map(self._annotate, parse_batch(map(skip_if_foreign, reviews), self.parser)))
        return self.judge(batch) if given_aspects else self.extract(batch)

    def annotate_many(self, texts: Iterable[Text]) -> Iterator[list[AnnotatedReview]]:
        for batch in parsed_batches(as_reviews(texts), self.parser, self.threads):
            yield list(map(self._annotate, batch))

    def _annotate(self, review: Review) -> AnnotatedReview:
        if review.skipped is None:
            annotate, categories = self.domain.rule_set.annotate, self.domain.categories
            try:
                readers = [
                    SentenceReader(annotate(Graph(tree)), categories)
                    if tree and not sentence.out_of_scope
                    else None
                    for sentence, tree in zip(review.sentences, review.trees or (), strict=True)
                ]
                return AnnotatedReview.of(with_aspects_placed(review, readers), readers)
            except DomainError as error:  # a runaway rule costs one review, not the run
                review = replace(review, skipped=str(error))
        return AnnotatedReview.of(replace(review, opinions=(), verdicts=()), [])

    def extract(self, batch: Sequence[AnnotatedReview]) -> list[Review]:
        """Opinions from the text alone."""
        results = []
        for item, (_, final) in zip(batch, self._find(batch), strict=True):
            kept = tuple(opinion for opinion in final if opinion.confidence >= self.min_confidence)
            results.append(
                self._linked(replace(item.review, opinions=kept, verdicts=summarise(kept)))
            )
        return results

    def judge(self, batch: Sequence[AnnotatedReview]) -> list[Review]:
        """A polarity for each of a review's own aspects or, if it has only those, verdicts."""
        asked = {sentence: aspects for item in batch for sentence, aspects in questions(item)}
        judged = self.model.judge(list(asked), list(asked.values()))
        answers = dict(zip(asked, map(iter, judged), strict=True))
        found = iter(self._find([item for item in batch if _gives_only_verdicts(item.review)]))
        whole = self.domain.categories.resolve(None, ())
        results = []
        for item in batch:
            review = item.review
            if _gives_only_verdicts(review):
                proposed, final = next(found)
                verdicts = judge_categories(review.verdicts, final, proposed, whole)
                review = replace(review, verdicts=verdicts)
            elif review.opinions:
                opinions = tuple(answered(item, answers))
                review = replace(review, opinions=opinions, verdicts=summarise(opinions))
            results.append(self._linked(review))
        return results

    def _linked(self, review: Review) -> Review:
        return with_links(review, self.domain.rule_set.lexicons.links)

    def _find(self, batch: Sequence[AnnotatedReview]) -> list[tuple[list[Opinion], list[Opinion]]]:
        """Each review's opinions before force and veto, and after."""
        found = iter(self.model.extract([s for item in batch for s in item.sentences]))
        results = []
        for item in batch:
            proposed, final = [], []
            for sentence, opinions in zip(item.sentences, found, strict=False):
                proposed += opinions
                final += sorted(overrule(sentence, opinions), key=_reading_order)
            results.append((proposed, final))
        return results


def _gives_only_verdicts(review: Review) -> bool:
    return bool(review.verdicts) and not review.opinions


def _reading_order(opinion: Opinion) -> tuple[bool, int, str]:
    return opinion.start is None, opinion.start or 0, opinion.category or ""
