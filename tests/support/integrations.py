"""What the spaCy and Spark tests compare with."""

import json
import subprocess
import sys

from aspectra.formats.writing import write_results
from aspectra.learning.samples import sample_reviews

TEXTS = [
    "The pizza was cold, but our waiter was lovely.",
    "",
    "😡 The crème brûlée was awful.\n\nThe soup was great. Never again!",
    "  \n",
    "Das Essen war leider kalt und der Kellner war sehr unfreundlich zu uns und unseren Kindern.",
    "We came on a Tuesday.",
]


def _aspectra(*arguments):
    return subprocess.check_output([sys.executable, "-m", "aspectra", *arguments, "--jobs", "1"])


def cli_records(folder, texts, *options):
    path = folder / "reviews.jsonl"
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return [json.loads(line) for line in _aspectra("analyze", path, *options).splitlines()]


def train_model(domain, folder):
    gold = folder.with_suffix(".xml")
    write_results(sample_reviews(), gold)
    _aspectra("train", gold, "--domain", domain, "--held-out", "0", "-o", folder)
    return folder
