"""Excel, Parquet, RDF, and the choice of SemEval subtask."""

import json
import re
import zipfile
from dataclasses import replace

import pytest
from pyarrow.parquet import ParquetFile
from python_calamine import CalamineWorkbook
from rdflib import RDF, RDFS, Graph, Literal, Namespace, URIRef
from rdflib.compare import isomorphic

from aspectra.errors import InputError
from aspectra.formats import parquet_writer, workbook_writer
from aspectra.formats.marl_writer import PREFIXES
from aspectra.formats.reading import read_reviews
from aspectra.formats.writing import write_results
from aspectra.reviews import Evidence, Opinion, Review, Sentence, Verdict

MARL, NIF = Namespace(PREFIXES["marl"]), Namespace(PREFIXES["nif"])
SOUP = "http://dbpedia.org/resource/Soup"
MEAL = Review(
    "007",
    "😀 Hot soup. Cold Soup, rude.",
    {"stars": 2, "code": "0012", "tags": ["a"]},
    (Sentence(0, 11), Sentence(12, 28)),
    (
        Opinion("soup", 6, 10, "FOOD", "positive", 0.5, 0, "x", (Evidence("hot", 2, 5),), SOUP),
        Opinion("Soup", 17, 21, "FOOD", "negative", 1e-07, 1),
        Opinion(None, None, None, "SERVICE", "negative", 1.0, 1),
    ),
    (Verdict("FOOD", "conflict"), Verdict("SERVICE", "negative")),
)
AWKWARD = [
    "=1+1", "'=1+1", "{=A1}", "https://example.org", "1e5", " a\r\nb\t", "<r>x</r>", "_x0041_\x07",
    'say "x"^^xsd:int \\ \u2028\x85', "rdf:type",
]  # fmt: skip
REVIEWS = [
    MEAL,
    Review("8", "", {"stars": "n/a"}, skipped="empty"),
    *(Review(f"t{number}", text, {"note": text}) for number, text in enumerate(AWKWARD)),
]


@pytest.fixture
def written(tmp_path):
    def write(name, reviews=REVIEWS):
        write_results(iter(reviews), tmp_path / name)
        return tmp_path / name

    return write


def sheets(path):
    book = CalamineWorkbook.from_path(path)
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    }


@pytest.mark.parametrize("name", ["a.xlsx", "a.xlsx.gz"])
def test_a_workbook_reads_back_as_the_csv_does(written, name):
    back = list(read_reviews(written(name)))
    assert back == list(read_reviews(written("a.csv")))
    assert [(r.id, r.text) for r in back] == [(r.id, r.text) for r in REVIEWS]
    assert [(o.start, o.polarity) for o in back[0].opinions] == [
        (o.start, o.polarity) for o in MEAL.opinions
    ]


def test_text_in_a_workbook_stays_text(written):
    path = written("a.xlsx")
    header, first, *others = sheets(path)["Opinions"]
    cells = dict(zip(header, first, strict=True))
    assert [cells[name] for name in ("id", "code", "stars", "start")] == ["007", "0012", 2, 6]
    assert {"=1+1", "1e5"} <= {row[1] for row in others}
    xml = zipfile.ZipFile(path).read("xl/worksheets/sheet2.xml").decode()
    assert not re.search("<f[ >]|<hyperlink", xml)
    assert 'state="frozen"' in xml
    assert '<autoFilter ref="A1:O15"' in xml


def test_the_summary_is_by_category_or_else_by_target(written):
    summary = sheets(written("a.xlsx"))["Summary"]
    assert summary[0][0] == "Reviews: 12. Skipped: 1. Opinions: 3."
    assert summary[3:] == [["FOOD", 2, 1, 1, 0, 0.5, 0.5, 0], ["SERVICE", 1, 0, 1, 0, 0, 1, 0]]
    plain = replace(MEAL, opinions=tuple(replace(o, category=None) for o in MEAL.opinions))
    summary = sheets(written("b.xlsx", [plain]))["Summary"]
    assert [row[:2] for row in summary[2:]] == [
        ["target", "opinions"], ["soup", 2], ["(no target)", 1],
    ]  # fmt: skip


