"""Uses of the Python interface, each timed in a process of its own once it has loaded.

python -m benchmarks.speed.calls NAME INPUT OUTPUT MODEL
"""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from statistics import median
from time import perf_counter
from timeit import timeit
from typing import Any

import aspectra
from aspectra import Review

DOMAIN = "restaurant"
WARM_UP = "The pizza was delicious."
Figures = dict[str, float]


class Given:
    """What a call may need. The arguments of `timed` are made before its clock starts."""

    def __init__(self, source: str, output: str, model: str, resources: ExitStack) -> None:
        self.source, self.output, self.model = Path(source), Path(output), model
        self._resources = resources

    @property
    def reviews(self) -> Iterator[Review]:
        return aspectra.read_reviews(self.source)

    @property
    def texts(self) -> list[str]:
        return [review.text for review in self.reviews]

    @cached_property
    def analyzer(self) -> aspectra.Analyzer:
        analyzer = aspectra.load(DOMAIN, self.model)
        analyzer.analyze(WARM_UP)
        return analyzer

    @cached_property
    def workers(self) -> aspectra.Workers:
        workers = self._resources.enter_context(aspectra.Workers(self.analyzer))
        workers.wait_until_ready()
        return workers

    @property
    def declared(self) -> Any:
        """The settings of the one source in a file of lexicon sources."""
        return json.loads(self.source.read_bytes())["sources"][0].popitem()[1]


def timed(call: Callable[..., object], *arguments: object, **options: object) -> Figures:
    """A stream of results is drained and counted."""
    started = perf_counter()
    results = call(*arguments, **options)
    if not isinstance(results, Iterator):
        return {"seconds": perf_counter() - started}
    count = sum(not getattr(result, "skipped", None) for result in results)
    return {"results": count, "seconds": perf_counter() - started}


def inner(name: str) -> Any:
    """Imported only by the call that needs it, to keep the others' memory true."""
    return resolve_name(f"aspectra.{name}")


def parse(given: Given) -> Figures:
    parser = inner("syntax.parsers:NamedParser")()
    parser.parse([WARM_UP])
    return timed(inner("parsing:parsed"), given.reviews, parser)


def latency(analyze: Callable[[str], object], texts: Iterable[str]) -> Figures:
    times = [timeit(partial(analyze, text), number=1) for text in texts]
    return {"seconds": median(times), "results": len(times)}


CALLS: dict[str, Callable[[Given], Figures]] = {
    "parse": parse,
    "threads": lambda g: timed(g.analyzer.analyze_many, g.reviews),
    "workers": lambda g: timed(g.workers.analyze_many, g.reviews),
    "given": lambda g: timed(g.workers.analyze_many, g.reviews, given_aspects=True),
    "annotate": lambda g: timed(aspectra.annotate, g.analyzer, g.reviews),
    "latency": lambda g: latency(g.analyzer.analyze, g.texts),
    "explain": lambda g: timed(
        map, partial(inner("workbench.explaining.building:explain"), g.analyzer), g.texts
    ),
    "train": lambda g: timed(aspectra.train, g.source, g.output, domain=DOMAIN, preset="fast"),
    "evaluate": lambda g: timed(aspectra.evaluate, g.analyzer, g.source),
    "read": lambda g: timed(aspectra.read_reviews, g.source),
    "write": lambda g: timed(inner("formats.writing:write_results"), list(g.reviews), g.output),
    "rdf": lambda g: timed(
        lambda labels, rdf: iter(labels([Path(rdf["files"])], [rdf["types"]], [], "en")),
        inner("knowledge.sources.rdf_files:rdf_labels"),
        g.declared,
    ),
    "sentiwordnet": lambda g: timed(
        inner("knowledge.sources.sentiwordnet:read_sentiwordnet"), Path(g.declared["file"])
    ),
    "matcher": lambda g: resolve_name("benchmarks.speed.matcher:compare")(g.source),
    "share": lambda g: resolve_name("benchmarks.speed.share:measure")(g.texts),
    "spark": lambda g: resolve_name("benchmarks.speed.spark:analyze")(g.source, g.output),
}

if __name__ == "__main__":
    name, source, output, model = sys.argv[1:]
    with ExitStack() as resources:
        print(json.dumps(CALLS[name](Given(source, output, model, resources))))
