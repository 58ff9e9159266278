import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree

from aspectra.formats.writing import write_results
from aspectra.learning.samples import sample_reviews
from tests.docs.pages import run_on_terminal

PLUGIN = Path(__file__).parents[2] / "examples" / "plugin"
TRAIN = ("train", "gold.xml", "--preset", "mine.yaml", "--domain", "diner", "--jobs", "1")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment in which the example plugin is installed."""
    source = shutil.copytree(PLUGIN, tmp_path_factory.mktemp("source") / "plugin")
    site = tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", site, source], check=True
    )
    return {"PYTHONPATH": str(site)}


@pytest.fixture
def run(aspectra, installed, tmp_path):
    write_results(sample_reviews(), tmp_path / "gold.xml")
    shutil.copy(PLUGIN / "preset.yaml", tmp_path / "mine.yaml")
    return lambda *arguments, status=0: aspectra(*arguments, status=status, environment=installed)


def test_the_example_plugin_passes_its_own_test(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", installed["PYTHONPATH"])
    shutil.copy(PLUGIN / "test_bayes.py", tmp_path)
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, check=True)


def test_other_commands_take_a_plugins_model(run, aspectra):
    trained = run(*TRAIN, "-o", "model")
    assert "Scores on 8 held-out reviews." in trained.stderr
    assert "Wrote model, trained on all 42 reviews." in trained.stderr
    assert "\x1b" not in trained.stderr
    assert "polarity" in trained.stdout
    [opinion] = json.loads(run("analyze", "The soup was awful.", "--model", "model").stdout)[
        "opinions"
    ]
    assert (opinion["polarity"], opinion["decided_by"]) == ("negative", "said-of+bayes")

    def accuracy(*arguments):
        return json.loads(run(*arguments, "gold.xml", "--json").stdout)

    by_rules = accuracy("evaluate", "--domain", "diner")["polarity"]["accuracy"]
    learned = accuracy("evaluate", "--model", "model")["polarity"]
    assert learned["accuracy"] > 0.9 > by_rules
    report = accuracy("rules", "score", "--model", "model")
    assert report["scores"]["polarity"] == learned
    uninstalled = aspectra("analyze", "Fine soup.", "--model", "model", status=1)
    assert "unknown learner 'bayes'" in uninstalled.stderr


def test_the_saved_model_is_trained_on_everything(run, tmp_path):
    run(*TRAIN, "-o", "scored")
    assert not run(*TRAIN, "-o", "unscored", "--held-out", "0").stdout
    scored, unscored = (tmp_path / name / "model.json" for name in ("scored", "unscored"))
    assert scored.read_text() == unscored.read_text()  # which holds the checksums
    assert json.loads(scored.read_text())["parser"] == "builtin"


def test_cross_validation_and_ablation_need_no_model_folder(run, tmp_path):
    before = set(tmp_path.iterdir())
    scores = json.loads(run(*TRAIN, "--folds", "3", "--ablate", "plot.svg", "--json").stdout)
    assert set(tmp_path.iterdir()) - before == {tmp_path / "plot.svg"}
    assert scores["polarity"]["total"] == sum(len(r.opinions) for r in sample_reviews())
    [ablation] = scores["ablation"]
    words, engine = ablation["groups"]
    assert words["alone"] > engine["alone"]
    texts = [text.text for text in etree.parse(tmp_path / "plot.svg").iter("{*}text")]
    place = texts.index("engine")
    assert texts[place + 1 : place + 3] == [f"{100 * engine[k]:.1f}" for k in ("alone", "without")]


def test_the_searchs_choice_is_saved(run, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "learners: [{learner: bayes, tasks: polarity, settings: {features: []},"
        " search: {features: [[], [words]]}}]"
    )
    assert "flatters" in run(*TRAIN, "--search", "3", "-o", "model").stderr
    [stored] = json.loads((tmp_path / "model" / "model.json").read_text())["learners"]
    assert stored["settings"] == {"features": ["words"]}


def test_a_terminal_shows_progress(run, installed, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", installed["PYTHONPATH"])
    script = f"TERM=xterm aspectra {' '.join(TRAIN)} -o model --held-out 0"
    status, shown = run_on_terminal(script, tmp_path)
    assert (status, "Training bayes" in shown) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-o diner", "diner: holds something other than a model"),
        ("-o gold.xml/model", "is not a writable folder"),
        ("--held-out 0", "it needs -o"),
        ("--held-out 20", "a share from 0 to below 1"),
        ("--held-out 0.1 --folds 3", "Give one"),
        ("--held-out 0.97", "With reviews held out for scoring: Only"),
        ("--folds 99", "the gold data has 42"),
        ("--ablate plot.png", "Name it .svg"),
        ("--preset bunjy", "Did you mean 'bunji'?"),
        ("--preset plain.yaml --search 2", "lists no values under `search`"),
        ("--preset plain.yaml --ablate plot.svg", "nothing to ablate"),
    ],
)
def test_a_mistake_is_explained_before_any_scoring(run, tmp_path, arguments, message):
    (tmp_path / "plain.yaml").write_text("learners: [{learner: rules, tasks: polarity}]")
    result = run(*TRAIN, *arguments.split(), status=1)
    assert message in result.stderr
    assert not result.stdout
