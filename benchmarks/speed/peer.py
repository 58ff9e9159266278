"""The default pipeline against SetFit ABSA, on the same reviews and all cores."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from aspectra import Review, read_reviews
from aspectra.parallel import usable_cores
from benchmarks.speed.bench import Bench
from benchmarks.speed.cases import DEFAULT, Case
from benchmarks.speed.inputs import sentences_of
from benchmarks.speed.measuring import Cost, Failure, Run, expect
from benchmarks.speed.sampling import Sampler
from benchmarks.speed.tables import Shown, Tables, times

CORES = usable_cores()
Settings = dict[str, int]
FIRST: Settings = {"processes": CORES, "threads": 1, "chunk": 1_000, "batch": 32, "lean": False}
ONE_PROCESS: Settings = {"processes": 1, "threads": CORES}
# Each is tried on top of the best so far. `lean` turns off the parts of spaCy that SetFit ignores.
CHANGES: list[Settings] = [
    {},
    ONE_PROCESS,
    {"lean": True},
    {"batch": 16},
    {"batch": 8},
    {"batch": 64},
    {"chunk": 250},
]
SINGLE_SENTENCES = 200
LATENCY = Case("Latency", "sentences.jsonl", python="latency")
THREADS = replace(DEFAULT, python="threads")


class Peer:
    def __init__(self, bench: Bench, environment: Path) -> None:
        self._folder, self._environment = bench.folder, environment
        self._model = environment / "absa"
        if not self._model.exists():
            self._run("train", rows=_training_rows(bench.inputs.gold))

    def predict(self, sentences: Sequence[str], settings: Settings, singly: bool = False) -> Cost:
        warm_up = "The pizza was delicious."
        cost = self._run("predict", sentences=sentences, singly=singly, warm_up=warm_up, **settings)
        expect(cost.figures["results"], len(sentences))
        return replace(cost, size=len(sentences))

    def _run(self, action: str, **job: object) -> Cost:
        run, script = Run(self._folder), Path(__file__).with_name("setfit_peer.py")
        (file := run.folder / "job.json").write_text(json.dumps(job))
        return run.script(self._environment / "bin/python", "-I", script, action, self._model, file)


def _training_rows(gold: Sequence[Review]) -> list[dict[str, object]]:
    return [
        {
            "text": review.text[sentence.start : sentence.end],
            "span": opinion.target,
            "label": opinion.polarity,
            "ordinal": review.text[sentence.start : opinion.start].count(opinion.target),
        }
        for review in gold
        for opinion in review.opinions
        if opinion.target and (sentence := review.sentences[opinion.sentence])
    ]


def _fastest_settings(peer: Peer, bench: Bench, tables: Tables) -> Settings:
    # From the far end of the shuffled reviews, so that they are not those of the comparison.
    sentences = sentences_of(Sampler(reversed(bench.inputs.texts))(bench.tenth // 5))
    note = f"On {len(sentences):,} other sentences."
    tables.start("SetFit's settings", note, *FIRST, "Sentences/s")
    best, best_rate = FIRST, 0.0
    for change in CHANGES:
        rate = peer.predict(sentences, settings := best | change).rate
        tables.row(*settings.values(), rate)
        if rate > best_rate:
            best, best_rate = settings, rate
    return best


def section(bench: Bench, tables: Tables) -> None:
    if bench.peer is None:
        raise Failure("give --peer DIR, a folder made by benchmarks/speed/make_peer.sh")
    peer, size = Peer(bench, bench.peer), bench.tenth
    settings = _fastest_settings(peer, bench, tables)
    sentences = sentences_of(bench.inputs.sample(size))
    runners: dict[str, Callable[[], Cost]] = {
        "SetFit ABSA": lambda: peer.predict(sentences, settings),
        "CLI, whole command": lambda: bench.measure(DEFAULT, "cli", size)[0],
        "Python, `Workers.analyze_many`": lambda: bench.measure(DEFAULT, "python", size)[0],
        "Python, `Analyzer.analyze_many`": lambda: bench.measure(THREADS, "python", size)[0],
        "HTTP, in batches": lambda: bench.measure(DEFAULT, "http", size)[0],
    }
    rounds = [{name: run() for name, run in runners.items()} for _ in range(bench.repeats)]
    runs = {name: sorted((r[name] for r in rounds), key=attrgetter("seconds")) for name in runners}
    runs["CLI, less its start"] = list(map(bench.without_start, runs["CLI, whole command"]))
    theirs = runs["SetFit ABSA"][bench.repeats // 2]
    opinions = sum(len(review.opinions) for review in read_reviews(bench.output(DEFAULT, size)))
    note = (
        f"{len(sentences):,} sentences, the median of {bench.repeats} interleaved runs. Only the "
        f"whole command counts loading. SetFit gets sentences already split, with {settings}, and "
        f"finds {theirs.figures['aspects'] / len(sentences):.2f} aspects a sentence; Aspectra "
        f"finds {opinions / len(sentences):.2f} opinions."
    )
    columns = ("Median", "Sentences/s", "Against SetFit", "Least", "Most")
    tables.start("Against SetFit ABSA", note, "What", *columns)
    for name, costs in runs.items():
        cost = costs[bench.repeats // 2]
        spread = (Shown(costs[end].seconds, "{:.2f} s") for end in (0, -1))
        tables.row(name, cost, cost.rate, times(cost.rate / theirs.rate), *spread)

    singles = sentences_of(bench.inputs.sample(min(size, SINGLE_SENTENCES)))
    tables.start("One warm sentence", f"The median of {len(singles)}.", "What", "Cost")
    for threads in sorted({1, CORES}):
        alone = settings | {"processes": 1, "threads": threads}
        tables.row(f"SetFit ABSA, threads: {threads}", peer.predict(singles, alone, singly=True))
    tables.row("Aspectra, Python", bench.cost(LATENCY, "python", len(singles)))
