"""A fitted learner as a part of a model: safe to share between threads, and to pickle."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from aspectra.analysis.models import Opinions
from aspectra.analysis.sentences import ReviewSentence
from aspectra.learning.contract import Context, Learner, Task
from aspectra.learning.registry import make_learner


@dataclass(frozen=True, eq=False)
class Member:
    name: str
    settings: Mapping[str, object]
    learner: Learner
    context: Context
    _turn: Lock = field(default_factory=Lock, init=False, repr=False)

    def predict(self, task: Task, sentences: Sequence[ReviewSentence], given: Opinions) -> Opinions:
        with nullcontext() if getattr(self.learner, "is_thread_safe", False) else self._turn:
            return self.learner.predict(task, sentences, given)

    def __reduce__(self) -> tuple[Callable[..., "Member"], tuple[object, ...]]:
        """By way of the learner's own files, since every learner can save and load those."""
        with TemporaryDirectory() as folder, self._turn:
            self.learner.save(Path(folder))
            paths = filter(Path.is_file, Path(folder).rglob("*"))
            files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        return _from_files, (self.name, self.settings, files, self.context)


def _from_files(
    name: str, settings: Mapping[str, object], files: Mapping[str, bytes], context: Context
) -> Member:
    learner = make_learner(name, settings)
    with TemporaryDirectory() as folder:
        for relative, content in files.items():
            Path(folder, relative).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, relative).write_bytes(content)
        learner.load(Path(folder), context)
    return Member(name, settings, learner, context)
