"""Apply lexicons and rules to a sentence."""

from collections.abc import Collection, Sequence
from copy import copy
from itertools import chain
from typing import Self

from aspectra.knowledge.lexicons import Hit, Lexicons, Listing
from aspectra.patterns.annotations import AnnotatedSentence, Annotation, Match, Phrase
from aspectra.patterns.captures import capture
from aspectra.patterns.checks import CheckBits, Memo
from aspectra.patterns.compiler import Level
from aspectra.patterns.matcher import ABSENT, Board, Matcher, Row
from aspectra.patterns.plans import Plan, compile_plan
from aspectra.syntax.graph import BACKWARDS, Graph


class RuleSet:
    def __init__(self, levels: Sequence[Level], lexicons: Lexicons) -> None:
        self.lexicons = lexicons
        self.bits = CheckBits()
        self._source = levels
        planned = [[compile_plan(*rule, self.bits) for rule in level] for level in levels]
        self.plans = {plan.rule.id: plan for level in planned for plan in level}
        last_level = {
            emission.label: depth
            for depth, level in enumerate(levels)
            for rule, _ in level
            for emission in rule.emit
        }
        # Each level's matcher, and the labels that are complete once it has run.
        self._levels = [
            (Matcher(level), {label for label, last in last_level.items() if last == depth})
            for depth, level in enumerate(planned)
        ]
        self._listing_bits = Memo(self._bits_of_listing)
        self._emission_bits = {
            id(emission): (
                self.bits.of_value("label", emission.label, emission.known),
                self.bits.of_value("inside", emission.label),
            )
            for plan in self.plans.values()
            for emission in plan.rule.emit
        }

    def __reduce__(self) -> tuple[type[Self], tuple[Sequence[Level], Lexicons]]:
        return type(self), (self._source, self.lexicons)

    def __copy__(self) -> Self:
        """Or `copy` would go by `__reduce__`, and compile every rule again."""
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        return other

    def with_lexicons(self, lexicons: Lexicons) -> "RuleSet":
        other = copy(self)
        other.lexicons = lexicons
        return other

    def matching_only(self, rules: Collection[str]) -> "RuleSet":
        """To redo part of a sentence: `annotate` is then given the matches of the other rules."""
        other = copy(self)
        other._levels = [
            (Matcher(plan for plan in matcher.plans if plan.rule.id in rules), complete)
            for matcher, complete in self._levels
        ]
        return other

    def _bits_of_listing(self, listing: Listing) -> tuple[int, int]:
        bits = inside = 0
        for name in (listing.lexicon, listing.group):
            bits |= self.bits.of_value("lexicon", name, listing.sense.known)
            inside |= self.bits.of_value("inside", name)
        return bits, inside

    def board(self, graph: Graph, hits: Sequence[Hit]) -> Board:
        board = Board(graph.edges, self.bits.of_tokens(graph.tokens))
        for verb, (phrase, _) in graph.particle_verbs.items():
            board.masks[verb] |= self.bits.of_value("lemma", phrase)
        for start, end, head, listing in hits:
            board.mark(start, end, head, *self._listing_bits[listing])
        return board

    def annotate(
        self, graph: Graph, hits: list[Hit] | None = None, matches: Sequence[Match] = ()
    ) -> AnnotatedSentence:
        """`hits` and `matches` are those already known."""
        hits = self.lexicons.find(graph) if hits is None else hits
        sentence = AnnotatedSentence(graph, hits, list(matches), {})
        board = self.board(graph, sentence.hits)
        board.edges = list(graph.edges)  # arguments become edges, and the graph is shared
        pending: dict[str, list[Annotation]] = {}
        for annotation in chain.from_iterable(map(annotations_of, matches)):
            pending.setdefault(annotation.label, []).append(annotation)
        for matcher, complete in self._levels:
            for plan, row in matcher.matches(board) if matcher.plans else ():
                match = _match(graph, board, plan, row)
                sentence.matches.append(match)
                for annotation in annotations_of(match):
                    pending.setdefault(annotation.label, []).append(annotation)
            for label in sorted(complete & pending.keys()):
                sentence.annotations[label] = _by_priority(pending.pop(label))
                self.publish(board, sentence.annotations[label])
        return sentence

    def publish(self, board: Board, annotations: Collection[Annotation]) -> None:
        """Let later rules see these annotations, which are all that their labels have."""
        added: dict[int, dict[str, dict[int, None]]] = {}
        for label, span, args, _, emission in annotations:
            board.mark(*span, *self._emission_bits[id(emission)])
            for name, phrase in args.items():
                edge = f"{label}.{name}"
                added.setdefault(span.head, {}).setdefault(edge, {})[phrase.head] = None
                added.setdefault(phrase.head, {}).setdefault(BACKWARDS + edge, {})[span.head] = None
        for source, ways in added.items():
            board.edges[source] = board.edges[source] | {way: [*ends] for way, ends in ways.items()}


def _match(graph: Graph, board: Board, plan: Plan, row: Row) -> Match:
    return Match(
        plan.rule,
        {
            plan.search.names[slot]: Phrase(*capture(graph, board, plan, slot, token), token)
            for slot, token in enumerate(row)
            if token != ABSENT
        },
    )


def annotations_of(match: Match) -> list[Annotation]:
    rule, captures = match
    annotations = []
    for emission in rule.emit:
        span = captures[emission.span[0]]
        for name in emission.span[1:]:
            start, end, _ = captures.get(name, span)
            span = Phrase(min(start, span.start), max(end, span.end), span.head)
        args = {name: captures[node] for name, node in emission.args.items() if node in captures}
        annotations.append(Annotation(emission.label, span, args, rule, emission))
    return annotations


def _identity(annotation: Annotation) -> tuple[int, int, str, Phrase, tuple[object, ...], int]:
    _, span, args, rule, emission = annotation
    position = next(index for index, other in enumerate(rule.emit) if other is emission)
    return span.head, -rule.priority, rule.id, span, tuple(args.items()), position


def _by_priority(annotations: list[Annotation]) -> list[Annotation]:
    """On each word, the distinct annotations of the top priority, in a fixed order."""
    if len(annotations) == 1:
        return annotations
    distinct = {_identity(annotation): annotation for annotation in annotations}
    top: dict[int, int] = {}
    return [
        annotation
        for annotation in map(distinct.__getitem__, sorted(distinct))
        if top.setdefault(annotation.span.head, annotation.rule.priority)
        == annotation.rule.priority
    ]
