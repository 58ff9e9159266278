import errno
import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from aspectra.errors import InputError
from aspectra.formats.atomic import replacing
from aspectra.formats.reading import read_reviews
from aspectra.formats.writing import write_results
from aspectra.reviews import Evidence, Opinion, Review, Sentence, Verdict

OPINION = Opinion(
    "soup", 4, 8, "FOOD#QUALITY", "positive", 0.5, 0, "hot-food", (Evidence("hot-food", 0, 3),)
)
REVIEW = Review(
    "7",
    "Hot soup",
    {"stars": 5},
    (Sentence(0, 8),),
    (OPINION,),
    (Verdict("FOOD#QUALITY", "positive"),),
)


def test_a_pipe_gets_json_lines(capsys: pytest.CaptureFixture[str]) -> None:
    write_results([REVIEW], None)
    assert (
        json.loads(capsys.readouterr().out)
        == REVIEW.to_dict()
        == {
            "version": 1,
            "id": "7",
            "text": "Hot soup",
            "fields": {"stars": 5},
            "sentences": [{"start": 0, "end": 8, "id": None, "out_of_scope": False}],
            "opinions": [
                {
                    "target": "soup",
                    "start": 4,
                    "end": 8,
                    "category": "FOOD#QUALITY",
                    "polarity": "positive",
                    "confidence": 0.5,
                    "sentence": 0,
                    "decided_by": "hot-food",
                    "evidence": [{"rule": "hot-food", "start": 0, "end": 3}],
                }
            ],
            "summary": {"FOOD#QUALITY": "positive"},
        }
    )


def test_a_terminal_gets_literal_text_as_it_arrives(
    capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "100")

    def results() -> Iterator[Review]:
        yield REVIEW
        assert "FOOD#QUALITY" in capsys.readouterr().out
        yield Review("8", "[/red] :pizza: \x1b[2J\x9b2J", skipped="[bold]why")

    write_results(results(), None)
    shown = capsys.readouterr().out
    assert "[/red] :pizza:  [2J 2J" in shown
    assert "skipped: [bold]why" in shown


@pytest.mark.parametrize("name", ["a.docx", "a.gz", "missing/a.jsonl", "folder.xml"])
def test_a_bad_destination_is_refused_first(tmp_path: Path, name: str) -> None:
    (tmp_path / "folder.xml").mkdir()
    reviews = iter([REVIEW])
    with pytest.raises(InputError, match=name):
        write_results(reviews, tmp_path / name)
    assert next(reviews) is REVIEW


@pytest.mark.parametrize("name", ["a.jsonl", "a.xml.gz"])
@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt),
        (OSError(errno.ENOSPC, "No space left"), InputError),
        (FileNotFoundError(errno.ENOENT, "another file"), FileNotFoundError),
    ],
)
def test_a_failure_leaves_the_old_file(
    tmp_path: Path, name: str, failure: BaseException, raised: type[BaseException]
) -> None:
    def results() -> Iterator[Review]:
        yield REVIEW
        raise failure

    (tmp_path / name).write_text("old")
    with pytest.raises(raised):
        write_results(results(), tmp_path / name)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "old"}


def test_the_output_may_be_the_input(tmp_path: Path) -> None:
    path = tmp_path / "A.JSONL.GZ"
    write_results([REVIEW], path)
    written = path.read_bytes()
    write_results(read_reviews(path), path)
    assert path.read_bytes() == written
    assert json.loads(gzip.decompress(written))["id"] == "7"


def test_replacing_keeps_links_and_permissions(tmp_path: Path) -> None:
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with replacing(link) as stream:
        stream.write(b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o600)
