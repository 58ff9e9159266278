import io
import json
import signal
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from aspectra.cli import progress
from aspectra.cli.journal import Journal
from aspectra.errors import InputError
from aspectra.reviews import Opinion, Review, Sentence, Verdict
from aspectra.syntax.tree import ROOT, Token

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

DINER = ("--domain", "diner", "--model", "rules", "--jobs", "1")
TEXTS = ["The soup was cold. 😠", "", "Очень вкусно, спасибо", "The waiter was rude."]
# Blank reviews are quick to analyse, and these are long enough to fill several batches.
ROWS = [{"text": text, "n": n} for n, text in enumerate([*TEXTS, *[" " * 2000] * 20] * 6)]
LINES = "".join(f"{json.dumps(row)}\n" for row in ROWS)
FATAL = '{"text": "Tea", "opinions": [{"polarity": "nice"}]}\n'


def hidden(folder):
    return sorted(path.suffix for path in folder.glob(".*"))


@pytest.fixture
def stopped(aspectra, tmp_path):
    """Run to a fault in the last line of the input, and then mend that."""

    def run(output):
        (tmp_path / "in.jsonl").write_text(LINES + FATAL)
        command = ("analyze", "in.jsonl", "-o", output, *DINER)
        assert "--resume" in aspectra(*command, status=1).stderr
        (tmp_path / "in.jsonl").write_text(LINES)
        return command

    return run


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_run_that_is_stopped_harms_nothing_and_resumes(aspectra, tmp_path, stop):
    command = ("analyze", "-", "-o", "out.jsonl", *DINER)
    (tmp_path / "out.jsonl").write_text("old")
    with subprocess.Popen(
        [sys.executable, "-m", "aspectra", *command],
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(LINES * 2)  # and no end of input, so the run cannot finish
        process.stdin.flush()
        while not any(path.stat().st_size > 3000 for path in tmp_path.glob(".*.resume")):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(stop)
        messages = process.stderr.read()
    assert process.returncode
    assert (tmp_path / "out.jsonl").read_text() == "old"
    if stop != signal.SIGKILL:
        assert "--resume" in messages
        assert "Traceback" not in messages
        assert hidden(tmp_path) == [".resume"]
    assert next(tmp_path.glob(".*.resume")).stat().st_mode & 0o077 == 0
    resumed = aspectra(*command, "--resume", input=LINES * 2)
    whole = aspectra("analyze", "-", *DINER, input=LINES * 2)
    assert "Resuming after" in resumed.stderr
    assert (tmp_path / "out.jsonl").read_text("utf-8") == whole.stdout
    assert resumed.stderr.splitlines()[-1] == whole.stderr.splitlines()[-1]
    assert hidden(tmp_path) == []


@pytest.mark.parametrize("suffix", ["csv.gz", "xml", "parquet"])
def test_any_format_resumes_even_from_half_a_line(aspectra, tmp_path, stopped, suffix):
    command = stopped(f"out.{suffix}")
    (journal,) = tmp_path.glob(".*.resume")
    journal.write_bytes(journal.read_bytes()[:-9])
    aspectra(*command, "--resume")
    aspectra("analyze", "in.jsonl", "-o", f"whole.{suffix}", *DINER)
    assert (tmp_path / f"out.{suffix}").read_bytes() == (tmp_path / f"whole.{suffix}").read_bytes()


def test_what_was_done_is_not_done_again(aspectra, tmp_path, stopped):
    command = stopped("out.jsonl")
    (journal,) = tmp_path.glob(".*.resume")
    journal.write_text(journal.read_text().replace("said-of", "from-the-journal", 1))
    aspectra(*command, "--resume")
    assert (tmp_path / "out.jsonl").read_text("utf-8").count("from-the-journal") == 1


def test_resuming_is_refused_after_a_change(aspectra, tmp_path, stopped):
    command = stopped("out.jsonl")

    def refusal(*options):
        return aspectra(*command, "--resume", *options, status=1).stderr

    assert "not the same --min-confidence" in refusal("--min-confidence", "0.9")
    (tmp_path / "in.jsonl").write_text(LINES.replace("rude", "kind"))
    assert "the input has changed, at in.jsonl:4" in refusal()
    with (tmp_path / "diner/lexicons/feelings.yaml").open("a") as lexicon:
        lexicon.write("  - {words: soggy, polarity: negative}\n")
    assert "not the same domain" in refusal()
    assert hidden(tmp_path) == [".resume"]
    assert "starting again" in aspectra(*command).stderr
    assert hidden(tmp_path) == []


TEA = Opinion("Tea", 0, 3, "DRINKS")
WORD = Token("Tea", "tea", "NOUN", "", ROOT, "root", 0, 3)
LONG = Review("1", "Tea. " * 99, {"n": 1}, (Sentence(0, 4),), (TEA,) * 9, trees=((WORD,),))
CHANGES = {
    "id": "2",
    "text": LONG.text[:-1] + "!",
    "fields": {"n": 2},
    "sentences": (Sentence(0, 4, out_of_scope=True),),
    "opinions": (*LONG.opinions[:-1], replace(TEA, sentence=1)),
    "verdicts": (Verdict("DRINKS", None),),
    "skipped": "a bad row",
    "trees": ((WORD._replace(lemma="teas"),),),
    "dialect": "semeval-2014",
}


@pytest.mark.parametrize("part", CHANGES)
def test_the_journal_notices_a_change_to_any_part_of_a_review(tmp_path, part):
    def run(review):
        with Journal(tmp_path / "out.jsonl", {}, resume=True) as journal:
            list(journal.results(iter([review]), iter))
            raise MemoryError  # any failure keeps the journal

    for review in (LONG, replace(LONG, origin="moved.csv:2")):
        with pytest.raises(MemoryError):
            run(review)
    with pytest.raises(InputError, match="the input has changed"):
        run(replace(LONG, **{part: CHANGES[part]}))


def test_resuming_needs_a_file(aspectra):
    assert "-o" in aspectra("analyze", "Cold soup.", "--resume", *DINER, status=1).stderr


def test_a_full_disk_harms_nothing_and_the_run_resumes(aspectra, tmp_path):
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    (tmp_path / "in.jsonl").write_text(LINES)
    (tmp_path / "out.jsonl").write_text("old")
    command = ("analyze", "in.jsonl", "-o", "out.jsonl", *DINER)
    messages = aspectra(*command, status=1, preexec_fn=little_room).stderr
    assert "out.jsonl: cannot be written" in messages
    assert (tmp_path / "out.jsonl").read_text() == "old"
    assert "Resuming after" in aspectra(*command, "--resume").stderr
    assert len((tmp_path / "out.jsonl").read_bytes().splitlines()) == len(ROWS)


class Screen(io.StringIO):
    def __init__(self, is_terminal):
        super().__init__()
        self.isatty = lambda: is_terminal


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_shows_only_on_a_terminal(monkeypatch, is_terminal):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0.01)
    monkeypatch.setattr(sys, "stderr", screen := Screen(is_terminal))
    reviews = [Review("1", "Tea")] * 9
    with progress.Meter(reviews, prints_results=False) as meter:
        next(meter.watch(reviews[4:], done_before=4))
        for _ in range(1000 if is_terminal else 20):
            if " left" not in screen.getvalue():
                time.sleep(0.02)
    shown = screen.getvalue()
    assert "5 of 9 reviews" in shown and " left" in shown if is_terminal else shown == ""
