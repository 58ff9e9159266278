"""The restaurant-name rules find whole names, and nothing else that is capitalised."""

from pathlib import Path

import pytest

from aspectra.domains.loading import load_domain
from aspectra.syntax.graph import Graph
from aspectra.syntax.parsers import NamedParser


@pytest.fixture(scope="module")
def domain():
    return load_domain("restaurant")


@pytest.fixture(scope="module")
def names(domain):
    parser = NamedParser()

    def find(text):
        (tree,) = parser.parse([text])[0]
        graph = Graph(tree)
        spans = [a.span for a in domain.rule_set.annotate(graph).labelled("restaurant_name")]
        return {text[slice(*graph.characters(span.start, span.end))] for span in spans}

    return find


def test_there_are_fifteen_rules_as_in_the_paper(domain):
    rules = [rule for rule in domain.rules if Path(rule.place.path).name == "names.yaml"]
    assert len(rules) == 15
    for rule in rules:
        assert [emission.label for emission in rule.emit] == ["restaurant_name"]
        assert rule.description and rule.examples and rule.counterexamples


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("We visited Casa Lupita.", "Casa Lupita"),
        ("Casa Lupita was visited by all of us.", "Casa Lupita"),
        ("We parked the car and visited Casa Lupita.", "Casa Lupita"),
        ("We want to visit Casa Lupita.", "Casa Lupita"),
        ("We ate at Marlowe's on Friday.", "Marlowe's"),
        ("We ate at Marlowe\u2019s on Friday.", "Marlowe\u2019s"),
        ("We ate at Smith and Marlowe last week.", "Smith and Marlowe"),
        ("We ate at Marlowe's Pizza.", "Marlowe's Pizza"),
        ("We went to the Copper Kettle in Boston.", "Copper Kettle"),
        ("We tried the Boston Grill.", "Boston Grill"),
        ("Golden Lantern is a small restaurant.", "Golden Lantern"),
    ],
)
def test_finds_the_whole_name(names, text, name):
    assert names(text) == {name}


@pytest.mark.parametrize(
    "text",
    [
        "We visited San Francisco.",
        "We went to the Lower East Side.",
        "We drove to Orchard Street.",
        "We tried Chicken Tikka.",
        "We loved the Godfather.",
        "We love Thanksgiving.",
        "We came on Sunday.",
        "We love Chef Marco.",
        "Marco is a good waiter.",
        "We ordered from Grubhub.",
    ],
)
def test_leaves_other_names_alone(names, text):
    assert names(text) == set()
