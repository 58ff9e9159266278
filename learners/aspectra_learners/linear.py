"""Logistic regression for categories, the targets that they belong to, and polarity."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, NamedTuple, TypeVar

import orjson
from pydantic import Field

from aspectra.analysis.models import Opinions
from aspectra.analysis.sentences import ReviewSentence
from aspectra.learning.contract import Context, Example, Task
from aspectra.reviews import Opinion
from aspectra_learners.linear_features import Describer, Group, Row
from aspectra_learners.linear_models import (
    Features,
    LinearModel,
    Strength,
    fit_multi_label,
    fit_single_label,
    with_polarity,
)
from aspectra_learners.linear_pairing import Chances, Thresholds, best_thresholds

_FOLDS = 3
_THRESHOLDS = "thresholds.json"
Label = TypeVar("Label")
Models = dict[str, LinearModel]  # "category", "pair" and "polarity": those that were trained


class _Case(NamedTuple):
    """A sentence and its targets, described once for every fold."""

    row: Row
    targets: list[tuple[Opinion, Row]]

    def chances(self, models: Models) -> Chances:
        pair = models.get("pair")  # without it, the engine ties the categories to the targets
        return Chances(
            models["category"].probabilities(self.row.whole),
            [(target, pair.probabilities(row.whole)) for target, row in self.targets if pair],
        )


@dataclass
class LinearLearner:
    """Rules are often written on the training data, and so look better there than they are.

    `engine_dropout` is the share of each example's weight that is learnt without their features.
    """

    features: tuple[Group, ...] = ("ngrams", "vectors", "engine")
    c: Strength = 0.5
    engine_dropout: Annotated[float, Field(ge=0, lt=1)] = 0.3

    tasks: ClassVar[frozenset[Task]] = frozenset({"category", "polarity"})

    def fit(self, examples: Sequence[Example], context: Context) -> None:
        self._describe = Describer(self.features, context)
        self._models: Models = {}
        self._thresholds = Thresholds()
        if "category" in context.tasks:
            self._fit_categories(examples, context)
        if "polarity" in context.tasks:
            self._models["polarity"] = self._classifier(
                [
                    (self._describe.aspect(sentence, opinion), opinion.polarity)
                    for sentence, opinions, _ in examples
                    for opinion in opinions
                    if opinion.polarity
                ]
            )
        context.progress(1)

    def predict(self, task: Task, sentences: Sequence[ReviewSentence], given: Opinions) -> Opinions:
        answer = self._categories if task == "category" else self._polarities
        return [answer(*question) for question in zip(sentences, given, strict=True)]

    def save(self, folder: Path) -> None:
        for name, model in self._models.items():
            model.save(folder / name)
        (folder / _THRESHOLDS).write_bytes(orjson.dumps(self._thresholds._asdict()))

    def load(self, folder: Path, context: Context) -> None:
        self._describe = Describer(self.features, context)
        self._models = {path.stem: LinearModel.load(path) for path in folder.glob("*.npy")}
        self._thresholds = Thresholds(**orjson.loads((folder / _THRESHOLDS).read_bytes()))

    def _categories(self, sentence: ReviewSentence, targets: list[Opinion]) -> list[Opinion]:
        return self._case(sentence, targets).chances(self._models).opinions(self._thresholds)

    def _polarities(self, sentence: ReviewSentence, aspects: list[Opinion]) -> list[Opinion]:
        model = self._models["polarity"]
        return [with_polarity(a, model, self._describe.aspect(sentence, a).whole) for a in aspects]

    def _case(self, sentence: ReviewSentence, opinions: Sequence[Opinion]) -> _Case:
        targets = {(o.start, o.end): o for o in opinions if o.target}.values()
        described = [(target, self._describe.target(sentence, target)) for target in targets]
        return _Case(self._describe.sentence(sentence), described)

    def _fit_categories(self, examples: Sequence[Example], context: Context) -> None:
        cases = [(self._case(item.sentence, item.opinions), item) for item in examples]
        held_out = []
        for fold in range(_FOLDS):
            inside = [(case, item) for case, item in cases if item.review % _FOLDS != fold]
            if inside:
                models = self._category_models(inside)
                held_out += [
                    (case.chances(models), item.opinions)
                    for case, item in cases
                    if item.review % _FOLDS == fold
                ]
            context.progress((fold + 1) / (_FOLDS + 2))
        self._thresholds = best_thresholds(held_out)
        self._models |= self._category_models(cases)

    def _category_models(self, cases: Sequence[tuple[_Case, Example]]) -> Models:
        rows, categories, weights = self._with_dropout(
            [(case.row, {o.category for o in item.opinions if o.category}) for case, item in cases]
        )
        models = {"category": fit_multi_label(rows, categories, self.c, weights)}
        pairs = [
            (row, opinion.category)
            for case, item in cases
            for target, row in case.targets
            for opinion in item.opinions
            if opinion.category and (opinion.start, opinion.end) == (target.start, target.end)
        ]
        return models | ({"pair": self._classifier(pairs)} if pairs else {})

    def _classifier(self, labelled: Sequence[tuple[Row, str]]) -> LinearModel:
        rows, labels, weights = self._with_dropout(labelled)
        return fit_single_label(rows, labels, self.c, row_weights=weights)

    def _with_dropout(
        self, labelled: Sequence[tuple[Row, Label]]
    ) -> tuple[list[Features], list[Label], list[float]]:
        """Each example twice: whole, and without the engine's features."""
        rows: list[Features] = [row.whole for row, _ in labelled]
        labels = [label for _, label in labelled]
        if "engine" not in self.features or not self.engine_dropout:
            return rows, labels, [1.0] * len(rows)
        weights = [1 - self.engine_dropout] * len(rows) + [self.engine_dropout] * len(rows)
        return (
            rows + [row.text | {"engine hidden": 1.0} for row, _ in labelled],
            labels * 2,
            weights,
        )
