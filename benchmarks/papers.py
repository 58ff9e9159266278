"""Both papers' figures beside ours, as a Markdown table.

python -m benchmarks.papers DATA [--models FOLDER] [--engine-features]
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from aspectra import load
from aspectra.cli.messages import say
from aspectra.domains.loading import load_domain
from aspectra.errors import AspectraError
from aspectra.evaluation.running import evaluate, read_gold
from aspectra.evaluation.scores import Scores
from aspectra.learning.ablation import feature_groups
from aspectra.learning.members import Member
from aspectra.learning.model_files import check_destination, open_model
from aspectra.learning.presets import Preset, load_preset
from aspectra.learning.training import Trainer
from aspectra.learning.validation import Split, Validation
from benchmarks import singh_ullah
from benchmarks.singh_ullah import PARSER

TRAINING = {
    "restaurant": "semeval2016/ABSA16_Restaurants_Train_SB1_v2.xml",
    "laptop": "semeval2016/ABSA16_Laptops_Train_SB1_v2.xml",
}
TRAINING_2015 = "semeval2015/ABSA-15_Restaurants_Train_Final.xml"
# A title, a domain, its test file, and the organisers' figures for bunji by slot.
TESTS = (
    (
        "Restaurants",
        "restaurant",
        "semeval2016/EN_REST_SB1_TEST.xml.gold",
        {"category": 60.15, "target": 64.88, "pair": 41.11, "U": 81.02, "C": 76.25},
    ),
    (
        "Laptops",
        "laptop",
        "semeval2016/EN_LAPT_SB1_TEST_.xml.gold",
        {"category": 39.59, "U": 70.16, "C": 70.29},
    ),
    (
        "Restaurant reviews",
        "restaurant",
        "semeval2016/EN_REST_SB2_TEST.xml.gold",
        {"category": 79.78, "U": 70.54, "C": 66.58},
    ),
    (
        "Laptop reviews",
        "laptop",
        "semeval2016/EN_LAPT_SB2_TEST.xml.gold",
        {"category": 54.72, "U": 60.00, "C": 62.20},
    ),
)
POLARITY_VARIANTS = ("bunji-constrained", "bunji-relations")
# Which of bunji's two runs, unconstrained or constrained, each preset stands beside.
RUNS = {"bunji": "U", "bunji-constrained": "C", "bunji-relations": "U", "fast": "U"}
DEVIATIONS = """
Deviations from the papers:

- Word vectors: both use word2vec, bunji the 300-dimensional Google News vectors. We use the
  smaller built-in ones.
- Parser: both use Stanford CoreNLP. We use the built-in UD parser.
- Rules and dictionaries are ours, and were written with the 2016 training files at hand.
- C here means that the polarity learner gets no pretrained vectors. The parser is still pretrained.
- The SVM of `bunji-relations` uses the squared hinge, where the paper names a regression loss.
- The paper gives no figure for its relation features alone, so they stand beside its U run.
- Singh and Ullah's splits are not the official ones, and the 2015 laptop files mark no terms. We
  use the official 2015 restaurant and 2014 laptop splits.
- A whole review's given category takes its prevailing polarity, where the paper calls any mix of
  praise and fault a conflict.
- `fast` is in neither paper, and stands beside bunji's figure for comparison.
- Each figure is one run, with one seed. docs/papers.md has each learner's own deviations."""


def model_folder(preset: str, domain: str, data: Path, models: Path) -> Path:
    """Trains the model unless it is there."""
    folder = models / f"{preset}-{domain}"
    if not folder.exists():
        check_destination(folder)
        chosen = load_preset(preset)
        kept: list[Member] = []
        if preset in POLARITY_VARIANTS:
            chosen = _bunji_with_polarity_of(chosen)
            base = open_model(model_folder("bunji", domain, data, models))
            kept = [m for m in base.load().members if "polarity" not in m.context.tasks]
        say(f"Training {folder}")
        trainer = Trainer(chosen, load_domain(domain), PARSER, notify=say)
        trainer.train(read_gold(data / TRAINING[domain], say), kept).save(folder)
    return folder


