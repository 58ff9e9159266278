"""The `encoder` learner: a fine-tuned transformer that serves all three tasks in one pass."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, Literal

from pydantic import BaseModel, PositiveFloat, PositiveInt

from aspectra.analysis.models import Opinions
from aspectra.analysis.sentences import ReviewSentence
from aspectra.errors import require_extra
from aspectra.learning.contract import TASKS, Context, Example, Task
from aspectra_learners.encoder import decoding
from aspectra_learners.encoder.decoding import Head
from aspectra_learners.encoder.runtime import Runtime

OWN_HEAD = "general"


class Outputs(BaseModel):
    """What the network's inputs and outputs mean."""

    features: list[str]
    heads: dict[str, Head]


@dataclass
class Exported:
    network: bytes
    tokenizer: str
    outputs: Outputs

    def save(self, folder: Path) -> None:
        (folder / "network.onnx").write_bytes(self.network)
        (folder / "tokenizer.json").write_text(self.tokenizer, encoding="utf-8")
        (folder / "outputs.json").write_text(self.outputs.model_dump_json(indent=1), "utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Exported":
        return cls(
            (folder / "network.onnx").read_bytes(),
            (folder / "tokenizer.json").read_text(encoding="utf-8"),
            Outputs.model_validate_json((folder / "outputs.json").read_bytes()),
        )


@dataclass
class EncoderLearner:
    """`encoder` is a Hugging Face name or folder. `head` picks a domain in a model of several."""

    tasks: ClassVar[frozenset[Task]] = frozenset(TASKS)
    is_thread_safe: ClassVar[bool] = True

    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    features: tuple[Literal["engine"], ...] = ("engine",)
    epochs: PositiveInt = 10
    min_steps: PositiveInt = 300
    rate: PositiveFloat = 1.5e-4
    head: str = OWN_HEAD

    def fit(self, examples: Sequence[Example], context: Context) -> None:
        for module in ("torch", "transformers", "onnx"):
            require_extra(module, "train", "Training the encoder")
        from aspectra_learners.encoder.fine_tuning import fine_tune

        self.use(fine_tune(self, examples, context), context)

    def use(self, exported: Exported, context: Context) -> None:
        self._gives_categories = "category" in context.tasks
        self._exported = exported
        self._head = exported.outputs.heads[self.head]
        features, categories = exported.outputs.features, list(self._head.categories.values())
        self._runtime = Runtime(exported.network, exported.tokenizer, features, categories)

    def predict(self, task: Task, sentences: Sequence[ReviewSentence], given: Opinions) -> Opinions:
        head = self._head
        rows = zip(sentences, self._runtime.logits(sentences), given, strict=True)
        if task == "target":
            found = [
                decoding.decode_targets(sentence, logits, head) for sentence, logits, _ in rows
            ]
            if self._gives_categories:  # a category's confidence will cover its target too
                return [[replace(target, confidence=1.0) for target in own] for own in found]
            return found
        if task == "category":
            return [decoding.decode_categories(s, logits, head, own) for s, logits, own in rows]
        return [
            [decoding.decode_polarity(sentence, logits, head, aspect) for aspect in aspects]
            for sentence, logits, aspects in rows
        ]

    def save(self, folder: Path) -> None:
        self._exported.save(folder)

    def load(self, folder: Path, context: Context) -> None:
        self.use(Exported.load(folder), context)
