"""Faults that users of other tools report. No model may have them, so these use the default."""

import pytest

from aspectra import load
from aspectra.formats.reading import read_reviews
from aspectra.formats.writing import write_results
from aspectra.reviews import Opinion, Review, Sentence


@pytest.fixture(scope="module")
def analyzer(builtin_parser):
    return load("restaurant", parser=builtin_parser)


def found(review):
    """Each explicit target with its place and polarity, whatever its categories."""
    explicit = [opinion for opinion in review.opinions if opinion.target]
    assert all(review.text[o.start : o.end] == o.target for o in explicit)
    return {(opinion.target, opinion.start, opinion.polarity) for opinion in explicit}


def at(text, target, polarity):
    return target, text.rindex(target), polarity


@pytest.mark.parametrize(
    "opening",
    ["We went there on a Friday with two friends. " * 150, "we walked and talked and " * 150],
    ids=["many sentences", "no full stop"],
)
def test_no_opinion_is_lost_past_a_token_count(analyzer, opening):
    text = f"{opening}the waiter was rude."
    assert at(text, "waiter", "negative") in found(analyzer.analyze(text))


@pytest.mark.parametrize(
    "opening",
    [
        "😀👨\u200d👩\u200d👧🇮🇹 ",
        "We met Zoë and İbrahim at the cafe\u0301. ",
        "Tom &amp; I went &lt;3 &#39;twice&#39;. ",
        "  We  came   late.\t\r\n\r\n\xa0",
    ],
    ids=["emoji", "accents", "entities", "spaces"],
)
def test_offsets_do_not_shift(analyzer, opening):
    text = f"{opening}The  pizza was delicious."
    result = analyzer.analyze(text)
    assert result.text == text
    assert at(text, "pizza", "positive") in found(result)


@pytest.mark.parametrize("joint", [". On Friday the", ", but on Friday the"])
def test_one_word_twice_with_different_polarities(analyzer, joint):
    text = f"On Monday the soup was delicious{joint} soup was awful."
    expected = {("soup", 14, "positive"), at(text, "soup", "negative")}
    assert expected <= found(analyzer.analyze(text))


@pytest.mark.parametrize(
    "text", ["The pizza, pasta and wine were excellent.", "Excellent pizza/pasta and wine."]
)
def test_targets_side_by_side_stay_apart(analyzer, text):
    expected = {at(text, target, "positive") for target in ("pizza", "pasta", "wine")}
    assert found(analyzer.analyze(text)) == expected


@pytest.mark.parametrize("target", ["wine list", "chicken tikka masala", "chocolate lava cake"])
def test_a_target_of_several_words_is_whole(analyzer, target):
    assert found(analyzer.analyze(f"The {target} was excellent.")) == {(target, 4, "positive")}


def test_repeated_reviews_are_neither_merged_nor_reordered(analyzer):
    good, bad = "The pizza was delicious.", "The waiter was rude and we will not be back."
    texts = [bad, good, "", good, bad, "", good]
    results = list(analyzer.analyze_many(texts))
    assert [(r.id, r.text) for r in results] == [(str(n), t) for n, t in enumerate(texts, 1)]
    assert results[1].opinions == results[3].opinions == results[6].opinions != ()
    assert results[0].opinions == results[4].opinions != results[1].opinions


TEXT = "The steak was delicious."
GIVEN = {
    "a.csv": "text,target,category,polarity\n"
    + "".join(f"{TEXT},{target},FOOD#QUALITY,\n" for target in ("tea", "steak", "NULL")),
    "a.xml": f"""<Reviews><Review><sentences><sentence><text>{TEXT}</text><Opinions>
        <Opinion target="pie" category="FOOD#QUALITY" from="0" to="0"/>
        <Opinion target="steak" category="FOOD#QUALITY" from="4" to="9"/>
        <Opinion target="NULL" category="FOOD#QUALITY" from="0" to="0"/>
        </Opinions></sentence></sentences></Review></Reviews>""",
}


def judged(analyzer, review):
    result = analyzer.analyze(review, given_aspects=True)
    absent, *others = result.opinions
    assert (absent.target, absent.category) == (None, "FOOD#QUALITY")
    assert (absent.polarity, absent.confidence) == ("neutral", 0)
    assert absent.decided_by == "target not in text"
    assert [(o.target, o.polarity) for o in others] == [("steak", "positive"), (None, "positive")]
    return result


@pytest.mark.parametrize("name", GIVEN)
@pytest.mark.parametrize("results", ["b.csv", "b.jsonl"])
def test_no_polarity_for_a_given_aspect_that_is_not_there(analyzer, tmp_path, name, results):
    (tmp_path / name).write_text(GIVEN[name])
    write_results([judged(analyzer, *read_reviews(tmp_path / name))], tmp_path / results)
    judged(analyzer, *read_reviews(tmp_path / results))


def test_nor_for_one_that_was_given_in_python(analyzer):
    targets = [("pie", None, None), ("steak", 4, 9), (None, None, None)]
    aspects = tuple(Opinion(*target, "FOOD#QUALITY") for target in targets)
    judged(analyzer, Review("1", TEXT, opinions=aspects))


def test_a_huge_given_sentence_is_analysed_to_its_end():
    text = "Service: excellent, " * 1500 + "and the soup was cold."
    whole = Review("1", text, sentences=(Sentence(0, len(text)),))
    assert at(text, "soup", "negative") in found(load("restaurant", "rules").analyze(whole))
