"""What a learner is. Ours and a third party's are found and used in the same way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Literal, NamedTuple, Protocol, runtime_checkable

from aspectra.analysis.models import Opinions
from aspectra.analysis.sentences import ReviewSentence
from aspectra.knowledge.vectors.loading import load_vectors
from aspectra.knowledge.vectors.word_vectors import WordVectors
from aspectra.reviews import Opinion

Task = Literal["target", "category", "polarity"]
TASKS: tuple[Task, ...] = ("target", "category", "polarity")


class Example(NamedTuple):
    """A sentence and its gold opinions. Keep the examples of one `review` in one fold."""

    sentence: ReviewSentence
    opinions: tuple[Opinion, ...]
    review: int


def _ignore(share: float) -> None:
    pass


@dataclass(frozen=True)
class Context:
    """What a learner is used for, and what it may draw on."""

    tasks: frozenset[Task]
    seed: int = 0
    vector_source: str = "builtin"
    threads: int | None = None  # for `fit`; None for every core
    progress: Callable[[float], None] = field(default=_ignore, compare=False)

    @cached_property
    def vectors(self) -> WordVectors:
        return load_vectors(self.vector_source)

    def __getstate__(self) -> dict[str, object]:
        """A user's vectors travel too, since their file may not be on the other machine."""
        state = {
            name: getattr(self, name) for name in ("tasks", "seed", "vector_source", "threads")
        }
        state["progress"] = _ignore
        return state if self.vector_source == "builtin" else state | {"vectors": self.vectors}


@runtime_checkable
class Learner(Protocol):
    """The constructor takes the settings of a preset as annotated keyword arguments.

    A setting named `features` lists the groups of features to use, which makes ablation work.
    One thread at a time calls `predict`, unless the class sets `is_thread_safe = True`.
    """

    tasks: ClassVar[frozenset[Task]]

    def fit(self, examples: Sequence[Example], context: Context) -> None:
        """Learn `context.tasks`. The same examples and seed give the same learner."""
        ...

    def predict(self, task: Task, sentences: Sequence[ReviewSentence], given: Opinions) -> Opinions:
        """Opinions with confidences, for each sentence on its own.

        - target: nothing is given. Return the targets.
        - category: the targets are given. Return the categories, each on one of those targets
          or on none. The engine pairs up the targets that are left over.
        - polarity: aspects are given. Return them in order, each with its polarity.
        """
        ...

    def save(self, folder: Path) -> None:
        """Write plain data into an empty folder. No pickle: loading must never run code."""
        ...

    def load(self, folder: Path, context: Context) -> None:
        """Called in place of `fit`, on a learner made with the same settings.

        Read all that is needed now: the folder may go, and `save` may be called again.
        """
        ...
