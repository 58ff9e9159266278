import sys

import pytest

from benchmarks.speed.measuring import Failure, Run
from benchmarks.speed.sampling import Sampler, shuffled_english

ENGLISH = [f"We had {number} pies. They were cold." for number in range(2, 12)] + ["It was fine."]
FRENCH = "La soupe était froide et le serveur désagréable."
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the launcher needs Linux")


def test_texts_are_distinct_english_and_in_a_seeded_order():
    texts = [*ENGLISH, FRENCH, "", *ENGLISH]
    shuffled = shuffled_english(texts, seed=0)
    assert sorted(shuffled) == sorted(ENGLISH)
    assert shuffled == shuffled_english(texts, seed=0) != shuffled_english(texts, seed=1)


def test_a_sample_is_whole_reviews_with_exactly_the_sentences_asked_for():
    sample = Sampler(ENGLISH)
    assert [review.text for review in sample(1)] == ENGLISH[-1:]
    assert [review.text for review in sample(5)] == ENGLISH[:2] + ENGLISH[-1:]


@linux_only
def test_memory_counts_a_worker_that_nobody_waits_for_but_not_the_parent(tmp_path):
    held = b"x" * 200_000_000
    starts_worker = "import os\nif not os.fork(): b'x' * 100_000_000"
    assert 100 < Run(tmp_path).command(sys.executable, "-c", starts_worker).megabytes < 150
    assert Run(tmp_path).command(sys.executable, "-c", "").megabytes < 50 < len(held) / 1e6


@linux_only
def test_a_failed_run_gives_no_figure(tmp_path):
    with pytest.raises(Failure, match=r"status 1\nno luck"):
        Run(tmp_path).command(sys.executable, "-c", "raise SystemExit('no luck')")
