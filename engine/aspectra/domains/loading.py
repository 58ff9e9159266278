"""Load a domain whole, or report every fault in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from importlib.resources.abc import Traversable
from os import PathLike
from pathlib import Path
from typing import Any

from aspectra.domains.categories import Categories
from aspectra.domains.inline import INLINE
from aspectra.domains.manifest import Layer, read_layers
from aspectra.domains.packaged import unpacked
from aspectra.errors import DomainError, suggestion
from aspectra.knowledge.lexicon_cache import load_lexicon
from aspectra.knowledge.lexicon_files import LexiconPart, read_lexicon
from aspectra.knowledge.lexicons import Lexicons
from aspectra.knowledge.meaning import EXPRESSIONS, TARGETS, Meaning, Ruling
from aspectra.patterns.compiler import compile_levels
from aspectra.patterns.rule_set import RuleSet
from aspectra.patterns.schema import Pattern, Rule, read_rules
from aspectra.syntax.words import fold
from aspectra.yaml_files.checking import Checker


@dataclass(frozen=True)
class Domain:
    layers: tuple[Layer, ...]
    categories: Categories
    rule_set: RuleSet

    def __repr__(self) -> str:
        return f"<Domain {self.name!r}>"

    @property
    def name(self) -> str:
        return self.layers[-1].name

    @property
    def reference(self) -> str:
        """What `load_domain` takes to find it again."""
        layer = self.layers[-1]
        return layer.name if layer.is_shipped or layer.inline else str(layer.folder.resolve())

    def with_lexicon(self, part: LexiconPart) -> "Domain":
        parts = sorted((*self.rule_set.lexicons.parts, part), key=lambda part: part.standing)
        return replace(self, rule_set=self.rule_set.with_lexicons(Lexicons(parts)))

    @property
    def rules(self) -> list[Rule]:
        rules = [plan.rule for plan in self.rule_set.plans.values()]
        return sorted(rules, key=lambda rule: (rule.place.path, rule.place.line))


DomainSource = str | PathLike[str] | Traversable | Mapping[str, Any] | Domain


def load_domain(source: DomainSource = "general") -> Domain:
    """From a shipped name, a folder, a package's folder or a dict."""
    if isinstance(source, Domain):
        return source
    if isinstance(source, str | Mapping):
        return _load(source)
    if isinstance(source, PathLike):
        return _load(Path(source))
    if isinstance(source, Traversable):
        with unpacked(source) as folder:
            return _load(folder)
    raise DomainError(
        f"A domain cannot be of type {type(source).__name__}. Give a name, a folder, a dict, "
        "or importlib.resources.files(package)."
    )


def _load(name: str | Path | Mapping[str, object]) -> Domain:
    problems: list[str] = []
    excused: set[str] = set()
    layers = read_layers(name, problems)
    categories = _categories(layers, problems)
    lexicons = Lexicons(_lexicon_parts(layers, problems, excused))
    rules, patterns = _rules(layers, problems, excused)
    levels = compile_levels(rules, patterns, lexicons, problems, excused)
    _check_categories(categories, rules, lexicons, problems)
    if problems:
        raise DomainError(*sorted(set(problems), key=_file_order))
    return Domain(tuple(layers), categories, RuleSet(levels, lexicons))


def _file_order(problem: str) -> tuple[str, int, str]:
    place = re.match(r"(.*?):(\d+): ", problem)
    return (place[1], int(place[2]), problem) if place else (problem, 0, "")


def _categories(layers: list[Layer], problems: list[str]) -> Categories:
    names = [name for layer in layers for name in layer.manifest.categories]
    chooser = next((layer.manifest for layer in reversed(layers) if layer.manifest.whole), None)
    categories = Categories(names, chooser.whole if chooser else None)
    if chooser and chooser.whole and chooser.whole not in categories.defaults:
        advice = suggestion(chooser.whole, categories.defaults)
        problems.append(f"{chooser.place.at('whole')}: unknown entity '{chooser.whole}'. {advice}")
    return categories


def _lexicon_parts(
    layers: list[Layer], problems: list[str], excused: set[str]
) -> list[LexiconPart]:
    """In rising rank: generated files, then edited ones; a domain's own after its ancestors'."""
    parts = []
    for generation, layer in enumerate(layers):
        for path in layer.lexicon_files:
            if part := load_lexicon(path, problems, generation):
                parts.append(part)
            else:
                excused.add(path.stem)
        for content in layer.inline.lexicons if layer.inline else ():
            if part := read_lexicon(Path(INLINE), problems, generation, content):
                parts.append(part)
            else:
                excused.add(str(content.get("name")))
    groups: dict[str, str] = {}
    for part in parts:
        group = part.header.part_of
        if meant := _misspelt_group(group or ""):
            at = part.header.place.at("part_of")
            problems.append(f"{at}: unknown group '{group}'. Did you mean '{meant}'?")
        elif group and groups.setdefault(part.name, group) != group:
            problems.append(
                f"{part.header.place.at('part_of')}: lexicon '{part.name}' is already part of "
                f"'{groups[part.name]}'. Give this one another name."
            )
    return sorted(parts, key=lambda part: part.standing)


def _misspelt_group(group: str) -> str | None:
    """Any name makes a group, so a slip in one that the engine reads would silence a lexicon."""
    if group in (TARGETS, EXPRESSIONS):
        return None
    return next(iter(get_close_matches(fold(group), (TARGETS, EXPRESSIONS), cutoff=0.85)), None)


def _rules(
    layers: list[Layer], problems: list[str], excused: set[str]
) -> tuple[list[Rule], dict[str, Pattern]]:
    """A domain's rule or pattern replaces an inherited one of the same name."""
    rules: dict[str, Rule] = {}
    patterns: dict[str, Pattern] = {}
    for layer in layers:
        for name in layer.manifest.disable:
            if disabled := rules.pop(name, None):
                excused.update(emission.label for emission in disabled.emit)
            else:
                at = layer.manifest.place.at("disable")
                problems.append(f"{at}: unknown rule '{name}'. {suggestion(name, rules)}")
        first: dict[tuple[str, str], Pattern] = {}
        checkers = [Checker(path, problems) for path in layer.rule_files]
        if layer.inline:
            checkers.append(Checker(Path(INLINE), problems, content=layer.inline.rules))
        for checker in checkers:
            own_rules, own_patterns, faulty = read_rules(checker)
            named: list[tuple[str, str, Pattern]] = [("rule", rule.id, rule) for rule in own_rules]
            for kind, name, item in (*named, *(("pattern", *i) for i in own_patterns.items())):
                if (other := first.setdefault((kind, name), item)) is not item:
                    message = f"duplicate {kind} '{name}', first at {other.place.at()}."
                    problems.append(f"{item.place.at()}: {message} Rename one.")
            rules |= {rule.id: rule for rule in own_rules}
            patterns |= own_patterns
            excused |= faulty
    return list(rules.values()), patterns


def _check_categories(
    categories: Categories, rules: list[Rule], lexicons: Lexicons, problems: list[str]
) -> None:
    sections: list[tuple[str, Meaning | Ruling | None]] = [
        (f"rule '{rule.id}'", section)
        for rule in rules
        for section in (*rule.emit, rule.force, rule.veto)
    ]
    sections += [
        (f"lexicon '{part.name}'", section)
        for part in lexicons.parts
        for sense, _ in part.listed
        for section in (sense, sense.force, sense.veto)
    ]
    for subject, section in sections:
        for place, message in categories.faults(section) if section else ():
            problems.append(f"{place}: {subject}: {message}")
