"""What the lexicons and rules find, as plain values for other learners and other tasks."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.sentences import AnnotatedReview, ReviewSentence
from aspectra.analysis.texts import Text
from aspectra.frozen import FrozenDict
from aspectra.integrations.arguments import require
from aspectra.learning.features import sentence_features, token_features
from aspectra.syntax.tree import Token


class Span(NamedTuple):
    """`words == text[start:end]` in the review's text. `tokens` are indices in the sentence."""

    words: str
    start: int
    end: int
    tokens: range


class LexiconHit(NamedTuple):
    lexicon: str
    group: str
    span: Span
    attributes: Mapping[str, str]  # all that a rule's `with` can test


class RuleAnnotation(NamedTuple):
    label: str
    rule: str
    span: Span
    args: Mapping[str, Span]
    attributes: Mapping[str, str]


class SentenceAnnotations(NamedTuple):
    tokens: tuple[Token, ...]
    hits: tuple[LexiconHit, ...]
    annotations: tuple[RuleAnnotation, ...]
    token_features: tuple[tuple[str, ...], ...]  # for each token
    features: Mapping[str, float]


class TextAnnotations(NamedTuple):
    id: str
    text: str
    sentences: tuple[SentenceAnnotations, ...]
    skipped: str | None


def annotate(analyzer: Analyzer, texts: Iterable[Text]) -> Iterator[TextAnnotations]:
    """One result for each text, in order, read a few batches ahead. No model is asked.

    >>> from aspectra import load
    >>> (result,) = annotate(load("restaurant", "rules"), ["The pizza was cold."])
    >>> [a.span.words for a in result.sentences[0].annotations if a.label == "target"]
    ['pizza']
    """
    require(isinstance(analyzer, Analyzer), "analyzer", "an Analyzer", analyzer)
    return map(_of_text, chain.from_iterable(analyzer.annotate_many(texts)))


def _of_text(item: AnnotatedReview) -> TextAnnotations:
    sentences = tuple(map(_of_sentence, item.sentences))
    return TextAnnotations(item.review.id, item.review.text, sentences, item.review.skipped)


def _of_sentence(sentence: ReviewSentence) -> SentenceAnnotations:
    def span(first: int, last: int) -> Span:
        start, end = sentence.graph.characters(first, last)
        return Span(sentence.text[start:end], start, end, range(first, last))

    found = sentence.reader.sentence
    hits = (
        LexiconHit(listed.lexicon, listed.group, span(start, end), FrozenDict(listed.sense.known))
        for start, end, _, listed in found.hits
    )
    annotations = (
        RuleAnnotation(
            label,
            rule.id,
            span(phrase.start, phrase.end),
            FrozenDict({name: span(arg.start, arg.end) for name, arg in args.items()}),
            FrozenDict(meaning.known),
        )
        for label, phrase, args, rule, meaning in chain.from_iterable(found.annotations.values())
    )
    return SentenceAnnotations(
        sentence.graph.tokens,
        tuple(hits),
        tuple(sorted(annotations, key=lambda annotation: annotation.span.start)),
        tuple(map(tuple, token_features(sentence))),
        FrozenDict(sentence_features(sentence)),
    )