def _bunji_with_polarity_of(variant: Preset) -> Preset:
    bunji = load_preset("bunji")
    learners = [item for item in bunji.learners if "polarity" not in item.tasks]
    learners += [item for item in variant.learners if "polarity" in item.tasks]
    return variant.model_copy(update={"learners": learners, "gold_lexicon": bunji.gold_lexicon})


def paper_rows(data: Path, models: Path) -> Iterator[tuple[str, str, float, float]]:
    for title, domain, test, paper in TESTS:
        gold = read_gold(data / test, say)
        scores: dict[str, Scores] = {
            preset: evaluate(load(domain, model_folder(preset, domain, data, models), PARSER), gold)
            for preset in ("bunji", *POLARITY_VARIANTS, "fast")
        }
        for slot in (slot for slot in ("category", "target", "pair") if slot in paper):
            for preset in ("bunji", "fast"):
                ours = 100 * getattr(scores[preset], slot).f1
                yield f"{title}: {slot} F1", preset, paper[slot], ours
        for preset, run in RUNS.items():
            ours = 100 * scores[preset].polarity.accuracy
            yield f"{title}: polarity accuracy ({run})", preset, paper[run], ours
    for title, figure, ours in singh_ullah.rows(data):
        yield title, "crf-maxent", figure, ours


def engine_rows(data: Path) -> Iterator[tuple[str, str, float, float]]:
    """Each learner on its own, with the rules serving the other tasks."""
    early = {review.id for review in read_gold(data / TRAINING_2015, say)}
    gold = read_gold(data / TRAINING["restaurant"], say)
    split = Split([r for r in gold if r.id in early], [r for r in gold if r.id not in early])
    domain, seen = load_domain("restaurant"), set()
    for name in ("bunji", "bunji-relations", "crf-maxent", "fast"):
        preset = Trainer(load_preset(name), domain, PARSER).domain_preset
        for item in preset.learners:
            groups = [group for group in feature_groups(item) if group != "engine"]
            if not groups or (key := (item.learner, item.tasks, repr(item.settings))) in seen:
                continue
            seen.add(key)
            say(f"Training {item.learner} of {name}")
            alone = preset.model_copy(update={"learners": (item,)})
            trainer = Trainer(alone.with_settings(0, {"features": groups}), domain, PARSER)
            without = Validation.of(trainer, [split])
            both = without, without.varied(0, {"features": [*groups, "engine"]})
            for task in item.tasks:
                before, after = (100 * validation.figure(task) for validation in both)
                yield f"{item.learner}: {task}", name, before, after


def print_table(headings: str, rows: Iterator[tuple[str, str, float, float]]) -> None:
    lines = [
        f"| {title} | `{preset}` | {first:.2f} | {second:.2f} | {second - first:+.2f} |"
        for title, preset, first, second in rows
    ]
    print(f"| {headings} | Difference |", "|---|---|--:|--:|--:|", *lines, sep="\n")


def main(data: Path, models: Path | None, engine_features: bool) -> None:
    if engine_features:
        print_table("Learner | Preset | Without `engine` | With", engine_rows(data))
        print("\nF1, or accuracy for polarity. The rules were written with these reviews at hand,")
        print("which flatters their features.")
        return
    with TemporaryDirectory() as scratch:
        print_table("Score | Preset | Paper | Ours", paper_rows(data, models or Path(scratch)))
    print(DEVIATIONS)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path)
    arguments.add_argument("--models", type=Path, help="keeps and reuses FOLDER/PRESET-DOMAIN")
    arguments.add_argument("--engine-features", action="store_true", help="what they add instead")
    try:
        main(**vars(arguments.parse_args()))
    except AspectraError as error:
        sys.exit(str(error))
