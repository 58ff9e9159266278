"""Read each opinion expression: what it is about, and its polarity step by step.

This is where six labels get their meaning. Which words earn them is up to the rules.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from aspectra.analysis.nearby import Nearby
from aspectra.domains.categories import Categories
from aspectra.knowledge.lexicons import Hit, Listing
from aspectra.knowledge.meaning import EXPRESSIONS, TARGETS, Sentiment
from aspectra.patterns.annotations import AnnotatedSentence, Annotation, Phrase

TARGET, EXPRESSION, OPINION = "target", "expression", "opinion"
REVERSE, SETTLE, WEIGH = "reverse", "settle", "weigh"
_OPPOSITE: dict[Sentiment, Sentiment] = {
    "positive": "negative",
    "negative": "positive",
    "neutral": "neutral",
}


class Step(NamedTuple):
    """A rule's part in a reading, and the polarity after it."""

    rule: str
    words: Phrase
    action: str
    polarity: Sentiment


class Topic(NamedTuple):
    """What a target is, before anything is said of it."""

    entity: str | None = None
    attribute: str | None = None
    implicit: bool = False
    words: tuple[str, ...] = ()

    def names(self, whole: str | None) -> tuple[str | None, ...]:
        """What an entry's `for` can call it, the most exact first."""
        entity = self.entity or whole
        return (*self.words, f"{entity}#{self.attribute}", self.attribute, entity)


class Reading(NamedTuple):
    expression: Phrase
    target: Phrase | None
    category: str | None
    polarity: Sentiment
    strength: float  # towards there being an opinion at all
    vote: float  # towards its polarity
    steps: tuple[Step, ...]
    listing: Listing | None


def _by_head(annotations: Iterable[Annotation]) -> dict[int, list[Annotation]]:
    grouped: dict[int, list[Annotation]] = {}
    for annotation in annotations:
        grouped.setdefault(annotation.span.head, []).append(annotation)
    return grouped


