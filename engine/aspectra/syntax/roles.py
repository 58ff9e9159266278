"""Semantic roles from a UD tree.

One rule on `subject` or `object` covers active and passive, conjuncts, relative clauses,
participles, copulas and control verbs, because they are worked out here, once.
"""

from collections.abc import Iterator

from aspectra.syntax.tree import ROOT, Tree

ROLES = ("subject", "object", "recipient", "describes", "conjunct", "prep")
PREPOSITION = "prep:"
_ROLE_OF_LABEL = {
    "nsubj": "subject",
    "nsubj:outer": "subject",
    "csubj": "subject",
    "obl:agent": "subject",
    "obj": "object",
    "nsubj:pass": "object",
    "csubj:pass": "object",
    "iobj": "recipient",
}
_NOUNS = ("NOUN", "PROPN", "PRON")
Arguments = dict[str, list[int]]


def semantic_edges(
    tokens: Tree, lemmas: list[str], below: list[dict[str, list[int]]]
) -> list[tuple[int, str, int]]:
    """Each (source, role, target) once, for a tree whose UD dependents are listed in `below`."""
    return list(dict.fromkeys(_Normaliser(tokens, lemmas, below).edges()))


class _Normaliser:
    def __init__(self, tokens: Tree, lemmas: list[str], below: list[dict[str, list[int]]]) -> None:
        self.tokens = tokens
        self.lemmas = lemmas
        self.below = below
        self.arguments: list[Arguments] = [{} for _ in tokens]
        # What each predicate is said of: its grammatical subject, also in the passive.
        self.topics: list[list[int]] = [[] for _ in tokens]

    def edges(self) -> Iterator[tuple[int, str, int]]:
        order = [index for index, token in enumerate(self.tokens) if token.head == ROOT]
        for index in order:  # heads first: their dependents inherit from them
            children = self.below[index].get("child")
            if children:
                order += children
                self._own_arguments(index, children)
            self._inherit(index)
        for index in order:
            self._share_object(index)
            for role, fillers in self.arguments[index].items():
                for filler in fillers:
                    for member in self._with_conjuncts(filler):
                        if member == filler or not self._has_its_own(member, index):
                            yield index, role, member
            for other in self.below[index].get("conj", ()):
                yield index, "conjunct", other
                yield other, "conjunct", index

    def _add(self, index: int, role: str, fillers: list[int]) -> None:
        if fillers:
            self.arguments[index].setdefault(role, []).extend(fillers)

    def _own_arguments(self, index: int, children: list[int]) -> None:
        for child in children:
            label = self.tokens[child].dep
            if role := _ROLE_OF_LABEL.get(label):
                filler = self._antecedent(index, child)
                self._add(index, role, filler)
                if label.startswith(("nsubj", "csubj")):
                    self.topics[index] += filler
            elif label in ("obl", "nmod"):
                filler = self._antecedent(index, child)
                for case in self.below[child].get("case", ()):
                    self._add_preposition(index, case, filler)
                if self.tokens[child].pos == "ADP":  # stranded: "the place we ate at"
                    self._add_preposition(index, child, self._modified_noun(index))

    def _add_preposition(self, index: int, preposition: int, filler: list[int]) -> None:
        self._add(index, "prep", filler)
        self._add(index, PREPOSITION + self.lemmas[preposition], filler)

    def _modified_noun(self, clause: int) -> list[int]:
        while self.tokens[clause].dep in ("conj", "xcomp"):
            clause = self.tokens[clause].head
        token = self.tokens[clause]
        return [token.head] if token.dep in ("acl:relcl", "acl") else []

    def _antecedent(self, clause: int, word: int) -> list[int]:
        is_relative = "PronType=Rel" in self.tokens[word].features
        return (is_relative and self._modified_noun(clause)) or [word]

    def _inherit(self, index: int) -> None:
        token = self.tokens[index]
        below = self.below[index]
        is_predicate = token.pos in ("VERB", "ADJ") or "cop" in below
        is_passive = "aux:pass" in below or "Voice=Pass" in token.features
        if not self.topics[index] and (topics := self._shared_topics(index, is_predicate)):
            self.topics[index] = topics
            self._add(index, "object" if is_passive else "subject", topics)
        if token.pos == "VERB" and (noun := self._gap(index)) is not None:
            self._add(index, "object", [noun])
        if token.pos != "VERB" or is_passive or token.dep == "amod":
            self._add(index, "describes", self.topics[index])

    def _shared_topics(self, index: int, is_predicate: bool) -> list[int]:
        token = self.tokens[index]
        head = token.head
        if token.dep == "conj":
            # "The food was great and the service slow" shares nothing with "service".
            is_parallel = token.pos == self.tokens[head].pos
            return self.topics[head] if is_predicate or is_parallel else []
        if token.dep == "xcomp":
            governor = self.below[head]
            return governor.get("obj") or governor.get("iobj") or self.topics[head]
        if token.dep == "amod" or (token.dep in ("acl", "acl:relcl") and is_predicate):
            return [head]
        if token.dep == "advcl" and is_predicate:
            return self.topics[head]
        return []

    def _gap(self, verb: int) -> int | None:
        """The object that a relative clause leaves out: "the pizza we came to love"."""
        clause = verb
        while self.tokens[clause].dep in ("conj", "xcomp"):
            clause = self.tokens[clause].head
        if self.tokens[clause].dep != "acl:relcl":
            return None
        noun, below, arguments = self.tokens[clause].head, self.below[verb], self.arguments[verb]
        is_filled = (
            "object" in arguments
            or "ccomp" in below
            or any(self.tokens[other].pos == "VERB" for other in below.get("xcomp", ()))
            or (verb != clause and "nsubj" in below)
            or any(noun in fillers for fillers in arguments.values())
            or any(noun in v for role, v in self.arguments[clause].items() if role != "object")
            or any("Rel" in self.tokens[i].features for i in self.below[clause].get("advmod", ()))
        )
        return None if is_filled else noun

    def _share_object(self, index: int) -> None:
        """In "we ordered and loved the soup", both verbs take the soup."""
        below = self.below[index]
        if "conj" not in below or "object" in self.arguments[index]:
            return
        last = below["conj"][-1]
        is_bare = all(i < index or self.tokens[i].dep in ("conj", "punct") for i in below["child"])
        if self.tokens[index].pos == "VERB" and is_bare and "nsubj" not in self.below[last]:
            self._add(index, "object", self.below[last].get("obj", []))

    def _has_its_own(self, noun: int, modifier: int) -> bool:
        """In "good food and slow service", "good" stops at the food."""
        return self.tokens[modifier].dep == "amod" and "amod" in self.below[noun]

    def _with_conjuncts(self, filler: int) -> list[int]:
        """A noun and the nouns coordinated with it, less those that are clauses of their own."""
        members = [filler]
        for member in members:
            members += [
                other
                for other in self.below[member].get("conj", ())
                if self.tokens[other].pos in _NOUNS
                and "nsubj" not in self.below[other]
                and "cop" not in self.below[other]
            ]
        return members
