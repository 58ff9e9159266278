"""The short sections, and the order of them all."""

import json
import shutil
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from benchmarks.speed import features, peer, scaling, service
from benchmarks.speed.bench import Bench
from benchmarks.speed.cases import DEFAULT, Case
from benchmarks.speed.measuring import ROOT, Failure, Run
from benchmarks.speed.tables import NONE, Shown, Tables, times

MATCHER = Case("Matcher", "reviews.conllu", python="matcher")
SHARE = Case("Share", "reviews.jsonl", python="share")
SPARK = Case("Spark", "reviews.jsonl", python="spark", output="parts")
MATCHER_BASELINES = {
    "DependencyMatcher": "",
    "Aspectra": "DependencyMatcher",
    "Aspectra, cold word caches": "DependencyMatcher",
    "Aspectra, building the graphs too": "DependencyMatcher",
    "Ten times the rules": "Aspectra",
    "1,000 lexicon entries": "",
    "100,000 lexicon entries": "1,000 lexicon entries",
}


def matcher(bench: Bench, tables: Tables) -> None:
    cost = bench.cost(MATCHER, "python", bench.tenth // 2)
    rates = cost.figures
    note = "{sentences:,} distinct sentences, {rules} rules, {matches:,} equal matches"
    note = f"{note.format_map(rates)}; {cost} for all rows. Caches are warm unless a row says not."
    tables.start("Rule matching", note, "What", "Sentences/s", "Against", "Speed", "Time")
    for name, base in MATCHER_BASELINES.items():
        ratios = [times(rates[a] / rates[b]) for a, b in ((name, base), (base, name)) if base]
        tables.row(name, rates[name], base or NONE, *(ratios or (NONE, NONE)))


def share(bench: Bench, tables: Tables) -> None:
    cost = bench.cost(SHARE, "python", bench.tenth)
    parts = {name: time for name, time in cost.figures.items() if name != "whole seconds"}
    whole = sum(parts.values())
    parts["all but the matrix products"] = whole - parts["matrix products"]
    note = f"The default pipeline on one thread and {cost.size:,} sentences; {cost} in all."
    tables.start("Distance to the limit", note, "Part", "Microseconds a sentence", "Share")
    for name, time in parts.items():
        tables.row(name, time, Shown(time / whole, "{:.1%}"))


def spark(bench: Bench, tables: Tables) -> None:
    size = bench.sizes[-1]
    cli = bench.cost(DEFAULT, "cli", size)
    running, parts = bench.measure(SPARK, "python", size)
    if _opinion_counts([bench.output(DEFAULT, size)]) != _opinion_counts(parts.glob("part-*")):
        raise Failure("Spark and the CLI differ in the number of opinions of some review")
    whole = replace(running, seconds=running.figures["whole seconds"])
    note = f"{cli.size:,} sentences. Each review has as many opinions from Spark as from the CLI."
    tables.start("Spark", note, "What", "Cost", "Sentences/s", "Share of the CLI's rate")
    for name, cost in (("CLI", cli), ("Spark, whole job", whole), ("Spark, running", running)):
        tables.row(name, cost, cost.rate, Shown(cost.rate / cli.rate, "{:.0%}"))


def _opinion_counts(files: Iterable[Path]) -> dict[str, int]:
    rows = (json.loads(line) for file in files for line in file.read_bytes().splitlines())
    return {row["id"]: len(row.get("aspectra", row)["opinions"]) for row in rows}


def size(bench: Bench, tables: Tables) -> None:
    run = Run(bench.folder)
    source, venv = run.folder / "source", run.folder / "venv"
    # From a copy, so that nothing stale in build/ gets into the wheel.
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info"))
    run.command(sys.executable, "-m", "venv", venv)
    run.command(venv / "bin/pip", "wheel", "--no-deps", "--wheel-dir", run.folder, source)
    (wheel,) = run.folder.glob("*.whl")
    run.command(venv / "bin/pip", "install", wheel)
    installed = sum(file.lstat().st_size for file in venv.rglob("*") if file.is_file())
    tables.start("Size", "", "What", "MB")
    tables.row("Wheel", Shown(wheel.stat().st_size / 1e6, "{:.1f}"))
    tables.row("A new venv with the base install", installed / 1e6)


SECTIONS: dict[str, Callable[[Bench, Tables], None]] = {
    "peer": peer.section,
    "matcher": matcher,
    "features": features.section,
    "scaling": scaling.section,
    "share": share,
    "service": service.section,
    "spark": spark,
    "size": size,
}
