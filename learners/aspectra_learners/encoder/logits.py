"""What an exported network says of a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Logits(NamedTuple):
    """As the network's `Scores`, for one sentence. `tags` are chances, in the output's style."""

    tags: Floats
    word_categories: Floats
    word_polarity: Floats
    present: Floats
    implicit: Floats
    category_polarity: Floats


def join_windows(windows: Sequence[Logits]) -> Logits:
    if len(windows) == 1:
        return windows[0]
    surest = np.argmax([window.present for window in windows], axis=0)
    by_word = (
        np.concatenate([windows[0][part][:1], *(window[part][1:] for window in windows)])
        for part in range(3)
    )
    by_category = (
        np.stack([window[part] for window in windows])[surest, np.arange(len(surest))]
        for part in range(3, 6)
    )
    return Logits(*by_word, *by_category)
