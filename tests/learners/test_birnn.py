import subprocess
import sys

import pytest

from aspectra.errors import InputError, SetupError
from aspectra.learning.conformance import check_learner
from aspectra.learning.contract import Context
from aspectra.learning.presets import load_preset
from aspectra.learning.registry import make_learner
from aspectra.learning.samples import FOOD, SERVICE, Labelled, labelled_review
from aspectra.learning.training import examples_of

torch = pytest.importorskip("torch")
pytest.importorskip("safetensors")

from aspectra_learners.recurrent.categories import (  # noqa: E402
    best_threshold,
    review_folds,
    targets,
)

SMALL = {"hidden_size": 16, "max_epochs": 8}
CONTEXT = Context(frozenset({"category"}), threads=1)


def fitted(examples, context=CONTEXT, **settings):
    learner = make_learner("birnn", SMALL | settings)
    learner.fit(examples, context)
    return learner


def categories(learner, examples):
    found = learner.predict("category", [e.sentence for e in examples], [[] for _ in examples])
    return [[opinion.category for opinion in own] for own in found]


def test_it_conforms_with_other_settings():
    check_learner("birnn", SMALL | {"cell": "gru", "features": ["engine"]})


def test_labels_share_a_sentence_and_rare_ones_are_other():
    gold = [["A"], ["A", "B"], ["B", "rare", "rarer"], []]
    assert targets(gold, ["A", "B"]).tolist() == [
        [1, 0, 0, 0],
        [0.5, 0.5, 0, 0],
        [0, 0.5, 0.5, 0],
        [0, 0, 0, 1],
    ]


def test_other_and_none_never_appear(examples):
    common = [e for n, e in enumerate(examples) if n % 2 or "AMBIENCE" not in str(e.opinions)]
    expected = [[o.category for o in e.opinions if o.category in (FOOD, SERVICE)] for e in common]
    assert categories(fitted(common, max_categories=2), common) == expected


def test_the_threshold_has_the_best_f1():
    probabilities = torch.tensor([[0.4, 0.1], [0.3, 0.2], [0.05, 0.02]])
    is_gold = torch.tensor([[True, False], [False, True], [False, False]])
    assert best_threshold(probabilities, is_gold, 2) == pytest.approx(0.15)


def test_folds_keep_reviews_whole():
    assert review_folds([0, 0, 3, 6, 6, 9], 3) == [[0, 1, 5], [2], [3, 4]]
    assert review_folds([4, 4, 8], 3) == [[0, 1], [2]]
    with pytest.raises(InputError, match="single review"):
        review_folds([4, 4], 3)


def test_it_stops_early_and_reports_progress(examples):
    shares = []
    fitted(examples, Context(CONTEXT.tasks, threads=1, progress=shares.append), max_epochs=840)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert len(shares) < 200


def test_prediction_reads_past_max_tokens(analyzer, examples):
    text = "The soup was tasty, " + "the waiter was rude, " * 10
    long = examples_of(analyzer, [labelled_review("1", Labelled(text))])
    assert SERVICE in categories(fitted(examples, max_tokens=5), long)[0]


def test_weights_that_do_not_fit_are_refused(examples, tmp_path):
    fitted(examples, max_epochs=1).save(tmp_path)
    with pytest.raises(SetupError, match="other settings"):
        make_learner("birnn", {"hidden_size": 8}).load(tmp_path, CONTEXT)
    path = tmp_path / "network.safetensors"
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(SetupError, match="damaged"):
        make_learner("birnn", SMALL).load(tmp_path, CONTEXT)


def test_laptops_get_their_column_of_table_1():
    settings = load_preset("bunji").for_domains(["general", "laptop"]).learners[0].settings
    learner = make_learner("birnn", settings)
    assert (learner.cell, learner.max_categories, learner.batch_size) == ("gru", 16, 20)


def test_without_torch_the_preset_loads_and_training_names_the_extra():
    script = (
        "import sys; sys.modules['torch'] = None\n"
        "from aspectra.learning import presets, registry\n"
        "presets.load_preset('bunji'); registry.make_learner('birnn', {}).fit([], None)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "The 'birnn' learner needs the 'train' extra" in result.stderr
