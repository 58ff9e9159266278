"""Run an exported network. Needs no torch."""

from collections.abc import Sequence
from itertools import islice
from typing import cast

import numpy as np
from tokenizers import Tokenizer

from aspectra.analysis.sentences import ReviewSentence
from aspectra.syntax.builtin.inference import Inputs, Network
from aspectra_learners.encoder.inputs import Window, WindowMaker
from aspectra_learners.encoder.logits import Logits, join_windows


class Runtime:
    """Scores only the given `categories`, and in their order."""

    def __init__(
        self, network: bytes, tokenizer: str, features: Sequence[str], categories: Sequence[int]
    ) -> None:
        self._network = Network(network)
        self._maker = WindowMaker(Tokenizer.from_str(tokenizer), features)
        self._categories = np.array(categories, np.int64)

    def logits(self, sentences: Sequence[ReviewSentence]) -> list[Logits]:
        """Each sentence is read once, whichever tasks ask."""
        unread = [(s, list(self._maker.windows(s))) for s in sentences if self not in s.memo]
        outputs = self._network.run(self._inputs(w) for _, windows in unread for w in windows)
        for sentence, windows in unread:
            sentence.memo[self] = join_windows([Logits(*o) for o in islice(outputs, len(windows))])
        return [cast(Logits, sentence.memo[self]) for sentence in sentences]

    def _inputs(self, window: Window) -> Inputs:
        _, pieces, features = window
        return {
            "pieces": np.array([pieces.ids], np.int64),
            "first": np.array([pieces.first], np.int64),
            "last": np.array([pieces.last], np.int64),
            "features": features[None].astype(np.float32),
            "categories": self._categories,
        }
