"""A Spark job from JSON Lines to JSON Lines, on every core."""

import os
import sys
from pathlib import Path
from time import perf_counter

from pyspark.sql import SparkSession

import aspectra
from aspectra.integrations.spark import add_opinions
from aspectra.parallel import usable_cores


def analyze(source: Path, output: Path) -> dict[str, float]:
    """The seconds include starting the workers, but not the session."""
    os.environ |= {"PYSPARK_PYTHON": sys.executable, "SPARK_LOCAL_IP": "127.0.0.1"}
    with (
        SparkSession.builder.master(f"local[{usable_cores()}]")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .getOrCreate()
    ) as spark:
        started = perf_counter()
        reviews = spark.read.json(str(source), schema="id string, text string")
        add_opinions(reviews, aspectra.load("restaurant")).write.json(str(output))
        return {"seconds": perf_counter() - started}
