"""Run an exported network. Needs no torch."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from tokenizers import Tokenizer

from aspectra.analysis.sentences import ReviewSentence
from aspectra.syntax.builtin.inference import open_session
from aspectra_learners.encoder.decoding import Logits, join_windows
from aspectra_learners.encoder.inputs import WindowMaker


class Runtime:
    """One sentence a call: dynamic int8 would let a batch's sentences affect each other."""

    def __init__(self, network: bytes, tokenizer: str, features: Sequence[str]) -> None:
        self._session = open_session(network)
        self._maker = WindowMaker(Tokenizer.from_str(tokenizer), features)

    def logits(self, sentences: Sequence[ReviewSentence]) -> list[Logits]:
        """Each sentence is read once, whichever tasks ask."""
        for sentence in sentences:
            if self not in sentence.memo:
                sentence.memo[self] = self._read(sentence)
        return [cast(Logits, sentence.memo[self]) for sentence in sentences]

    def _read(self, sentence: ReviewSentence) -> Logits:
        windows = []
        for _, pieces, features in self._maker.windows(sentence):
            inputs: dict[str, object] = {
                "pieces": np.array([pieces.ids], np.int64),
                "first": np.array([pieces.first], np.int64),
                "last": np.array([pieces.last], np.int64),
            }
            if features.size:
                inputs["features"] = features[None].astype(np.float32)
            windows.append(Logits(*self._session.run(None, inputs)))
        return join_windows(windows)
