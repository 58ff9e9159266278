import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import aspectra
from aspectra import DomainError, InputError, Opinion, SetupError
from tests.support.tiny_encoder import write_tiny_encoder

HERE = Path(__file__).parent


def watched(folder, *arguments, **environment):
    command = [sys.executable, HERE / "watched.py", *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, ""), done.stderr


def test_using_it_prints_nothing_changes_no_setting_and_opens_no_socket(tmp_path):
    (home := tmp_path / "home").mkdir()
    watched(tmp_path, HOME=home, ASPECTRA_CACHE=os.environ["ASPECTRA_CACHE"])
    # No audit hook sees onnxruntime's telemetry, but it starts by writing a device id here.
    assert not list(home.iterdir())


def test_nor_does_training_an_encoder(tmp_path):
    settings = write_tiny_encoder(tmp_path / "encoder") | {"epochs": 1}
    preset = {"learners": [{"learner": "encoder", "tasks": "target", "settings": settings}]}
    (tmp_path / "preset.yaml").write_text(json.dumps(preset))
    watched(tmp_path, "preset.yaml", **os.environ | {"ORT_DISABLE_TELEMETRY": "1"})


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda _: aspectra.load(threads=0), SetupError, "'threads' must be 1 or more"),
        (lambda _: aspectra.load(threads="2"), SetupError, "'threads'"),
        (lambda _: aspectra.load(min_confidence=7), SetupError, "from 0 to 1, not 7"),
        (lambda _: aspectra.load(model=None), SetupError, "'model'"),
        (lambda _: aspectra.load(parser=None), SetupError, "'parser'"),
        (lambda _: aspectra.load(["hotel"]), DomainError, "of type list"),
        (lambda _: aspectra.load({"rules": [print]}), DomainError, r"rules\[0\]: a value"),
        (lambda _: aspectra.load({"lexicons": ["a.yaml"]}), DomainError, "by name"),
        (lambda _: aspectra.train([], seed=-1), SetupError, "'seed'"),
        (lambda _: aspectra.read_reviews(None), InputError, "path"),
        (lambda a: aspectra.evaluate(a, ["Good."]), InputError, "marks no opinions"),
        (lambda a: aspectra.evaluate(a, "gone.csv"), InputError, "gone.csv"),
        (lambda a: aspectra.evaluate("gone.csv", a), SetupError, "'analyzer'"),
        (lambda a: aspectra.annotate(a, "Good.").__next__(), InputError, "several texts"),
        (lambda a: aspectra.analyze_column(a, ["Good."]), InputError, "Series"),
        (lambda _: aspectra.with_aspects("Tea.", "Tea"), InputError, "in a list"),
        (lambda _: aspectra.with_aspects("Tea.", [(2, 9)]), InputError, "no span"),
        (lambda _: aspectra.with_aspects("Tea.", [3]), InputError, "no aspect"),
        (lambda _: aspectra.with_aspects("", [Opinion(polarity="pos")]), InputError, "polarity"),
    ],
)
def test_a_wrong_argument_raises_a_documented_error(analyzer, call, kind, message):
    with pytest.raises(kind, match=message) as caught:
        call(analyzer)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy)) == (kind, str(caught.value))


def test_the_example_runs():
    example = HERE.parents[1] / "examples" / "python_api.py"
    printed = subprocess.check_output([sys.executable, example], text=True)
    for part in ("Given: positive", "('cruffin', 'FOOD#QUALITY', 'negative')", "[ True False]"):
        assert part in printed
