"""Results kept beside the output while a run lasts, so that it can go on after a stop.

The journal is JSON Lines: the run's settings, then what was found in each review. A review itself
is read from the input again, and must match the digest that the journal has of it.
"""

import json
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import fields, replace
from operator import attrgetter
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pydantic import TypeAdapter

from aspectra.caching import digest
from aspectra.cli.messages import count, say
from aspectra.errors import InputError
from aspectra.formats.atomic import beside, remove_drafts
from aspectra.reviews import Opinion, Review, Sentence, Verdict

VERSION = 1
Analysis = Callable[[Iterable[Review]], Iterable[Review]]
_COMPARED = attrgetter(*(part.name for part in fields(Review) if part.compare))


class _Entry(NamedTuple):
    input: str
    sentences: tuple[Sentence, ...]
    opinions: tuple[Opinion, ...]
    verdicts: tuple[Verdict, ...]
    skipped: str | None


class Journal(ExitStack):
    """Within its block, `results` are kept. It is removed if the block ends without an error."""

    def __init__(self, output: Path, settings: Mapping[str, str], resume: bool) -> None:
        super().__init__()
        self._output, self._path = output, beside(output, "resume")
        self._header = {"version": VERSION, **settings}
        self._resume, self._was_stopped = resume, self._path.exists()
        self._stream: BinaryIO | None = None
        self._is_refused = False
        self.done = 0
        self.push(self._finish)

    def results(self, reviews: Iterator[Review], analyse: Analysis) -> Iterator[Review]:
        """Those of the stopped run, then new ones for the rest of the reviews."""
        if self._resume and self._was_stopped:
            yield from self._replay(reviews)
            say(f"Resuming after {count(self.done, 'review')}.")
        elif self._resume:
            say(f"{self._output}: no stopped run to resume. Starting from the first review.")
        elif self._was_stopped:
            say(f"{self._output}: starting again. --resume would go on from the stopped run.")
        digests: deque[str] = deque()

        def noted(review: Review) -> Review:
            digests.append(_digest(review))
            return review

        for result in analyse(map(noted, reviews)):
            opinions = [opinion.to_dict() for opinion in result.opinions]
            line = [digests.popleft(), result.sentences, opinions, result.verdicts, result.skipped]
            self._append(line)
            self.done += 1
            yield result

    def _replay(self, reviews: Iterator[Review]) -> Iterator[Review]:
        entries = TypeAdapter(_Entry)
        with self._path.open("rb") as stream:
            self._check(stream.readline())
            sound = stream.tell()
            for line in stream:
                try:
                    entry = entries.validate_python(json.loads(line))
                except ValueError:
                    break  # the stop came in the middle of this line
                if not line.endswith(b"\n"):
                    break
                review = next(reviews, None)
                if review is None or _digest(review) != entry.input:
                    place = review.origin if review else "its end"
                    raise self._refusal(f"the input has changed, at {place or 'a quoted review'}")
                sound += len(line)
                self.done += 1
                yield replace(
                    review,
                    sentences=entry.sentences,
                    opinions=entry.opinions,
                    verdicts=entry.verdicts,
                    skipped=entry.skipped,
                )
        os.truncate(self._path, sound)
        self._stream = self.enter_context(self._path.open("ab", buffering=0))

    def _check(self, line: bytes) -> None:
        try:
            header = dict(json.loads(line))
        except (TypeError, ValueError):
            raise self._refusal(f"{self._path.name} is damaged") from None
        if changed := [name for name, value in self._header.items() if header.get(name) != value]:
            raise self._refusal(f"not the same {', '.join(changed)} as in the stopped run")

    def _refusal(self, cause: str) -> InputError:
        self._is_refused = True
        return InputError(
            f"{self._output}: cannot resume: {cause}. "
            "Change that back, or leave out --resume to start again."
        )

    def _append(self, value: object) -> None:
        if self._stream is None:
            self._path.unlink(missing_ok=True)
            private = os.open(self._path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
            self._stream = self.enter_context(os.fdopen(private, "wb", buffering=0))
            self._append(self._header)
        self._stream.write(f"{json.dumps(value)}\n".encode())

    def _finish(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None:
            self._path.unlink(missing_ok=True)
            if self._was_stopped:
                remove_drafts(self._output)
        elif self.done and not self._is_refused:
            say(
                f"Stopped after {count(self.done, 'review')}. The results so far are kept. "
                "To go on from there, run the same command with --resume."
            )


def _digest(review: Review) -> str:
    """Of all that makes two reviews differ. A `repr` is for people, and leaves some out."""
    return digest(json.dumps(_COMPARED(review), default=Opinion.to_dict).encode()).hex()
