"""The matcher benchmark's rules, written once and rendered for both matchers."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from aspectra.domains.loading import load_domain
from aspectra.patterns.rule_set import RuleSet
from aspectra.syntax.graph import Graph

NODES = ("head", "first", "second")
# A head and two more nodes. `label=` hangs a node from the head, `>label=` from the node before.
# Capitals are parts of speech and other words are lemmas. A third of the rules name no lemma.
_WRITTEN = """
ADJ nsubj=NOUN cop=AUX
ADJ nsubj=NOUN advmod=ADV
ADJ nsubj=PRON cop=AUX
ADJ nsubj=NOUN conj=ADJ
ADJ nsubj=NOUN >compound=NOUN
ADJ nsubj=NOUN >conj=NOUN
ADJ advmod=PART nsubj=NOUN,PRON
ADJ obl=NOUN >case=ADP
NOUN amod=ADJ compound=NOUN
NOUN amod=ADJ >advmod=ADV
NOUN amod=ADJ >conj=ADJ
NOUN cop=AUX amod=ADJ
NOUN acl:relcl=VERB >nsubj=PRON
NOUN nmod=NOUN >amod=ADJ
VERB nsubj=NOUN xcomp=ADJ
VERB obj=NOUN >amod=ADJ
VERB nsubj=PRON obj=PROPN
VERB nsubj:pass=NOUN advmod=ADV
VERB advmod=PART obj=NOUN
VERB obl=PROPN >case=ADP
visit,frequent nsubj=PRON obj=NOUN,PROPN
go,come,return obl=NOUN,PROPN >case=to
eat,dine obl=NOUN,PROPN >case=at,in
love,like,enjoy,adore nsubj=i,we obj=NOUN,PROPN
hate,dislike,regret nsubj=PRON obj=NOUN
recommend,suggest advmod=highly,definitely obj=NOUN,PROPN
recommend,suggest advmod=not,never aux=AUX
order,get,have nsubj=i,we obj=NOUN
try,taste,sample obj=NOUN >compound=NOUN
taste,look,smell,seem nsubj=NOUN xcomp=ADJ
wait obl=minute,hour >nummod=NUM
take obj=minute,hour,time nsubj=NOUN,PRON
serve,offer,bring nsubj=NOUN,PRON obj=NOUN
think,believe,feel nsubj=PRON ccomp=ADJ,VERB
need,require,want nsubj=PRON obj=NOUN
include,contain,feature nsubj=NOUN obj=NOUN
ruin,spoil,improve nsubj=NOUN obj=NOUN
pay,spend,charge obj=NOUN,SYM obl=NOUN
make,find obj=NOUN,PRON xcomp=ADJ
come,go advmod=back,again aux=will,would
disappoint,fail advmod=not,never nsubj=NOUN,PRON
good,great,excellent,amazing nsubj=NOUN cop=be
bad,terrible,awful,horrible nsubj=NOUN cop=be
delicious,tasty,fresh nsubj=NOUN advmod=ADV
cold,bland,dry,greasy nsubj=NOUN cop=be
friendly,attentive,helpful nsubj=NOUN conj=ADJ
slow,rude nsubj=NOUN advmod=ADV
expensive,cheap,reasonable,pricey nsubj=NOUN cop=be
worth obj=NOUN nsubj=NOUN,PRON
food,meal,dish amod=ADJ det=DET
service,staff,waiter,server amod=ADJ >advmod=ADV
place,restaurant,spot amod=ADJ cop=be
atmosphere,decor,ambience amod=ADJ conj=NOUN
wine,beer,drink,cocktail amod=ADJ det=DET
price,value amod=ADJ case=for,at
portion,serving amod=ADJ nmod=NOUN
list,menu,selection compound=NOUN amod=ADJ
pizza,burger,sushi,steak amod=ADJ nmod=NOUN,PROPN
one nmod=NOUN >amod=good,best,favorite
star nummod=NUM case=ADP
"""


class Node(NamedTuple):
    key: str  # "pos" or "lemma"
    values: tuple[str, ...]
    of: str = ""
    via: str = ""


class Rule(NamedTuple):
    id: str
    nodes: tuple[Node, ...]


def _node(written: str) -> Node:
    edge, _, values = written.rpartition("=")
    of = NODES[edge.startswith(">")] if edge else ""
    key = "pos" if values.isupper() else "lemma"
    return Node(key, tuple(values.split(",")), of, edge.removeprefix(">"))


RULES = [
    Rule(f"rule-{number}", tuple(map(_node, line.split())))
    for number, line in enumerate(_WRITTEN.strip().splitlines())
]


def for_spacy(rule: Rule) -> list[dict[str, Any]]:
    pattern = []
    for name, (key, values, of, via) in zip(NODES, rule.nodes, strict=True):
        tests = {key.upper(): values[0] if len(values) == 1 else {"IN": list(values)}}
        link = {"LEFT_ID": of, "REL_OP": ">"} if of else {}
        dep = {"DEP": via} if of else {}
        pattern.append({**link, "RIGHT_ID": name, "RIGHT_ATTRS": tests | dep})
    return pattern


def load(folder: Path, rules: Sequence[Rule], lexicon: Sequence[str]) -> RuleSet:
    written = [
        {
            "id": rule.id,
            "match": {
                name: {key: values} | ({"of": of, "via": via} if of else {})
                for name, (key, values, of, via) in zip(NODES, rule.nodes, strict=True)
            },
            "emit": {"label": "found", "span": NODES[0]},
        }
        for rule in rules
    ]
    for name, content in (
        ("domain", {"rules": "rules.yaml", "lexicons": ["phrases.yaml"] if lexicon else []}),
        ("rules", {"rules": written}),
        ("phrases", {"entries": lexicon}),
    ):
        (folder / f"{name}.yaml").write_text(json.dumps(content, ensure_ascii=False), "utf-8")
    return load_domain(folder).rule_set


def _vocabulary(graphs: Sequence[Graph], tags: Sequence[str]) -> list[str]:
    """The text's lemmas with these tags, the most frequent first."""
    counts = Counter(
        lemma
        for graph in graphs
        for lemma, token in zip(graph.lemmas, graph.tokens, strict=True)
        if token.pos in tags and lemma.isalpha()
    )
    return [lemma for lemma, _ in counts.most_common()]


