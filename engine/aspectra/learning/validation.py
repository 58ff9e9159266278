"""Score a preset on reviews that it was not trained on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from random import Random
from typing import NamedTuple

from aspectra.analysis.sentences import AnnotatedReview
from aspectra.errors import InputError
from aspectra.evaluation.running import without_polarity
from aspectra.evaluation.scores import Scores, score
from aspectra.learning.contract import Task
from aspectra.learning.training import Trained, Trainer, TrainingData
from aspectra.reviews import Review


class Split(NamedTuple):
    training: list[Review]
    held_out: list[Review]


def held_out_split(reviews: Sequence[Review], share: float, seed: int) -> Split:
    groups = _shuffled_groups(reviews, 2, seed)
    count = min(max(round(share * len(groups)), 1), len(groups) - 1)
    return _split(reviews, groups[:count])


def fold_splits(reviews: Sequence[Review], folds: int, seed: int) -> list[Split]:
    groups = _shuffled_groups(reviews, folds, seed)
    return [_split(reviews, groups[fold::folds]) for fold in range(folds)]


def _shuffled_groups(reviews: Sequence[Review], parts: int, seed: int) -> list[str]:
    """By text, so that a repeated review is never on both sides."""
    texts = list(dict.fromkeys(review.text for review in reviews))
    if len(texts) < parts:
        raise InputError(
            f"{parts} parts need {parts} different reviews, and the gold data has {len(texts)}. "
            "Use fewer --folds, or --held-out 0."
        )
    Random(seed).shuffle(texts)
    return texts


def _split(reviews: Sequence[Review], texts: Sequence[str]) -> Split:
    held = set(texts)
    return Split([r for r in reviews if r.text not in held], [r for r in reviews if r.text in held])


class _Fold(NamedTuple):
    data: TrainingData
    gold: list[Review]
    annotated: list[AnnotatedReview]  # the gold reviews, without their polarities
    model: Trained


@dataclass(frozen=True)
class Validation:
    """A model for each split. Variations share their annotations and unchanged learners."""

    trainer: Trainer
    folds: list[_Fold]

    @classmethod
    def of(cls, trainer: Trainer, splits: Sequence[Split]) -> "Validation":
        trainer = replace(trainer, preset=trainer.domain_preset, notify=lambda message: None)
        try:
            if not any(review.opinions for split in splits for review in split.held_out):
                raise InputError("No held-out review has an opinion.")
            prepared = [trainer.prepare(split.training) for split in splits]
        except InputError as error:
            raise InputError(
                f"With reviews held out for scoring: {error} --held-out 0 trains on them all."
            ) from None
        folds = []
        for data, (_, gold) in zip(prepared, splits, strict=True):
            model = trainer.fit(data)
            batches = model.analyzer.annotate_many(map(without_polarity, gold))
            folds.append(_Fold(data, gold, list(chain.from_iterable(batches)), model))
        return cls(trainer, folds)

    def varied(self, index: int, settings: Mapping[str, object]) -> "Validation":
        """With other settings for one of the preset's learners, which alone is trained again."""
        trainer = replace(
            self.trainer, preset=self.trainer.preset.with_settings(index, dict(settings))
        )
        changed = set(trainer.preset.learners[index].tasks)
        folds = []
        for fold in self.folds:
            kept = [m for m in fold.model.pipeline.members if changed.isdisjoint(m.context.tasks)]
            folds.append(fold._replace(model=trainer.fit(fold.data, kept)))
        return Validation(trainer, folds)

    def learned_tasks(self, index: int) -> list[Task]:
        """Those of one of the preset's learners that the data lets it learn."""
        learned = self.folds[0].model.pipeline.by_task
        return [task for task in self.trainer.preset.learners[index].tasks if task in learned]

    def figure(self, task: Task) -> float:
        """F1, or accuracy for polarity."""
        scores = self.scores
        figures = {"target": scores.target.f1, "category": scores.category.f1}
        return figures.get(task, scores.polarity.accuracy)

    @cached_property
    def scores(self) -> Scores:
        """Over the held-out reviews of all folds together."""
        gold, found, judged = [], [], []
        for fold in self.folds:
            for sentence in (sentence for item in fold.annotated for sentence in item.sentences):
                sentence.memo.clear()  # an earlier variation's
            gold += fold.gold
            found += fold.model.analyzer.extract(fold.annotated)
            judged += fold.model.analyzer.judge(fold.annotated)
        return score(gold, found, judged)
