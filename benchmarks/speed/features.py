"""Every feature through every interface that offers it."""

from benchmarks.speed.bench import Bench
from benchmarks.speed.cases import DEFAULT, FEATURES, INTERFACES, Case
from benchmarks.speed.tables import NONE, Shown, Tables

NOTE = (
    "The CLI's time is the whole command's. Python and HTTP are timed once the models are loaded; "
    "Python analyses with `Workers`, and HTTP in batches. A size in brackets was run in place of "
    "the row's, because of the time limit or because there is no more data."
)


def section(bench: Bench, tables: Tables) -> None:
    for number, (title, cases) in enumerate(FEATURES.items()):
        tables.start(title, "" if number else NOTE, "Feature", "Sentences", "CLI", "Python", "HTTP")
        for case in cases:
            for step, size in enumerate(bench.sizes if case.is_sized else bench.sizes[:1]):
                cells = [_cell(bench, tables, case, interface, step) for interface in INTERFACES]
                tables.row(case.name, size if case.is_sized else NONE, *cells)


def _cell(bench: Bench, tables: Tables, case: Case, interface: str, step: int) -> object:
    if not getattr(case, interface):
        return NONE
    if note := case.notes[step] or (interface == "cli" and case.cli_notes[step]):
        return note
    with tables.surviving(f"{case.name} ({interface})"):
        wanted = bench.sizes[step]
        size = _affordable(bench, case, interface) if step == 2 else wanted
        if size is None:
            return "over the time limit"
        cost = bench.cost(case, interface, size)
        return cost if cost.size in (0, wanted) else Shown(cost, "{0} ({0.size:,})")
    return "failed"


def _affordable(bench: Bench, case: Case, interface: str) -> int | None:
    """The largest size that the two smaller runs predict to fit in the time limit."""
    smallest, middle, largest = bench.sizes
    if case == DEFAULT:
        return largest
    if case.input.startswith("gold"):
        largest = bench.inputs.file(case.input, largest).size
    start = 0 if case.notes[0] else bench.cost(case, interface, smallest).seconds
    each = (bench.cost(case, interface, middle).seconds - start) / middle
    sizes = (size for size in (largest, largest // 10, largest // 50) if size > middle)
    return next((size for size in sizes if start + each * size <= bench.limit), None)
