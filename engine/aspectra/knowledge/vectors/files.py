"""Read word2vec (text or binary) and GloVe files, gzipped or not, a word at a time."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from aspectra.errors import InputError
from aspectra.formats.decoding import decode_lines
from aspectra.formats.sources import read_blocks
from aspectra.knowledge.vectors.word_vectors import Vector

Entries = Iterator[tuple[str, Vector]]
_HEADER = re.compile(r"\s*(\d{1,12})[ \t]+([1-9]\d{0,4})[ \t]*(?:\r?\n|\Z)", re.ASCII)
_NUMBER = re.compile(r"[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?")
_NOT_PLAIN_TEXT = re.compile(r"[^\t\r\n -~]")
_OTHER_FORMATS = (b"\x80", b"PK\x03\x04", b"\x93NUMPY", b"\xba\x16\x4f\x2f")  # last: fastText
_LONGEST_WORD = 10_000  # bytes
_LARGEST_VALUE = 1e15  # whose square float32 still holds
_DAMAGED = "The file is cut off or damaged. Get a fresh copy."


def read_vectors(path: Path) -> Entries:
    """At least one word, each with finite numbers of one size. The content tells the format."""
    name = str(path)
    blocks = read_blocks(path, name)
    first = next(blocks, b"")
    if first.startswith(_OTHER_FORMATS):
        raise InputError(
            f"{name}: is a saved model or an archive, not word2vec or GloVe vectors. "
            "Unpack it, or export it, as with gensim's save_word2vec_format."
        )
    opening = first.decode("latin-1")
    header = _HEADER.match(opening)
    if header and _is_binary(opening[header.end() :], int(header[2])):
        yield from _binary(chain([first[header.end() :]], blocks), name, *map(int, header.groups()))
    else:
        yield from _text(decode_lines(chain([first], blocks), name, lambda _: None), name)


def _is_binary(rows: str, size: int) -> bool:
    numbers = rows.partition("\n")[0].split()[-size:]
    if len(numbers) == size and all(map(_NUMBER.fullmatch, numbers)):
        return False
    return bool(_NOT_PLAIN_TEXT.search(rows.partition(" ")[2][: 4 * size]))


def _binary(blocks: Iterator[bytes], name: str, count: int, size: int) -> Entries:
    data, start, found = b"", 0, 0
    for block in blocks:
        data, start = data[start:] + block, 0
        while 0 <= (space := data.find(b" ", start)) < len(data) - 4 * size:
            word = data[start:space].lstrip(b"\n").decode(errors="replace")
            found += 1
            vector = np.frombuffer(data, "<f4", size, space + 1)
            yield word, _finite(vector, f"{name}: word {found:,}")
            start = space + 1 + 4 * size
        if len(data) - start > _LONGEST_WORD + 4 * size:
            break
    if data[start:].strip():
        raise InputError(f"{name}: word {found + 1:,} has no whole vector. {_DAMAGED}")
    _check_count(name, found, count)


def _text(lines: Iterator[str], name: str) -> Entries:
    count, size, found = None, 0, 0
    for number, line in enumerate(lines, 1):
        # Not split(): other kinds of space occur inside words.
        fields = [*filter(None, line.rstrip("\r\n").replace("\t", " ").split(" "))]
        if not fields:
            continue
        if not size and (header := _HEADER.fullmatch(line.rstrip())):
            count, size = map(int, header.groups())
            continue
        size = size or max(len(fields) - 1, 1)
        found += 1
        yield _text_row(fields, size, f"{name}:{number}")
    _check_count(name, found, count)


def _text_row(fields: list[str], size: int, place: str) -> tuple[str, Vector]:
    words = fields[:-size]  # a few of GloVe's have spaces
    try:
        vector = np.array(fields[-size:], np.float64)
    except ValueError:
        words = []
    if not words or (len(words) > 1 and _NUMBER.fullmatch(words[-1])):
        raise InputError(
            f"{place}: expected a word and {size} number{'s' * (size > 1)}, with spaces between "
            "them, as in word2vec and GloVe files. Mend the line, or name another file."
        )
    return " ".join(words), _finite(vector, place)


def _finite(vector: Vector | np.ndarray, place: str) -> Vector:
    if not np.abs(vector).max() < _LARGEST_VALUE:
        raise InputError(f"{place}: a value is huge or not a number. Export the vectors again.")
    return vector.astype(np.float32)


def _check_count(name: str, found: int, promised: int | None) -> None:
    if promised not in (None, found):
        raise InputError(
            f"{name}:1: the header promises {promised:,} words, but {found:,} follow. {_DAMAGED} "
            "If you shortened it, correct the header."
        )
    if not found:
        raise InputError(f"{name}: has no vectors. Name a word2vec or GloVe file.")
