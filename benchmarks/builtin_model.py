"""The built-in model's calibration, and how it holds on careless text, without the engine's
features, and against its fp32 original.

python -m benchmarks.builtin_model GOLD --domain NAME [--fp32 FILE]
"""

import argparse
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from aspectra import load
from aspectra.analysis.analyzer import Analyzer
from aspectra.evaluation.calibration import calibration_error, outcomes
from aspectra.evaluation.running import evaluate, read_gold
from aspectra.learning.contract import TASKS, Context
from aspectra.learning.loading import BUILTIN_MODEL
from aspectra.learning.members import Member
from aspectra.learning.pipeline import Pipeline
from aspectra.parsing import parsed
from aspectra.reviews import Review
from aspectra_learners.encoder.learner import EncoderLearner, Exported


def rewritten(gold: list[Review], change: Callable[[str], str]) -> list[Review]:
    """`change` keeps every character's place, so the gold offsets still hold."""
    return [replace(review, text=change(review.text), trees=None) for review in gold]


def careless(text: str) -> str:
    return re.sub(r"[A-Z]", lambda letter: letter[0].lower(), re.sub(r'[.,!?;:()"]', " ", text))


def with_network(analyzer: Analyzer, exported: Exported) -> Analyzer:
    learner = EncoderLearner(head=analyzer.domain.name)
    learner.use(exported, context := Context(frozenset(TASKS)))
    members = [Member("encoder", {"head": learner.head}, learner, context)]
    return replace(analyzer, model=Pipeline(members, frozenset(analyzer.domain.categories.names)))


def trials(
    analyzer: Analyzer, gold: list[Review], fp32: Path | None
) -> Iterator[tuple[str, Analyzer, list[Review]]]:
    yield "as shipped", analyzer, gold
    yield "lower case, no punctuation", analyzer, rewritten(gold, careless)
    yield "an emoji for each full stop", analyzer, rewritten(gold, lambda t: t.replace(".", "🍕"))
    exported = Exported.load(BUILTIN_MODEL / "-".join(TASKS))
    unknown = [f"not {name}" for name in exported.outputs.features]
    blind = replace(exported, outputs=exported.outputs.model_copy(update={"features": unknown}))
    yield "without the engine's features", with_network(analyzer, blind), gold
    if fp32:
        yield "fp32", with_network(analyzer, replace(exported, network=fp32.read_bytes())), gold


def main(gold: Path, domain: str, fp32: Path | None) -> None:
    analyzer = load(domain, "builtin")
    reviews = list(parsed(read_gold(gold, print), analyzer.parser))
    for title, used, texts in trials(analyzer, reviews, fp32):
        scores = evaluate(used, texts)
        slots = (scores.category, scores.target, scores.pair, scores.triple)
        figures = [*(slot.f1 for slot in slots), scores.polarity.accuracy]
        print(f"| {title} | {' | '.join(f'{100 * figure:.1f}' for figure in figures)} |")
    for title, given in (("opinions", False), ("given aspects", True)):
        found = list(analyzer.analyze_many(reviews, given_aspects=given))
        print(f"calibration error of {title}: {calibration_error(outcomes(reviews, found)):.3f}")


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("gold", type=Path)
    arguments.add_argument("--domain", required=True)
    arguments.add_argument("--fp32", type=Path)
    main(**vars(arguments.parse_args()))
