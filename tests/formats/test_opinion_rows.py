import csv
import io

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from aspectra.errors import InputError
from aspectra.formats.reading import read_reviews
from aspectra.formats.writing import write_results
from aspectra.reviews import Evidence, Opinion, Review

HEADER = "text,target,category,polarity\n"


def spans(review):
    return [(opinion.start, opinion.end) for opinion in review.opinions]


def workbook(**sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return content.getvalue()


def test_adjacent_rows_make_a_review(read):
    rows = (
        "Hot soup; rude.,soup,FOOD,Positive\nHot soup; rude.,NULL,SERVICE, NEGATIVE\n"
        ",,PLACE,\nWe left.,,,\nHot soup; rude.,,,\n"
    )
    first, second, third = read("a.csv", HEADER + rows)
    assert first.opinions == (
        Opinion("soup", 4, 8, "FOOD", "positive"),
        Opinion(category="SERVICE", polarity="negative"),
        Opinion(category="PLACE"),
    )
    assert (first.fields, second.id, second.opinions, third.id) == ({}, "2", (), "3")


def test_ids_gather_the_rows_of_a_sorted_sheet(read, notices):
    rows = "a,Tea and pie,tea,,\nb,Jam,Jam,,\na,Tea and pie,pie,,\n,Tea and pie,,X,\nb,Ham,,,\n"
    reviews = read("a.tsv", f"id,{HEADER}{rows}".replace(",", "\t"))
    assert [(review.id, spans(review)) for review in reviews] == [
        ("a", [(0, 3), (8, 11), (None, None)]),
        ("b", [(0, 3)]),
        ("b", []),
    ]
    assert "a.tsv:6: id 'b' has another text" in notices[-1]


def test_ids_that_number_the_opinions_are_pointed_out(read, notices):
    read("a.csv", f"id,{HEADER}1,Tea and pie,Tea,,\n2,Tea and pie,pie,,\n")
    assert "a.csv:3: the text above again" in notices[-1]


@pytest.mark.parametrize(
    "header", ["category,sentiment", "category,polarity", "target,sentiment", "target,category"]
)
@pytest.mark.parametrize("cell", ["1", "Kitchen", ""])
def test_a_review_export_stays_one_review_a_row(read, header, cell):
    reviews = read("a.csv", f"text,{header}\n" + f"Bought 1 pan,{cell},positive\n" * 2)
    fields = dict(zip(header.split(","), [cell, "positive"], strict=True))
    assert [(review.fields, review.opinions) for review in reviews] == [(fields, ())] * 2


def test_other_headings_count_when_the_targets_are_in_the_text(read):
    (review,) = read("a.csv", "Sentence;Aspect Term;Sentiment;from;to\nHot soup;soup;positive;4;8")
    assert review.opinions == (Opinion("soup", 4, 8, None, "positive"),)


@pytest.mark.parametrize(
    ("text", "listed", "expected", "notice"),
    [
        ("steak and tea", ["tea,,"], [(10, 13)], None),
        ("Tea", ["tea,,"], [(0, 3)], None),
        ("chef\u2019s  pie", ["chef's pie,,"], [(0, 11)], None),
        ("tea or tea", ["tea,7.0,10.0"], [(7, 10)], None),
        ("NULL", ["NULL,0,4"], [(0, 4)], None),
        ("tea", ["NULL,0,0"], [(None, None)], None),
        ("teas", ["tea,,"], [(0, 3)], ":2: 'tea' is only part of a word"),
        ("Tea or tea", ["tea,,"] * 2, [(0, 3), (7, 10)], ":3: 'tea' is in the text 2 times"),
        ("tea or tea", ["tea,,", "tea,0,3"], [(7, 10), (0, 3)], ":2: 'tea' is in the text 2"),
        ("tea or hot tea", ["tea,7,14"], [(11, 14)], ":2: the offsets do not mark"),
        ("tea", ["tea,x,99"], [(0, 3)], ":2: the offsets do not mark"),
        ("tea", [",0,3"], [(None, None)], ":2: offsets but no target"),
        ("tea", ["pie,,"], [(None, None)], ":2: 'pie' is not in the text"),
    ],
)
def test_placing_targets(read, notices, text, listed, expected, notice):
    rows = "".join(f"{text},{row},FOOD,neutral\n" for row in listed)
    (review,) = read("a.csv", "text,target,start,end,category,polarity\n" + rows)
    assert spans(review) == expected
    assert notice in notices[-1] if notice else len(notices) == 2


def test_every_faulty_row_is_named(read):
    with pytest.raises(InputError) as caught:
        read("a.csv", HEADER + ",Tea,,\nTea,Tea,,postive\nTea, pie,Tea,,positive\n")
    first, second, third = str(caught.value).splitlines()
    assert "a.csv:2: an opinion without a text" in first
    assert "a.csv:3: unknown polarity 'postive'. Did you mean 'positive'?" in second
    assert "a.csv:4: the header has 4 cells" in third


def test_alike_notices_are_summed_up(read, notices):
    rows = "".join(f"Tea {number},pie{number},,\n" for number in range(50))
    assert len(read("a.csv", f"{HEADER}{rows}teas,tea,,\n")) == 51
    assert len(notices) == 2 + 20 + 2
    assert "part of a word" in notices[-2]
    assert notices[-1].endswith("(and 29 more like it, not shown)")


def test_opinions_on_a_later_sheet(read, notices):
    labels = [["Batch 1"], [], ["id", *HEADER.strip().split(",")], [7, "Hot\r\ntea", "tea"]]
    content = workbook(Notes=[["Read me"]], Raw=[["text"], *[["Tea"]] * 9], Labels=labels)
    (review,) = read("a.xlsx", content)
    assert (review.id, review.text, spans(review)) == ("7", "Hot\r\ntea", [(5, 8)])
    assert review.origin.endswith("a.xlsx[Labels]:4")
    assert "reading sheet 'Labels', and not 'Notes', 'Raw'" in notices[0]


def test_a_workbook_of_reviews(read):
    content = workbook(Empty=[], Reviews=[["Stars", "Review"], [5, "Good, hot"], [1.5, ""]])
    reviews = [(review.text, review.fields) for review in read("a.xlsx", content)]
    assert reviews == [("Good, hot", {"Stars": "5"}), ("", {"Stars": "1.5"})]


def test_a_sheet_with_margins_keeps_its_places(read):
    content = workbook(Reviews=[[], [None, None, "text"], [], [None, None, "Good", "x"]])
    (review,) = read("a.xlsx", content)
    assert (review.origin[-2:], review.text, review.fields) == (":4", "Good", {"column 4": "x"})


@pytest.mark.parametrize("content", [b"", b"text\nGood", workbook(A=[["text"]])[:-200]])
def test_a_damaged_workbook(read, content):
    with pytest.raises(InputError, match=r"a\.xlsx: not a workbook"):
        read("a.xlsx", content)


def test_the_export(tmp_path):
    opinion = Opinion("=tea", 0, 4, "FOOD", "positive", 0.5, 0, "rules", (Evidence("hot", 5, 8),))
    reviews = [
        Review("1", "=tea hot", {"Category": "@home", "n": -2}, opinions=(opinion, opinion)),
        Review("2", "", {"review": "A late and wordy field"}, skipped="too long"),
    ]
    write_results(reviews, tmp_path / "a.csv")
    header, first, again, last = csv.reader(
        (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
    )
    assert header[-4:] == ["skipped", "input Category", "n", "review"]
    assert first == again
    assert "|".join(first) == "1|'=tea hot|'=tea|0|4|FOOD|positive|0.5|rules|hot: hot||'@home|-2|"
    assert "|".join(last) == "2||||||||||too long|||A late and wordy field"
    one, two = read_reviews(tmp_path / "a.csv")
    assert one.fields == {"input Category": "@home", "n": "-2", "review": ""}
    assert (two.opinions, two.skipped) == ((), "too long")


@given(st.lists(st.text("ab '=+-@\",;|\t\r\né🍵"), min_size=1, max_size=5))
def test_an_export_reads_back(tmp_path_factory, texts):
    reviews = [
        Review(f"-{number}", text, opinions=(Opinion(text, 0, len(text), "A", "neutral"),))
        if text.strip()
        else Review(f"-{number}", text)
        for number, text in enumerate(texts)
    ]
    path = tmp_path_factory.getbasetemp() / "back.csv"
    write_results(reviews, path)
    assert list(read_reviews(path)) == reviews
    cells = [
        cell for row in csv.reader(io.StringIO(path.read_bytes().decode(), "")) for cell in row
    ]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
