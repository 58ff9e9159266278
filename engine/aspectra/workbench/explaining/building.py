"""Analyse a text, and keep what every stage found."""

from collections import defaultdict
from collections.abc import Iterator

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.overrides import orders_in
from aspectra.analysis.readings import EXPRESSION, OPINION, TARGET, WEIGH
from aspectra.analysis.sentences import ReviewSentence
from aspectra.analysis.votes import MIN_STRENGTH, tokens_at
from aspectra.errors import DomainError, InputError, suggestion
from aspectra.knowledge.lexicon_files import Sense
from aspectra.patterns.annotations import AnnotatedSentence, Match, Phrase
from aspectra.patterns.plans import Plan
from aspectra.reviews import Opinion, Review
from aspectra.syntax.graph import Graph
from aspectra.syntax.roles import PREPOSITION, ROLES
from aspectra.syntax.tree import ROOT
from aspectra.workbench.explaining import values
from aspectra.workbench.explaining.attempts import attempts_of
from aspectra.workbench.explaining.places import entry_places, short
from aspectra.workbench.explaining.values import Words


def explain(analyzer: Analyzer, text: str | Review, rule: str | None = None) -> values.Explanation:
    """With the id of a `rule`, also what became of it in each sentence."""
    plans = analyzer.domain.rule_set.plans
    if rule is not None and rule not in plans:
        raise DomainError(f"Unknown rule '{rule}'. {suggestion(rule, plans)}")
    plan = None if rule is None else plans[rule]
    batch = next(analyzer.annotate_many([text]))
    review, _, sentences = batch[0]
    if review.skipped is not None:
        raise InputError(f"The text cannot be analysed: {review.skipped}")
    if not sentences:
        raise InputError("The text has no words. Give a sentence in quotes.")
    opinions = analyzer.extract(batch)[0].opinions
    explained = []
    for sentence in sentences:
        final = [opinion for opinion in opinions if opinion.sentence == sentence.number]
        explained.append(_sentence(analyzer, sentence, final, plan))
    question = None
    if plan:
        question = values.Question(plan.rule.id, short(plan.rule.place.at()), plan.rule.description)
    return values.Explanation(review.text, analyzer.domain.name, question, explained)


def _sentence(
    analyzer: Analyzer, sentence: ReviewSentence, final: list[Opinion], plan: Plan | None
) -> values.SentenceExplanation:
    graph, annotated = sentence.graph, sentence.reader.sentence
    firings = [_firing(match, annotated) for match in annotated.matches]
    places = entry_places(analyzer.domain.rule_set.lexicons, graph, annotated.hits)
    orders = orders_in(sentence.reader)
    proposed = analyzer.model.extract([sentence])[0] if orders else []
    return values.SentenceExplanation(
        text=sentence.text[slice(*graph.characters(0, len(graph.tokens)))],
        words=[
            values.Word(word, lemma, pos, features, None if head == ROOT else head, dep, start, end)
            for word, lemma, pos, features, head, dep, start, end in graph.tokens
        ],
        edges=list(_semantic_edges(graph)),
        entries=[
            values.Entry(
                Words.of(graph, Phrase(*hit[:3])),
                hit.listing.lexicon,
                _meaning(hit.listing.sense),
                place,
            )
            for hit, place in zip(annotated.hits, places, strict=True)
        ],
        firings=firings,
        targets=_labelled(annotated, TARGET),
        expressions=_labelled(annotated, EXPRESSION),
        votes=[*_votes(sentence), *_void_votes(sentence)],
        mentions=list(dict.fromkeys(Words.of(graph, m.span) for m in sentence.reader.mentions)),
        overrides=[
            values.Override(
                "veto" if order.is_veto else "force",
                order.evidence.rule,
                order.target and Words.of(graph, order.target),
                order.ruling.category,
                order.ruling.polarity,
            )
            for order in orders
        ],
        overruled=[_judgement(graph, opinion) for opinion in proposed if opinion not in final],
        opinions=[_judgement(graph, opinion) for opinion in final],
        attempts=attempts_of(plan, analyzer.domain.rule_set, annotated, firings) if plan else [],
    )


