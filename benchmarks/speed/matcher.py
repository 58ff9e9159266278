"""Our matcher against spaCy's DependencyMatcher, on equivalent rules and the same trees.

Parsing is counted for neither, and the matches must be equal. Each figure is the best of the
repeats. A warm one follows a run on the same sentences; a cold one is a new matcher's first run.
"""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import timeit

from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from aspectra.formats.reading import read_reviews
from aspectra.patterns.matcher import Matcher, Row
from aspectra.patterns.plans import Plan
from aspectra.patterns.rule_set import RuleSet
from aspectra.syntax.graph import Graph
from aspectra.syntax.tree import ROOT, Tree
from aspectra.syntax.words import fold
from benchmarks.speed import matcher_rules
from benchmarks.speed.matcher_rules import NODES, RULES

Found = set[tuple[int, str, tuple[int, ...]]]  # sentence, rule, a token for each node
LEXICON_ENTRIES = 1_000
REPEATS = 5


def as_doc(vocab: Vocab, tree: Tree) -> Doc:
    return Doc(
        vocab,
        words=[token.word for token in tree],
        lemmas=[fold(token.lemma) for token in tree],
        pos=[token.pos for token in tree],
        heads=[index if token.head == ROOT else token.head for index, token in enumerate(tree)],
        deps=["ROOT" if token.head == ROOT else token.dep for token in tree],
    )


class Ours:
    """Looks up lexicons, builds each sentence's board and matches."""

    def __init__(self, rule_set: RuleSet) -> None:
        self._rule_set = rule_set
        self._matcher = Matcher(rule_set.plans.values())
        self._has_lexicons = bool(rule_set.lexicons.parts)

    def __call__(self, graphs: Iterable[Graph]) -> list[list[tuple[Plan, Row]]]:
        board, find = self._rule_set.board, self._rule_set.lexicons.find
        return [
            self._matcher.matches(board(graph, find(graph) if self._has_lexicons else ()))
            for graph in graphs
        ]

    def found(self, graphs: Iterable[Graph]) -> Found:
        return {
            (number, plan.rule.id, tuple(row[plan.search.names.index(name)] for name in NODES))
            for number, matches in enumerate(self(graphs))
            for plan, row in matches
        }


def ours_with(rules: Sequence[matcher_rules.Rule], lexicon: Sequence[str] = ()) -> Ours:
    with TemporaryDirectory() as folder:
        return Ours(matcher_rules.load(Path(folder), rules, lexicon))


def spacy_found(matcher: DependencyMatcher, docs: Sequence[Doc]) -> Found:
    return {
        (number, doc.vocab.strings[rule], tuple(tokens))
        for number, doc in enumerate(docs)
        for rule, tokens in matcher(doc)
    }


def compare(parses: Path) -> dict[str, float]:
    """Sentences a second, by the names that the table gives them."""
    found_trees = (tree for review in read_reviews(parses) for tree in review.trees or ())
    trees = list({tuple(token.word for token in tree): tree for tree in found_trees}.values())
    vocab = Vocab()
    docs, graphs = [as_doc(vocab, tree) for tree in trees], [Graph(tree) for tree in trees]

    def once(work: Callable[[], object]) -> float:
        return len(trees) / timeit(work, setup="gc.enable()", number=1)

    def warm(work: Callable[[], object]) -> float:
        work()
        return max(once(work) for _ in range(REPEATS))

    def cold() -> float:
        new, unseen = ours_with(RULES), [Graph(tree) for tree in trees]
        fold.cache_clear()
        return once(lambda: new(unseen))

    theirs, ours = DependencyMatcher(vocab), ours_with(RULES)
    for rule in RULES:
        theirs.add(rule.id, [matcher_rules.for_spacy(rule)])
    found = ours.found(graphs)
    if differences := found ^ spacy_found(theirs, docs):
        raise SystemExit(f"{len(differences)} matches differ, such as {min(differences)}")
    many = ours_with(matcher_rules.multiplied(10, graphs))
    phrases = matcher_rules.phrases(100 * LEXICON_ENTRIES, graphs)
    small, large = ours_with(RULES, phrases[:LEXICON_ENTRIES]), ours_with(RULES, phrases)
    return {
        "sentences": len(trees),
        "rules": len(RULES),
        "matches": len(found),
        "DependencyMatcher": warm(lambda: list(map(theirs, docs))),
        "Aspectra": warm(lambda: ours(graphs)),
        "Aspectra, cold word caches": max(cold() for _ in range(REPEATS)),
        "Aspectra, building the graphs too": warm(lambda: ours(map(Graph, trees))),
        "Ten times the rules": warm(lambda: many(graphs)),
        "1,000 lexicon entries": warm(lambda: small(graphs)),
        "100,000 lexicon entries": warm(lambda: large(graphs)),
    }