def multiplied(times: int, graphs: Sequence[Graph]) -> list[Rule]:
    """Rule sets grow by rules about more words, so each copy gets three of the text's lemmas.

    Ten copies of a rule that names no lemma would only find each match ten times.
    """
    random = Random(0)
    words = {tag: _vocabulary(graphs, [tag])[:500] for tag in ("ADJ", "NOUN", "VERB")}
    copies = []
    for rule in RULES:
        head, *rest = rule.nodes
        tag = head.values[0] if head.key == "pos" else _usual_tag(head.values, words)
        for number in range(1, times):
            new_head = Node("lemma", tuple(random.choices(words[tag], k=3)))
            copies.append(Rule(f"{rule.id}-{number}", (new_head, *rest)))
    return [*RULES, *copies]


def _usual_tag(lemmas: Sequence[str], words: dict[str, list[str]]) -> str:
    return max(words, key=lambda tag: len(set(lemmas) & set(words[tag])))


def phrases(count: int, graphs: Sequence[Graph]) -> list[str]:
    """The text's 300 commonest nouns, then phrases of two and three of its words."""
    random = Random(0)
    words = _vocabulary(graphs, ["ADJ", "NOUN"])
    listed = dict.fromkeys(_vocabulary(graphs, ["NOUN"])[:300])
    if len(words) ** 3 < 2 * count:
        raise SystemExit("Too few different words for the lexicon. Give more reviews.")
    while len(listed) < count:
        listed[" ".join(random.choices(words, k=random.randint(2, 3)))] = None
    return list(listed)
