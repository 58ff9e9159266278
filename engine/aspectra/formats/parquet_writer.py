"""Results as Parquet: one review a row, in the shape of JSON Lines."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from aspectra.formats.decoding import encodable
from aspectra.reviews import Review

GROUP_REVIEWS, GROUP_CHARACTERS = (
    5_000,
    1_000_000,
)  # a group waits in memory
_TEXT, _INDEX = pa.string(), pa.int32()
_SPAN = {"start": _INDEX, "end": _INDEX}
_SENTENCE = _SPAN | {"id": _TEXT, "out_of_scope": pa.bool_()}
_OPINION = {
    "target": _TEXT,
    **_SPAN,
    "category": _TEXT,
    "polarity": _TEXT,
    "confidence": pa.float64(),
    "sentence": _INDEX,
    "decided_by": _TEXT,
    "evidence": pa.list_(pa.struct({"rule": _TEXT} | _SPAN)),
    "link": _TEXT,
}
SCHEMA = pa.schema(
    {
        "version": _INDEX,
        "id": _TEXT,
        "text": _TEXT,
        "fields": _TEXT,  # a JSON object, since any row can bring new names and types
        "sentences": pa.list_(pa.struct(_SENTENCE)),
        "opinions": pa.list_(pa.struct(_OPINION)),
        "summary": pa.map_(_TEXT, _TEXT),
        "skipped": _TEXT,
    }
)


def write_parquet(reviews: Iterable[Review], stream: BinaryIO) -> None:
    with ParquetWriter(stream, SCHEMA, compression="zstd") as writer:
        for group in _row_groups(reviews):
            writer.write_batch(group)


def to_arrow(reviews: Iterable[Review]) -> pa.Table:
    return pa.Table.from_batches(_row_groups(reviews), SCHEMA)


def _row_groups(reviews: Iterable[Review]) -> Iterator[pa.RecordBatch]:
    rows, size = [], 0
    for review in reviews:
        record = review.to_dict()
        record["fields"] = json.dumps(record["fields"], ensure_ascii=False, default=str)
        rows.append(_encodable(record))
        size += len(review.text) + len(record["fields"])
        if len(rows) >= GROUP_REVIEWS or size >= GROUP_CHARACTERS:
            yield pa.RecordBatch.from_pylist(rows, SCHEMA)
            rows, size = [], 0
    if rows:
        yield pa.RecordBatch.from_pylist(rows, SCHEMA)


def _encodable(value: Any) -> Any:
    if isinstance(value, dict):
        return {encodable(key): _encodable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_encodable(item) for item in value]
    return encodable(value) if isinstance(value, str) else value
