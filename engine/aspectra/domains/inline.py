"""A domain given as a dict: a manifest that holds its rules and lexicons instead of naming them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from aspectra.yaml_files.checking import Checker
from aspectra.yaml_files.loading import LinedDict
from aspectra.yaml_files.python_values import lined

INLINE = "<dict>"  # its name in messages, and in a model that was trained in it


class Inline(NamedTuple):
    """What the files of a domain folder would hold."""

    manifest: LinedDict
    rules: LinedDict
    lexicons: list[LinedDict]


def split_inline(domain: Mapping[str, object], problems: list[str]) -> Inline:
    manifest = lined(domain, INLINE)
    checker = Checker(Path(INLINE), problems)
    rules = LinedDict(manifest.line)
    for key in ("rules", "patterns"):
        if key in manifest:
            rules[key], rules.lines[key] = manifest.pop(key), manifest.lines[key]
    named = manifest.pop("lexicons", None) or LinedDict(manifest.line)
    if not isinstance(named, LinedDict):
        checker.report(manifest.lines["lexicons"], "give them by name: {name: {'entries': [...]}}.")
        return Inline(manifest, rules, [])
    lexicons = []
    for name, lexicon in named.items():
        if isinstance(lexicon, LinedDict):
            lexicon.setdefault("name", name)
            lexicon.lines.setdefault("name", lexicon.line)
            lexicons.append(lexicon)
        else:
            checker.report(named.lines[name], "a lexicon is a dict: {'entries': [...]}.")
    return Inline(manifest, rules, lexicons)
