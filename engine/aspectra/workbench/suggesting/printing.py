"""Suggestions as rule and lexicon files, laid out like the shipped ones."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import indent

from aspectra.evaluation.lexicon_suggestions.files import write_suggestions
from aspectra.knowledge.meaning import EXPRESSIONS, TARGETS
from aspectra.workbench.suggesting.candidates import Fields
from aspectra.workbench.suggesting.cases import Case
from aspectra.workbench.suggesting.selection import RULES, Suggestion
from aspectra.yaml_files.checking import FORMAT_VERSION
from aspectra.yaml_files.writing import comment_text, one_line

_ADVICE = "# Suggested from gold data, best first. The counts are from held-out folds."
_RULES_HEADER = f"version: {FORMAT_VERSION}\nrules:\n"
_QUOTED = 70  # characters of a sentence in a comment


def format_files(suggestions: Sequence[Suggestion]) -> dict[str, str]:
    """The text of a file for each kind that has any."""
    files = {}
    for kind in (TARGETS, EXPRESSIONS):
        if entries := [_entry(s) for s in suggestions if s.kind == kind]:
            header = f"version: {FORMAT_VERSION}\npart_of: {kind}\nentries:\n"
            files[kind] = f"{_ADVICE}\n{header}{''.join(entries)}"
    if rules := [s for s in suggestions if s.kind == RULES]:
        texts = (f"  # {_counts(s)}\n{_harm(s)}{_rule(s.fields)}" for s in rules)
        files[RULES] = f"{_ADVICE}\n{_RULES_HEADER}" + "\n".join(texts)
    return files


def format_draft(fields: Fields) -> dict[str, str]:
    return {RULES: _RULES_HEADER + _rule(fields)}


def write_files(files: dict[str, str], folder: Path) -> Iterable[Path]:
    """Into the two folders that `aspectra init` makes."""
    for kind, text in files.items():
        inner = folder / ("rules" if kind == RULES else "lexicons")
        inner.mkdir(parents=True, exist_ok=True)
        yield from write_suggestions({kind: text}, inner)


def _entry(suggestion: Suggestion) -> str:
    comment = f"{_counts(suggestion)}: {_quote(suggestion.fixed)}"
    return f"  - {one_line(suggestion.fields)}  # {comment}\n"


def _counts(suggestion: Suggestion) -> str:
    return f"fixed {len(suggestion.fixed)}, broke {len(suggestion.broken)}"


def _harm(suggestion: Suggestion) -> str:
    return f"  # It breaks: {_quote(suggestion.broken)}\n" if suggestion.broken else ""


def _quote(cases: Iterable[Case]) -> str:
    """The shortest."""
    places = (
        (case.review.text, [token for tree in case.review.trees or () for token in tree])
        for case in cases
    )
    text = min((text[tokens[0].start : tokens[-1].end] for text, tokens in places), key=len)
    text = comment_text(text)
    return text if len(text) <= _QUOTED else f"{text[:_QUOTED]}..."


def _rule(fields: Fields) -> str:
    lines = []
    for key, value in fields.items():
        if isinstance(value, dict):
            lines += [f"{key}:", *(f"  {one_line(k)}: {one_line(v)}" for k, v in value.items())]
        elif isinstance(value, list):
            lines += [f"{key}:", *(f"  - {one_line(item)}" for item in value)]
        else:
            lines.append(f"{key}: {one_line(value)}")
    return "  - " + indent("\n".join(lines), "    ").lstrip() + "\n"
