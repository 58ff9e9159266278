"""Opinions from the rules alone: readings vote."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import attrgetter

from aspectra.analysis.readings import Reading, SentenceReader, Topic
from aspectra.knowledge.meaning import Sentiment
from aspectra.patterns.annotations import Phrase
from aspectra.reviews import Evidence, Opinion
from aspectra.syntax.graph import Graph

MIN_STRENGTH = 0.5  # weaker readings sway a polarity but make no opinion
_DOUBT = 0.3  # what one full vote leaves
# How much a reading counts towards a given aspect, by what the two share.
_SAME_ASPECT, _SAME_TARGET, _SAME_CATEGORY, _SAME_SENTENCE, _SAME_REVIEW = 4, 1.5, 1, 0.5, 0.3
_MOOD_SENTENCES = 5
Readers = Sequence[SentenceReader | None]  # None for a sentence that is empty or out of scope
Ballot = list[tuple[float, Reading]]


def find_opinions(readers: Readers, number: int, text: str) -> list[Opinion]:
    reader = readers[number]
    if reader is None:
        return []
    graph = reader.sentence.graph
    groups: dict[tuple[tuple[int, int] | None, str | None], list[Reading]] = {}
    for reading in reader.readings:
        span = reading.target and (reading.target.start, reading.target.end)
        groups.setdefault((span, reading.category), []).append(reading)
    opinions = []
    for (span, category), readings in groups.items():
        if sum(reading.strength for reading in readings) >= MIN_STRENGTH:
            start, end = graph.characters(*span) if span else (None, None)
            aspect = Opinion(span and text[start:end], start, end, category, sentence=number)
            opinions.append(_elect(aspect, [(r.vote, r) for r in readings], graph))
    taken = {opinion.start for opinion in opinions}
    for mention in {mention.span: mention for mention in reader.mentions}.values():
        start, end = graph.characters(mention.span.start, mention.span.end)
        if start in taken:
            continue
        topic = reader.topic(mention.span)
        category = reader.categories.resolve(topic.entity, [topic.attribute])
        judged = judge_aspect(
            Opinion(text[start:end], start, end, category, sentence=number), readers
        )
        if judged.confidence:
            taken.add(start)
            evidence = (Evidence(mention.rule.id, start, end), *judged.evidence)
            opinions.append(replace(judged, decided_by=mention.rule.id, evidence=evidence))
    named = {(opinion.category, opinion.polarity) for opinion in opinions if opinion.target}
    return [o for o in opinions if o.target or (o.category, o.polarity) not in named]


def judge_aspect(aspect: Opinion, readers: Readers) -> Opinion:
    """The polarity of a given aspect. Where its sentence says little, its neighbours decide."""
    reader = readers[aspect.sentence] if aspect.sentence < len(readers) else None
    mood: list[tuple[float, Sentiment]] = []
    first = max(aspect.sentence - _MOOD_SENTENCES, 0)
    for number, other in enumerate(readers[first : aspect.sentence + _MOOD_SENTENCES + 1], first):
        nearness = _SAME_REVIEW / (1 + abs(number - aspect.sentence))
        votes = other.votes.items() if other else ()
        mood += [(nearness * vote, polarity) for polarity, vote in votes]
    ballot = _ballot(aspect, reader) if reader else []
    polarity, confidence = _count(ballot, mood) if ballot or mood else (None, 0)
    if reader and ballot:
        by_sentence = _elect(aspect, ballot, reader.sentence.graph)
        if by_sentence.polarity == polarity:
            return by_sentence
    if not mood:
        return replace(
            aspect, polarity="neutral", confidence=0, decided_by="no evidence", evidence=()
        )
    return replace(
        aspect, polarity=polarity, confidence=confidence, decided_by="review mood", evidence=()
    )


def tokens_at(graph: Graph, opinion: Opinion) -> Phrase | None:
    """The tokens that an opinion's target touches."""
    if opinion.start is None or opinion.end is None:
        return None
    start = bisect_right(graph.tokens, opinion.start, key=attrgetter("end"))
    end = bisect_left(graph.tokens, opinion.end, key=attrgetter("start"))
    return Phrase(start, end, graph.head_of(start, end)) if start < end else None


def _ballot(aspect: Opinion, reader: SentenceReader) -> Ballot:
    target = tokens_at(reader.sentence.graph, aspect)
    ballot = []
    for reading in reader.near(target):
        other = reading.target
        same_target = bool(
            target and other and other.start < target.end and target.start < other.end
        )
        same_category = bool(aspect.category) and reading.category == aspect.category
        if (same_target and (same_category or not aspect.category)) or (
            same_category and not target
        ):
            ballot.append((_SAME_ASPECT * reading.vote, reading))
        elif same_target or same_category:
            ballot.append(
                ((_SAME_TARGET if same_target else _SAME_CATEGORY) * reading.vote, reading)
            )
    topic = reader.topic(target) if target else Topic()
    if aspect.category:
        entity, _, attribute = aspect.category.partition("#")
        topic = topic._replace(entity=entity, attribute=attribute)
    for reading in reader.unlinked(topic, target):
        distance = abs(reading.expression.head - target.head) if target else 0
        ballot.append((_SAME_SENTENCE * reading.vote / (1 + distance / 10), reading))
    return ballot


def _count(ballot: Ballot, mood: Iterable[tuple[float, Sentiment]] = ()) -> tuple[Sentiment, float]:
    """The winner, and a confidence that grows with its share and its votes."""
    totals: dict[Sentiment, float] = {"negative": 0, "positive": 0, "neutral": 0}
    for vote, reading in ballot:
        totals[reading.polarity] += vote
    for vote, polarity in mood:
        totals[polarity] += vote
    winner = max(totals, key=totals.__getitem__)
    return winner, round(totals[winner] / sum(totals.values()) * (1 - _DOUBT ** totals[winner]), 3)


def _elect(aspect: Opinion, ballot: Ballot, graph: Graph) -> Opinion:
    polarity, confidence = _count(ballot)
    winners = sorted((item for item in ballot if item[1].polarity == polarity), key=lambda i: -i[0])
    evidence: dict[tuple[int, int], Evidence] = {}
    for step in (step for _, reading in winners for step in reading.steps):
        place = graph.characters(step.words.start, step.words.end)
        evidence.setdefault(place, Evidence(step.rule, *place))
    return Opinion(
        aspect.target,
        aspect.start,
        aspect.end,
        aspect.category,
        polarity,
        confidence,
        aspect.sentence,
        winners[0][1].steps[0].rule,
        tuple(evidence.values()),
    )
