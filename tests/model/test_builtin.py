import functools
import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import aspectra
from aspectra.evaluation.running import evaluate, read_gold
from aspectra.learning.loading import BUILTIN_MODEL
from aspectra.reviews import Opinion, Review, Sentence
from aspectra.syntax.builtin.inference import Network
from aspectra.syntax.builtin.parser import BUNDLED_MODEL

load = functools.cache(aspectra.load)
MIXED = "The pizza was cold, but our waiter was lovely."
PIZZA, WAITER = ("pizza", "FOOD#QUALITY", "negative"), ("waiter", "SERVICE#GENERAL", "positive")


def brief(review):
    return [(o.target, o.category, o.polarity) for o in review.opinions]


@pytest.mark.parametrize(
    ("domain", "text", "expected"),
    [
        ("restaurant", MIXED, [PIZZA, WAITER]),
        ("restaurant", "the pizza was cold but our waiter was lovely", [PIZZA, WAITER]),
        ("restaurant", "😡 The pizza was cold 😡 but our waiter was lovely 😍", [PIZZA, WAITER]),
        ("restaurant", "The pizza🍕 was cold🥶 but our waiter🧑 was lovely🌸", [PIZZA, WAITER]),
        ("restaurant", "We will never come back.", [(None, "RESTAURANT#GENERAL", "negative")]),
        ("restaurant", "We came on a Tuesday with my parents.", []),
        (
            "laptop",
            "The battery lasts all day.",
            [("battery", "BATTERY#OPERATION_PERFORMANCE", "positive")],
        ),
        ("hotel", "The room was filthy.", [("room", "ROOMS#CLEANLINESS", "negative")]),
        (
            "general",
            "The lens is superb but the strap is flimsy.",
            [("lens", None, "positive"), ("strap", None, "negative")],
        ),
    ],
)
def test_one_model_serves_every_domain(domain, text, expected):
    result = load(domain).analyze(text)
    assert brief(result) == expected
    assert all(o.decided_by == "encoder" and 0 < o.confidence <= 1 for o in result.opinions)


def test_an_opinion_cites_the_words_that_the_rules_agree_on():
    pizza = load("restaurant").analyze(MIXED).opinions[0]
    assert "cold" in [MIXED[evidence.start : evidence.end] for evidence in pizza.evidence]


def test_given_aspects_follow_their_own_target():
    aspects = (
        Opinion("waiter", 28, 34, WAITER[1]),
        Opinion("pizza", 4, 9),
        Opinion(category=PIZZA[1]),
    )
    result = load("restaurant").analyze(Review("1", MIXED, opinions=aspects), given_aspects=True)
    assert [o.polarity for o in result.opinions] == ["positive", "negative", "negative"]


@pytest.mark.parametrize("is_given_whole", [False, True])
def test_a_sentence_of_a_thousand_words_is_read_to_its_end(is_given_whole):
    text = "we walked down the road and " * 170 + "the tiramisu was dreadful"
    review = Review("1", text, sentences=(Sentence(0, len(text)),) * is_given_whole)
    assert ("tiramisu", "FOOD#QUALITY", "negative") in brief(load("restaurant").analyze(review))


def test_a_result_depends_on_neither_its_batch_nor_the_threads():
    texts = [MIXED, "Great wine list!", "", "so so " * 40, "Rude staff. Lovely view."]
    together = list(aspectra.load("restaurant", threads=2).analyze_many(texts))
    alone = [aspectra.load("restaurant", threads=1).analyze(text) for text in texts]
    assert [replace(review, id="1") for review in together] == alone


def own_domain(folder, entry, extends="restaurant", categories=""):
    (folder / "domain.yaml").write_text(
        f"extends: {extends}\ncategories: [{categories}]\nlexicons: .\n"
    )
    (folder / "mine.yaml").write_text(f"part_of: targets\nentries:\n  - {entry}\n")
    return aspectra.load(folder)