def test_rows_past_the_limit_go_on_further_sheets(written, monkeypatch):
    monkeypatch.setattr(workbook_writer, "MAX_ROWS", 8)
    summary, *parts = sheets(written("a.xlsx")).values()
    assert [len(part) for part in parts] == [8, 8]
    assert [row[0] for part in parts for row in part[1:]][2:] == [r.id for r in REVIEWS]
    assert "2 sheets" in summary[1][0]


def test_a_cell_past_the_limit_is_kept_whole_elsewhere(written):
    text = MEAL.text + "😀" * 20_000
    book = sheets(written("a.xlsx", [replace(MEAL, text=text)]))
    assert book["Opinions"][1][1].endswith(workbook_writer.CUT_MARK)
    assert "".join(piece for _, piece in book["Long cells"][1:]) == text
    assert "Long cells" in book["Summary"][1][0]


def test_parquet_has_one_schema_and_reads_back_whole(written, monkeypatch):
    monkeypatch.setattr(parquet_writer, "GROUP_REVIEWS", 5)
    path = written("a.parquet")
    assert ParquetFile(path).num_row_groups == 3
    assert ParquetFile(path).schema == ParquetFile(written("none.parquet", [])).schema
    assert list(read_reviews(path)) == REVIEWS


def test_a_link_is_in_json_lines_only_where_there_is_one(written):
    path = written("a.jsonl")
    assert path.read_text().count('"link"') == 1
    assert list(read_reviews(path)) == REVIEWS


def test_both_rdf_syntaxes_say_the_same_in_marl(written):
    graph = Graph().parse(written("a.ttl"))
    assert isomorphic(graph, Graph().parse(written("a.nt")))
    assert set(map(str, graph.objects(None, NIF.isString))) == {r.text for r in REVIEWS}
    assert len(set(graph.subjects(RDF.type, MARL.Opinion))) == 3
    (linked,) = graph.subjects(MARL.describesObject, URIRef(SOUP))
    assert graph.value(linked, MARL.hasPolarity) == MARL.Positive
    assert graph.value(linked, MARL.opinionText) == Literal("😀 Hot soup.")
    assert set(graph.objects(linked, MARL.describesFeature / RDFS.label)) == {Literal("FOOD")}
    unlinked = graph.objects(None, MARL.describesObject / NIF.beginIndex)
    assert [index.value for index in unlinked] == [17]
    (verdict,) = graph.subjects(MARL.aggregatesOpinion, linked)
    assert set(graph.objects(verdict, MARL.hasPolarity)) == {MARL.Positive, MARL.Negative}


def test_a_malformed_link_stays_one_iri(written):
    odd = replace(MEAL, opinions=(replace(MEAL.opinions[0], link="urn:x:a b>"),))
    graph = Graph().parse(written("a.nt", [odd]))
    assert list(graph.objects(None, MARL.describesObject)) == [URIRef("urn:x:a%20b%3E")]


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet"])
def test_half_a_surrogate_pair_moves_no_offset(written, name):
    (back,) = read_reviews(written(name, [replace(MEAL, text="\ud83d" + MEAL.text[1:])]))
    assert back.text == "\ufffd" + MEAL.text[1:]


def test_the_suffix_picks_the_subtask(written):
    (whole,) = read_reviews(written("a.sb2.xml", [MEAL]))
    assert (whole.verdicts, whole.opinions) == (MEAL.verdicts, ())
    (by_sentence,) = read_reviews(written("a.sb1.xml", [replace(MEAL, dialect="semeval-reviews")]))
    assert (by_sentence.verdicts, len(by_sentence.opinions)) == ((), 3)


@pytest.mark.parametrize(
    ("name", "lacking"), [("a.sb2.xml", "verdicts"), ("a.sb1.xml", "opinions")]
)
def test_xml_that_would_hold_no_result_is_refused(written, tmp_path, name, lacking):
    with pytest.raises(InputError, match="level XML"):
        written(name, [replace(MEAL, **{lacking: ()})])
    assert not list(tmp_path.iterdir())


def test_a_report_holds_every_review_of_a_long_run(written):
    page = written("a.html", [MEAL] * 1001 + [Review("9", "</script>")]).read_text("utf-8")
    held = json.loads(re.search(r'id="contents">(.*?)</script>', page)[1])
    assert held["texts"] == [MEAL.text] * 1001 + ["</script>"]
    assert [opinion[0] for opinion in held["opinions"]] == sorted([*range(1001)] * 3)
