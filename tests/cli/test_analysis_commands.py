import json
import os
from importlib.metadata import version

import pytest
from lxml import etree

from aspectra.formats.conllu_writer import format_conllu
from tests.support.opinions import said
from tests.support.trees import review

DINER = ("--domain", "diner")
LOG_IMPORTS = {"PYTHONPROFILEIMPORTTIME": "1"}
GOLD = """\
<Reviews><Review rid="r1"><sentences>
<sentence id="r1:0"><text>The soup was cold.</text><Opinions>
  <Opinion target="soup" category="FOOD#QUALITY" polarity="negative" from="4" to="8"/>
</Opinions></sentence>
<sentence id="r1:1"><text>The view was great.</text><Opinions>
  <Opinion target="view" category="RESTAURANT#GENERAL" polarity="positive" from="4" to="8"/>
</Opinions></sentence>
<sentence id="r1:2" OutOfScope="TRUE"><text>The waiter was rude.</text></sentence>
</sentences></Review></Reviews>
"""


@pytest.fixture
def gold(tmp_path):
    (tmp_path / "gold.xml").write_text(GOLD)
    return "gold.xml"


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def opinions(result):
    return [[(o["target"], o["polarity"]) for o in r["opinions"]] for r in records(result)]


def imported(result):
    lines = [line for line in result.stderr.splitlines() if line.startswith("import time:")]
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}


def test_quoted_text(aspectra):
    result = aspectra("analyze", "The soup was cold.", *DINER)
    [record] = records(result)
    [opinion] = record["opinions"]
    assert (opinion["target"], opinion["start"], opinion["end"]) == ("soup", 4, 8)
    assert (opinion["category"], opinion["decided_by"]) == ("FOOD#QUALITY", "said-of")
    assert opinion["evidence"] == [{"rule": "said-of", "start": 13, "end": 17}]
    assert record["summary"] == {"FOOD#QUALITY": "negative"}
    assert result.stderr == "1 review, 1 opinion.\n"


def test_one_added_line_of_yaml_changes_the_result(aspectra, tmp_path):
    command = ("analyze", "The pizza was soggy.", *DINER)
    assert opinions(aspectra(*command)) == [[]]
    with (tmp_path / "diner/lexicons/feelings.yaml").open("a") as lexicon:
        lexicon.write("  - {words: soggy, polarity: negative}\n")
    assert opinions(aspectra(*command)) == [[("pizza", "negative")]]


def test_standard_input(aspectra):
    result = aspectra("analyze", "-", *DINER, input="The soup was cold.\n\nThe beer was cold.\n")
    assert opinions(result) == [[("soup", "negative")], [], [("beer", "positive")]]


def test_csv(aspectra, tmp_path):
    (tmp_path / "in.csv").write_text("id,said,stars\n007,The soup was cold.,2\n")
    result = aspectra("analyze", "in.csv", "--text-column", "said", "--jobs", "2", *DINER)
    assert [(r["id"], r["fields"]) for r in records(result)] == [("007", {"stars": "2"})]
    assert opinions(result) == [[("soup", "negative")]]


def test_conllu_skips_the_parser(aspectra, tmp_path):
    (tmp_path / "in.conllu").write_text(format_conllu(review(said("soup", "not", "cold"))))
    result = aspectra("analyze", "in.conllu", *DINER, environment=LOG_IMPORTS)
    assert opinions(result) == [[("soup", "positive")]]
    assert "pydantic" in imported(result)
    assert "onnxruntime" not in imported(result)


def test_analysing_a_parse_equals_analysing_the_text(aspectra):
    text = "The soup was cold.\r\n\r\nThe  waiter was rude 😠"
    [from_parse] = records(aspectra("analyze", "-", *DINER, input=aspectra("parse", text).stdout))
    [from_text] = records(aspectra("analyze", text, *DINER))
    assert from_parse["text"] == text
    assert from_parse["opinions"] == from_text["opinions"] != []


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), [("soup", "negative")]),
        (("--given-aspects",), [("soup", "negative"), ("view", "positive")]),
    ],
)
def test_xml_in_and_out(aspectra, tmp_path, gold, options, expected):
    assert aspectra("analyze", gold, "-o", "out.xml", *options, *DINER).stdout == ""
    written = etree.parse(tmp_path / "out.xml")
    assert [dict(s.attrib) for s in written.iter("sentence")] == [
        {"id": "r1:0"},
        {"id": "r1:1"},
        {"id": "r1:2", "OutOfScope": "TRUE"},
    ]
    assert [(o.get("target"), o.get("polarity")) for o in written.iter("Opinion")] == expected


@pytest.mark.parametrize("source", ["./gold.xml", "-"])
def test_the_input_is_never_overwritten(aspectra, tmp_path, gold, source):
    with (tmp_path / gold).open() as stdin:
        result = aspectra("analyze", source, "-o", gold, *DINER, status=1, stdin=stdin)
    assert "is also the input" in result.stderr
    assert (tmp_path / gold).read_text() == GOLD


@pytest.mark.parametrize(
    "command",
    [("analyze", "Cold soup.", *DINER), ("parse", "Cold soup."), ("rules", "check", *DINER)],
    ids=lambda command: command[0],
)
def test_a_closed_pipe_ends_quietly(aspectra, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as closed:
        result = aspectra(*command, status=1, stdout=closed, environment={"PYTHONUNBUFFERED": ""})
    assert result.stderr == ""


def test_evaluate_as_json_without_heavy_imports(aspectra, gold):
    result = aspectra("evaluate", gold, "--json", *DINER, environment=LOG_IMPORTS)
    scores = json.loads(result.stdout)
    for slot in ("category", "target", "pair"):
        assert (scores[slot]["precision"], scores[slot]["recall"]) == (1, 0.5)
        assert scores[slot]["f1"] == pytest.approx(2 / 3, abs=1e-3)
    assert scores["polarity"]["accuracy"] == 1
    assert "onnxruntime" in imported(result)
    assert not imported(result) & {"torch", "transformers", "stanza", "spacy"}


def test_evaluate_predictions(aspectra, gold):
    aspectra("analyze", gold, "-o", "found.jsonl", *DINER)
    assert "66.67" in aspectra("evaluate", gold, "--predictions", "found.jsonl").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("analyze", "my reviews.csv", *DINER), "my reviews.csv: No such file"),
        (("analyze", "Cold soup.", "--domain", "restaurnt"), "Did you mean 'restaurant'?"),
        (("analyze", "Cold soup.", "--model", "rule", *DINER), "Did you mean 'rules'?"),
        (("analyze", "Cold soup.", "-o", "out.doc", *DINER), "cannot write this format"),
        (("analyze", "Cold soup.", "-o", "no/out.jsonl", *DINER), "cannot be written"),
        (("parse", "Cold soup.", "--parser", "stanz"), "Did you mean 'stanza'?"),
        (("evaluate", "gold.xml", *DINER), "gold.xml: No such file"),
    ],
)
def test_a_mistake_gets_one_line(aspectra, arguments, message):
    result = aspectra(*arguments, status=1)
    assert (result.stdout, len(result.stderr.splitlines())) == ("", 1)
    assert message in result.stderr


def test_help_loads_no_engine(aspectra):
    result = aspectra("--help", environment=LOG_IMPORTS)
    assert "analyze" in result.stdout
    assert not imported(result) & {"numpy", "onnxruntime", "pydantic", "torch"}


def test_version_is_the_installed_one(aspectra):
    assert aspectra("--version").stdout == f"aspectra {version('aspectra')}\n"
