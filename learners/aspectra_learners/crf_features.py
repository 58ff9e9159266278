"""What the CRF knows of each token: Singh and Ullah's eight features, and two more groups."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

from aspectra.analysis.sentences import ReviewSentence
from aspectra.knowledge.vectors.word_vectors import Vector, WordVectors
from aspectra.learning.features import token_features
from aspectra.syntax.graph import Graph
from aspectra.syntax.tree import ROOT
from aspectra_learners.sentiwordnet import dependencies, opinion_words, token_vector

Group = Literal[
    "opinion_dependency", "pos", "centroid", "word", "capitals_hyphens",
    "position", "named_entity", "opinion_similarity", "context", "engine",
]  # fmt: skip
_COSINE_STEPS = 10
_SIDES = [(offset, f"{offset:+}") for offset in (-2, -1, 1, 2)]
_Marks = Iterator[tuple[int, Sequence[str]]]  # tokens, each with some of its features


@dataclass(frozen=True)
class TokenDescriber:
    groups: Collection[Group]
    opinion_threshold: float
    vectors: WordVectors
    centroid: Vector

    def describe(self, sentence: ReviewSentence) -> list[list[str]]:
        graph = sentence.graph
        opinions = opinion_words(graph, self.opinion_threshold)
        rows = token_features(sentence) if "engine" in self.groups else [[] for _ in graph.tokens]
        for row in rows:
            row.append("bias")
        for group in self.groups:
            for token, names in self._features(group, graph, opinions):
                rows[token] += names
        return rows

    def _features(self, group: Group, graph: Graph, opinions: Collection[int]) -> _Marks:
        tokens = graph.tokens
        match group:
            case "opinion_dependency":
                for token in {near for word in opinions for near in dependencies(graph, word)}:
                    for other, edge in dependencies(graph, token).items():
                        if other in opinions:
                            yield token, ("opinion dependency", f"opinion is {edge}")
            case "pos":
                yield from enumerate([(f"pos={own.pos}",) for own in tokens])
            case "centroid":
                for token in range(len(tokens)):
                    cosine = token_vector(graph, token, self.vectors).dot(self.centroid)
                    yield token, _steps("centroid", int(float(cosine) * _COSINE_STEPS))
            case "word":
                yield from enumerate([(f"word={word}",) for word in graph.words])
            case "capitals_hyphens":
                yield from _capitals_and_hyphens(graph)
            case "position":
                for token in range(len(tokens)):
                    yield token, (f"position={min(token, 10)}", f"fifth={5 * token // len(tokens)}")
            case "named_entity":
                for token, own in enumerate(tokens):
                    if own.pos == "PROPN":
                        continues = token and tokens[token - 1].pos == "PROPN"
                        yield token, ("name", "name continues" if continues else "name starts")
            case "opinion_similarity":
                yield from self._opinion_similarities(graph, sorted(opinions))
            case "context":
                yield from _contexts(graph)

    def _opinion_similarities(self, graph: Graph, opinions: list[int]) -> _Marks:
        """With the nearest other opinion word, or the earlier of two."""
        vectors = {word: token_vector(graph, word, self.vectors) for word in opinions}
        for token in range(len(graph.tokens) if opinions else 0):
            at = bisect_left(opinions, token)
            around = opinions[max(at - 1, 0) : at + 2]
            if others := [(abs(other - token), other) for other in around if other != token]:
                cosine = token_vector(graph, token, self.vectors).dot(vectors[min(others)[1]])
                yield token, _steps("nearest opinion", int(float(cosine) * _COSINE_STEPS))


@cache
def _steps(name: str, reached: int) -> tuple[str, ...]:
    """One feature for each step reached, so that rare high cosines build on lower ones."""
    return tuple(f"{name}>={step}" for step in range(1, reached + 1))


def _capitals_and_hyphens(graph: Graph) -> _Marks:
    tokens, hyphenated = graph.tokens, set()
    for token, own in enumerate(tokens):
        if own.word != own.word.lower():
            yield token, ("capital" if token else "opening capital",)
        if "-" in own.word:
            hyphenated.add(token)
        if own.word == "-":  # UD splits most hyphenated words into three tokens
            for at, other in enumerate(tokens[max(token - 1, 0) : token + 2], max(token - 1, 0)):
                if other.end == own.start or other.start == own.end:
                    hyphenated.add(at)
    yield from ((token, ("hyphenated",)) for token in hyphenated)


def _contexts(graph: Graph) -> _Marks:
    tokens, words, lemmas = graph.tokens, graph.words, graph.lemmas
    for token, (own, word) in enumerate(zip(tokens, words, strict=True)):
        names = [f"lemma={lemmas[token]}", f"shape={_shape(own.word)}", f"dep={own.dep}"]
        names += f"prefix={word[:3]}", f"suffix={word[-2:]}", f"suffix={word[-3:]}"
        for offset, side in _SIDES:
            if 0 <= (near := token + offset) < len(tokens):
                names += f"word{side}={words[near]}", f"pos{side}={tokens[near].pos}"
            else:
                names.append(f"nothing{side}")
        if own.head != ROOT:
            names += f"head={lemmas[own.head]}", f"{own.dep} of {tokens[own.head].pos}"
        yield token, names


@lru_cache(maxsize=20_000)
def _shape(word: str) -> str:
    kinds = (
        "X" if c.isupper() else "x" if c.isalpha() else "9" if c.isdigit() else "." for c in word
    )
    return "".join(kind for kind, _ in groupby(kinds))
