"""Each relation finds the same X and Y however the sentence is phrased."""

import pytest

from aspectra.domains.loading import load_domain
from aspectra.syntax.graph import Graph
from aspectra.syntax.parsers import NamedParser


@pytest.fixture(scope="module")
def relations():
    rule_set = load_domain("general").rule_set
    parser = NamedParser()

    def find(label, text):
        (tree,) = parser.parse([text])[0]
        found = []
        for annotation in rule_set.annotate(Graph(tree)).labelled(label):
            words = {name: tree[phrase.head].word for name, phrase in annotation.args.items()}
            found.append((words.get("X"), words.get("Y"), annotation.meaning.polarity))
        return found

    return find


PHRASINGS = {
    "believe": [
        ("The guests love the garden.", [("guests", "garden")]),
        ("The garden is loved by the guests.", [("guests", "garden")]),
        ("We love the garden and the pool.", [("We", "garden"), ("We", "pool")]),
        ("The garden that we loved is gone.", [("we", "garden")]),
        ("The view impressed my parents.", [("parents", "view")]),
        ("My parents were impressed by the view.", [("parents", "view")]),
        ("We complained about the noise and the dust.", [("We", "noise"), ("We", "dust")]),
        ("Avoid the basement.", [(None, "basement")]),
        ("I would like a refund.", []),
    ],
    "significant": [
        ("The view is impressive.", [("view", None)]),
        ("The view is considered impressive.", [("view", None)]),
        ("The view and the garden are impressive.", [("view", None), ("garden", None)]),
        ("We had a view that was impressive.", [("view", None)]),
        ("The pool is perfect for children.", [("pool", "children")]),
        ("The door is blue.", []),
    ],
    "require": [
        ("The hotel requires a deposit.", [("hotel", "deposit")]),
        ("A deposit is required by the hotel.", [("hotel", "deposit")]),
        ("The room needs a lamp and a chair.", [("room", "lamp"), ("room", "chair")]),
        ("They sent the cable that the printer needs.", [("printer", "cable")]),
        ("The hotel requires guests to pay in advance.", [("hotel", "pay")]),
        ("A deposit is required.", [(None, "deposit")]),
    ],
    "equivalent": [
        ("The hotel is a castle.", [("hotel", "castle")]),
        ("Most people regard the hotel as a landmark.", [("hotel", "landmark")]),
        ("The hotel is regarded as a landmark.", [("hotel", "landmark")]),
        ("The device is a phone and a camera.", [("device", "phone"), ("device", "camera")]),
        ("We had a room that resembled a cave.", [("room", "cave")]),
        ("The hotel is in a castle.", []),
    ],
    "include": [
        ("The price includes breakfast.", [("price", "breakfast")]),
        ("Breakfast is included in the price.", [("price", "Breakfast")]),
        ("The room has a desk and a sofa.", [("room", "desk"), ("room", "sofa")]),
        ("We booked a room that has a balcony.", [("room", "balcony")]),
        ("The fish is served with rice.", [("fish", "rice")]),
        ("The guests have left.", []),
    ],
    "affect": [
        ("The storm caused a delay.", [("storm", "delay")]),
        ("The delay was caused by a storm.", [("storm", "delay")]),
        ("The noise and the heat ruined our trip.", [("noise", "trip"), ("heat", "trip")]),
        ("I removed the update that caused the crash.", [("update", "crash")]),
        ("The update caused the phone to crash.", [("update", "crash")]),
        ("I bought the extended warranty.", []),
    ],
    "state": [
        ("The clerk said that the pool was cold.", [("clerk", "cold")]),
        ("We were told by the clerk that the pool was cold.", [("clerk", "cold")]),
        ("My wife and I doubt that it works.", [("wife", "works"), ("I", "works")]),
        ("We met a guest who said that the pool was cold.", [("guest", "cold")]),
        ("We found the key.", []),
    ],
}


@pytest.mark.parametrize(
    ("label", "text", "expected"),
    [(label, *case) for label, cases in PHRASINGS.items() for case in cases],
)
def test_arguments(relations, label, text, expected):
    assert [(x, y) for x, y, _ in relations(label, text)] == expected


@pytest.mark.parametrize(
    ("label", "text", "polarity"),
    [
        ("believe", "We like the garden.", "positive"),
        ("believe", "We do not like the garden.", "positive"),  # negation is its own relation
        ("believe", "We avoid the garden.", "negative"),
        ("believe", "The noise annoyed us.", "negative"),
        ("significant", "The view is impressive.", "positive"),
        ("significant", "The view is terrible.", "negative"),
        ("significant", "The view is important.", None),
        ("affect", "The fan increases the noise.", "positive"),
        ("affect", "The curtains reduce the noise.", "negative"),
        ("affect", "The fan causes the noise.", None),
    ],
)
def test_polarity_is_the_cues_own(relations, label, text, polarity):
    assert [found for *_, found in relations(label, text)] == [polarity]
