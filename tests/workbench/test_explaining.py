from itertools import pairwise
from pathlib import Path

import pytest
from lxml import etree, html

from aspectra import load
from aspectra.errors import DomainError, InputError
from aspectra.patterns.examples import parse_example
from aspectra.workbench.explaining.building import explain
from aspectra.workbench.explaining.files import write_explanation
from aspectra.workbench.explaining.layout import LABEL_SIZE, lay_out, text_width
from tests.support.domains import rule_file
from tests.support.trees import review

COLD_SOUP = "The/DET/det>soup soup/NOUN/nsubj>cold was=be/AUX/cop>cold cold/ADJ"
NOT_COLD = COLD_SOUP.replace(" cold/ADJ", " not/PART/advmod>cold cold/ADJ")
ATE = "We/PRON/nsubj>ate ate=eat/VERB at/ADP/case>Rio Rio/PROPN/obl>ate today/NOUN/obl>ate"
EMIT = "emit: {label: found, span: a}"


def sentence_of(analyzer, written, rule=None):
    return explain(analyzer, review(written), rule).sentences[0]


def line_at(place):
    path, _, line = place.rpartition(":")
    return Path(path).read_text("utf-8").splitlines()[int(line) - 1]


def test_it_follows_a_sentence_through_every_stage(diner):
    sentence = sentence_of(diner(), NOT_COLD)
    assert (4, "describes", 1) in [(e.source, e.label, e.target) for e in sentence.edges]
    said_of = next(firing for firing in sentence.firings if firing.rule == "said-of")
    assert {name: w.text for name, w in said_of.captures.items()} == {
        "thing": "soup",
        "word": "cold",
    }
    assert [(s.rule, s.words.text, s.polarity) for s in sentence.votes[0].steps] == [
        ("said-of", "cold", "negative"),
        ("denied", "not", "positive"),
    ]
    assert [(o.target.text, o.polarity) for o in sentence.opinions] == [("soup", "positive")]


def test_each_sense_of_a_word_has_its_own_line(diner):
    entries = [e for e in sentence_of(diner(), COLD_SOUP).entries if e.words.text == "cold"]
    lines = {entry.meaning["polarity"]: line_at(entry.place) for entry in entries}
    assert "[cold, awful]" in lines["negative"]
    assert "for: DRINKS" in lines["positive"]


def test_an_entry_of_a_cached_lexicon_has_its_own_line(diner):
    words = [*(f"filler{number}" for number in range(900)), "the"]
    large = "entries:\n" + "".join(f"  - {{words: {word}, weight: 2}}\n" for word in words)
    diner(large=large)
    assert "words: the," in line_at(sentence_of(diner(large=large), COLD_SOUP).entries[0].place)


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("entries: [")])
def test_an_entry_keeps_its_line_when_its_file_is_lost_after_loading(diner, damage):
    analyzer = diner(small="entries:\n  - tea\n  - words:\n      - a\n      - the\n")
    (part,) = (part for part in analyzer.domain.rule_set.lexicons.parts if part.name == "small")
    damage(Path(part.header.place.path))
    assert sentence_of(analyzer, COLD_SOUP).entries[0].place.endswith("small.yaml:5")


@pytest.mark.parametrize(
    ("word", "rules", "outcome"),
    [
        ("cold", "", "counted"),
        ("warm", "", "too weak"),
        ("cold", "id: it, use: judging, emit: {label: weigh, span: word, weight: 0}", "cancelled"),
        ("wet", "id: it, match: {a: {word: wet}}, emit: {label: expression, span: a}", "empty"),
    ],
)
def test_a_vote_says_what_became_of_it(diner, word, rules, outcome):
    sentence = sentence_of(diner(rules and rule_file(rules)), COLD_SOUP.replace("cold", word))
    assert [vote.outcome for vote in sentence.votes] == [outcome]
    assert bool(sentence.opinions) == (outcome == "counted")


def test_a_veto_shows_the_opinion_that_it_took(diner):
    veto = rule_file("id: it, match: {a: {word: soup}}, veto: {target: a}")
    sentence = sentence_of(diner(veto), COLD_SOUP)
    assert [(o.kind, o.by, o.target.text) for o in sentence.overrides] == [("veto", "it", "soup")]
    assert [opinion.polarity for opinion in sentence.overruled] == ["negative"]
    assert not sentence.opinions


