import subprocess
import sys
from dataclasses import replace

import pytest

from aspectra.domains.loading import load_domain
from aspectra.learning.conformance import check_learner
from aspectra.learning.presets import load_preset
from aspectra.learning.samples import FOOD, SERVICE, sample_reviews
from aspectra.learning.training import Trainer
from aspectra.reviews import Opinion
from aspectra_learners.linear_pairing import Chances, Thresholds, best_thresholds

PRICES = "FOOD#PRICES"
SOUP = Opinion("soup", 4, 8)
MIXED = "The pizza was tasty but the waiter was rude."


@pytest.fixture
def fast(builtin_parser):
    return Trainer(load_preset("fast"), load_domain("restaurant"), builtin_parser, threads=1)


def said(opinions):
    return {(opinion.target, opinion.category, opinion.polarity) for opinion in opinions}


def test_keeps_the_contract_with_words_alone():
    check_learner("linear", {"features": ["ngrams"]})


def test_a_target_takes_the_categories_that_suit_it_and_the_rest_are_implicit():
    chances = Chances(
        {FOOD: 0.9, PRICES: 0.6, SERVICE: 0.5}, [(SOUP, {FOOD: 0.6, PRICES: 0.35, SERVICE: 0.05})]
    )
    assert said(chances.opinions(Thresholds(0.4, 0.3))) == {
        ("soup", FOOD, None),
        ("soup", PRICES, None),
        (None, SERVICE, None),
    }


def test_a_doubtful_target_without_a_likely_category_is_left_out():
    sure, doubtful = (
        Chances({FOOD: 0.1}, [(replace(SOUP, confidence=confidence), {FOOD: 0.9})])
        for confidence in (0.9, 0.3)
    )
    assert said(sure.opinions(Thresholds())) == {("soup", FOOD, None)}
    assert not doubtful.opinions(Thresholds())


def test_the_threshold_parts_the_true_from_the_false():
    held_out = [(Chances({FOOD: 0.17, SERVICE: 0.12}, []), [Opinion(category=FOOD)])]
    assert best_thresholds(held_out).category == 0.15


def test_fast_gives_each_target_its_own_category_and_polarity(fast):
    found = fast.train(sample_reviews()).analyzer.analyze(MIXED)
    assert said(found.opinions) == {("pizza", FOOD, "positive"), ("waiter", SERVICE, "negative")}


def test_fast_learns_from_gold_without_targets(fast):
    bare = {"target": None, "start": None, "end": None}
    gold = [
        replace(review, opinions=tuple(replace(opinion, **bare) for opinion in review.opinions))
        for review in sample_reviews()
    ]
    found = fast.train(gold).analyzer.analyze("The waiter was rude.")
    assert said(found.opinions) == {("waiter", SERVICE, "negative")}


def test_a_saved_fast_model_needs_neither_torch_nor_scikit_learn(fast, tmp_path):
    fast.train(sample_reviews()).save(tmp_path / "model")
    script = (
        "import aspectra, sys;"
        f"assert aspectra.load(model=sys.argv[1]).analyze({MIXED!r}).opinions;"
        "assert not {'torch', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "model"], check=True)
