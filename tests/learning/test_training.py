import pickle
from dataclasses import replace
from importlib.resources import files

import pytest

from aspectra.errors import AspectraError, InputError
from aspectra.learning.ablation import ablate
from aspectra.learning.features import token_features
from aspectra.learning.samples import FOOD, Labelled, labelled_review
from aspectra.learning.search import search
from aspectra.learning.validation import Validation, fold_splits, held_out_split
from aspectra.reviews import Review, Verdict
from tests.learning.counting import EVERY_TASK

TWO_LEARNERS = """\
learners:
  - learner: counting
    tasks: target
    settings: {features: [words], bar: 0.5}
    by_domain: {diner: {bar: 1.0}}
    search: {bar: [1.0, 0.999, 0.6]}
  - {learner: counting, tasks: polarity}
"""


def changed(gold, **fields):
    return [replace(r, opinions=tuple(replace(o, **fields) for o in r.opinions)) for r in gold]


def listed_words(sentence):
    described = zip(sentence.graph.tokens, token_features(sentence), strict=True)
    return {token.word for token, names in described if "lexicon=gold_targets" in names}


def test_no_review_sees_its_own_targets_in_the_gold_lexicon(trainer_of, gold, fits):
    rare = labelled_review("x", Labelled("The okra was bland.", [("okra", FOOD, "negative")]))
    trained = trainer_of(EVERY_TASK + "gold_lexicon: {}").train([*gold, rare])
    examples = fits[0][1]
    in_training = {word for example in examples for word in listed_words(example.sentence)}
    assert "music" in in_training
    assert "okra" not in in_training
    assert [e.review for e in examples if "okra" in e.sentence.text] == [len(gold)]
    [[in_use]] = trained.analyzer.annotate_many(["We had okra."])
    assert listed_words(in_use.sentences[0]) == {"okra"}


def test_held_out_targets_stay_out_of_the_gold_lexicon(trainer_of, gold):
    rare = labelled_review("x", Labelled("The okra was bland.", [("okra", FOOD, "negative")]))
    splits = fold_splits([*gold, rare], 2, seed=0)
    folds = Validation.of(trainer_of(EVERY_TASK + "gold_lexicon: {}"), splits).folds
    assert ["okra" in fold.model.lexicon for fold in folds] == [rare in s.training for s in splits]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda gold: gold[:2], r"Only \d gold opinions have a target; training needs 10"),
        (lambda gold: changed(gold, polarity="positive"), "Every gold polarity is 'positive'"),
        (lambda gold: changed(gold, category=FOOD), "Every gold category is 'FOOD#QUALITY'"),
        (lambda gold: [replace(r, opinions=()) for r in gold], "marks no opinions"),
        (lambda _: [Review("1", "Fine.", verdicts=(Verdict(FOOD, None),))], "only whole reviews"),
    ],
)
def test_unusable_data_is_refused_before_any_training(trainer_of, gold, fits, spoil, message):
    preset = """learners: [{learner: counting, tasks: target},
                           {learner: counting, tasks: [category, polarity]}]"""
    with pytest.raises(InputError, match=message):
        trainer_of(preset).train(spoil(gold))
    assert not fits


def test_the_rules_serve_a_task_that_the_data_does_not_mark(trainer_of, gold):
    notices = []
    trained = replace(trainer_of(), notify=notices.append).train(changed(gold, category=None))
    assert notices == ["The gold data marks no category, so the rules will supply it."]
    assert trained.analyzer.analyze("The soup was tasty.").opinions[0].category == FOOD


@pytest.mark.parametrize(
    ("learner", "message"),
    [
        ("{learner: countin, tasks: target}", ":1: unknown learner 'countin'"),
        ("{learner: counting, tasks: target, settings: {barr: 1}}", "Did you mean 'bar'"),
        ("{learner: counting, tasks: target, search: {bar: [high]}}", "cannot be 'high'"),
        ("{learner: counting, tasks: target}, {learner: rules, tasks: target}", "given twice"),
        ("{learner: counting, tasks: [target, target]}", "given twice"),
        ("{learner: svm, tasks: target}", "cannot learn target, only polarity"),
    ],
)
def test_a_faulty_preset_is_explained(trainer_of, learner, message):
    with pytest.raises(AspectraError, match=message):
        trainer_of(f"learners: [{learner}]")


def test_splits_are_by_review_seeded_and_keep_repeats_together(gold):
    reviews = [*gold, *(replace(review, id="again") for review in gold[:9])]
    splits = fold_splits(reviews, 4, seed=1)
    assert sorted(r.id for s in splits for r in s.held_out) == sorted(r.id for r in reviews)
    for training, held_out in [*splits, held_out_split(reviews, 0.25, seed=1)]:
        assert len(training) + len(held_out) == len(reviews)
        assert {r.text for r in training}.isdisjoint(r.text for r in held_out)
    assert splits == fold_splits(reviews, 4, seed=1) != fold_splits(reviews, 4, seed=2)
    assert len(held_out_split(gold, 0.5, seed=0).held_out) == len(gold) / 2


def test_scores_come_from_reviews_that_the_learner_never_saw(trainer_of, gold, fits):
    splits = fold_splits(gold, 3, seed=0)
    scores = Validation.of(trainer_of(), splits).scores
    assert scores.polarity.total == sum(len(review.opinions) for review in gold)
    for (_, examples, _), split in zip(fits, splits, strict=True):
        assert {e.sentence.text for e in examples} == {review.text for review in split.training}


def test_search_tries_each_other_value_once_and_keeps_the_best(trainer_of, gold, fits):
    start = Validation.of(trainer_of(TWO_LEARNERS), [held_out_split(gold, 0.3, seed=0)])
    fits.clear()
    best = search(start, trials=50, notify=print)
    assert sorted(learner.bar for learner, _, _ in fits) == [0.6, 0.999]
    assert start.figure("target") == 0 < best.figure("target")
    assert best.trainer.train(gold).manifest.learners[0].settings["bar"] == 0.6


def test_ablation_trains_only_the_learner_that_it_varies(trainer_of, gold, fits):
    whole = Validation.of(trainer_of(TWO_LEARNERS), [held_out_split(gold, 0.3, seed=0)])
    fits.clear()
    [(_, task, with_all, (words, bias))] = ablate(whole)
    assert [(learner.features, set(context.tasks)) for learner, _, context in fits] == [
        (("words",), {"polarity"}),
        (("bias",), {"polarity"}),
    ]
    assert (task, with_all) == ("polarity", whole.figure("polarity"))
    assert words.alone == bias.without > 0.9 > 0.6 > bias.alone == words.without


def test_a_pickled_model_carries_its_learners_and_word_vectors(trainer_of, gold, tmp_path):
    vectors = tmp_path / "vectors.txt"
    vectors.write_text("soup 1 0\nwaiter 0 1\ntasty 1 1\n")
    preset = (files("aspectra_presets") / "fast.yaml").read_text()
    original = trainer_of(f"{preset}\nvectors: vectors.txt\n").train(gold).analyzer
    pickled = pickle.dumps(original)
    vectors.unlink()
    texts = [review.text for review in gold[:20]]
    results = list(pickle.loads(pickled).analyze_many(texts))
    assert results == list(original.analyze_many(texts))
    assert any("linear" in o.decided_by for review in results for o in review.opinions)
