import random
import time
from itertools import count, islice

import pytest

from aspectra.parallel import in_threads


@pytest.mark.parametrize("threads", [1, 2, 5])
@pytest.mark.parametrize("size", [0, 1, 2, 40])
def test_results_keep_the_order_of_the_input(threads, size):
    pauses = [random.Random(n).random() / 500 for n in range(size)]
    assert list(in_threads(lambda pause: time.sleep(pause) or pause, pauses, threads)) == pauses


def test_an_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    assert list(islice(in_threads(abs, numbers, 3), 5)) == [0, 1, 2, 3, 4]
    assert next(numbers) <= 5 + 3 * 2 + 1


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("sound", [0, 1, 9])
def test_what_was_read_before_a_failure_still_comes(threads, sound):
    def failing():
        yield from range(sound)
        raise OSError("unplugged")

    found = []
    with pytest.raises(OSError, match="unplugged"):
        found.extend(in_threads(abs, failing(), threads))
    assert found == list(range(sound))
