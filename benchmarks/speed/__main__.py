"""Time every part of Aspectra, beside its peers. Prints Markdown tables. Needs Linux.

Each figure comes from a new process, with the peak memory of the largest process that it started.
Caches are off unless a row says otherwise.
"""

import argparse
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from aspectra.parallel import usable_cores
from benchmarks.speed.bench import Bench
from benchmarks.speed.sections import SECTIONS
from benchmarks.speed.tables import Tables


def folder(name: str) -> Path:
    if not Path(name).is_dir():
        raise argparse.ArgumentTypeError(f"{name} is not a folder")
    return Path(name).resolve()


def main() -> None:
    command = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    option = command.add_argument
    option("data", type=folder, help="holds unlabelled/, semeval2016/ and sentiment/")
    option("-o", "--output", type=Path, metavar="FILE", help="keep the raw figures as JSON")
    option("--only", action="append", choices=SECTIONS, help="a section; can be repeated")
    option("--peer", type=folder, metavar="DIR", help="an environment made by make_peer.sh")
    option("--sizes", type=int, nargs=3, default=(1, 1_000, 100_000), metavar="SENTENCES")
    option("--limit", type=float, default=45, metavar="SECONDS", help="for a feature's largest run")
    option("--repeats", type=int, default=3, choices=(1, 3, 5, 7), help="runs behind a median")
    given = command.parse_args()
    if not 0 < given.sizes[0] < given.sizes[1] < given.sizes[2] or given.sizes[2] < 100:
        command.error("--sizes must rise, to 100 or more")

    os.environ["ASPECTRA_CACHE"] = "off"
    os.environ.pop("OMP_NUM_THREADS", None)  # each program picks its own threads, as for a user
    machine = f"{usable_cores()} cores, {platform.machine()}, Python {platform.python_version()}"
    print(f"# Speed and size\n\n{machine}. Caches are off unless a row says otherwise.")
    tables = Tables(given.output, {"machine": machine, "arguments": sys.argv[1:]})
    with TemporaryDirectory() as work:
        bench = Bench(
            given.data, Path(work), tuple(given.sizes), given.limit, given.repeats, given.peer
        )
        for name in given.only or SECTIONS:
            started = perf_counter()
            with tables.surviving(name):
                SECTIONS[name](bench, tables)
            print(f"{name} took {perf_counter() - started:.0f} s", file=sys.stderr)
    sys.exit(f"Failures: {tables.failures}." if tables.failures else 0)


if __name__ == "__main__":
    main()
