"""From the network's scores for a sentence to its opinions."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from pydantic import BaseModel

from aspectra.analysis.sentences import ReviewSentence
from aspectra.analysis.votes import tokens_at
from aspectra.reviews import Evidence, Opinion, Polarity
from aspectra.syntax.tree import Token
from aspectra_learners.encoder.logits import Logits
from aspectra_learners.encoder.pieces import BEGINS, CONTINUES, OUTSIDE, POLARITIES

_SEPARATORS = frozenset(",.;:!?-")  # no target begins or ends with one
_NEGLIGIBLE = 0.05


class Head(BaseModel):
    """One domain's categories, and how scores become decisions in it."""

    categories: dict[str, int] = {}  # name: output
    has_pairs: bool = True  # whether its gold data tied categories to targets
    target_threshold: float = 0.5
    category_threshold: float = 0.5
    implicit_threshold: float = 0.5
    # These make an aspect's and its polarity's confidence, and so their product, probabilities.
    aspect_slope: float = 1.0
    aspect_bias: float = 0.0
    polarity_temperature: float = 1.0

    @cached_property
    def places(self) -> dict[str, int]:
        """Of the categories in `Logits`, which has no others."""
        return {name: place for place, name in enumerate(self.categories)}

    def calibrated(self, chance: float) -> float:
        odds = math.log((chance + 1e-6) / (1 - chance + 1e-6))
        return _sigmoid(self.aspect_slope * odds + self.aspect_bias)


def _sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


def _mean(rows: Sequence[Sequence[float]]) -> list[float]:
    """In plain Python, which is quicker than NumPy on so few numbers."""
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def _words(sentence: ReviewSentence, opinion: Opinion) -> slice | None:
    phrase = tokens_at(sentence.graph, opinion)
    return slice(phrase.start + 1, phrase.end + 1) if phrase else None


def decode_targets(sentence: ReviewSentence, logits: Logits, head: Head) -> list[Opinion]:
    """The likeliest whole spans that do not overlap."""
    taken: set[int] = set()
    spans = []
    for chance, first, last in sorted(_span_chances(sentence, logits), reverse=True):
        if chance > head.target_threshold and taken.isdisjoint(range(first, last)):
            taken.update(range(first, last))
            spans.append((*sentence.graph.characters(first, last), head.calibrated(chance)))
    return [
        Opinion(sentence.text[start:end], start, end, confidence=chance)
        for start, end, chance in sorted(spans)
        if any(letter.isalnum() for letter in sentence.text[start:end])
    ]


def _span_chances(sentence: ReviewSentence, logits: Logits) -> Iterator[tuple[float, int, int]]:
    """Each plausible span's chance, its first word, and the word after its last."""
    tokens = sentence.graph.tokens
    tags = [  # "pizza/pasta" is two targets
        [1.0, 0.0, 0.0] if token.word == "/" else own
        for token, own in zip(tokens, logits.tags[1:].tolist(), strict=True)
    ]
    follows_none = 1.0
    for first, opening in enumerate(tags):
        chance = opening[BEGINS] + opening[CONTINUES] * follows_none
        follows_none = opening[OUTSIDE]
        last = first + 1
        while chance > _NEGLIGIBLE and not _is_joint(tokens[first]):
            goes_on = tags[last][CONTINUES] if last < len(tags) else 0
            if not _is_joint(tokens[last - 1]):
                yield min(chance * (1 - goes_on), 1), first, last
            chance *= goes_on
            last += 1


def _is_joint(token: Token) -> bool:
    return token.pos == "CCONJ" or token.word in _SEPARATORS


def decode_categories(
    sentence: ReviewSentence, logits: Logits, head: Head, targets: Sequence[Opinion]
) -> list[Opinion]:
    """The sentence's categories come first; its targets then choose among them."""
    names, present = list(head.categories), logits.present.tolist()
    least = math.log(head.category_threshold / (1 - head.category_threshold))
    found = [index for index, logit in enumerate(present) if logit > least]
    spans = {(a, b): chance for chance, a, b in _span_chances(sentence, logits)} if targets else {}
    opinions, tied = [], set()
    for target in targets:
        words = _words(sentence, target) or slice(0, 1)
        own = _mean(logits.word_categories[words].tolist())
        if head.has_pairs:
            both = _mean([own, present])
            chosen = [index for index in found if own[index] > 0] or [both.index(max(both))]
        else:  # only the entity is known from the target's own words
            entity = names[own.index(max(own))].partition("#")[0] + "#"
            both = present
            chosen = [i for i in found if names[i].startswith(entity) and i not in tied]
        is_target = spans.get((words.start - 1, words.stop - 1), _NEGLIGIBLE)
        for index in chosen:
            chance = head.calibrated(_sigmoid(both[index]) * (is_target if head.has_pairs else 1))
            opinions.append(
                Opinion(target.target, target.start, target.end, names[index], confidence=chance)
            )
            tied.add(index)
    for index in found:
        chance = _sigmoid(logits.implicit.item(index) if head.has_pairs else present[index])
        if index not in tied or (head.has_pairs and chance > head.implicit_threshold):
            opinions.append(Opinion(category=names[index], confidence=head.calibrated(chance)))
    return opinions


def decode_polarity(
    sentence: ReviewSentence, logits: Logits, head: Head, aspect: Opinion
) -> Opinion:
    words = _words(sentence, aspect)
    category = head.places.get(aspect.category or "")
    views = [_mean(logits.word_polarity[words].tolist())] if words else []
    views += [] if category is None else [logits.category_polarity[category].tolist()]
    scores = _mean(views or logits.word_polarity[:1].tolist())
    best = max(scores)
    polarity = POLARITIES[scores.index(best)]
    confidence = 1 / sum(math.exp((score - best) / head.polarity_temperature) for score in scores)
    if not words and category is not None:
        # A category that the sentence does not speak of has no sure polarity.
        support = min(_sigmoid(logits.present.item(category)) / head.category_threshold, 1)
        confidence = 1 / 3 + (confidence - 1 / 3) * support
    evidence = _evidence(sentence, aspect, polarity)
    return replace(aspect, polarity=polarity, confidence=round(confidence, 4), evidence=evidence)


def _evidence(
    sentence: ReviewSentence, aspect: Opinion, polarity: Polarity
) -> tuple[Evidence, ...]:
    """The words that the rules cite for the same opinion, where they agree."""
    return tuple(
        dict.fromkeys(
            evidence
            for other in sentence.rule_opinions
            if other.polarity == polarity
            and (
                other.overlaps(aspect)
                or (not (other.target and aspect.target) and other.category == aspect.category)
            )
            for evidence in other.evidence
        )
    )
