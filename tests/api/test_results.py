import json
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError
from pathlib import Path

import lxml.html
import pytest

import aspectra
from aspectra import Opinion, Review

EXAMPLES = Path(__file__).parents[2] / "examples"
MIXED = "The pizza was cold, but our waiter was lovely."


def test_dicts_are_what_the_command_prints():
    path = EXAMPLES / "reviews.csv"
    command = [sys.executable, "-m", "aspectra", "analyze", path, "--domain", "restaurant"]
    printed = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    results = aspectra.load("restaurant").analyze_many(aspectra.read_reviews(path))
    assert [result.to_dict() for result in results] == printed
    assert printed[0]["opinions"] and printed[0]["fields"]


def test_a_result_cannot_be_changed_even_after_pickling(analyzer):
    fields = {"stars": 2}
    result = analyzer.analyze(Review("a", MIXED, fields))
    fields["stars"] = result.to_dict()["fields"]["stars"] = 5
    for review in (result, pickle.loads(pickle.dumps(result))):
        assert {review} == {result} and review.fields == {"stars": 2}
        with pytest.raises(TypeError):
            review.fields["stars"] = 5
        with pytest.raises(TypeError):
            review.fields.clear()
        with pytest.raises(FrozenInstanceError):
            review.opinions[0].polarity = "positive"


def test_a_notebook_gets_signs_as_well_as_colours_and_text_stays_text():
    text = "<img src=x> fish & chips"
    opinions = (
        Opinion("fish & chips", 12, 24, "<script>", "positive"),
        Opinion("fish", 12, 16, None, "negative"),
    )
    page = lxml.html.fromstring(Review("1", text, opinions=opinions)._repr_html_())
    assert page.find("p").text_content() == "<img src=x> fish\u2212 & chips+"
    assert page.xpath("//mark//text()") == ["fish", " & chips"]
    assert "<script>" in page.xpath("//td/text()") and not page.xpath("//img | //script")
    assert len(repr(Review("1", text * 99, opinions=opinions * 99))) < 400


def test_given_aspects_are_words_spans_or_categories(analyzer):
    text = "The tea was awful. The second tea was lovely. The waiter was rude."
    given = ["Tea", "tea", (50, 56), Opinion(category="SERVICE#GENERAL"), "wine"]
    result = analyzer.analyze(aspectra.with_aspects(text, given), given_aspects=True)
    assert [(o.target, o.start, o.polarity) for o in result.opinions] == [
        ("tea", 4, "negative"),
        ("tea", 30, "positive"),
        ("waiter", 50, "negative"),
        (None, None, "negative"),
        (None, None, "neutral"),
    ]
    assert result.opinions[-1].decided_by == "target not in text"


def test_a_pandas_column_keeps_its_rows_and_its_index(analyzer):
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"text": [MIXED, None, "Delicious!", MIXED]}, index=[7, 7, 3, 1])
    frame = frame.assign(**aspectra.analyze_column(analyzer, frame["text"]))
    starts = [[opinion["start"] for opinion in row] for row in frame["opinions"]]
    assert repr(starts) == "[[4, 28], [], [None], [4, 28]]"
    assert list(frame.index) == [7, 7, 3, 1]
    assert list(frame["opinions"].explode().dropna().struct.explode().index) == [7, 7, 3, 1, 1]
    assert aspectra.analyze_column(analyzer, frame["text"][:0]).shape == (0, 4)


def test_a_polars_column_keeps_its_rows(analyzer):
    polars = pytest.importorskip("polars")
    frame = polars.DataFrame({"text": [MIXED, None, "Delicious!", MIXED]})
    frame = frame.hstack(aspectra.analyze_column(analyzer, frame["text"]))
    assert frame["opinions"].list.len().to_list() == [2, 0, 1, 2]
    assert aspectra.analyze_column(analyzer, frame["text"][:0]).shape == (0, 4)


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_frame_has_a_row_for_each_review_or_opinion(analyzer, library, monkeypatch):
    pytest.importorskip(library)
    monkeypatch.setattr("aspectra.formats.parquet_writer.GROUP_REVIEWS", 2)
    convert = getattr(aspectra, f"to_{library}")
    results = list(analyzer.analyze_many([MIXED, "", "The soup was bland."]))
    assert list(convert(results)["id"]) == ["1", "2", "3"]
    flat = convert(results, per="opinion")
    rows = list(zip(flat["id"], flat["target"], strict=True))
    assert rows == [("1", "pizza"), ("1", "waiter"), ("3", "soup")]
    assert len(convert([], per="opinion")) == 0
