import pickle

import pytest

from aspectra.learning.presets import load_preset
from aspectra.learning.samples import sample_reviews
from aspectra.learning.training import Trainer
from aspectra.parsing import parsed

BRIEF = {"birnn": {"max_epochs": 2, "hidden_size": 8}, "attention": {"epochs": 1, "hidden_size": 8}}


@pytest.fixture(scope="module")
def gold(builtin_parser):
    return list(parsed(sample_reviews(), builtin_parser))


@pytest.mark.parametrize("name", ["fast", "crf-maxent", "bunji", "bunji-relations"])
def test_a_pickled_model_answers_each_review_as_the_original_does_a_batch(name, analyzer, gold):
    if name.startswith("bunji"):
        pytest.importorskip("torch")
        pytest.importorskip("safetensors")
    preset = load_preset(name)
    for index, item in enumerate(preset.learners):
        preset = preset.with_settings(index, BRIEF.get(item.learner, {}))
    original = Trainer(preset, analyzer.domain, analyzer.parser, threads=1).train(gold).analyzer
    copy = pickle.loads(pickle.dumps(original))
    together = original.analyze_batch(gold[:10])
    assert any(review.opinions for review in together)
    assert [copy.analyze_batch([review])[0] for review in gold[:10]] == together
