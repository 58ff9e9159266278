"""Opinions for a Spark DataFrame, on Arrow batches."""

import gc
import pickle
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, cast

import pyarrow as pa

from aspectra.analysis.analyzer import Analyzer
from aspectra.errors import InputError, suggestion
from aspectra.formats.parquet_writer import SCHEMA, to_arrow

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

__all__ = ["add_opinions"]

_PARTS = ["opinions", "summary", "sentences", "skipped"]
_RESULT = pa.struct(map(SCHEMA.field, _PARTS))
SLICE_ROWS, SLICE_BYTES = 1_000, 1_000_000


def add_opinions(
    frame: "DataFrame",
    analyzer: Analyzer,
    text_column: str = "text",
    output_column: str = "aspectra",
    *,
    partitions: int | Literal["cores", "keep"] = "cores",
) -> "DataFrame":
    """`frame` with one more column: a struct of `opinions`, `summary`, `sentences` and `skipped`.

    Spark reads a small file as one partition, which would keep one core busy. So the rows are
    first dealt out to one partition a core, or to as many as given. "keep" leaves them in their
    partitions and their order. Raises `InputError` for a wrong column or number.
    """
    from pyspark.sql.pandas.types import from_arrow_type
    from pyspark.sql.types import StructField, StructType

    names = frame.columns
    text_index = _text_index(frame, text_column)
    if _named(output_column, names):
        raise InputError(
            f"There is already a column '{output_column}'. Give another output_column."
        )
    # mapInArrow looks columns up by name, which fails on dots, backticks and repeated names.
    numbered = _spread(frame, partitions).toDF(*(f"c{index}" for index in range(len(names))))
    schema = StructType([*numbered.schema, StructField("result", from_arrow_type(_RESULT))])
    # As bytes, which a task only has to compare with those that its process has loaded.
    work = partial(_analysed, pickle.dumps(replace(analyzer, threads=1)), text_index)
    return numbered.mapInArrow(work, schema).toDF(*names, output_column)


def _named(name: str, names: Sequence[str]) -> list[int]:
    """Spark ignores case, unless it is all that tells two columns apart."""
    exact = [index for index, other in enumerate(names) if other == name]
    return exact or [index for index, other in enumerate(names) if other.lower() == name.lower()]


def _text_index(frame: "DataFrame", name: str) -> int:
    from pyspark.sql.types import StringType

    found = _named(name, frame.columns)
    if not found:
        raise InputError(f"text_column: there is no '{name}'. {suggestion(name, frame.columns)}")
    if len(found) > 1:
        raise InputError(f"text_column: {len(found)} columns are named '{name}'. Rename one.")
    kind = frame.schema[found[0]].dataType
    if not isinstance(kind, StringType):
        raise InputError(
            f"text_column: '{name}' holds {kind.simpleString()}. Name a string column, or cast it."
        )
    return found[0]


def _spread(frame: "DataFrame", partitions: int | str) -> "DataFrame":
    if partitions == "keep":
        return frame
    if partitions == "cores":
        partitions = frame.sparkSession.sparkContext.defaultParallelism
    if not isinstance(partitions, int) or partitions < 1:
        raise InputError(f"partitions is 'cores', 'keep' or a number from 1, not {partitions!r}.")
    return frame.repartition(partitions)


@lru_cache(maxsize=4)  # a worker process outlives its tasks, and may serve several analyzers
def _loaded(shipped: bytes) -> Analyzer:
    analyzer = cast(Analyzer, pickle.loads(shipped))
    gc.freeze()  # or the collector would walk the lexicons after every few batches
    return analyzer


def _analysed(
    shipped: bytes, text_index: int, batches: Iterable[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        # Spark does not check that its strings are UTF-8.
        cells = batch.column(text_index).cast(pa.large_binary()).fill_null(b"")
        for start, length in _slices(len(cell.as_buffer()) for cell in cells):
            texts = [raw.decode(errors="replace") for raw in cells.slice(start, length).to_pylist()]
            results = to_arrow(_loaded(shipped).analyze_many(texts)).select(_PARTS)
            column = results.to_struct_array().combine_chunks()
            yield batch.slice(start, length).append_column("result", column)


def _slices(sizes: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Each one's start and length. Results are many times the size of their texts."""
    start = length = total = 0
    for size in sizes:
        length, total = length + 1, total + size
        if length >= SLICE_ROWS or total >= SLICE_BYTES:
            yield start, length
            start, length, total = start + length, 0, 0
    if length:
        yield start, length
