"""Results to a file, a pipe or a terminal."""

import gzip
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from pkgutil import resolve_name
from typing import BinaryIO

from aspectra.errors import InputError
from aspectra.formats.atomic import replacing
from aspectra.reviews import Review

WRITER_BY_SUFFIX = {
    ".jsonl": "aspectra.formats.writing:write_json_lines",
    ".csv": "aspectra.formats.table_writer:write_table",
    ".xlsx": "aspectra.formats.workbook_writer:write_workbook",
    ".parquet": "aspectra.formats.parquet_writer:write_parquet",
    ".sb1.xml": "aspectra.formats.semeval_writer:write_sentence_level",
    ".sb2.xml": "aspectra.formats.semeval_writer:write_review_level",
    ".xml": "aspectra.formats.semeval_writer:write_semeval",
    ".html": "aspectra.reports.writing:write_report",
    ".ttl": "aspectra.formats.marl_writer:write_turtle",
    ".nt": "aspectra.formats.marl_writer:write_n_triples",
}
# JSON allows these within a string, but many programs split lines at them.
LINE_SEPARATORS = {"\x85": "\\u0085", "\u2028": "\\u2028", "\u2029": "\\u2029"}


def write_results(reviews: Iterable[Review], destination: Path | None) -> None:
    """Write in the format that the suffix names, or to standard output if there is no path.

    A destination that will not do is refused before any review is asked for.
    """
    if destination is None:
        _write_standard_output(reviews)
        return
    name = destination.name.lower()
    suffix = next(filter(name.removesuffix(".gz").endswith, WRITER_BY_SUFFIX), None)
    if suffix is None:
        raise InputError(
            f"{destination}: cannot write this format. "
            f"End the name in one of: {', '.join(WRITER_BY_SUFFIX)} (each also as .gz)."
        )
    write = resolve_name(WRITER_BY_SUFFIX[suffix])
    with replacing(destination) as stream:
        if name.endswith(".gz"):
            # With no name or time in the header, equal results give equal files.
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=stream, mtime=0) as packed:
                write(reviews, packed)
        else:
            write(reviews, stream)


def write_json_lines(reviews: Iterable[Review], stream: BinaryIO) -> None:
    stream.writelines(map(_json_line, reviews))


def _write_standard_output(reviews: Iterable[Review]) -> None:
    if sys.stdout.isatty():
        from aspectra.formats.terminal import print_results

        print_results(reviews)
        return
    for review in reviews:
        sys.stdout.buffer.write(_json_line(review))
        sys.stdout.buffer.flush()


def _json_line(review: Review) -> bytes:
    line = json.dumps(review.to_dict(), ensure_ascii=False, default=str)
    for separator, escaped in LINE_SEPARATORS.items():
        line = line.replace(separator, escaped)
    # Half a surrogate pair has no UTF-8 form; its backslash escape is valid JSON.
    return f"{line}\n".encode(errors="backslashreplace")
