"""Praise and complaints by branch, with Spark: python examples/spark_job.py"""

from pathlib import Path

from pyspark.sql import SparkSession

import aspectra
from aspectra.integrations.spark import add_opinions

spark = (
    # These four lines keep it on this machine. Leave them out on a cluster.
    SparkSession.builder.master("local[2]")
    .config("spark.driver.host", "127.0.0.1")
    .config("spark.driver.bindAddress", "127.0.0.1")
    .config("spark.ui.enabled", "false")
    .getOrCreate()
)
path = Path(__file__).with_name("reviews.csv")
reviews = spark.read.csv(str(path), header=True, multiLine=True, escape='"')

results = add_opinions(reviews, aspectra.load("restaurant"), text_column="review")

opinions = results.selectExpr("branch", "inline(aspectra.opinions)")
counts = opinions.groupBy("branch", "category", "polarity").count()
counts.orderBy("branch", "category", "polarity").show(50, truncate=False)
