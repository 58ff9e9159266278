import pickle
import sys
from importlib.resources import files
from shutil import make_archive

import pytest
import yaml

import aspectra
from aspectra.learning.samples import sample_reviews
from tests.support.domains import DINER_LEXICONS, DINER_MANIFEST, DINER_RULES, write_diner

DINER = {
    **yaml.safe_load(DINER_MANIFEST),
    **yaml.safe_load(DINER_RULES),
    "lexicons": {name: yaml.safe_load(text) for name, text in DINER_LEXICONS.items()},
}
TEXT = "The soup was cold. The beer was cold. It was not awful."


@pytest.fixture
def load(builtin_parser):
    return lambda domain, model="rules": aspectra.load(domain, model, builtin_parser)


def test_a_dict_is_the_same_domain_as_its_files_and_pickles(load, tmp_path):
    expected = load(write_diner(tmp_path)).analyze(TEXT)
    assert [o.polarity for o in expected.opinions] == ["negative", "positive", "positive"]
    assert pickle.loads(pickle.dumps(load(DINER))).analyze(TEXT) == expected


def test_a_dict_extends_a_folder(load, tmp_path):
    domain = {"extends": write_diner(tmp_path), "disable": ["denied"]}
    assert load(domain).analyze(TEXT).opinions[-1].polarity == "negative"


def test_faults_in_a_dict_are_named_by_their_keys(load):
    domain = {
        "rules": [
            {"id": "a", "match": {"w": {"lexicon": "dishs"}}, "emit": {"label": "x", "span": "w"}}
        ],
        "lexicons": {"dishes": {"entries": ["pho", {"words": "bun", "polarity": "god"}]}},
    }
    with pytest.raises(aspectra.DomainError) as caught:
        load(domain)
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == str(caught.value)
    assert [problem.partition(": ")[0] for problem in error.problems] == [
        "<dict>:lexicons.dishes.entries[1].polarity",
        "<dict>:rules[0].match.w.lexicon",
    ]


def test_a_dict_that_holds_itself_is_refused(load):
    domain = {}
    domain["rules"] = [domain, domain]
    with pytest.raises(aspectra.DomainError, match="holds itself"):
        load(domain)


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_domain_in_a_package(load, tmp_path, monkeypatch, is_zipped):
    package = tmp_path / "site" / "menus"
    expected = load(write_diner(package / "diner")).analyze(TEXT)
    write_diner(package / "broken", "rules: [{id: x}]")
    (package / "__init__.py").touch()
    site = make_archive(package.parent, "zip", package.parent) if is_zipped else package.parent
    monkeypatch.syspath_prepend(site)
    resources = files("menus")
    del sys.modules["menus"]
    assert load(resources / "diner").analyze(TEXT) == expected
    with pytest.raises(aspectra.DomainError, match=r"/menus/broken/rules/more\.yaml:1"):
        load(resources / "broken")


def test_a_model_trained_in_a_dict_loads_when_that_is_given_again(load, builtin_parser, tmp_path):
    gold = sample_reviews()
    trained = aspectra.train(gold[10:], tmp_path / "model", domain=DINER, parser=builtin_parser)
    scores = aspectra.evaluate(trained, gold[:10])
    assert scores.target.f1 > aspectra.evaluate(load(DINER), gold[:10]).target.f1
    assert aspectra.evaluate(load(DINER, tmp_path / "model"), gold[:10]) == scores
    assert aspectra.evaluate(pickle.loads(pickle.dumps(trained)), gold[:10]) == scores
    with pytest.raises(aspectra.DomainError, match="given as a dict"):
        load(None, tmp_path / "model")
