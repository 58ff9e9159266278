"""Targets from a linear-chain CRF over BIO labels, after Singh and Ullah (2015)."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

from pycrfsuite import Tagger
from pydantic import NonNegativeFloat, PositiveInt

from aspectra.analysis.models import Opinions
from aspectra.analysis.sentences import ReviewSentence
from aspectra.analysis.votes import tokens_at
from aspectra.knowledge.sources.sentiwordnet import THRESHOLD
from aspectra.knowledge.vectors.word_vectors import unit
from aspectra.learning.contract import Context, Example, Task
from aspectra.reviews import Opinion
from aspectra.syntax.words import fold
from aspectra_learners.crf_features import Group, TokenDescriber
from aspectra_learners.sentiwordnet import Share

PAPER_FEATURES: tuple[Group, ...] = (
    "opinion_dependency", "pos", "centroid", "word", "capitals_hyphens",
)  # fmt: skip
_WEIGHTS, _TERMS = "weights.crfsuite", "centroid_terms.json"


@dataclass(kw_only=True)
class CrfLearner:
    features: tuple[Group, ...] = PAPER_FEATURES
    opinion_threshold: Share = THRESHOLD
    centroid_terms: PositiveInt = 20
    l1: NonNegativeFloat = 0.0
    l2: NonNegativeFloat = 0.3
    iterations: PositiveInt = 60
    threshold: Share = 0.35

    tasks: ClassVar[frozenset[Task]] = frozenset({"target"})

    def fit(self, examples: Sequence[Example], context: Context) -> None:
        from sklearn_crfsuite import CRF

        terms = Counter(fold(o.target) for e in examples for o in e.opinions if o.target)
        self._prepare([term for term, _ in terms.most_common(self.centroid_terms)], context)
        with TemporaryDirectory() as folder:
            path = Path(folder) / _WEIGHTS
            CRF(
                c1=self.l1,
                c2=self.l2,
                max_iterations=self.iterations,
                all_possible_transitions=True,
                model_filename=str(path),
            ).fit((self._items(e.sentence) for e in examples), map(_labels, examples))
            self._weights = path.read_bytes()
        context.progress(1.0)

    def predict(self, task: Task, sentences: Sequence[ReviewSentence], given: Opinions) -> Opinions:
        tagger = Tagger()  # it holds the current sentence, so threads cannot share one
        with tagger.open_inmemory(self._weights):
            return [list(self._targets(sentence, tagger)) for sentence in sentences]

    def save(self, folder: Path) -> None:
        (folder / _WEIGHTS).write_bytes(self._weights)
        (folder / _TERMS).write_text(json.dumps(self._terms), encoding="ascii")

    def load(self, folder: Path, context: Context) -> None:
        self._weights = (folder / _WEIGHTS).read_bytes()
        self._prepare(json.loads((folder / _TERMS).read_bytes()), context)

    def _prepare(self, terms: list[str], context: Context) -> None:
        self._terms = terms
        centroid = unit(context.vectors.vectors(terms).sum(axis=0))
        self._describer = TokenDescriber(
            self.features, self.opinion_threshold, context.vectors, centroid
        )

    def _items(self, sentence: ReviewSentence) -> list[list[bytes]]:
        """Encoded here, as crfsuite fails on the half surrogate pair of a cut-off emoji."""
        rows = self._describer.describe(sentence)
        return ["\n".join(row).encode(errors="replace").split(b"\n") for row in rows]

    def _targets(self, sentence: ReviewSentence, tagger: Tagger) -> Iterator[Opinion]:
        """Runs of tokens that are likely enough to be in a target, and as sure as the least."""
        tagger.set(self._items(sentence))
        tokens, seen = range(len(sentence.graph.tokens)), tagger.labels()
        begins, continues = (
            [tagger.marginal(label, token) if label in seen else 0.0 for token in tokens]
            for label in "BI"
        )
        inside = [min(begins[token] + continues[token], 1.0) for token in tokens]
        runs: list[list[int]] = []
        for token in (token for token in tokens if inside[token] >= self.threshold):
            if runs and runs[-1][-1] == token - 1 and continues[token] > begins[token]:
                runs[-1].append(token)
            else:
                runs.append([token])
        for run in runs:
            start, end = sentence.graph.characters(run[0], run[-1] + 1)
            confidence = round(min(inside[token] for token in run), 4)
            yield Opinion(sentence.text[start:end], start, end, confidence=confidence)


def _labels(example: Example) -> list[str]:
    """Of two targets that overlap, the one that starts first, or else the longer, is learnt."""
    graph = example.sentence.graph
    labels = ["O"] * len(graph.tokens)
    phrases = filter(None, (tokens_at(graph, opinion) for opinion in example.opinions))
    for start, end, _ in sorted(phrases, key=lambda phrase: (phrase.start, -phrase.end)):
        if labels[start] == "O":
            labels[start:end] = ["B"] + ["I"] * (end - start - 1)
    return labels
