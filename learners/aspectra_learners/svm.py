"""The bunji paper's relation-features approach to polarity."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal

from aspectra.analysis.models import Opinions
from aspectra.analysis.sentences import ReviewSentence
from aspectra.learning.contract import Context, Example, Task
from aspectra.learning.features import aspect_features
from aspectra.learning.relation_features import expression_features, relation_features
from aspectra.reviews import Opinion
from aspectra_learners.linear_models import LinearModel, Strength, fit_single_label, with_polarity

Group = Literal["expressions", "relations", "engine"]
_GROUPS = {
    "expressions": expression_features,
    "relations": relation_features,
    "engine": aspect_features,
}


@dataclass
class SvmLearner:
    """The paper names a regression loss. This uses the classifier's, the squared hinge."""

    features: tuple[Group, ...] = ("expressions", "relations")
    c: Strength = 0.1

    tasks: ClassVar[frozenset[Task]] = frozenset({"polarity"})

    def fit(self, examples: Sequence[Example], context: Context) -> None:
        rows, labels = [], []
        for sentence, opinions, _ in examples:
            for opinion in opinions:
                if opinion.polarity:
                    rows.append(self._row(sentence, opinion))
                    labels.append(opinion.polarity)
        self._model = fit_single_label(rows, labels, self.c, "squared_hinge", context.seed)
        context.progress(1)

    def predict(self, task: Task, sentences: Sequence[ReviewSentence], given: Opinions) -> Opinions:
        return [
            [with_polarity(aspect, self._model, self._row(sentence, aspect)) for aspect in aspects]
            for sentence, aspects in zip(sentences, given, strict=True)
        ]

    def save(self, folder: Path) -> None:
        self._model.save(folder / "polarity")

    def load(self, folder: Path, context: Context) -> None:
        self._model = LinearModel.load(folder / "polarity")

    def _row(self, sentence: ReviewSentence, aspect: Opinion) -> dict[str, float]:
        row: dict[str, float] = {}
        for group in self.features:
            row |= _GROUPS[group](sentence, aspect)
        return row
