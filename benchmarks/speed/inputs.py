"""The files that measurements read, each made when it is first needed."""

import csv
import gc
import json
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import pyarrow
import pyarrow.parquet
from xlsxwriter import Workbook

from aspectra import Review, read_reviews
from aspectra.formats.conllu_writer import format_conllu
from aspectra.formats.writing import write_results
from benchmarks.speed.measuring import Failure
from benchmarks.speed.sampling import Sampler, fitting, shuffled_english

SEED = 0
FOODS = ("the pizza", "the soup", "the salad", "the wine", "the bread", "the fish", "the coffee")
DISH = "http://example.org/Dish"
LABEL = "http://www.w3.org/2000/01/rdf-schema#label"


class Input(NamedTuple):
    path: Path
    size: int  # sentences, or phrases of a lexicon
    results: int  # how many it must give


def sentences_of(reviews: Sequence[Review]) -> list[str]:
    return [review.text[s.start : s.end] for review in reviews for s in review.sentences]


def write_domain(folder: Path, vetoed: str) -> Path:
    """The restaurant domain, with a lexicon that another call can edit."""
    folder.mkdir(exist_ok=True)
    entries = [{"words": vetoed, "veto": "opinion"}]
    lexicon = {"version": 1, "part_of": "targets", "entries": entries}
    (folder / "edited.yaml").write_text(json.dumps(lexicon))
    if not (manifest := folder / "domain.yaml").exists():
        manifest.write_text("version: 1\nextends: restaurant\nlexicons: edited.yaml\n")
    return folder


def _records(reviews: Sequence[Review]) -> list[dict[str, str]]:
    return [{"id": review.id, "text": review.text} for review in reviews]


def _text(line: Callable[[Review], str]) -> Callable[[Sequence[Review], Path], object]:
    return lambda reviews, path: path.write_text("".join(map(line, reviews)), "utf-8")


def _write_table(reviews: Sequence[Review], path: Path, delimiter: str = ",") -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        rows = [("id", "text"), *((review.id, review.text) for review in reviews)]
        csv.writer(stream, delimiter=delimiter).writerows(rows)


def _write_workbook(reviews: Sequence[Review], path: Path) -> None:
    with Workbook(path, {"strings_to_formulas": False, "strings_to_urls": False}) as book:
        book.add_worksheet().write_column(0, 0, ["text", *(review.text for review in reviews)])


FORMATS: dict[str, Callable[[Sequence[Review], Path], object]] = {
    "txt": _text(lambda review: " ".join(review.text.split()) + "\n"),
    "csv": _write_table,
    "tsv": partial(_write_table, delimiter="\t"),
    "xlsx": _write_workbook,
    "jsonl": _text(lambda review: json.dumps(_records([review])[0]) + "\n"),
    "json": lambda reviews, path: path.write_text(json.dumps(_records(reviews))),
    "parquet": lambda reviews, path: pyarrow.parquet.write_table(
        pyarrow.Table.from_pylist(_records(reviews)), path
    ),
    "xml": write_results,
    "conllu": _text(format_conllu),
}


class Inputs:
    def __init__(self, data: Path, folder: Path) -> None:
        self._data, self._folder = data, folder
        self._made: dict[tuple[str, int], Input] = {}

    @cached_property
    def texts(self) -> list[str]:
        reviews = read_reviews(self._data / "unlabelled/restaurant.jsonl.gz")
        return shuffled_english((review.text for review in reviews), SEED)

    @cached_property
    def sample(self) -> Sampler:
        return Sampler(self.texts)

    @cached_property
    def gold(self) -> list[Review]:
        return list(read_reviews(self._data / "semeval2016/ABSA16_Restaurants_Train_SB1_v2.xml"))

    def file(self, name: str, size: int) -> Input:
        """The stem of `name` says what it holds. Gold data can run short of `size`."""
        if (name, size) not in self._made:
            self._made[name, size] = self._make(*name.split("."), size=size)
            gc.freeze()  # or this process would stall in its collector while it is an HTTP client
        return self._made[name, size]

    def _make(self, kind: str, suffix: str, *, size: int) -> Input:
        path = self._folder / f"{kind}-{size}.{suffix}"
        if suffix == "yaml":
            source, size = self._source(kind, size, path.with_suffix(""))
            about = {"name": "imported", "source": "A benchmark", "licence": "None"}
            path.write_text(json.dumps({"version": 1, "sources": [about | {kind: source}]}))
            return Input(path, size, size)
        if kind in ("reviews", "gold"):
            reviews = self.sample(size) if kind == "reviews" else list(fitting(self.gold, size))
            (FORMATS[suffix] if kind == "reviews" else write_results)(reviews, path)
            found = len(sentences_of(reviews))
            if kind == "reviews" and found < size:
                raise Failure(f"the distinct English reviews hold only {found:,} sentences")
            return Input(path, found, len(reviews))
        texts = self._texts(kind, size)
        FORMATS[suffix]([Review(str(n), text) for n, text in enumerate(texts)], path)
        return Input(path, size, len(texts))

    def _texts(self, kind: str, size: int) -> list[str]:
        match kind:
            case "sentences":
                return sentences_of(self.sample(size))
            case "review":
                return [" ".join(sentences_of(self.sample(size)))]
            case "unpunctuated":
                return [" ".join(self._words[:size])]
            case "conjuncts":
                return [f"We loved {', '.join(islice(cycle(FOODS), size - 1))} and the staff."]
        raise KeyError(kind)

    @cached_property
    def _words(self) -> list[str]:
        return [word for text in self.texts for word in text.lower().split() if word.isalpha()]

    def _source(self, kind: str, size: int, stem: Path) -> tuple[dict[str, str], int]:
        if kind == "sentiwordnet":
            return {"file": str(self._data / "sentiment/SentiWordNet_3.0.0.txt.gz")}, 0
        if kind == "gold":
            gold = self.file("gold.jsonl", size)
            return {"files": str(gold.path), "take": "targets"}, gold.size
        triples = zip(self._words, self._words[1:], self._words[2:], strict=False)
        phrases = list(dict.fromkeys(map(" ".join, triples)))[:size]
        if kind == "table":
            (path := stem.with_suffix(".txt")).write_text("\n".join(phrases), "utf-8")
            return {"file": str(path)}, len(phrases)
        things = (
            f'<{DISH}{n}> a <{DISH}>; <{LABEL}> "{words}"@en .\n' for n, words in enumerate(phrases)
        )
        (path := stem.with_suffix(".ttl")).write_text("".join(things), "utf-8")
        return {"files": str(path), "types": DISH}, len(phrases)