def test_a_force_has_the_last_word(tmp_path):
    result = own_domain(tmp_path, "{words: pizza, force: {polarity: positive}}").analyze(MIXED)
    assert brief(result) == [("pizza", "FOOD#QUALITY", "positive"), WAITER]
    assert [o.decided_by for o in result.opinions] == ["lexicon:mine", "encoder"]


def test_a_veto_has_the_last_word(tmp_path):
    assert brief(own_domain(tmp_path, "{words: pizza, veto: opinion}").analyze(MIXED)) == [WAITER]


def test_a_new_category_takes_effect_at_once(tmp_path):
    analyzer = own_domain(
        tmp_path, "{words: parking, entity: PARKING}", categories="PARKING#GENERAL"
    )
    result = analyzer.analyze("The parking was awful, but our waiter was lovely.")
    assert brief(result) == [("parking", "PARKING#GENERAL", "negative"), WAITER]
    assert [o.decided_by for o in result.opinions] == ["described", "encoder"]


def test_in_a_domain_of_its_own_the_lexicons_give_the_categories(tmp_path):
    analyzer = own_domain(tmp_path, "{words: lens, entity: OPTICS}", "general", "OPTICS")
    (opinion,) = analyzer.analyze("The lens is superb.").opinions
    assert (opinion.target, opinion.category, opinion.decided_by) == ("lens", "OPTICS", "encoder")


def test_min_confidence_filters_opinions_and_the_summary():
    def run(*options):
        text = f"{MIXED} The rest was sort of what you might expect, I suppose, for a place."
        command = [sys.executable, "-m", "aspectra", "analyze", text, "--domain", "restaurant"]
        return json.loads(subprocess.check_output([*command, *options]))

    everything = run()["opinions"]
    bar = max(opinion["confidence"] for opinion in everything)
    result = run("--min-confidence", str(bar))
    assert len(everything) > len(result["opinions"]) > 0
    assert result["opinions"] == [o for o in everything if o["confidence"] >= bar]
    assert set(result["summary"]) == {o["category"] for o in result["opinions"]}


@pytest.mark.parametrize("folder", [BUILTIN_MODEL, BUNDLED_MODEL])
def test_weights_cannot_overflow_on_a_cpu_without_vnni(folder):
    """There, two products of a weight and an activation of up to 255 are added in 16 bits."""
    onnx = pytest.importorskip("onnx")
    (path,) = folder.rglob("network.onnx")
    tensors = map(onnx.numpy_helper.to_array, onnx.load(path).graph.initializer)
    weights = [tensor for tensor in tensors if tensor.dtype == np.int8 and tensor.ndim == 2]
    weights = sorted(weights, key=len)[:-1]  # the table of word pieces is only looked up
    assert len(weights) > 20
    assert max(np.abs(tensor.astype(int)).max() for tensor in weights) * 255 * 2 < 2**15


def test_polarity_follows_its_target_on_sentences_kept_out_of_training(data):
    gold = read_gold(data / "labelled/mams-atsa-val.xml.gz", print)
    assert evaluate(load("restaurant"), gold).polarity.accuracy > 0.8


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("The soup is not only good but delicious.", "positive"),
        ("I can't recommend the soup enough.", "positive"),
        ("The soup never disappoints.", "positive"),
        ("Ice cold beer and a great view. The fries could have been better.", "negative"),
        ("The soup couldn't have been better.", "positive"),
        ("The soup used to be great.", "negative"),
        ("The beer was cold.", "positive"),
        ("The beer was not cold.", "negative"),
    ],
)
def test_idioms_come_out_right_with_the_shipped_rules(text, polarity):
    assert load("restaurant").analyze(text).opinions[-1].polarity == polarity


def test_a_network_without_the_loop_is_refused_as_it_loads():
    helper = pytest.importorskip("onnx.helper")
    given, taken = ([helper.make_tensor_value_info(name, 1, [1])] for name in "xy")
    graph = helper.make_graph([helper.make_node("Identity", "x", "y")], "plain", given, taken)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    with pytest.raises(ValueError, match="does not take lists"):
        Network(model.SerializeToString())
