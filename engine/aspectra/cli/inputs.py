"""The reviews that a command line names."""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from aspectra.cli.messages import say
from aspectra.errors import InputError
from aspectra.formats.reading import read_reviews
from aspectra.reviews import Review

_FILE_SUFFIX = re.compile(r"\S\.[a-zA-Z]\w{1,6}$")
_LONE_WORD = re.compile(r"\w{1,40}[.,!?]*")


def read_inputs(
    inputs: Sequence[str], text_column: str | None, notify: Callable[[str], None] = say
) -> Iterator[Review]:
    """Every file is looked for before any is read."""
    parts: list[Iterable[Review]] = []
    for number, (item, label) in enumerate(zip(inputs, _labels(inputs), strict=True), 1):
        if _is_review(item):
            parts.append([Review(str(number), item)])
        elif _LONE_WORD.fullmatch(item) and not Path(item).exists():
            raise InputError(
                f"{item}: No such file or directory. "
                "Check the path, or give a review of two or more words in quotes."
            )
        else:
            reviews = read_reviews(item, text_column=text_column, notify=notify)
            parts.append(_labelled(reviews, label) if len(inputs) > 1 else reviews)
    return chain.from_iterable(parts)


def read_again(inputs: Sequence[str], text_column: str | None) -> Iterator[Review] | None:
    """In silence. None if any input is a pipe, which can be read only once."""
    if all(item != "-" and (_is_review(item) or Path(item).is_file()) for item in inputs):
        return read_inputs(inputs, text_column, lambda message: None)
    return None


def _labels(inputs: Sequence[str]) -> Iterator[str]:
    """A file's name, or its path where names repeat, or that and a number where paths do."""
    names = Counter(Path(item).name for item in inputs)
    seen: Counter[str] = Counter()
    for item in inputs:
        label = "stdin" if item == "-" else item if names[Path(item).name] > 1 else Path(item).name
        seen[label] += 1
        yield label if seen[label] == 1 else f"{label} ({seen[label]})"


def _labelled(reviews: Iterable[Review], label: str) -> Iterator[Review]:
    for review in reviews:
        yield replace(review, id=f"{label}:{review.id}", fields={"file": label, **review.fields})


def _is_review(argument: str) -> bool:
    """Several words that name no file. A mistyped file name is never analysed as text."""
    is_path = os.path.exists(argument) or _FILE_SUFFIX.search(argument)  # noqa: PTH110
    return len(argument.split()) > 1 and not is_path


def refuse_overwriting(output: Path | None, inputs: Sequence[str | Path]) -> None:
    for item in inputs:
        with suppress(OSError, ValueError):  # what is not there cannot be overwritten
            source = os.fstat(sys.stdin.fileno()) if item == "-" else Path(item).stat()
            if output and os.path.samestat(source, output.stat()):
                raise InputError(f"{output}: is also the input. Give -o another name.")