@pytest.mark.parametrize(
    ("written", "nodes", "kind", "said"),
    [
        (ATE, "a: {lemma: visit}", "test", "`a` needs `lemma: visit`, but no word has that"),
        (ATE, "a: {lemma: eat, pos: NOUN}", "test", '`pos: NOUN`, but "ate" is tagged VERB'),
        (ATE, "a: {word: rio, not: {pos: PROPN}}", "test", "must not have `pos: PROPN`"),
        (ATE, "a: {lemma: dine}, b: {of: a, via: obl, word: rio}", "test", "has the lemma eat"),
        (ATE, "a: {lemma: eat}, b: {of: a, via: object}", "edge", 'prep:at "Rio"'),
        (ATE, "a: {lemma: eat}, b: {of: a, via: object, pos: PROPN}", "edge", "is `prep:at`"),
        (ATE, "a: {word: we}, b: {of: a, via: obj, word: rio}", "edge", "`^subject/prep:at`"),
        (ATE, "a: {word: we}, b: {word: rio, before: a}", "order", '"Rio" comes after "We"'),
        (ATE, "a: {word: we}, b: {word: rio, after: a, within: 1}", "order", "by 2 words"),
        (COLD_SOUP, "a: {word: soup, lexicon: feelings}", "test", "only in targets, things"),
        (COLD_SOUP, "a: {word: soup, label: expression}", "test", "is labelled only target"),
        (
            COLD_SOUP,
            "a: {word: soup, lexicon: things, with: {entity: DRINKS}}",
            "test",
            "has things with entity: FOOD",
        ),
        ("cold/NOUN", "a: {word: cold, lexicon: feelings}", "test", "feelings lists it as ADJ"),
    ],
)
def test_a_miss_names_what_failed(diner, written, nodes, kind, said):
    analyzer = diner(rule_file(f"id: it, match: {{{nodes}}}, {EMIT}"))
    (attempt,) = sentence_of(analyzer, written, "it").attempts
    (fault,) = attempt.faults
    assert (attempt.outcome, fault.kind) == ("missed", kind)
    assert said in fault.message
    assert "id: it" in line_at(fault.place)


def test_a_blocked_rule_names_the_unless_item_and_its_words(diner):
    (attempt,) = sentence_of(diner(), COLD_SOUP, "said-alone").attempts
    (fault,) = attempt.faults
    assert attempt.outcome == "blocked"
    assert '"soup" (`describes` from "cold")' in fault.message
    assert line_at(fault.place).strip() == "- {of: word, via: describes}"


def test_a_rule_that_lost_names_the_winner(diner):
    rules = rule_file("id: it, priority: 5, use: judging, emit: {label: opinion, span: word}")
    analyzer = diner(rules)
    (attempt,) = sentence_of(analyzer, COLD_SOUP, "said-of").attempts
    assert attempt.outcome == "lost"
    assert "rule 'it', whose priority 5 beats 0" in attempt.faults[0].message
    assert [a.outcome for a in sentence_of(analyzer, COLD_SOUP, "it").attempts] == ["fired"]


def test_shipped_rules_either_fire_or_say_why_not(builtin_parser):
    analyzer = load("restaurant", "rules", parser=builtin_parser)
    for rule in analyzer.domain.rules[::6]:
        for example in (*rule.examples[:1], *rule.counterexamples[:1], "Great soup, rude staff."):
            for sentence in explain(analyzer, parse_example(example).text, rule.id).sentences:
                assert sentence.attempts
                assert all(bool(a.faults) != (a.outcome == "fired") for a in sentence.attempts)


def test_bad_questions_get_advice(diner):
    with pytest.raises(DomainError, match="Did you mean 'said-of'"):
        explain(diner(), "Soup.", "said-off")
    with pytest.raises(InputError, match="no words"):
        explain(diner(), " ")


def test_labels_fit_their_arcs_and_arcs_do_not_overlap(diner):
    text = "I ate it, and the soup and bread that we had ordered were not tasty, warm or great."
    layout = lay_out(explain(diner(), text).sentences[0])
    for arcs in (layout.above, layout.below):
        spans = sorted((arc.level, *sorted((arc.source, arc.target))) for arc in arcs)
        assert all(a[0] != b[0] or a[2] < b[1] for a, b in pairwise(spans))
        assert all(abs(a.source - a.target) > text_width(a.label, LABEL_SIZE) for a in arcs)


def test_markup_in_the_text_stays_text(diner, tmp_path):
    word = "<img&\x01\uffff>"
    explanation = explain(diner(), review(COLD_SOUP.replace("The", word)))
    write_explanation(explanation, tmp_path / "a.svg")
    write_explanation(explanation, tmp_path / "a.html")
    assert "<img&  >" in etree.parse(tmp_path / "a.svg").getroot().itertext()
    page = html.parse(tmp_path / "a.html")
    assert page.xpath("//svg") and not page.xpath("//img")
