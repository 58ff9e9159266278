"""Polarity from a maximum entropy model, after Singh and Ullah (2015)."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from aspectra.analysis.models import Opinions
from aspectra.analysis.sentences import ReviewSentence
from aspectra.knowledge.sources.sentiwordnet import THRESHOLD
from aspectra.learning.contract import Context, Example, Task
from aspectra_learners.linear_models import LinearModel, Strength, fit_single_label, with_polarity
from aspectra_learners.maxent_features import AspectDescriber, Group
from aspectra_learners.sentiwordnet import Share

PAPER_FEATURES: tuple[Group, ...] = ("adjective", "opinion_dependency", "similarity")
_MODEL = "polarity"


@dataclass(kw_only=True)
class MaxentLearner:
    features: tuple[Group, ...] = (*PAPER_FEATURES, "words")
    opinion_threshold: Share = THRESHOLD
    c: Strength = 1.0

    tasks: ClassVar[frozenset[Task]] = frozenset({"polarity"})

    def fit(self, examples: Sequence[Example], context: Context) -> None:
        self._prepare(context)
        rows, labels = [], []
        for sentence, opinions, _ in examples:
            for opinion in opinions:
                if opinion.polarity and opinion.polarity != "conflict":
                    rows.append(self._describer.describe(sentence, opinion))
                    labels.append(opinion.polarity)
        self._model = fit_single_label(rows, labels, self.c)
        context.progress(1.0)

    def predict(self, task: Task, sentences: Sequence[ReviewSentence], given: Opinions) -> Opinions:
        describe = self._describer.describe
        return [
            [with_polarity(aspect, self._model, describe(sentence, aspect)) for aspect in aspects]
            for sentence, aspects in zip(sentences, given, strict=True)
        ]

    def save(self, folder: Path) -> None:
        self._model.save(folder / _MODEL)

    def load(self, folder: Path, context: Context) -> None:
        self._prepare(context)
        self._model = LinearModel.load(folder / _MODEL)

    def _prepare(self, context: Context) -> None:
        self._describer = AspectDescriber(self.features, self.opinion_threshold, context.vectors)
