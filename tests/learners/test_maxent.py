from typing import get_args

import pytest

from aspectra.analysis.analyzer import Analyzer
from aspectra.domains.loading import load_domain
from aspectra.errors import SetupError
from aspectra.knowledge.vectors.loading import load_vectors
from aspectra.learning.conformance import check_learner
from aspectra.learning.registry import make_learner
from aspectra.learning.samples import Labelled, labelled_review
from aspectra.learning.training import examples_of
from aspectra_learners.maxent_features import AspectDescriber, Group


@pytest.fixture(scope="module")
def describe(builtin_parser):
    analyzer = Analyzer(load_domain("general"), builtin_parser)

    def features(text, target, *groups, threshold=0.6, source="builtin"):
        review = labelled_review("1", Labelled(text, [(target, None, None)]))
        sentence, (aspect,), _ = examples_of(analyzer, [review])[0]
        return AspectDescriber(groups, threshold, load_vectors(source)).describe(sentence, aspect)

    return features


def test_keeps_the_contract_with_every_group():
    check_learner("maxent", {"features": get_args(Group)})


@pytest.mark.parametrize(
    ("target", "side", "word"), [("soup", "positive", "delicious"), ("bread", "negative", "bad")]
)
def test_each_target_has_its_own_adjective(describe, target, side, word):
    text = "The soup was delicious, but sadly the bread was bad."
    found = describe(text, target, "adjective", "opinion_dependency", "words")
    assert {f"adjective {side}", f"depends on {side}", f"adjective={word}"} <= set(found)


def test_an_adjective_inside_the_target_is_no_opinion(describe):
    assert describe("We had the hot dog.", "hot dog", "adjective") == {"no adjective": 1}


def test_an_implicit_target_depends_on_the_whole_sentence(describe):
    text = "I think that it was delicious."
    assert describe(text, None, "opinion_dependency") == {"depends on positive": 1}
    assert describe(text, None, "opinion_dependency", threshold=0.9) == {}


def test_only_an_unlisted_adjective_borrows_from_the_nearest_word(describe, tmp_path):
    path = tmp_path / "vectors.txt"
    path.write_text("delicious 1 0\nbad 0 1\nsucky 0.6 0.8\n")
    borrowed = describe("The soup was very sucky.", "soup", "similarity", source=path)
    assert borrowed == {"nearest listed word negative": pytest.approx(0.8, abs=0.01)}
    for word in ("bad", "blorfy"):  # listed, and without a vector
        assert describe(f"The soup was very {word}.", "soup", "similarity", source=path) == {}


def test_negation_is_optional_and_reverses_the_adjective(describe):
    text = "The soup was not delicious."
    assert "adjective positive" in describe(text, "soup", "adjective")
    found = describe(text, "soup", "adjective", "words", "negation")
    assert {"adjective negative", "adjective=not delicious"} <= set(found)
    assert found["negation nearby"] == 1


def test_punctuation_and_engine_groups(describe):
    text = "The soup was awful!"
    assert describe(text, "soup", "punctuation") == {"punctuation=!": 1}
    assert "rules say negative by sentence" in describe(text, "soup", "engine")


def test_an_infinite_c_is_refused():
    with pytest.raises(SetupError, match="setting 'c' of 'maxent'"):
        make_learner("maxent", {"c": float("inf")})
