"""Each scoring rule, on cases small enough to count in one's head."""

import json
from dataclasses import replace

import pytest

from aspectra.errors import InputError
from aspectra.evaluation.scores import Counts, PolarityCounts, score, tally_sentence
from aspectra.reviews import Opinion, Polarity, Review, Sentence, Verdict

TEXT = "Good soup, bad bread.\nSlow staff.\nI am a nurse."
SENTENCES = (Sentence(0, 21), Sentence(22, 33), Sentence(34, 47))


def opinion(
    target: str | None,
    category: str | None,
    polarity: Polarity | None = "positive",
    sentence: int = 0,
) -> Opinion:
    if target is None:
        return Opinion(category=category, polarity=polarity, sentence=sentence)
    start = TEXT.index(target)
    sentence = TEXT.count("\n", 0, start)
    return Opinion(target, start, start + len(target), category, polarity, sentence=sentence)


def review(*opinions: Opinion) -> Review:
    return Review("1", TEXT, sentences=SENTENCES, opinions=opinions, dialect="semeval-sentences")


def review_2014(*opinions: Opinion) -> Review:
    return replace(review(*opinions), dialect="semeval-2014")


def whole_review(*verdicts: tuple[str, Polarity]) -> Review:
    labelled = tuple(Verdict(*verdict) for verdict in verdicts)
    return replace(review(), verdicts=labelled, dialect="semeval-reviews")


SOUP = opinion("soup", "FOOD")
BREAD = opinion("bread", "FOOD", "negative")
STAFF = opinion("staff", "SERVICE", "negative")


def test_precision_recall_and_f1() -> None:
    counts = Counts(right=1, predicted=2, gold=4)
    assert (counts.precision, counts.recall, counts.f1) == (0.5, 0.25, 1 / 3)


def test_empty_counts_score_zero() -> None:
    assert (Counts().precision, Counts().recall, Counts().f1) == (0, 0, 0)
    assert PolarityCounts().accuracy == 0


def test_a_category_counts_once_a_sentence() -> None:
    found = [SOUP, SOUP, opinion("bread", "PRICE")]
    assert tally_sentence([SOUP, BREAD], found).category == Counts(1, 2, 1)


def test_targets_are_a_set_of_exact_spans_without_implicit_ones() -> None:
    gold = [SOUP, opinion("soup", "PRICE"), BREAD, opinion(None, "SERVICE")]
    found = [opinion("soup", "DRINKS"), opinion("bad bread", "FOOD"), opinion(None, "SERVICE")]
    assert tally_sentence(gold, found).target == Counts(1, 2, 2)


def test_a_target_at_the_start_of_the_text_is_not_implicit() -> None:
    first_word = [opinion("Good", "FOOD")]
    assert tally_sentence(first_word, first_word).target == Counts(1, 1, 1)


def test_pairs_keep_implicit_targets_and_duplicates() -> None:
    implicit = opinion(None, "FOOD")
    gold = [implicit, implicit, SOUP, BREAD]
    found = [implicit, SOUP, SOUP, SOUP, opinion("bread", "PRICE")]
    assert tally_sentence(gold, found).pair == Counts(2, 5, 4)


def test_an_opinion_without_a_category_is_only_a_target() -> None:
    tally = tally_sentence([SOUP], [opinion("soup", None)])
    assert (tally.category, tally.target, tally.pair) == ((0, 0, 1), (1, 1, 1), (0, 0, 1))


def test_a_category_on_the_wrong_sentence_is_wrong() -> None:
    scores = score([review(SOUP)], [review(opinion(None, "FOOD", sentence=1))])
    assert scores.category == scores.by_category["FOOD"] == Counts(0, 1, 1)


def test_gold_without_sentences_is_one_unit() -> None:
    gold = Review("1", TEXT, opinions=(SOUP, opinion(None, "FOOD", sentence=2)))
    scores = score([gold], [review(opinion(None, "FOOD", sentence=1))])
    assert (scores.category, scores.pair) == ((1, 1, 1), (1, 1, 2))


def test_out_of_scope_sentences_are_skipped() -> None:
    sentences = (*SENTENCES[:2], SENTENCES[2]._replace(out_of_scope=True))
    gold = replace(review(SOUP, opinion("nurse", "SERVICE")), sentences=sentences)
    found = review(SOUP, opinion("nurse", "PRICE"), opinion(None, "FOOD", sentence=2))
    assert score([gold], [found]) == score([review(SOUP)], [review(SOUP)])


def test_predictions_split_differently_are_placed_by_offset() -> None:
    gold = review(BREAD, STAFF, opinion(None, "PRICE", sentence=1))
    found = replace(
        review(replace(BREAD, sentence=1), replace(STAFF, sentence=2), opinion(None, "PRICE")),
        sentences=(Sentence(0, 10), Sentence(11, 21), *SENTENCES[1:]),
    )
    assert score([gold], [found]).pair == Counts(2, 3, 3)
    corrected = replace(found, opinions=(*found.opinions[:2], opinion(None, "PRICE", sentence=2)))
    assert score([gold], [corrected]).pair == Counts(3, 3, 3)


def test_predictions_without_sentences_use_the_gold_numbering() -> None:
    gold = review(SOUP, opinion(None, "PRICE", sentence=1))
    assert score([gold], [Review("1", TEXT, opinions=gold.opinions)]).pair == Counts(2, 2, 2)


