"""Reviews from any supported file. A format's reader is imported only when it is needed."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name

from aspectra.errors import InputError
from aspectra.formats.columns import PROSE_WORDS, names_text
from aspectra.formats.notices import Notices
from aspectra.formats.sources import Source, read_blocks
from aspectra.reviews import Review

PLAIN_TEXT = "aspectra.formats.plain_text:read_plain_text"
TABLE = "aspectra.formats.tables:read_table"
WORKBOOK = "aspectra.formats.workbooks:read_workbook"
JSON = "aspectra.formats.json_files:read_json"
PARQUET = "aspectra.formats.parquet_files:read_parquet"
SEMEVAL = "aspectra.formats.semeval_reader:read_semeval"
CONLLU = "aspectra.formats.conllu_reader:read_conllu"
_HEADER_LINES = 10

READER_BY_SUFFIX = {
    ".txt": PLAIN_TEXT,
    ".csv": TABLE,
    ".tsv": TABLE,
    ".xlsx": WORKBOOK,
    ".jsonl": JSON,
    ".ndjson": JSON,
    ".json": JSON,
    ".parquet": PARQUET,
    ".xml": SEMEVAL,
    ".xml.gold": SEMEVAL,
    ".conllu": CONLLU,
}
# Narrow on purpose: reviews too begin with "<3", "[edited]" or "# 1 in town".
READER_BY_OPENING = {
    rb"PK\x03\x04": WORKBOOK,
    rb"PAR1[\x15\x16]": PARQUET,
    rb"<(\?xml|!DOCTYPE|!--|(Reviews|sentences)[\s>/])": SEMEVAL,
    rb'\{\s*["}]|\[\s*[{"\]]': JSON,
    rb"# *(newdoc|newpar|[\w.]+ =)|1(-\d+)?(\t[^\t\n]+){9}": CONLLU,
}


def read_reviews(
    source: str | Path,
    *,
    text_column: str | None = None,
    notify: Callable[[str], None] = lambda message: None,
) -> Iterator[Review]:
    """Stream the reviews of a file, or of standard input if `source` is "-".

    A missing file or an unknown suffix is refused at once, faults within it as they are reached.
    `notify` is told of whatever was guessed or repaired.
    """
    if str(source) == "-":
        return _read(None, None, text_column, notify)
    if not isinstance(source, str | PathLike) or "\0" in str(source):
        raise InputError(f"Expected the path of a file of reviews, not {source!r:.60}.")
    path = Path(source)
    try:
        path.stat()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    if path.is_dir():
        raise InputError(f"{path}: is a folder. Name the files in it.")
    return _read(path, _reader_by_suffix(path), text_column, notify)


def _read(
    path: Path | None, reader: str | None, text_column: str | None, notify: Callable[[str], None]
) -> Iterator[Review]:
    name = str(path or "<stdin>")
    blocks = read_blocks(path, name)
    first = next(blocks, b"")
    reader = reader or _reader_by_opening(first) or (TABLE if text_column else PLAIN_TEXT)
    notices = Notices(notify)
    source = Source(name, chain([first], blocks), text_column, notices, path)
    yield from resolve_name(reader)(source)
    notices.sum_up()


def _reader_by_suffix(path: Path) -> str | None:
    """None for a name without a suffix, such as a shell gives to a pipe."""
    name = path.name.lower().removesuffix(".gz")
    if "." not in name:
        return None
    for suffix, reader in READER_BY_SUFFIX.items():
        if name.endswith(suffix):
            return reader
    raise InputError(
        f"{path}: cannot read '{Path(name).suffix}' files. "
        f"Save it as one of: {', '.join(READER_BY_SUFFIX)} (each also as .gz)."
    )


def _reader_by_opening(block: bytes) -> str | None:
    # Every opening is ASCII, so it shows in any encoding once marks and padding are dropped.
    opening = block.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    for pattern, reader in READER_BY_OPENING.items():
        if re.match(pattern, opening):
            return reader
    return TABLE if _has_header(opening.decode(errors="replace")) else None


def _has_header(opening: str) -> bool:
    """Prose puts a space after a comma, and a table does not. A title can come first."""
    lines = [line for line in opening.splitlines() if line.strip()][:_HEADER_LINES]
    rows = [re.split(r"[,;|](?! )|\t", line) for line in lines]
    return any(
        1 < len(cells) <= len(below)
        and any(names_text(cell, None) for cell in cells)
        and not any(len(cell.split()) > PROSE_WORDS or cell.endswith((".", "!")) for cell in cells)
        for cells, below in pairwise([*rows[:1], *rows])  # on the first line, it needs no row
    )
