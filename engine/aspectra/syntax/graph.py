"""A sentence as rules see it: UD edges, and semantic edges that hide how it was phrased."""

from collections.abc import Iterator, Sequence

from aspectra.syntax.roles import semantic_edges
from aspectra.syntax.tree import ROOT, Tree
from aspectra.syntax.words import fold

CHILD = "child"
BACKWARDS = "^"
Edges = list[dict[str, list[int]]]
"""For each token, the tokens that each edge label leads to. "^label" leads back."""


class Graph:
    """Built once for a sentence and never changed, so that any rules can share it."""

    __slots__ = ("edges", "lemmas", "particle_verbs", "tokens", "words")

    def __init__(self, tokens: Tree) -> None:
        self.tokens = tokens
        self.words = [fold(token.word) for token in tokens]
        self.lemmas = [fold(token.lemma) for token in tokens]
        self.edges: Edges = [{} for _ in tokens]
        self.particle_verbs: dict[int, tuple[str, int]] = {}  # verb: ("rip off", particle)
        for index, token in enumerate(tokens):
            if token.head == ROOT:
                continue
            below = self.edges[token.head]
            below.setdefault(token.dep, []).append(index)
            below.setdefault(CHILD, []).append(index)
            self.edges[index][BACKWARDS + token.dep] = [token.head]
            self.edges[index][BACKWARDS + CHILD] = [token.head]
            if token.dep == "compound:prt":
                phrase = f"{self.lemmas[token.head]} {self.words[index]}"
                self.particle_verbs[token.head] = (phrase, index)
        for source, role, target in semantic_edges(tokens, self.lemmas, self.edges):
            self.edges[source].setdefault(role, []).append(target)
            self.edges[target].setdefault(BACKWARDS + role, []).append(source)

    def follow(self, token: int, label: str) -> Sequence[int]:
        return self.edges[token].get(label, ())

    def head_of(self, start: int, end: int) -> int:
        """The token that a phrase hangs from: of those attached outside it, the main one."""
        outer = [i for i in range(start, end) if not start <= self.tokens[i].head < end]
        if len(outer) == 1:
            return outer[0]
        return min(reversed(outer), key=lambda index: sum(1 for _ in self.ancestors(index)))

    def ancestors(self, token: int) -> Iterator[int]:
        while (token := self.tokens[token].head) != ROOT:
            yield token

    def characters(self, start: int, end: int) -> tuple[int, int]:
        """The place in the review's text of the tokens from `start` up to `end`."""
        return self.tokens[start].start, self.tokens[end - 1].end
