from typing import get_args

import pytest

from aspectra.learning.conformance import check_learner
from aspectra.learning.presets import load_preset
from aspectra.learning.relation_features import RELATIONS, expression_features, relation_features
from aspectra.learning.samples import FOOD, SERVICE, Labelled, labelled_review
from aspectra.learning.training import examples_of
from aspectra_learners.svm import Group


@pytest.fixture(scope="module")
def aspect(analyzer):
    def read(text, target, category=FOOD):
        review = labelled_review("1", Labelled(text, [(target, category, None)]))
        sentence, (opinion,), _ = examples_of(analyzer, [review])[0]
        return sentence, opinion

    return read


def test_keeps_the_contract_with_every_group():
    check_learner("svm", {"features": get_args(Group)})


@pytest.mark.parametrize(
    ("text", "feature"),
    [
        ("We liked the soup.", "believe positive: entity is Y"),
        ("We did not like the soup.", "negated believe positive: entity is Y"),
        ("The soup needs salt.", "require: entity is X"),
        ("The menu needs a soup.", "require: entity is Y"),
        ("The soup has a horrible smell.", "include: entity is X, negative is Y"),
    ],
)
def test_relations_name_the_entitys_place_and_any_negation(aspect, text, feature):
    assert feature in relation_features(*aspect(text, "soup"))


@pytest.mark.parametrize(
    ("category", "linked"), [(FOOD, "negated positive"), (SERVICE, "positive")]
)
def test_the_lexicons_supply_the_entity_of_an_implicit_target(aspect, category, linked):
    text = "The soup was not tasty, but the waiter was friendly."
    found = expression_features(*aspect(text, None, category))
    assert [name for name in found if "linked" in name] == [
        f"{linked} expression linked to the entity"
    ]


def test_the_relations_are_those_of_the_rule_files(request):
    files = (request.config.rootpath / "rules" / "relations").glob("*.yaml")
    assert sorted(path.stem for path in files) == sorted(RELATIONS)


def test_the_preset_is_bunji_but_for_polarity():
    ours, bunji = (
        load_preset(name).model_dump(exclude={"description"})
        for name in ("bunji-relations", "bunji")
    )
    assert ours["learners"][-1]["learner"] == "svm"
    assert ours | {"learners": ours["learners"][:-1]} == bunji | {
        "learners": bunji["learners"][:-1]
    }
