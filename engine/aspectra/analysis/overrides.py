"""Force and veto: the last word, whichever model found the opinions."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from aspectra.analysis.readings import OPINION, TARGET, SentenceReader, Topic
from aspectra.analysis.sentences import ReviewSentence
from aspectra.analysis.votes import judge_aspect
from aspectra.knowledge.lexicons import Hit
from aspectra.knowledge.meaning import EXPRESSIONS, Ruling
from aspectra.patterns.annotations import Phrase
from aspectra.reviews import Evidence, Opinion


@dataclass(frozen=True)
class Order:
    """One force or veto. Without a target it covers the sentence, or its implicit opinions."""

    priority: int
    rank: float  # among equal priorities: its lexicon file's, and a rule is above them all
    is_veto: bool
    ruling: Ruling
    evidence: Evidence
    target: Phrase | None
    implicit_only: bool = False


def overrule(
    sentence: ReviewSentence, opinions: list[Opinion], aspects_are_given: bool = False
) -> list[Opinion]:
    for order in orders_in(sentence.reader):
        opinions = _Court(sentence, aspects_are_given).apply(order, opinions)
    return opinions


def orders_in(reader: SentenceReader) -> list[Order]:
    """In the order they apply: the highest priority last, and a veto after a force."""
    orders = [*_rule_orders(reader)]
    for hit in reader.sentence.hits:
        if hit.listing.sense.force or hit.listing.sense.veto:
            orders += _entry_orders(reader, hit)
    return sorted(orders, key=lambda o: (o.priority, o.is_veto, o.rank, o.evidence))


def _rule_orders(reader: SentenceReader) -> Iterator[Order]:
    graph = reader.sentence.graph
    for rule, captures in reader.sentence.matches:
        if not (rule.force or rule.veto):
            continue
        for is_veto, override in ((False, rule.force), (True, rule.veto)):
            if override and (not override.target or override.target in captures):
                start = min(phrase.start for phrase in captures.values())
                end = max(phrase.end for phrase in captures.values())
                evidence = Evidence(rule.id, *graph.characters(start, end))
                target = captures.get(override.target or "")
                yield Order(rule.priority, math.inf, is_veto, override, evidence, target)


def _entry_orders(reader: SentenceReader, hit: Hit) -> Iterator[Order]:
    """An entry rules on its own phrase or, if that is an expression, on what it is said of."""
    listing = hit.listing
    targets: list[Phrase | None] = [Phrase(hit.start, hit.end, hit.head)]
    if listing.group == EXPRESSIONS:
        links = reader.sentence.labelled(OPINION)
        targets = [link.args.get(TARGET) for link in links if link.span.head == hit.head] or [None]
    place = reader.sentence.graph.characters(hit.start, hit.end)
    evidence = Evidence(f"lexicon:{listing.lexicon}", *place)
    for target in targets:
        topic = reader.topic(target) if target else Topic()
        if listing.said_of and listing.said_of.isdisjoint(topic.names(reader.categories.whole)):
            continue
        named = None if topic.implicit else target
        for is_veto, ruling in ((False, listing.sense.force), (True, listing.sense.veto)):
            if ruling:
                yield Order(0, listing.rank, is_veto, ruling, evidence, named, not named)


@dataclass(frozen=True)
class _Court:
    """Applies orders to one sentence's opinions.

    Given aspects are never added, removed or recategorised: only their polarity can change.
    """

    sentence: ReviewSentence
    aspects_are_given: bool

    def apply(self, order: Order, opinions: list[Opinion]) -> list[Opinion]:
        ruling = order.ruling
        covered = [self._covers(order, opinion) for opinion in opinions]
        in_category = [
            is_covered and ruling.category in (None, opinion.category)
            for opinion, is_covered in zip(opinions, covered, strict=True)
        ]
        if order.is_veto:
            return self._veto(order, opinions, in_category)
        recategorises = (order.target or order.implicit_only) and not self.aspects_are_given
        chosen = covered if recategorises else in_category
        if self.aspects_are_given and not ruling.polarity:
            return opinions
        forced = [
            self._forced(order, opinion) if is_chosen else opinion
            for opinion, is_chosen in zip(opinions, chosen, strict=True)
        ]
        if self.aspects_are_given:
            return forced
        only_recategorises = recategorises and ruling.category and not ruling.polarity
        if not any(chosen) and not only_recategorises:
            forced.append(
                self._forced(order, judge_aspect(self._new_aspect(order), self.sentence.readers))
            )
        return list({(o.start, o.end, o.category, o.polarity): o for o in forced}.values())

    def _covers(self, order: Order, opinion: Opinion) -> bool:
        if order.target is None:
            return opinion.target is None or not order.implicit_only
        start, end = self.sentence.graph.characters(order.target.start, order.target.end)
        return opinion.overlaps(Opinion(start=start, end=end))

    def _veto(self, order: Order, opinions: list[Opinion], chosen: list[bool]) -> list[Opinion]:
        kept = []
        for opinion, is_chosen in zip(opinions, chosen, strict=True):
            if not is_chosen or order.ruling.polarity not in (None, opinion.polarity):
                kept.append(opinion)
            elif self.aspects_are_given:
                neutral = replace(opinion, polarity="neutral", confidence=1.0, evidence=())
                kept.append(_decided(order, neutral))
        return kept

    def _forced(self, order: Order, opinion: Opinion) -> Opinion:
        ruling = order.ruling
        opinion = replace(opinion, category=ruling.category or opinion.category)
        if ruling.polarity:
            opinion = replace(opinion, polarity=ruling.polarity, confidence=1.0, evidence=())
        return _decided(order, opinion)

    def _new_aspect(self, order: Order) -> Opinion:
        categories = self.sentence.reader.categories
        if order.target is None:
            category = order.ruling.category or categories.resolve(None, ())
            return Opinion(category=category, sentence=self.sentence.number)
        topic = self.sentence.reader.topic(order.target)
        category = order.ruling.category or categories.resolve(topic.entity, [topic.attribute])
        start, end = self.sentence.graph.characters(order.target.start, order.target.end)
        return Opinion(
            self.sentence.text[start:end], start, end, category, sentence=self.sentence.number
        )


def _decided(order: Order, opinion: Opinion) -> Opinion:
    evidence = tuple(dict.fromkeys((order.evidence, *opinion.evidence)))
    return replace(opinion, decided_by=order.evidence.rule, evidence=evidence)