def _semantic_edges(graph: Graph) -> Iterator[values.Edge]:
    """A plain `prep` is left out: it only repeats `prep:at`."""
    for source, edges in enumerate(graph.edges):
        for label, targets in edges.items():
            if label.startswith(PREPOSITION) or (label in ROLES and f"{label}:" != PREPOSITION):
                yield from (values.Edge(source, label, target) for target in targets)


def _meaning(sense: Sense) -> dict[str, str]:
    meaning = dict(sense.known)
    if sense.category:
        meaning = {key: meaning[key] for key in meaning if key not in ("entity", "attribute")}
    if sense.weight is not None:
        meaning["weight"] = f"{sense.weight:g}"
    if sense.said_of:
        meaning["for"] = " or ".join(sense.said_of)
    for kind, ruling in (("force", sense.force), ("veto", sense.veto)):
        if ruling:
            meaning[kind] = " ".join(filter(None, (ruling.category, ruling.polarity))) or "opinion"
    return meaning


def _labelled(sentence: AnnotatedSentence, label: str) -> list[Words]:
    return list(dict.fromkeys(Words.of(sentence.graph, a.span) for a in sentence.labelled(label)))


def _firing(match: Match, sentence: AnnotatedSentence) -> values.Firing:
    rule, captures = match
    emitted = []
    for emission in rule.emit:
        winners = {
            kept.rule.id
            for kept in sentence.labelled(emission.label)
            if kept.span.head == captures[emission.span[0]].head
            and kept.rule.priority > rule.priority
        }
        emitted.append(values.Emitted(emission.label, sorted(winners)))
    in_order = sorted(captures, key=captures.__getitem__)
    words = {name: Words.of(sentence.graph, captures[name]) for name in in_order}
    return values.Firing(rule.id, short(rule.place.at()), rule.priority, words, emitted)


def _votes(sentence: ReviewSentence) -> Iterator[values.Vote]:
    graph = sentence.graph
    readings = [(r, r.target and Words.of(graph, r.target)) for r in sentence.reader.readings]
    strengths: dict[tuple[Words | None, str | None], float] = defaultdict(float)
    for reading, target in readings:
        strengths[target, reading.category] += reading.strength
    made = [_judgement(graph, opinion) for opinion in sentence.rule_opinions]
    elected = {(opinion.target, opinion.category): opinion.polarity for opinion in made}
    for reading, target in readings:
        aspect = target, reading.category
        outcome: values.Outcome = "counted"
        if strengths[aspect] < MIN_STRENGTH:
            outcome = "too weak"
        elif aspect not in elected:
            outcome = "redundant"
        elif elected[aspect] != reading.polarity:
            outcome = "outvoted"
        steps = [
            values.PolarityStep(step.rule, Words.of(graph, step.words), step.action, step.polarity)
            for step in reading.steps
        ]
        expression = Words.of(graph, reading.expression)
        amounts = round(reading.strength, 3), round(reading.vote, 3)
        yield values.Vote(expression, *aspect, reading.polarity, *amounts, steps, outcome)


def _void_votes(sentence: ReviewSentence) -> Iterator[values.Vote]:
    """The `opinion` annotations that gave no reading."""
    graph, reader = sentence.graph, sentence.reader
    read = {(reading.steps[0].rule, reading.expression) for reading in reader.readings}
    for link in reader.sentence.labelled(OPINION):
        if link not in reader.mentions and (link.rule.id, link.span) not in read:
            expression = Words.of(graph, link.span)
            cancelling = [
                values.PolarityStep(
                    a.rule.id, Words.of(graph, a.args.get("cue", a.span)), "weighs 0", None
                )
                for a in reader.sentence.labelled(WEIGH)
                if a.span.head == link.span.head and a.meaning.weight == 0
            ]
            steps = [values.PolarityStep(link.rule.id, expression, "says", None), *cancelling]
            target = Words.of(graph, link.args[TARGET]) if TARGET in link.args else None
            outcome: values.Outcome = "cancelled" if cancelling else "empty"
            yield values.Vote(expression, target, None, None, 0, 0, steps, outcome)


def _judgement(graph: Graph, opinion: Opinion) -> values.Judgement:
    phrase = tokens_at(graph, opinion)
    return values.Judgement(
        phrase and Words.of(graph, phrase),
        opinion.category,
        opinion.polarity,
        opinion.confidence,
        opinion.decided_by,
    )
