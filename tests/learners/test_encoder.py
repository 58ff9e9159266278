import json
import subprocess
import sys

import pytest

from aspectra import load
from aspectra.errors import SetupError
from aspectra.formats.writing import write_results
from aspectra.learning.contract import TASKS, Context
from aspectra.learning.registry import make_learner
from aspectra.learning.samples import sample_reviews
from aspectra.learning.training import examples_of
from tests.support.tiny_encoder import write_tiny_encoder


@pytest.mark.parametrize("kind", ["bert", "roberta", "distilbert"])
def test_any_encoder_in_a_folder_gives_a_model_that_runs_without_torch(tmp_path, kind):
    settings = write_tiny_encoder(tmp_path / "encoder", kind)
    preset = {"learners": [{"learner": "encoder", "tasks": TASKS, "settings": settings}]}
    (tmp_path / "preset.yaml").write_text(json.dumps(preset))
    write_results(sample_reviews(), tmp_path / "gold.jsonl")
    command = "train gold.jsonl --preset preset.yaml --domain restaurant --held-out 0 -o model"
    subprocess.run([sys.executable, "-m", "aspectra", *command.split()], cwd=tmp_path, check=True)
    use = (
        "import sys, aspectra;"
        "(o,) = aspectra.load(model='model').analyze('The waiter was rude.').opinions;"
        "print(o.target, o.category, o.polarity, o.decided_by, 'torch' in sys.modules)"
    )
    shown = subprocess.check_output([sys.executable, "-c", use], cwd=tmp_path, text=True)
    assert shown.split() == ["waiter", "SERVICE#GENERAL", "negative", "encoder", "False"]


def test_a_folder_without_an_encoder_is_a_clear_error(tmp_path):
    pytest.importorskip("transformers")
    with pytest.raises(SetupError, match="Cannot load the encoder"):
        make_learner("encoder", {"encoder": str(tmp_path)}).fit([], Context(frozenset(TASKS)))


def test_without_the_engines_features_it_learns_and_answers_the_same_each_time(tmp_path):
    learner = make_learner("encoder", write_tiny_encoder(tmp_path) | {"features": [], "epochs": 30})
    rules = load("restaurant", "rules")
    learner.fit(examples_of(rules, sample_reviews()), Context(frozenset(TASKS)))

    def targets():
        sentences = [example.sentence for example in examples_of(rules, sample_reviews())]
        return learner.predict("target", sentences, [[] for _ in sentences])

    first = targets()
    assert {"soup", "waiter"} <= {opinion.target for own in first for opinion in own}
    assert targets() == first


def test_smoothing_shrinks_an_outlier_and_keeps_the_result(tmp_path):
    write_tiny_encoder(tmp_path)
    import torch
    from transformers import AutoModel

    from aspectra_learners.encoder.outliers import smooth_outliers

    encoder = AutoModel.from_pretrained(tmp_path).eval().requires_grad_(False)
    layer = encoder.encoder.layer[0]
    layer.attention.output.LayerNorm.bias[3] = 100
    peaks = []
    layer.intermediate.dense.register_forward_pre_hook(lambda _, x: peaks.append(x[0].max()))
    pieces = torch.tensor([[2, 7, 9, 11, 3]])
    before = encoder(pieces).last_hidden_state
    smooth_outliers(encoder, [2, 5, 3])
    assert torch.allclose(encoder(pieces).last_hidden_state, before, atol=1e-4)
    assert peaks[-1] < peaks[0] * 0.8
