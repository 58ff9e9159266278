"""A file or standard input, unpacked, as a stream of blocks."""

import gzip
import io
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from aspectra.errors import InputError
from aspectra.formats.decoding import decode_blocks, split_lines

BLOCK_SIZE = 1 << 16
GZIP_MAGIC = b"\x1f\x8b"


@dataclass(frozen=True, slots=True)
class Source:
    """What every reader is given. It can be read once, as blocks, texts or lines."""

    name: str
    blocks: Iterator[bytes]
    text_column: str | None
    notify: Callable[[str], None]
    path: Path | None = None  # for a format that cannot be read from front to back

    def texts(self) -> Iterator[str]:
        return decode_blocks(self.blocks, self.name, self.notify)

    def lines(self) -> Iterator[str]:
        return split_lines(self.texts())


def read_blocks(path: Path | None, name: str) -> Iterator[bytes]:
    """Blocks that end between characters, from `path` or else standard input."""
    try:
        with ExitStack() as stack:
            stream = cast(
                io.BufferedIOBase,
                stack.enter_context(path.open("rb")) if path else sys.stdin.buffer,
            )
            if not isinstance(stream, io.BufferedReader):  # a stand-in for standard input
                stream = io.BufferedReader(cast(io.RawIOBase, stream))
                stack.callback(stream.detach)
            if stream.peek(2).startswith(GZIP_MAGIC):
                stream = stack.enter_context(gzip.GzipFile(fileobj=stream))
            while block := bytearray(stream.read(BLOCK_SIZE)):
                # No character of UTF-8, -16 or -32 runs on past four aligned ASCII bytes.
                while not block[-4:].isascii() and (more := stream.read(4)):
                    block += more
                yield bytes(block)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{name}: damaged gzip file ({error}). Get a fresh copy.") from None
    except OSError as error:
        raise InputError(f"{name}: cannot be read: {error.strerror}.") from None
