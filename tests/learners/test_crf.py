from typing import get_args

import pytest

from aspectra import load
from aspectra.domains.loading import load_domain
from aspectra.errors import SetupError
from aspectra.knowledge.vectors.loading import load_vectors
from aspectra.learning.conformance import check_learner
from aspectra.learning.presets import load_preset
from aspectra.learning.registry import make_learner
from aspectra.learning.samples import sample_reviews
from aspectra.learning.training import Trainer, examples_of
from aspectra_learners.crf_features import Group, TokenDescriber
from tests.support.trees import review

SENTENCE = (
    "Casa/PROPN/compound>Lupita Lupita/PROPN/nsubj>has has/VERB delicious/ADJ/amod>pizzas "
    "non-fat/ADJ/amod>pizzas pizzas=pizza/NOUN/obj>has"
)


@pytest.fixture(scope="module")
def describe(analyzer):
    sentence = examples_of(analyzer, [review(SENTENCE)])[0].sentence

    def features(group, threshold=0.6, source="builtin"):
        vectors = load_vectors(source)
        rows = TokenDescriber([group], threshold, vectors, vectors.vector("pizza")).describe(
            sentence
        )
        words = (token.word for token in sentence.graph.tokens)
        return {word: set(row) - {"bias"} for word, row in zip(words, rows, strict=True)}

    return features


@pytest.fixture(scope="module")
def trained(builtin_parser):
    trainer = Trainer(load_preset("crf-maxent"), load_domain("general"), builtin_parser)
    return trainer.train(sample_reviews())


def test_keeps_the_contract_with_every_group():
    check_learner("crf", {"features": get_args(Group)})


@pytest.mark.parametrize(
    ("group", "feature", "words"),
    [
        ("opinion_dependency", "opinion is child amod", {"pizzas"}),
        ("pos", "pos=ADJ", {"delicious", "non-fat"}),
        ("centroid", "centroid>=7", {"pizzas"}),
        ("word", "word=casa", {"Casa"}),
        ("capitals_hyphens", "capital", {"Lupita"}),
        ("capitals_hyphens", "hyphenated", {"non-fat"}),
        ("position", "position=2", {"has"}),
        ("named_entity", "name", {"Casa", "Lupita"}),
        ("named_entity", "name continues", {"Lupita"}),
        ("context", "head=pizza", {"delicious", "non-fat"}),
        ("engine", "lexicon=food", {"pizzas"}),
    ],
)
def test_each_group_marks_its_words(describe, group, feature, words):
    assert {word for word, row in describe(group).items() if feature in row} == words


def test_the_threshold_decides_what_an_opinion_word_is(describe):
    assert not any(describe("opinion_dependency", threshold=0.9).values())


def test_an_unknown_word_takes_its_lemmas_vector(describe, tmp_path):
    path = tmp_path / "vectors.txt"
    path.write_text("pizza 1 0\nhas 0 1\ndelicious 0.55 0.835\n")
    assert "centroid>=9" in describe("centroid", source=path)["pizzas"]
    similar = describe("opinion_similarity", source=path)
    assert (len(similar["pizzas"]), len(similar["has"]), len(similar["Casa"])) == (5, 8, 0)


def test_a_saved_model_finds_unseen_targets_and_phrases(trained, tmp_path):
    trained.save(tmp_path / "model")
    text = "The pasta was bland. The dining room was lovely. Then we walked home."
    opinions = load(model=tmp_path / "model", threads=1).analyze(text).opinions
    assert [(o.target, o.polarity, o.decided_by) for o in opinions] == [
        ("pasta", "negative", "crf+maxent"),
        ("dining room", "positive", "crf+maxent"),
    ]
    assert opinions == trained.analyzer.analyze(text).opinions


def test_half_a_surrogate_pair_is_no_obstacle(trained):
    opinions = trained.analyzer.analyze("The soup was tasty \ud83d.").opinions
    assert "soup" in [opinion.target for opinion in opinions]


@pytest.mark.parametrize("settings", [{"features": ["centriod"]}, {"threshold": 2}, {"l2": -1}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(SetupError, match=f"setting '{next(iter(settings))}' of 'crf'"):
        make_learner("crf", settings)
