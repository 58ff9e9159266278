"""Runs a case through one interface, checks what came back, and remembers what it cost."""

import asyncio
import json
import sys
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from aspectra import Review, read_reviews
from aspectra.parallel import usable_cores
from benchmarks.speed.cases import DEFAULT, TRAINING, Case
from benchmarks.speed.clients import ASPECTRA, post_all, serving
from benchmarks.speed.inputs import Input, Inputs, write_domain
from benchmarks.speed.measuring import Cost, Failure, Run, expect

REVIEWS_A_REQUEST = 50
MOST_ASPECTS = 100  # the service's limit for a review
# What each result has once, in formats that are slow or impossible to read back.
MARKS = {".jsonl": b"\n", "": b"# newdoc", ".ttl": b"nif:isString", ".nt": b"#isString>"}


@dataclass
class Bench:
    data: Path
    folder: Path
    sizes: tuple[int, int, int]
    limit: float
    repeats: int
    peer: Path | None
    _kept: dict[tuple[Case, str, int], tuple[Cost, Path] | Failure] = field(default_factory=dict)

    @cached_property
    def inputs(self) -> Inputs:
        return Inputs(self.data, self.folder)

    @property
    def tenth(self) -> int:
        return self.sizes[-1] // 10

    def cost(self, case: Case, interface: str, size: int) -> Cost:
        """Measured once in a run, whichever sections ask."""
        return self._once(case, interface, size)[0]

    def output(self, case: Case, size: int) -> Path:
        return self._once(case, "cli", size)[1]

    def without_start(self, whole: Cost) -> Cost:
        """The default pipeline through the CLI, less its time for one sentence."""
        return replace(whole, seconds=whole.seconds - self.cost(DEFAULT, "cli", 1).seconds)

    def measure(self, case: Case, interface: str, size: int) -> tuple[Cost, Path]:
        run, source = Run(self.folder), self._input(case, size)
        output = run.folder / case.output if case.output else run.printed
        model = case.model
        if model in TRAINING:
            model = str(self.output(TRAINING[model], self.sizes[1]))
        if interface == "http":
            cost = _through_http(case, run, source, model)
        elif interface == "python":
            call = (case.python, source.path, output, model)
            cost = run.script(sys.executable, "-m", "benchmarks.speed.calls", *call)
        else:
            cost = _through_cli(case, run, source, model, output)
        if "results" in cost.figures:
            expect(cost.figures["results"], source.results)
        elif case.is_counted:
            expect(_count(output), source.results)
        elif interface == "cli" and not output.exists():
            raise Failure(f"{case.name} wrote nothing")
        return replace(cost, size=source.size), output

    def _once(self, *key: *tuple[Case, str, int]) -> tuple[Cost, Path]:
        if key not in self._kept:
            try:
                self._kept[key] = self.measure(*key)
            except Failure as failure:  # or each cell that needs a model would train it again
                self._kept[key] = failure
        if isinstance(kept := self._kept[key], Failure):
            raise kept
        return kept

    def _input(self, case: Case, size: int) -> Input:
        if case.input == "results":
            return self.inputs.file(DEFAULT.input, size)._replace(path=self.output(DEFAULT, size))
        return self.inputs.file(case.input, size) if case.input else Input(self.folder, 0, 0)


def _through_cli(case: Case, run: Run, source: Input, model: str, output: Path) -> Cost:
    text = next(read_reviews(source.path)).text if "{text}" in case.cli else ""
    cache = {"off": "off", "default": "", "warm": str(run.folder / "cache")}[case.cache]
    for vetoed in ("pizza",) if cache == "off" else ("weather", "pizza"):
        edited = write_domain(run.folder / "edited", vetoed)
        words = [
            word.format(input=source.path, output=output, model=model, edited=edited, text=text)
            for word in case.cli.split()
        ]
        cost = run.command(*ASPECTRA, *words, ASPECTRA_CACHE=cache)
    return cost


def _through_http(case: Case, run: Run, source: Input, model: str) -> Cost:
    reviews = [_request(review, case.input == "results") for review in read_reviews(source.path)]
    is_batched = case.http.endswith("batch")
    starts = range(0, len(reviews), REVIEWS_A_REQUEST)
    batches = [{"reviews": reviews[start : start + REVIEWS_A_REQUEST]} for start in starts]
    options = ("--domain", "restaurant", "--model", model)
    with serving(*options, program=(*run.launcher, *ASPECTRA)) as server:
        payloads = batches if is_batched else reviews
        load = asyncio.run(post_all(server.port, case.http, payloads, 2 * usable_cores()))
    if load.failures:
        raise Failure(f"{load.failures} requests to {case.http} failed")
    results = sum(len(json.loads(body)["results"]) if is_batched else 1 for body in load.answers)
    return replace(run.cost(), seconds=load.seconds, figures={"results": results})


def _request(review: Review, gives_aspects: bool) -> dict[str, object]:
    aspects = [{"start": o.start, "end": o.end, "category": o.category} for o in review.opinions]
    return {"text": review.text, **({"aspects": aspects[:MOST_ASPECTS]} if gives_aspects else {})}


def _count(output: Path) -> int:
    if mark := MARKS.get(output.suffix):
        return output.read_bytes().count(mark)
    return sum(1 for _ in read_reviews(output))
