import json

import pytest

from aspectra.cli.inputs import read_inputs

DINER = ("--domain", "diner", "--model", "rules")


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_ids_of_several_inputs_differ(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a/x.txt", "b/x.txt", "b/y.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Good tea.\n")
    (tmp_path / "b/z.csv").write_text("id,text,file\n007,Good tea.,mine\n")
    inputs = ["Good tea.", "a/x.txt", "b/x.txt", "b/x.txt", "b/y.txt", "b/z.csv"]
    assert [(review.id, review.fields.get("file")) for review in read_inputs(inputs, None)] == [
        ("1", None),
        ("a/x.txt:1", "a/x.txt"),
        ("b/x.txt:1", "b/x.txt"),
        ("b/x.txt (2):1", "b/x.txt (2)"),
        ("y.txt:1", "y.txt"),
        ("z.csv:007", "mine"),
    ]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("Stars;Review Text\n2;The soup was cold.\n", ["The soup was cold."]),
        ("Good food, honest review\nCold soup\n", ["Good food, honest review", "Cold soup"]),
        ("March export\n\nid,comment\n7,The soup was cold.\n", ["The soup was cold."]),
        ("Bad soup,no comment.\n", ["Bad soup,no comment."]),
    ],
)
def test_a_piped_table_is_told_from_prose(aspectra, content, texts):
    assert [r["text"] for r in records(aspectra("analyze", "-", *DINER, input=content))] == texts


def test_skipped_reviews_are_kept_named_and_counted(aspectra, tmp_path):
    french = "La soupe était froide et le serveur désagréable."
    rows = [*[f"{french},1"] * 25, "Soup, cold,2", f"{'x' * 1_000_001},3", "The soup was cold.,4"]
    (tmp_path / "in.csv").write_text("\n".join(["text,stars", *rows]), "utf-8")
    result = aspectra("analyze", "in.csv", *DINER)
    *_, foreign, broken, long, sound = records(result)
    assert (foreign["text"], foreign["skipped"]) == (french, "not in English")
    assert f"Skipped review 26: {broken['skipped']}" in result.stderr
    assert long["skipped"] == "longer than 1,000,000 characters"
    assert sound["opinions"]
    assert result.stderr.endswith("28 reviews, 1 opinion, 27 skipped (25 not in English).\n")


def test_plain_english_loads_no_language_model(aspectra):
    environment = {"PYTHONPROFILEIMPORTTIME": "1"}
    text = "The soup was cold and the waiter was rude."
    imports = aspectra("analyze", text, *DINER, environment=environment).stderr
    assert "aspectra.analysis.language" in imports
    assert not any(name in imports for name in ("py3langid", "pyarrow", "rich.progress"))


def test_an_unquoted_review_is_told_to_use_quotes(aspectra):
    assert "in quotes" in aspectra("analyze", "Cold", "soup.", *DINER, status=1).stderr
    assert "in quotes" not in aspectra("analyze", "soup.csv", *DINER, status=1).stderr
