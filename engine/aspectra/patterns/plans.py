"""Compile a rule into the steps that search for it, from its rarest node outwards."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from aspectra.patterns.checks import CheckBits, signed_checks
from aspectra.patterns.flattening import Block, Link
from aspectra.patterns.paths import Path, parse_path, reverse
from aspectra.patterns.schema import Conditions, Node, Rule

_RARITY = {"word": 8, "lemma": 8, "label": 5, "lexicon": 4, "regex": 3, "inside": 3, "dep": 2}
_NAME_PARTS = ("compound", "flat", "nummod")
_PHRASE_PARTS = (*_NAME_PARTS, "amod", "advmod", "nmod", "nmod:poss", "case", "det", "fixed")
_GROWTHS = {
    "name": (*_NAME_PARTS, "nmod:poss", "nmod:desc", "amod", "case", "conj", "cc"),
    "compound": ("compound", "flat"),
    "phrase": _PHRASE_PARTS,
}


class Test(NamedTuple):
    """A token passes if its bits, masked by `care`, equal `want`."""

    care: int
    want: int
    phrase: int  # the checks whose lexicon phrase or annotation gives the node its extent


class Constraint(NamedTuple):
    """A link between two slots of a row."""

    slot: int
    other: int
    link: Link
    paths: tuple[Path, ...]


class Step(NamedTuple):
    """Binds the next slot: from slot `source`, along `paths`, or else by a scan."""

    care: int
    want: int
    source: int
    edge: str | None  # the paths, where they are a single edge
    paths: tuple[Path, ...]
    constraints: tuple[Constraint, ...]
    needs: tuple[int, ...] | None  # for an optional node, the slots it hangs on


@dataclass(frozen=True, eq=False, slots=True)
class Search:
    """Extends rows of bound tokens. An `unless` block starts from its rule's rows."""

    names: tuple[str, ...]
    tests: tuple[Test, ...]
    steps: tuple[Step, ...]
    required: int  # bits that some token in the sentence must have
    needs: tuple[int, ...] = ()  # earlier slots that it mentions
    guards: tuple[tuple[int, Test], ...] = ()  # further tests of those
    constraints: tuple[Constraint, ...] = ()  # links among those


class Expansion(NamedTuple):
    kind: str
    over: frozenset[str]
    test: Test


@dataclass(frozen=True, eq=False, slots=True)
class Plan:
    rule: Rule
    block: Block
    search: Search  # slot 0 is the anchor
    unless: tuple[Search, ...]
    expansions: tuple[Expansion | None, ...]


def compile_plan(rule: Rule, block: Block, bits: CheckBits, anchor: str | None = None) -> Plan:
    required = [name for name in block.nodes if not block.is_optional(name)]
    anchor = anchor or max(required, key=lambda name: _rarity(block.nodes[name]))
    search = _search(block, bits, (anchor,), (compile_test(block.nodes[anchor], bits),))
    unless = tuple(_exclusion(part, bits, search) for part in block.unless)
    expansions = tuple(_expansion(block.nodes[name], bits) for name in search.names)
    return Plan(rule, block, search, unless, expansions)


def compile_test(declarations: Iterable[Conditions], bits: CheckBits) -> Test:
    wanted = unwanted = phrase = 0
    for conditions in declarations:
        for check, holds in signed_checks(conditions):
            if not holds:
                unwanted |= bits.bit(check)
                continue
            wanted |= bits.bit(check)
            if check.key in ("lexicon", "label"):
                phrase |= bits.bit(check)
    return Test(0, -1, 0) if wanted & unwanted else Test(wanted | unwanted, wanted, phrase)


def _rarity(declarations: list[Node]) -> float:
    checks = [check for node in declarations for check, holds in signed_checks(node) if holds]
    return sum(_RARITY.get(check.key, 1) + 1 / len(check.values) for check in checks)


def _search(
    block: Block, bits: CheckBits, bound: tuple[str, ...], bound_tests: tuple[Test, ...]
) -> Search:
    names, tests, steps = list(bound), list(bound_tests), []
    waiting = [name for name in block.nodes if name not in names]
    while waiting:
        choices = [name for name in waiting if not block.is_optional(name)] or waiting[:1]
        name = max(choices, key=lambda name: _promise(name, block, names))
        links = _links_to(name, block, names)
        waiting.remove(name)
        names.append(name)
        tests.append(compile_test(block.nodes[name], bits))
        steps.append(_step(names, tests[-1], links, block.is_optional(name)))
    required = 0
    for name, test in zip(names, tests, strict=True):
        if name in block.nodes and not block.is_optional(name):
            required |= test.want
    return Search(tuple(names), tuple(tests), tuple(steps), required)


def _links_to(name: str, block: Block, names: list[str]) -> list[Link]:
    return [
        link
        for link in block.links
        if (link.node == name and link.other in names)
        or (link.other == name and link.node in names)
    ]


def _promise(name: str, block: Block, names: list[str]) -> tuple[bool, bool, float]:
    """Following an edge beats scanning the sentence, and a rare node prunes soonest."""
    links = _links_to(name, block, names)
    return any(link.kind == "via" for link in links), bool(links), _rarity(block.nodes[name])


def _constraint(link: Link, names: list[str] | tuple[str, ...]) -> Constraint:
    paths = tuple(map(parse_path, link.paths))
    return Constraint(names.index(link.node), names.index(link.other), link, paths)


def _step(names: list[str], test: Test, links: list[Link], is_optional: bool) -> Step:
    slot = len(names) - 1
    constraints = [_constraint(link, names) for link in links]
    needs = tuple(constraint.other for constraint in constraints) if is_optional else None
    source, edge = 0, None
    paths: tuple[Path, ...] = ()
    if way := next((constraint for constraint in constraints if constraint.paths), None):
        constraints.remove(way)
        is_forward = way.slot == slot
        source = way.other if is_forward else way.slot
        paths = way.paths if is_forward else tuple(map(reverse, way.paths))
        hop = paths[0][0]
        if len(paths) == len(paths[0]) == len(hop.labels) == hop.least == hop.most == 1:
            edge = hop.labels[0]
    return Step(test.care, test.want, source, edge, paths, tuple(constraints), needs)


def _exclusion(block: Block, bits: CheckBits, outer: Search) -> Search:
    search = _search(block, bits, outer.names, outer.tests)
    mentioned = {*block.nodes, *(link.other for link in block.links)}
    return Search(
        search.names,
        search.tests,
        search.steps,
        search.required,
        needs=tuple(slot for slot, name in enumerate(outer.names) if name in mentioned),
        guards=tuple(
            (slot, compile_test(block.nodes[name], bits))
            for slot, name in enumerate(outer.names)
            if name in block.nodes
        ),
        constraints=tuple(
            _constraint(link, outer.names)
            for link in block.links
            if link.node in outer.names and link.other in outer.names
        ),
    )


def _expansion(declarations: list[Node], bits: CheckBits) -> Expansion | None:
    for node in reversed(declarations):
        if node.grow:
            return Expansion("grow", frozenset(node.grow.over), compile_test([node.grow], bits))
        if node.expand:
            return Expansion(node.expand, frozenset(_GROWTHS[node.expand]), Test(0, 0, 0))
    return None
