"""Suggestions as lexicon files, one line an entry, to accept or strike."""

from collections.abc import Iterable
from itertools import chain, count
from os.path import lexists
from pathlib import Path

import yaml
from pydantic import TypeAdapter, ValidationError

from aspectra.evaluation.lexicon_suggestions.ranking import Suggestion
from aspectra.formats.atomic import replacing
from aspectra.yaml_files.checking import FORMAT_VERSION, Name
from aspectra.yaml_files.writing import comment_text, one_line

_ADVICE = "# Suggested from reviews, best first. Correct or delete the lines that are wrong."


def format_suggestions(suggestions: Iterable[Suggestion]) -> dict[str, str]:
    """The text of a file for each lexicon. Its `name` merges it with the lexicon's other files."""
    files: dict[str, str] = {}
    for suggestion in suggestions:
        name = _lexicon_name(suggestion)
        if name not in files:
            header = {"version": int(FORMAT_VERSION), "name": name, "part_of": suggestion.group}
            files[name] = f"{_ADVICE}\n{yaml.safe_dump(header, sort_keys=False)}entries:\n"
        entry = one_line({"words": suggestion.phrase, **suggestion.meaning})
        comment = f"{suggestion.reviews} reviews: {comment_text(suggestion.example)}"
        files[name] += f"  - {entry}  # {comment}\n"
    return files


def write_suggestions(files: dict[str, str], folder: Path) -> list[Path]:
    """A file that exists may hold a user's edits, so the new one gets the next free name."""
    written = []
    for name, text in files.items():
        endings = chain([""], (f"_{number}" for number in count(2)))
        paths = (folder / f"suggested_{name}{ending}.yaml" for ending in endings)
        written.append(next(path for path in paths if not lexists(path)))
        with replacing(written[-1]) as stream:
            stream.write(text.encode())
    return written


def _lexicon_name(suggestion: Suggestion) -> str:
    try:
        return str(TypeAdapter(Name).validate_python(suggestion.lexicon))
    except ValidationError:  # none, or one named after a file such as "Our menu.yaml"
        return f"new_{suggestion.group}"
