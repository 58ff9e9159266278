import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from aspectra.errors import DomainError, InputError, SetupError
from tests.support.domains import write_diner, write_files
from tests.support.integrations import TEXTS, cli_records, train_model

spacy = pytest.importorskip("spacy")
Doc, DocBin = spacy.tokens.Doc, spacy.tokens.DocBin
EXAMPLE = Path(__file__).parents[2] / "examples" / "spacy_pipeline.py"


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("aspectra", config=config)
    return nlp


def contents(doc):
    spans = doc.spans["opinions"]
    return doc._.aspectra, [(s.start_char, s.end_char, s.label_, s._.opinion) for s in spans]


@pytest.fixture(scope="module")
def nlp():
    return pipeline(domain="restaurant", threads=2)


def test_the_results_are_the_clis(nlp, tmp_path):
    expected = cli_records(tmp_path, TEXTS, "--domain", "restaurant")
    for docs in (map(nlp, TEXTS), nlp.pipe(TEXTS, batch_size=2)):
        for doc, record in zip(docs, expected, strict=True):
            assert [opinion.to_dict() for opinion in doc._.opinions] == record["opinions"]
            assert doc._.aspectra.summary == record["summary"]
            assert doc._.aspectra.skipped == record.get("skipped")
            assert [(span.text, span.label_) for span in doc.spans["opinions"]] == [
                (item["target"], item["polarity"]) for item in record["opinions"] if item["target"]
            ]


def test_offsets_are_exact_where_spacys_tokens_differ(nlp):
    doc = nlp(Doc(nlp.vocab, words=["😡 The pizza", "was", "cold."]))
    [span] = doc.spans["opinions"]
    assert span.text == "😡 The pizza"
    assert doc.text[span._.opinion.start : span._.opinion.end] == "pizza"
    assert doc[1:]._.opinion is None


def test_a_doc_that_was_not_analysed_has_no_opinions(nlp):
    assert nlp.make_doc(TEXTS[0])._.opinions is None
    assert nlp(TEXTS[0])[2:].as_doc(copy_user_data=True)._.opinions is None


def test_results_survive_other_processes_and_storage(nlp):
    docs = list(nlp.pipe(TEXTS))
    stored = DocBin(store_user_data=True, docs=docs).to_bytes()
    for copies in (
        nlp.pipe(TEXTS, n_process=2, batch_size=2),
        [Doc(spacy.Vocab()).from_bytes(doc.to_bytes()) for doc in docs],
        DocBin().from_bytes(stored).get_docs(spacy.Vocab()),
    ):
        assert list(map(contents, copies)) == list(map(contents, docs))


def test_a_saved_pipeline_needs_no_folder_of_the_users(tmp_path):
    own = tmp_path / "own"
    write_diner(own / "diner")
    files = {
        "cafe/domain.yaml": f"extends: {own / 'diner'}\nlexicons: ../extra.yaml",
        "cafe/private.csv": "",
        "extra.yaml": "part_of: targets\nentries: [{words: zorp, entity: DRINKS}]",
    }
    write_files(own, files)
    nlp = pipeline(model=str(train_model(own / "cafe", own / "model")))
    expected = [contents(doc) for doc in nlp.pipe(TEXTS)]
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(own)
    moved = (tmp_path / "saved").rename(tmp_path / "moved")
    spacy.load(moved).to_disk(moved)

    assert [contents(doc) for doc in spacy.load(moved).pipe(TEXTS)] == expected
    assert any(spans for _, spans in expected)
    assert not list(moved.rglob("private.csv"))
    [copy] = moved.glob("aspectra/*/cafe")
    assert pipeline(domain=str(copy), model="rules")("The zorp was awful.")._.opinions[0].target


def test_the_config_given_to_load_beats_the_saved_copy(tmp_path):
    pipeline(domain=str(write_diner(tmp_path / "diner")), model="rules").to_disk(tmp_path / "saved")
    changed = spacy.load(tmp_path / "saved", config={"components.aspectra.domain": "laptop"})
    assert changed.get_pipe("aspectra").analyzer.domain.name == "laptop"


def test_faults_are_named(tmp_path):
    with pytest.raises(DomainError, match="Did you mean 'restaurant'"):
        pipeline(domain="resturant")("Good.")
    nlp = pipeline(domain=str(write_diner(tmp_path / "diner")), model="rules")
    write_files(tmp_path, {"taken/aspectra/notes.txt": "mine"})
    with pytest.raises(InputError, match="something other than a component"):
        nlp.to_disk(tmp_path / "taken")
    assert (tmp_path / "taken/aspectra/notes.txt").exists()
    nlp.to_disk(tmp_path / "saved")
    path = tmp_path / "saved/aspectra/contents.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 2}))
    with pytest.raises(SetupError, match="newer Aspectra"):
        spacy.load(tmp_path / "saved")


def test_another_librarys_extension_is_not_replaced(monkeypatch):
    extensions = spacy.tokens.underscore.Underscore.doc_extensions
    monkeypatch.setitem(extensions, "opinions", ([], None, None, None))
    with pytest.raises(SetupError, match=r"Doc\._\.opinions"):
        pipeline()


def test_spacy_finds_the_component_and_starts_without_the_engine():
    script = (
        "import runpy, sys, spacy; spacy.blank('en');"
        "assert not {'aspectra.analysis', 'onnxruntime', 'pyarrow'} & set(sys.modules);"
        "assert not spacy.tokens.Doc.has_extension('opinions');"
        "runpy.run_path(sys.argv[1])"
    )
    output = subprocess.check_output([sys.executable, "-c", script, EXAMPLE], text=True)
    assert "pizza\tFOOD#QUALITY\tnegative\n" in output