@pytest.mark.parametrize("sentence", [3, -1])
def test_an_opinion_on_an_unknown_sentence_is_an_error(sentence: int) -> None:
    stray = opinion(None, "FOOD", sentence=sentence)
    found = Review("1", TEXT, opinions=(stray,), origin="out.jsonl:4")
    with pytest.raises(InputError, match=rf"out\.jsonl:4: review '1' .* sentence {sentence},"):
        score([review(SOUP)], [found])


def test_unlabelled_gold_is_an_error() -> None:
    with pytest.raises(InputError, match="marks no opinions"):
        score([review()], [review(SOUP)])


def test_polarity_of_given_aspects_does_not_depend_on_extraction() -> None:
    judged = review(SOUP, replace(BREAD, polarity="neutral"), STAFF)
    scores = score([review(SOUP, BREAD, STAFF)], [review()], [judged])
    assert scores.polarity == PolarityCounts(right=2, total=3, matched=3)
    assert scores.pair == scores.triple == Counts(0, 0, 3)


def test_unmatched_gold_opinions_have_the_wrong_polarity() -> None:
    found = review(replace(BREAD, polarity="positive"), SOUP, replace(STAFF, category="PRICE"))
    scores = score([review(SOUP, BREAD, STAFF)], [found])
    assert scores.polarity == PolarityCounts(right=1, total=3, matched=2)


def test_opinions_on_one_aspect_are_matched_once_and_in_order() -> None:
    disliked = replace(SOUP, polarity="negative")
    gold = [review(SOUP, disliked)]
    assert score(gold, [review(SOUP, disliked)]).polarity == (2, 2, 2)
    assert score(gold, [review(disliked, SOUP)]).polarity == (0, 2, 2)
    assert score([review(SOUP, SOUP)], [review(SOUP)]).polarity == (1, 2, 1)


def test_gold_without_a_polarity_is_not_judged() -> None:
    gold = [review(replace(SOUP, polarity=None), BREAD)]
    assert score(gold, gold).polarity == (1, 1, 1)


def test_triples_need_the_polarity_and_ignore_sentences_without_opinions() -> None:
    found = review(SOUP, replace(BREAD, polarity="positive"), STAFF)
    scores = score([review(SOUP, BREAD)], [found])
    assert (scores.pair, scores.triple) == ((2, 3, 2), (1, 2, 2))


def test_gold_without_targets_ignores_predicted_spans() -> None:
    gold = review(opinion(None, "FOOD"), opinion(None, "SERVICE", sentence=1))
    scores = score([gold], [review(SOUP, STAFF)])
    assert (scores.category, scores.polarity) == ((2, 2, 2), (1, 2, 2))
    assert scores.target == scores.pair == scores.triple == Counts()


def test_gold_without_categories_ignores_predicted_ones() -> None:
    scores = score([review_2014(opinion("soup", None))], [review(SOUP, BREAD)])
    assert (scores.target, scores.polarity) == ((1, 2, 1), (1, 1, 1))
    assert (scores.category, scores.by_category) == (Counts(), {})


def test_2014_terms_and_categories_are_scored_apart() -> None:
    terms = opinion("soup", None), opinion("bread", None, "negative")
    gold = review_2014(*terms, opinion(None, "food", "conflict"), opinion(None, "price"))
    scores = score([gold], [review(opinion("soup", "price"), opinion("bread", "FOOD"))])
    assert (scores.target, scores.category, scores.pair) == ((2, 2, 2), (1, 2, 2), (0, 0, 0))
    assert (scores.term_polarity, scores.category_polarity) == ((1, 2, 2), (1, 2, 1))
    assert scores.polarity == (2, 4, 3)
    assert score([gold], [gold]).polarity == (4, 4, 4)
    assert {"term_polarity", "category_polarity"} <= scores.to_dict().keys()


def test_subtask_2_compares_verdicts() -> None:
    gold = whole_review(("FOOD", "conflict"), ("SERVICE", "negative"), ("SERVICE", "neutral"))
    found = replace(whole_review(("FOOD", "conflict"), ("PRICE", "neutral")), opinions=(STAFF,))
    scores = score([gold], [found])
    assert (scores.category, scores.target, scores.polarity) == ((1, 2, 2), (0, 0, 0), (1, 3, 1))
    judged = whole_review(("FOOD", "positive"), ("SERVICE", "negative"), ("SERVICE", "neutral"))
    assert score([gold], [found], [judged]).polarity == (2, 3, 3)


def test_the_json_object() -> None:
    scores = score([review(SOUP, STAFF)], [review(SOUP)])
    half = {"precision": 1.0, "recall": 0.5, "f1": 2 / 3, "right": 1, "predicted": 1, "gold": 2}
    assert json.loads(json.dumps(scores.to_dict())) == {
        **dict.fromkeys(["category", "target", "pair", "triple"], half),
        "polarity": {"accuracy": 0.5, "right": 1, "total": 2, "matched": 1},
        "by_category": {
            "FOOD": {"precision": 1, "recall": 1, "f1": 1, "right": 1, "predicted": 1, "gold": 1},
            "SERVICE": {
                "precision": 0,
                "recall": 0,
                "f1": 0,
                "right": 0,
                "predicted": 0,
                "gold": 1,
            },
        },
    }
