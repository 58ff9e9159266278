import json
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aspectra.errors import InputError
from aspectra.formats import sources
from aspectra.formats.reading import read_reviews
from aspectra.formats.writing import write_results
from aspectra.reviews import Evidence, Opinion, Review, Sentence, Verdict

Read = Callable[..., list[Review]]


ROWS = [{"review_id": 10**25, "body": "Good", "tags": ["a"]}, {"body": None, "stars": 4.5}]


@pytest.mark.parametrize(
    "content", ["\n\n".join(map(json.dumps, ROWS)), json.dumps(ROWS), json.dumps(ROWS, indent=2)]
)
def test_lines_and_arrays(read: Read, content: str) -> None:
    assert read("a.json", content) == [
        Review(str(10**25), "Good", {"tags": ["a"]}),
        Review("2", "", {"stars": 4.5}),
    ]


def test_a_long_array_keeps_its_line_numbers(read: Read) -> None:
    reviews = read("a.json", json.dumps([{"text": "Good", "ok": True}] * 200, indent=1))
    assert [int(review.origin.rpartition(":")[2]) for review in reviews] == [*range(2, 802, 4)]


def test_an_array_on_one_line_streams(tmp_path: Path) -> None:
    path = tmp_path / "a.json"
    path.write_text(json.dumps([{"text": "Good " * 200}] * 5000))
    tracemalloc.start()
    assert sum(1 for _ in read_reviews(path)) == 5000
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < path.stat().st_size / 2


def test_a_block_can_end_anywhere_in_an_array(read: Read, monkeypatch: pytest.MonkeyPatch) -> None:
    row = {"text": 'Hot \U0001f355 "pie"', "n": [-1.5e-30, float("-inf"), False, None]}
    content = "\n\n" + json.dumps([row, 12345.5e30, "Cold", row])
    whole = read("a.json", content)
    assert [bool(review.skipped) for review in whole] == [False, True, False, False]
    for size in range(1, len(content)):
        monkeypatch.setattr(sources, "BLOCK_SIZE", size)
        assert read("a.json", content) == whole


@pytest.mark.parametrize("bad", ['{"text": "cut', "7", '{"txt": "Good"}', '{"text": ["Good"]}'])
def test_a_bad_line_costs_only_itself(read: Read, bad: str) -> None:
    reviews = read("a.jsonl", f'{{"text": "Good"}}\n{bad}\n{{"text": "Bad"}}\n')
    assert [bool(review.skipped) for review in reviews] == [False, True, False]
    assert "a.jsonl:2: " in (reviews[1].skipped or "")


@pytest.mark.parametrize("ending", ['{"text": "cut', "{text: 1}]", '{"text": "b"}] []'])
def test_a_broken_array_is_an_error(read: Read, ending: str) -> None:
    with pytest.raises(InputError, match=r"a\.json:2: "):
        read("a.json", '[{"text": "a"},\n' + ending)


def test_nan_and_half_an_emoji(read: Read) -> None:
    assert read("a.jsonl", r'{"text": "Hot \ud83d", "stars": NaN}') == [
        Review("1", "Hot \ufffd", {"stars": None})
    ]


def test_gold_data_needs_few_keys(read: Read) -> None:
    line = '{"id": 7, "text": "Hot soup", "n": 1, "opinions": [{"polarity": "positive"}]}'
    assert read("a.jsonl", line) == [
        Review("7", "Hot soup", {"n": 1}, opinions=(Opinion(polarity="positive"),))
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"opinions": [{"target": "soup", "start": 3, "end": 7}]}, "' sou', not the target"),
        ({"opinions": [{"target": "soup"}]}, "Give all three"),
        ({"opinions": [{"polarity": "good"}]}, "opinions.0.polarity.*'positive'"),
        ({"opinions": [{"polarty": "positive"}]}, "polarty"),
        ({"opinions": [{"sentence": 1}], "sentences": [{"start": 0, "end": 8}]}, "no sentence 1"),
        ({"sentences": [{"start": 0, "end": 9}]}, "outside the text"),
        ({"version": 2}, "Upgrade"),
    ],
)
def test_faulty_results_are_errors(read: Read, change: dict[str, object], message: str) -> None:
    with pytest.raises(InputError, match=rf"a\.jsonl:1: .*{message}"):
        read("a.jsonl", json.dumps({"text": "Hot soup", "opinions": []} | change))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(), st.text(min_size=1), st.dictionaries(st.text(), st.integers() | st.text()))
def test_results_round_trip(
    tmp_path_factory: pytest.TempPathFactory, before: str, target: str, fields: dict[str, object]
) -> None:
    start, end = len(before), len(before + target)
    evidence = (Evidence("rule", 0, end),)
    opinion = Opinion(target, start, end, "FOOD#QUALITY", "negative", 0.25, 1, "rule", evidence)
    reviews = [
        Review(
            before,
            before + target,
            fields,
            (Sentence(0, start, "s1", True), Sentence(start, end)),
            (opinion, Opinion()),
            (Verdict("FOOD#QUALITY", "conflict"),),
        ),
        Review("007", "", skipped="too long"),
    ]
    path = tmp_path_factory.getbasetemp() / "results.jsonl"
    write_results(reviews, path)
    assert list(read_reviews(path)) == reviews
    assert len(path.read_text(encoding="utf-8").splitlines()) == 2
