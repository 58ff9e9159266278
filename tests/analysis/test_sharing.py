"""One analyzer in many threads and processes, and many analyzers in one process."""

import os
import pickle
import shutil
import signal
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from multiprocessing import active_children

import pytest

from aspectra import load
from aspectra.analysis.workers import Workers
from aspectra.domains.scaffold import create_domain
from aspectra.errors import InputError, SetupError
from aspectra.learning.samples import sample_reviews
from aspectra.reviews import Review

TEXTS = [review.text for review in sample_reviews()][:60]
SOUP = "The soup was cold."


@pytest.fixture(scope="module")
def analyzer():
    return load("restaurant")


@pytest.fixture(scope="module")
def expected(analyzer):
    return [analyzer.analyze(text).opinions for text in TEXTS]


@pytest.fixture
def cafe(tmp_path):
    create_domain(tmp_path / "cafe", "restaurant")
    with (tmp_path / "cafe/lexicons/my_expressions.yaml").open("a") as lexicon:
        lexicon.write("  - {words: cold, for: soup, force: {polarity: positive}}\n")
    return tmp_path / "cafe"


def test_threads_can_share_an_analyzer_from_its_first_call(expected):
    with ThreadPoolExecutor(6) as pool:
        results = pool.map(load("restaurant").analyze, TEXTS * 2)
    assert [review.opinions for review in results] == expected * 2


def test_two_analyzers_keep_their_own_rules(analyzer, cafe):
    both = [analyzer, load(cafe)] * 3
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda one: one.analyze(SOUP).opinions[0].polarity, both)
    assert list(found) == ["negative", "positive"] * 3


def test_a_pickled_analyzer_needs_none_of_its_files(cafe):
    original = load(cafe)
    results = list(original.analyze_many([SOUP, *TEXTS]))
    shutil.rmtree(cafe)
    copy = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(original))))
    assert list(copy.analyze_many([SOUP, *TEXTS])) == results
    assert results[0].opinions[0].polarity == "positive"


def process_of(_):
    return os.getpid()


def test_workers_give_the_same_results_and_report_a_death(analyzer, expected):
    with Workers(analyzer, 2) as workers:
        workers.wait_until_ready()
        assert [review.opinions for review in workers.analyze_many(TEXTS * 3)] == expected * 3
        os.kill(workers.submit(process_of).result(), signal.SIGKILL)
        with pytest.raises(SetupError, match="A worker process died"):
            list(workers.analyze_many(TEXTS * 100))
        with pytest.raises(BrokenExecutor):
            workers.submit(process_of)
    assert not active_children()


@pytest.mark.parametrize(("rows", "processes"), [(100, 0), (6000, 2)])
def test_only_a_large_input_starts_workers(rows, processes):
    with Workers(load(model="rules"), 2) as workers:
        ids = [review.id for review in workers.analyze_many([""] * rows)]
        assert len(active_children()) == processes
    assert ids == [str(number + 1) for number in range(rows)]


def test_a_missing_text_keeps_its_row(analyzer):
    results = list(analyzer.analyze_many([None, float("nan"), SOUP, Review("x", "")]))
    assert [(r.id, r.text) for r in results] == [("1", ""), ("2", ""), ("3", SOUP), ("x", "")]


@pytest.mark.parametrize("texts", [SOUP, b"bytes", 7, {"text": SOUP}, [7], [[SOUP]], [b"bytes"]])
def test_what_is_no_list_of_texts_is_refused(analyzer, texts):
    with pytest.raises(InputError, match=r"Expected several texts|Text 1 is of type"):
        list(analyzer.analyze_many(texts))
