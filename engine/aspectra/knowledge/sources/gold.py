"""Targets and expressions learnt from parsed reviews with their true opinions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from aspectra.knowledge.lexicon_files import LexiconFile, LexiconPart, Sense
from aspectra.knowledge.lexicons import Lexicons
from aspectra.knowledge.writing import Term
from aspectra.reviews import Opinion, Review
from aspectra.syntax.graph import CHILD, Graph
from aspectra.syntax.words import fold_phrase

TARGET_COUNT, TARGET_PRECISION = 1, 0.5
EXPRESSION_COUNT, EXPRESSION_PRECISION = 3, 0.8
CONSISTENT_SHARE = 0.75  # of a phrase's opinions, for their category to be the phrase's own
_EXPRESSIVE = ("ADJ", "VERB")
_SAID_OF = ("describes", "subject", "object")


def gold_targets(
    reviews: Iterable[Review],
    min_count: int = TARGET_COUNT,
    min_precision: float = TARGET_PRECISION,
) -> Iterator[Term]:
    """Phrases marked as targets, with their commonest entity and any consistent attribute.

    Precision is the share of a phrase's matches, as a lexicon makes them, that are gold targets.
    """
    sentences = list(_sentences(reviews))
    marked: dict[str, list[Opinion]] = defaultdict(list)
    counts: Counter[str] = Counter()
    for _, opinions in sentences:
        places = {(o.start, fold_phrase(o.target)) for o in opinions if o.target}
        counts.update(phrase for _, phrase in places)
        for opinion in opinions:
            marked[fold_phrase(opinion.target or "")].append(opinion)
    listed = [
        (Sense.model_construct(extra={"phrase": phrase}), [phrase])
        for phrase, count in counts.items()
        if phrase and count >= min_count
    ]
    lexicons = Lexicons([LexiconPart("gold", LexiconFile.model_construct(), listed)])
    matches: dict[str, list[bool]] = defaultdict(list)
    for graph, opinions in sentences:
        spans = {(opinion.start, opinion.end) for opinion in opinions}
        for hit in lexicons.find(graph):
            is_right = graph.characters(hit.start, hit.end) in spans
            matches[hit.listing.sense.extra["phrase"]].append(is_right)
    for phrase, outcomes in sorted(matches.items()):
        if sum(outcomes) / len(outcomes) >= min_precision:
            yield Term(phrase, _category(marked[phrase], entity_share=0))


def gold_expressions(
    reviews: Iterable[Review],
    min_count: int = EXPRESSION_COUNT,
    min_precision: float = EXPRESSION_PRECISION,
) -> Iterator[Term]:
    """Adjectives and verbs that go with one polarity, and any consistent category.

    Precision is the share of a word's uses that have its polarity. A use in a sentence without
    opinions counts against it; negated uses, and those among opposed opinions, are left out.
    """
    uses: dict[tuple[str, str], list[Sequence[Opinion]]] = defaultdict(list)
    for graph, opinions in _sentences(reviews):
        for index, token in enumerate(graph.tokens):
            if token.pos not in _EXPRESSIVE or _is_negated(graph, index):
                continue
            if _opinions_on(graph, [index], opinions):  # part of a target: "fried rice"
                continue
            things = [thing for role in _SAID_OF for thing in graph.follow(index, role)]
            about = _opinions_on(graph, things, opinions)
            if opinions and not about and token.pos == "VERB":  # most verbs only tell the story
                continue
            about = about or opinions
            if len({opinion.polarity for opinion in about}) <= 1:
                uses[graph.lemmas[index], token.pos].append(about)
    for (word, pos), seen in sorted(uses.items()):
        polarity, count = _commonest(about[0].polarity for about in seen if about)
        is_reliable = count >= min_count and count / len(seen) >= min_precision
        if is_reliable and polarity in ("positive", "negative", "neutral"):
            category = _category([o for about in seen for o in about], CONSISTENT_SHARE)
            yield Term(word, {"pos": pos, "polarity": polarity, **category})


def _sentences(reviews: Iterable[Review]) -> Iterator[tuple[Graph, list[Opinion]]]:
    for review in reviews:
        for number, tree in enumerate(review.trees or ()):
            if tree and not review.sentences[number].out_of_scope:
                yield Graph(tree), [o for o in review.opinions if o.sentence == number]


def _opinions_on(graph: Graph, tokens: Sequence[int], opinions: list[Opinion]) -> list[Opinion]:
    places = [graph.tokens[index].start for index in tokens]
    return [o for o in opinions if any((o.start or 0) <= at < (o.end or 0) for at in places)]


def _is_negated(graph: Graph, index: int) -> bool:
    """UD marks "not", "never" and "no", and hangs them from the word or from what governs it."""
    scope = [index, *graph.follow(index, "^amod"), *graph.follow(index, "^xcomp")]
    near = [child for word in scope for child in graph.follow(word, CHILD)]
    return any("=Neg" in graph.tokens[word].features for word in near)


def _category(opinions: Sequence[Opinion], entity_share: float) -> dict[str, str]:
    halves = [opinion.category.partition("#") for opinion in opinions if opinion.category]
    entity, votes = _commonest(parts[0] for parts in halves)
    found = {"entity": entity} if entity and votes >= entity_share * len(halves) else {}
    attribute, votes = _commonest(parts[2] for parts in halves)
    if votes > 1 and votes >= CONSISTENT_SHARE * len(halves):  # one opinion is no pattern
        found["attribute"] = attribute
    return found


def _commonest(names: Iterable[str | None]) -> tuple[str, int]:
    """Ties go by the alphabet, so that the order of the reviews does not matter."""
    return next(iter(Counter(sorted(filter(None, names))).most_common(1)), ("", 0))
