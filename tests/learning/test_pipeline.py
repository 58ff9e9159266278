from dataclasses import replace

import pytest

from aspectra import load
from aspectra.errors import SetupError
from aspectra.learning.contract import Context
from aspectra.learning.members import Member
from aspectra.learning.pipeline import Pipeline
from aspectra.learning.samples import FOOD, SERVICE
from aspectra.reviews import Opinion
from tests.support.domains import rule_file, write_diner, write_domain
from tests.support.opinions import brief

TEXT = "The soup was tasty. The waiter was rude."
SOUP, WAITER = ("soup", FOOD, "positive", "counting"), ("waiter", SERVICE, "negative", "counting")


@pytest.fixture
def analyze(trainer_of, gold, tmp_path, builtin_parser):
    """With a model that was saved before the test edits its domain."""
    trainer_of().train(gold).save(tmp_path / "model")
    return lambda text=TEXT, **options: brief(
        load(model=tmp_path / "model", parser=builtin_parser).analyze(text, **options)
    )


@pytest.mark.parametrize(
    ("action", "soup"),
    [
        ("emit: {label: new, span: dish}", [SOUP]),
        ("force: {target: dish, polarity: negative}", [("soup", FOOD, "negative", "mine")]),
        (
            "force: {target: dish, category: FOOD#PRICES}",
            [("soup", "FOOD#PRICES", "positive", "mine")],
        ),
        ("veto: {target: dish}", []),
    ],
)
def test_a_new_rule_has_the_last_word(analyze, tmp_path, action, soup):
    assert analyze() == [SOUP, WAITER]
    write_diner(
        tmp_path / "diner", rule_file(f"id: mine, match: {{dish: {{word: soup}}}}, {action}")
    )
    assert analyze() == [*soup, WAITER]


def test_it_works_when_every_rule_is_gone(analyze, tmp_path):
    write_domain(
        tmp_path / "diner", "", (tmp_path / "diner/domain.yaml").read_text().split("\nrules")[0]
    )
    assert analyze() == [SOUP, WAITER]


def test_a_new_category_and_its_lexicon_work_at_once(analyze, tmp_path):
    text = "The music was awful. The soup was tasty."
    assert analyze(text) == [("music", "AMBIENCE#GENERAL", "negative", "counting"), SOUP]
    write_diner(
        tmp_path / "diner", band="{part_of: targets, entries: [{words: music, entity: BAND}]}"
    )
    manifest = tmp_path / "diner" / "domain.yaml"
    manifest.write_text(
        manifest.read_text().replace("categories: [", "categories: [BAND#GENERAL, ")
    )
    assert analyze(text) == [("music", "BAND#GENERAL", "negative", "said-of"), SOUP]


class Answering:
    def __init__(self, answer):
        self.answer = answer

    def predict(self, task, sentences, given):
        return [self.answer(own) for own in given]


def with_learners(analyzer, **answers):
    members = [
        Member(f"my-{task}", {}, Answering(answer), Context(frozenset({task})))
        for task, answer in answers.items()
    ]
    return replace(analyzer, model=Pipeline(members, frozenset(analyzer.domain.categories.names)))


@pytest.mark.parametrize("is_tied", [True, False])
def test_every_stage_shares_the_credit_and_the_doubt(diner, is_tied):
    analyzer = with_learners(
        diner(),
        target=lambda _: [Opinion("soup", 4, 8, confidence=0.5)],
        category=lambda g: [replace(g[0] if is_tied else Opinion(), category=FOOD, confidence=0.5)],
        polarity=lambda g: [replace(g[0], polarity="neutral", confidence=0.5)],
    )
    result = analyzer.analyze("The soup was tasty.")
    assert brief(result) == [("soup", FOOD, "neutral", "my-target+my-category+my-polarity")]
    assert result.opinions[0].confidence == 0.125


def test_a_learner_never_sees_the_polarity_of_a_given_aspect(diner, gold):
    analyzer = with_learners(
        diner(),
        polarity=lambda given: [replace(o, polarity=o.polarity or "neutral") for o in given],
    )
    assert {o.polarity for o in analyzer.analyze(gold[0], given_aspects=True).opinions} == {
        "neutral"
    }


def test_a_learners_wrong_offsets_never_reach_a_result(diner):
    analyzer = with_learners(diner(), target=lambda _: [Opinion("soup", 0, 4)])
    with pytest.raises(SetupError, match="'my-target' breaks its contract for target: offsets"):
        analyzer.analyze("The soup was tasty.")
