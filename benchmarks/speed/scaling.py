"""How time and memory grow with the input, and what a start costs."""

from dataclasses import replace
from operator import attrgetter

from benchmarks.speed.bench import Bench
from benchmarks.speed.cases import ANALYZE, DEFAULT, Case
from benchmarks.speed.measuring import Failure
from benchmarks.speed.tables import Tables, times

ONE_JOB = replace(DEFAULT, cli=f"{ANALYZE} --jobs 1")
# Each with the share of the largest size at which it starts.
GROWING = [
    ("Sentences, CLI", DEFAULT, "cli", 10),
    ("Sentences, Python", DEFAULT, "python", 10),
    ("Sentences, HTTP", DEFAULT, "http", 10),
    ("Sentences in one review", Case("", "review.jsonl", python="threads"), "python", 200),
    ("Words without punctuation", Case("", "unpunctuated.jsonl", python="threads"), "python", 20),
    ("Conjuncts in one list", Case("", "conjuncts.jsonl", python="threads"), "python", 100),
]
STARTS = {
    "One sentence, default cache (warm)": replace(DEFAULT, cache="default"),
    "One sentence, cache off": DEFAULT,
    "`--help`": Case("", cli="--help"),
}


def section(bench: Bench, tables: Tables) -> None:
    tables.start("Ten times the input", "", "What", "Size", "Cost", "At ten times", "Time")
    for name, case, interface, share in GROWING:
        with tables.surviving(name):
            size = max(bench.sizes[-1] // share, 2)
            small, large = (bench.cost(case, interface, n) for n in (size, 10 * size))
            tables.row(name, small.size, small, large, times(large.seconds / small.seconds))

    tables.start("A new CLI process", f"The median of {bench.repeats}.", "What", "Cost")
    for name, case in STARTS.items():
        costs = [bench.measure(case, "cli", 1)[0] for _ in range(bench.repeats)]
        tables.row(name, sorted(costs, key=attrgetter("seconds"))[bench.repeats // 2])

    tables.start("Any `--jobs`", "", "Sentences", "One job", "All cores", "Output")
    cases, size = (ONE_JOB, DEFAULT), bench.tenth
    is_same = len({bench.output(case, size).read_bytes() for case in cases}) == 1
    costs = [bench.cost(case, "cli", size) for case in cases]
    tables.row(costs[0].size, *costs, "identical" if is_same else "different")
    if not is_same:
        raise Failure("the output depends on --jobs")
