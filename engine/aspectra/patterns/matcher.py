"""Find every way that compiled rules fit a sentence."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from aspectra.errors import DomainError
from aspectra.patterns.checks import Memo
from aspectra.patterns.paths import Path, walk
from aspectra.patterns.plans import Constraint, Plan, Search, Step
from aspectra.syntax.graph import Edges

ABSENT = -1  # an optional node that is not there
# A sentence takes a few tries a token. These limits stop a rule that would take years.
BASE_TRIES = 200_000
TRIES_PER_TOKEN = 1_000
_TRIES_PER_RESULT = 5  # each capture and annotation of a match is work for later stages
Row = tuple[int, ...]
Span = tuple[int, int]


class Board:
    """What is known of each token so far. Rules add to it, level by level."""

    __slots__ = ("edges", "masks", "phrases", "tries", "widest")

    def __init__(self, edges: Edges, masks: list[int]) -> None:
        self.edges = edges
        self.masks = masks
        self.phrases: dict[int, list[tuple[int, int, int]]] = {}  # head: (bits, start, end)
        self.widest = 1
        self.tries = BASE_TRIES + TRIES_PER_TOKEN * len(masks)

    def mark(self, start: int, end: int, head: int, bits: int, inside: int) -> None:
        self.masks[head] |= bits
        if end - start > 1:
            self.phrases.setdefault(head, []).append((bits, start, end))
            self.widest = max(self.widest, end - start)
            for token in range(start, end):
                if token != head:
                    self.masks[token] |= inside

    def spend(self, tries: int) -> None:
        self.tries -= tries
        if self.tries < 0:
            raise _TooManyError

    def reach(self, token: int, paths: Sequence[Path]) -> list[int]:
        """The tokens at the end of any of the paths, in sentence order."""
        ends: set[int] = set()
        leaving = self.edges[token].keys()
        self.tries -= len(paths)
        for path in paths:
            if not (path[0].least and leaving.isdisjoint(path[0].labels)):
                found, tries = walk(self.edges, token, path)
                self.spend(tries)
                ends.update(found)
        return sorted(ends)

    def around(self, row: Row, constraints: Sequence[Constraint]) -> range:
        """Every token that the links of order and distance leave possible for the next slot."""
        first, last = 0, len(self.masks)
        for slot, other, link, _ in constraints:
            is_new = slot == len(row)
            token = row[other if is_new else slot]
            if link.kind != "near":
                if (link.kind == "after") == is_new:
                    first = max(first, token + 1)
                else:
                    last = min(last, token)
            if link.within is not None:
                radius = link.within + 2 * self.widest - 1
                first, last = max(first, token - radius), min(last, token + radius + 1)
        return range(first, last)

    def extent(self, token: int, phrase_bits: int) -> Span:
        start, end = token, token + 1
        for bits, first, last in self.phrases.get(token, ()):
            self.tries -= 1
            if bits & phrase_bits:
                start, end = min(start, first), max(end, last)
        return start, end


class _TooManyError(Exception):
    pass


class Matcher:
    """Tries a rule only on tokens that pass its anchor's test."""

    def __init__(self, plans: Iterable[Plan]) -> None:
        self.plans = tuple(plans)
        self._anchor_bits = reduce(or_, (p.search.tests[0].care for p in self.plans), 0)
        self._by_anchor_bits = Memo(self._anchored)
        self._by_mask: Memo[int, tuple[Plan, ...]] = Memo(
            lambda mask: self._by_anchor_bits[mask & self._anchor_bits]
        )

    def _anchored(self, mask: int) -> tuple[Plan, ...]:
        return tuple(
            plan
            for plan in self.plans
            if mask & plan.search.tests[0].care == plan.search.tests[0].want
        )

    def matches(self, board: Board) -> list[tuple[Plan, Row]]:
        """Each row holds a token for each of `plan.search.names`."""
        found: list[tuple[Plan, Row]] = []
        missing = ~reduce(or_, board.masks)
        try:
            for anchor, plans in enumerate(map(self._by_mask.__getitem__, board.masks)):
                for plan in plans:
                    search = plan.search
                    if search.required & missing:
                        continue
                    for row in extend(board, search, search.steps, [(anchor,)]):
                        for block in plan.unless:
                            board.tries -= 1
                            if not block.required & missing and excludes(board, block, row):
                                board.spend(1)
                                break
                        else:
                            board.spend(_TRIES_PER_RESULT * (len(row) + len(plan.rule.emit)))
                            found.append((plan, row))
        except _TooManyError:
            raise DomainError(
                f"{plan.rule.place.at()}: rule '{plan.rule.id}': it fits one sentence in too many "
                "ways. Give its nodes more tests, or limit `within`."
            ) from None
        return found


def extend(board: Board, search: Search, steps: Sequence[Step], rows: list[Row]) -> list[Row]:
    masks, edges = board.masks, board.edges
    for care, want, source, edge, paths, constraints, needs in steps:
        grown: list[Row] = []
        for row in rows:
            candidates: Sequence[int]
            if needs and any(row[slot] == ABSENT for slot in needs):
                candidates = ()
            elif edge:
                candidates = edges[row[source]].get(edge, ())
            elif paths:
                candidates = board.reach(row[source], paths)
            else:
                candidates = board.around(row, constraints)
            count = len(grown)
            for token in candidates:
                if masks[token] & care == want and token not in row:
                    longer = (*row, token)
                    if not constraints or holds(board, search, constraints, longer):
                        grown.append(longer)
            if needs and len(grown) == count:
                grown.append((*row, ABSENT))
            if candidates:
                board.tries -= len(candidates)
                if board.tries < 0:
                    raise _TooManyError
        if not grown:
            return grown
        rows = grown
    return rows


def holds(board: Board, search: Search, constraints: Sequence[Constraint], row: Row) -> bool:
    board.tries -= len(constraints) - 1  # the first is part of trying the token
    for slot, other, link, paths in constraints:
        if paths:
            if row[slot] not in board.reach(row[other], paths):
                return False
            continue
        start, end = board.extent(row[slot], search.tests[slot].phrase)
        other_start, other_end = board.extent(row[other], search.tests[other].phrase)
        after, before = start - other_end, other_start - end
        gap = (
            after
            if link.kind == "after"
            else before
            if link.kind == "before"
            else max(after, before)
        )
        if gap < 0 or (link.within is not None and gap > link.within):
            return False
    return True


def excludes(board: Board, block: Search, row: Row) -> bool:
    """Whether an `unless` block fits. One that mentions an absent node never does."""
    if ABSENT in row and any(row[slot] == ABSENT for slot in block.needs):
        return False
    for slot, test in block.guards:
        if board.masks[row[slot]] & test.care != test.want:
            return False
    if block.constraints and not holds(board, block, block.constraints, row):
        return False
    return not block.steps or bool(extend(board, block, block.steps, [row]))
