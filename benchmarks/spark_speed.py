"""Spark against the CLI: python benchmarks/spark_speed.py REVIEWS SENTENCES [--cores N]

Both go from one JSON Lines file of distinct reviews to JSON Lines, on the same number of cores.
Spark's JVM takes any core that it finds, so use them all, or limit both with `taskset`.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pyspark.sql import SparkSession

import aspectra
from aspectra.analysis.language import skip_if_foreign
from aspectra.formats.reading import read_reviews
from aspectra.integrations.spark import add_opinions
from aspectra.parallel import usable_cores
from aspectra.parsing import parsed
from aspectra.reviews import Review
from aspectra.syntax.parsers import NamedParser


def write_sample(sources: list[Path], wanted: int, path: Path) -> int:
    """Distinct reviews, so that no cache helps. Returns how many sentences they hold."""
    texts = dict.fromkeys(review.text for source in sources for review in read_reviews(source))
    reviews = (skip_if_foreign(Review(str(n), text)) for n, text in enumerate(texts))
    sentences = 0
    with path.open("w", encoding="utf-8") as stream:
        for review in parsed(reviews, NamedParser()):
            print(json.dumps({"id": review.id, "text": review.text}), file=stream)
            sentences += len(review.sentences)
            if sentences >= wanted:
                return sentences
    sys.exit(f"The distinct reviews hold only {sentences:,} sentences. Give more files.")


def time_cli(sample: Path, output: Path, domain: str, cores: int) -> float:
    options = ["--domain", domain, "--jobs", str(cores), "-o", str(output)]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "aspectra", "analyze", sample, *options], check=True)
    return time.perf_counter() - start


def time_spark(sample: Path, output: Path, domain: str, cores: int) -> tuple[float, float]:
    """Seconds with the session's start, and without. Both include starting the workers."""
    os.environ |= {"PYSPARK_PYTHON": sys.executable, "SPARK_LOCAL_IP": "127.0.0.1"}
    start = time.perf_counter()
    with (
        SparkSession.builder.master(f"local[{cores}]")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .getOrCreate()
    ) as spark:
        started = time.perf_counter()
        reviews = spark.read.json(str(sample), schema="id string, text string")
        add_opinions(reviews, aspectra.load(domain)).write.json(str(output))
        end = time.perf_counter()
    return end - start, end - started


def opinion_counts(files: Iterable[Path]) -> dict[str, int]:
    counts = {}
    for file in files:
        for line in file.read_bytes().splitlines():
            row: dict[str, Any] = json.loads(line)
            counts[row["id"]] = len(row.get("aspectra", row)["opinions"])
    return counts


def main(sources: list[Path], wanted: int, domain: str, cores: int) -> None:
    with TemporaryDirectory() as folder:
        sample, by_cli, by_spark = (Path(folder, n) for n in ("in.jsonl", "cli.jsonl", "spark"))
        sentences = write_sample(sources, wanted, sample)
        cli = time_cli(sample, by_cli, domain, cores)
        whole, running = time_spark(sample, by_spark, domain, cores)
        counts = opinion_counts([by_cli])
        if counts != opinion_counts(by_spark.glob("part-*")):
            sys.exit("Spark and the CLI differ in the number of opinions of some review.")
    print(
        f"{len(counts):,} reviews, {sentences:,} sentences, {cores} cores; "
        f"{sum(counts.values()):,} opinions from each"
    )
    for name, seconds in (("CLI", cli), ("Spark, with start", whole), ("Spark, running", running)):
        rate = sentences / seconds / cores
        print(f"{name:18}{seconds:7.1f} s{rate:7.1f} sentences/s a core{cli / seconds:6.0%} of CLI")


if __name__ == "__main__":
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("reviews", type=Path, nargs="+")
    command.add_argument("sentences", type=int)
    command.add_argument("--domain", default="restaurant")
    command.add_argument("--cores", type=int, default=usable_cores())
    given = command.parse_args()
    main(given.reviews, given.sentences, given.domain, given.cores)
