"""Export the student, set its thresholds and calibration on the development reviews, and save it.

python -m recipes.model.package DATA WORK MODEL_FOLDER
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from safetensors.torch import load_model

from aspectra.evaluation.calibration import log_loss, outcomes
from aspectra.evaluation.scores import Scores, score
from aspectra.learning.contract import TASKS, Context
from aspectra.learning.members import Member
from aspectra.learning.model_files import ModelManifest, StoredLearner, save_model
from aspectra.learning.pipeline import Pipeline
from aspectra.reviews import Review
from aspectra_learners.encoder.decoding import Head
from aspectra_learners.encoder.fine_tuning import export, load_encoder
from aspectra_learners.encoder.learner import EncoderLearner, Exported, Outputs
from recipes.model.corpora import is_development, read_corpora
from recipes.model.gold_lessons import (
    DOMAINS,
    STUDENT,
    analyzer_for,
    number_categories,
    student_features,
)

THRESHOLDS = (0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6)
SCALES = (0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
BIASES = tuple(step / 5 for step in range(-6, 7))


class Trial:
    """One domain's development reviews. The network reads them once; only decoding is redone."""

    def __init__(self, exported: Exported, domain: str, gold: list[Review]) -> None:
        self.head = exported.outputs.heads[domain]
        self.learner = EncoderLearner(head=domain)
        tasks = [task for task in TASKS if task != "category" or self.head.categories]
        self.learner.use(exported, context := Context(frozenset(tasks)))
        rules = analyzer_for(domain)
        members = [Member("encoder", {"head": domain}, self.learner, context)]
        self.pipeline = Pipeline(members, frozenset(rules.domain.categories.names))
        self._analyzer = replace(rules, model=self.pipeline)
        self._gold = gold
        self._batch = list(chain.from_iterable(rules.annotate_many(gold)))

    def scores(self) -> Scores:
        found, judged = self._analyzer.extract(self._batch), self._analyzer.judge(self._batch)
        return score(self._gold, found, judged)

    def _choose(self, name: str, values: Sequence[float], merit: Callable[[], float]) -> None:
        """Neighbouring values share their merit, because the development set is small."""
        merits = []
        for value in values:
            setattr(self.head, name, value)
            merits.append(merit())
        padded = [merits[0], *merits, merits[-1]]
        smoothed = [sum(padded[index : index + 3]) + own for index, own in enumerate(merits)]
        setattr(self.head, name, values[smoothed.index(max(smoothed))])

    def set_thresholds(self) -> None:
        def extraction() -> float:
            scores = score(self._gold, self._analyzer.extract(self._batch))
            return scores.category.f1 + scores.target.f1 + scores.pair.f1

        names = ["target_threshold", "category_threshold", "implicit_threshold"]
        for name in names if self.head.has_pairs else names[1:2]:
            self._choose(name, THRESHOLDS, extraction)

    def calibrate(self) -> None:
        def likelihood(run: Callable[..., list[Review]]) -> Callable[[], float]:
            return lambda: -log_loss(outcomes(self._gold, run(self._batch)))

        self._choose("polarity_temperature", SCALES, likelihood(self._analyzer.judge))
        for name, values in (("aspect_slope", SCALES), ("aspect_bias", BIASES)) * 2:
            self._choose(name, values, likelihood(self._analyzer.extract))


def package(data: Path, work: Path, model: Path, stage: str) -> None:
    corpora = read_corpora(data)
    categories = number_categories(corpora)
    features = student_features(corpora, work)
    maker, network = load_encoder(
        STUDENT, [n for own in categories.values() for n in own], features
    )
    load_model(network, str(work / f"student-{stage}.safetensors"))
    heads = {
        name: Head(categories=own, has_pairs=name != "laptop") for name, own in categories.items()
    }
    outputs = Outputs(features=features, heads={**heads, "general": Head()})
    exported = export(network, maker, outputs, exact_path=work / "fp32.onnx")
    development = {name: list(filter(is_development, corpora[name].reviews)) for name in DOMAINS}
    # OATS leaves many plain opinions unmarked, and they would pass for mistakes.
    development["hotel"] = [_marked_sentences_only(review) for review in development["hotel"]]
    development["general"] = [
        replace(r, opinions=tuple(replace(o, category=None) for o in r.opinions))
        for r in development["restaurant"]
    ]
    for domain, gold in development.items():
        trial = Trial(exported, domain, gold)
        if domain != "hotel":  # with no unmarked sentences, it would favour low thresholds
            trial.set_thresholds()
        trial.calibrate()
        scores = trial.scores()
        print(
            f"{domain}: category {scores.category.f1:.1%}, target {scores.target.f1:.1%}, "
            f"pair {scores.pair.f1:.1%}, polarity {scores.polarity.accuracy:.1%}"
        )
    manifest = ModelManifest(
        preset="builtin",
        domain="general",
        parser="builtin",
        seed=0,
        vectors="builtin",
        categories=[],
        learners=[StoredLearner(learner="encoder", tasks=list(TASKS), settings={})],
        heads={name: list(analyzer_for(name).domain.categories.names) for name in development},
    )
    save_model(model, manifest, trial.pipeline, None)


def _marked_sentences_only(review: Review) -> Review:
    marked = {opinion.sentence for opinion in review.opinions}
    sentences = (s._replace(out_of_scope=n not in marked) for n, s in enumerate(review.sentences))
    return replace(review, sentences=tuple(sentences))


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    for argument in ("data", "work", "model"):
        arguments.add_argument(argument, type=Path)
    arguments.add_argument("--stage", default="gold")
    package(**vars(arguments.parse_args()))
