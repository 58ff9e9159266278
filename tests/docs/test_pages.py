import shutil
import subprocess
import sys

import pytest

from tests.docs.pages import DOCS, STEP, run_page, run_python_blocks


@pytest.mark.parametrize("name", ["getting-started.md", "domains/new-domain.md", "workbench.md"])
def test_the_page_does_what_it_shows(name, tmp_path):
    shutil.copytree(DOCS.parent / "examples", tmp_path / "examples")
    run_page(DOCS / name, tmp_path)


def test_the_readme_shows_real_output(tmp_path):
    script, shown = STEP.findall((DOCS.parent / "README.md").read_text(encoding="utf-8"))[0]
    after_installing = script.rpartition("&& ")[2]
    assert "pizza" in shown
    page = tmp_path / "page.md"
    page.write_text(f"```sh\n{after_installing}```\n```text\n{shown}```\n", encoding="utf-8")
    run_page(page, DOCS.parent)


def test_the_python_page_runs(tmp_path):
    pytest.importorskip("pandas")
    pytest.importorskip("polars")
    shutil.copytree(DOCS.parent / "examples", tmp_path / "examples")
    printed = run_python_blocks(DOCS / "embedding" / "python.md", tmp_path)
    assert "pizza FOOD#QUALITY negative" in printed
    assert "day Monday days" in printed
    assert (tmp_path / "my-model").is_dir()


def test_the_spacy_example_runs(tmp_path):
    pytest.importorskip("spacy")
    page = tmp_path / "page.md"
    text = (DOCS / "embedding" / "pipelines.md").read_text(encoding="utf-8")
    page.write_text(text.partition("## Spark")[0], encoding="utf-8")
    assert run_python_blocks(page, tmp_path) == "pizza FOOD#QUALITY negative\n"


def test_the_readmes_tests_are_collected_with_only_the_test_extra():
    absent = (
        "datasets fastapi gensim onnx pandas playwright polars pyspark safetensors schemathesis "
        "setfit spacy stanza starlette torch transformers uvicorn"
    )
    script = (
        "import sys, pytest\n"
        "class Absent:\n"
        "    def find_spec(name, *_):\n"
        f"        if name in {absent.split()}: raise ModuleNotFoundError(name, name=name)\n"
        "sys.meta_path.insert(0, Absent)\n"
        "sys.exit(pytest.main(['--collect-only', '-qq', '-p', 'no:cacheprovider']))"
    )
    command = [sys.executable, "-c", script]
    result = subprocess.run(command, cwd=DOCS.parent, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("```sh\nfalse\necho one\n```\n", "status 1"),
        ("```sh\necho one\n```\n\n```text\none\ntwo\n```\n", "no 'two'"),
        ("```sh\necho one two\n```\n\n```text\ntwo ... one\n```\n", "no 'one'"),
        ("Only prose.\n", "no sh block"),
    ],
)
def test_a_wrong_page_fails(text, fault, tmp_path):
    (tmp_path / "page.md").write_text(text)
    with pytest.raises(AssertionError, match=fault):
        run_page(tmp_path / "page.md", tmp_path)