class SentenceReader:
    def __init__(self, sentence: AnnotatedSentence, categories: Categories) -> None:
        self.sentence = sentence
        self.categories = categories
        self._at = {
            label: _by_head(sentence.annotations.get(label, ()))
            for label in (TARGET, EXPRESSION, REVERSE, SETTLE, WEIGH)
        }
        self._hits: dict[tuple[str, int], list[Hit]] = {}
        for hit in sentence.hits:
            self._hits.setdefault((hit.listing.group, hit.head), []).append(hit)
        self._unlinked: dict[tuple[Topic, Phrase | None], list[Reading]] = {}
        links = sentence.labelled(OPINION)
        self.mentions = [link for link in links if link.args.get(TARGET) == link.span]
        readings = (self._read_link(link) for link in links if link.args.get(TARGET) != link.span)
        self.readings = [reading for reading in readings if reading]

    def topic(self, target: Phrase) -> Topic:
        """A rule's word beats a lexicon's, and the head's entry beats its modifiers'."""
        graph = self.sentence.graph
        said = [annotation.meaning.known for annotation in self._at[TARGET].get(target.head, ())]
        for token in (target.head, *reversed(range(target.start, target.end))):
            if hits := self._hits.get((TARGETS, token)):
                hits = sorted(hits, key=lambda hit: -hit.listing.rank)
                said += [hit.listing.sense.known for hit in hits if hit.listing.sense.known][:1]
                break
        entity = next((known["entity"] for known in said if "entity" in known), None)
        said = [known for known in said if known.get("entity", entity) == entity]
        return Topic(
            entity,
            next((known["attribute"] for known in said if "attribute" in known), None),
            any("implicit" in known for known in said),
            (graph.lemmas[target.head], " ".join(graph.words[target.start : target.end])),
        )

    def near(self, target: Phrase | None) -> Iterable[Reading]:
        return self._readings_near.of(target)

    def unlinked(self, topic: Topic, target: Phrase | None = None) -> list[Reading]:
        """Every expression near the target, read as if it were said of this topic."""
        if (topic, target) not in self._unlinked:
            read = (self._read(found, None, topic) for found in self._expressions_near.of(target))
            self._unlinked[topic, target] = [reading for reading in read if reading]
        return self._unlinked[topic, target]

    @cached_property
    def _readings_near(self) -> Nearby[Reading]:
        return Nearby((reading.expression.head, reading) for reading in self.readings)

    @cached_property
    def _expressions_near(self) -> Nearby[Annotation]:
        return Nearby((head, found[0]) for head, found in self._at[EXPRESSION].items())

    @cached_property
    def votes(self) -> dict[Sentiment, float]:
        """The sentence's mood."""
        totals: dict[Sentiment, float] = {}
        for reading in self.readings:
            totals[reading.polarity] = totals.get(reading.polarity, 0) + reading.vote
        return totals

    def _read_link(self, link: Annotation) -> Reading | None:
        target = link.args.get(TARGET)
        topic = self.topic(target) if target else Topic()
        if "entity" in link.meaning.known:
            topic = topic._replace(entity=link.meaning.known["entity"])
        is_named = not (topic.implicit or link.meaning.implicit)
        return self._read(link, target if is_named else None, topic)

    def _read(self, link: Annotation, target: Phrase | None, topic: Topic) -> Reading | None:
        head = link.span.head
        made = [link, *(a for a in self._at[EXPRESSION].get(head, ())[:1] if a is not link)]
        listing = _best_listing(self._hits.get((EXPRESSIONS, head), ()), topic, self.categories)
        meanings = [annotation.meaning for annotation in made]
        meanings_in_order = [*meanings, listing.sense] if listing else meanings
        polarity = next((m.polarity for m in meanings_in_order if m.polarity), None)
        if polarity is None:
            return None
        strength = 1.0
        for meaning in meanings_in_order:
            strength *= 1 if meaning.weight is None else meaning.weight
        steps = [Step(link.rule.id, link.span, "says", polarity), *self._changes(head, polarity)]
        vote = strength
        for annotation in self._at[WEIGH].get(head, ()):
            weight = 1 if annotation.meaning.weight is None else annotation.meaning.weight
            vote *= weight
            steps.append(_step(annotation, f"weighs {weight:g}", steps[-1].polarity))
        if not vote:
            return None
        category = self._category(topic, [meaning.known for meaning in meanings_in_order])
        polarity = steps[-1].polarity
        return Reading(link.span, target, category, polarity, strength, vote, (*steps,), listing)

    def _changes(self, head: int, polarity: Sentiment) -> list[Step]:
        for annotation in self._at[SETTLE].get(head, ()):
            return [_step(annotation, "settles", annotation.meaning.polarity or polarity)]
        steps = []
        by_cue = {a.args.get("cue", a.span).head: a for a in self._at[REVERSE].get(head, ())}
        for annotation in by_cue.values():
            polarity = _OPPOSITE[polarity]
            steps.append(_step(annotation, "reverses", polarity))
        return steps

    def _category(self, topic: Topic, said: list[dict[str, str]]) -> str | None:
        """The whole is the vaguest entity: "a cosy place" is about the ambience."""
        for known in said:
            if "category" in known:
                return known["category"]
        entity = topic.entity
        if entity in (None, self.categories.whole) and not topic.attribute:
            entity = next((known["entity"] for known in said if "entity" in known), entity)
        attributes = [*(known.get("attribute") for known in said), topic.attribute]
        return self.categories.resolve(entity, attributes)


def _step(annotation: Annotation, action: str, polarity: Sentiment) -> Step:
    return Step(annotation.rule.id, annotation.args.get("cue", annotation.span), action, polarity)


def _best_listing(hits: Sequence[Hit], topic: Topic, categories: Categories) -> Listing | None:
    """The sense that names the target most exactly: its word, attribute, entity, or nothing."""
    names = topic.names(categories.whole)
    best, best_key = None, (-1, -1)
    for hit in hits:
        listing = hit.listing
        exactness = 0
        if listing.said_of:
            places = [i for i, name in enumerate(names) if name in listing.said_of]
            exactness = len(names) - places[0] if places else -1
        is_only_a_ruling = not listing.sense.polarity and (
            listing.sense.force or listing.sense.veto
        )
        if exactness >= 0 and not is_only_a_ruling and (exactness, listing.rank) >= best_key:
            best, best_key = listing, (exactness, listing.rank)
    return best
