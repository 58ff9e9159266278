"""Bytes to text, whole or as a stream."""

import codecs
import io
import math
import re
from collections.abc import Callable, Iterable, Iterator

from aspectra.errors import InputError

# In order of preference. English text has too few accents to tell other code pages apart.
ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252"]
BYTE_ORDER_MARK = "\ufeff"
_SURROGATE = re.compile("[\ud800-\udfff]")


def decode(data: bytes, name: str = "input") -> str:
    """The text of a whole file, less its byte order mark. `name` is for the error message."""
    return data.decode(_encoding_of(data, name)).removeprefix(BYTE_ORDER_MARK)


def encodable(text: str) -> str:
    """Half a surrogate pair has no UTF-8 form. One character for one, so that offsets stay true."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def decode_lines(
    blocks: Iterable[bytes], name: str, notify: Callable[[str], None]
) -> Iterator[str]:
    return split_lines(decode_blocks(blocks, name, notify))


def split_lines(texts: Iterable[str]) -> Iterator[str]:
    """Lines with their own line ends, be they LF, CRLF or CR."""
    unfinished: list[str] = []
    for text in texts:
        unfinished.append(text)
        if "\n" in text or "\r" in text:
            # The last line waits: the rest of it, or the LF of its CRLF, is in the next block.
            *lines, last = io.StringIO("".join(unfinished), newline="")
            yield from lines
            unfinished = [last]
    yield from io.StringIO("".join(unfinished), newline="")


def decode_blocks(
    blocks: Iterable[bytes], name: str, notify: Callable[[str], None]
) -> Iterator[str]:
    """Blocks end between characters. The first one that is not ASCII settles the encoding."""
    encoding = None
    line = 1
    for number, block in enumerate(blocks):
        if encoding is None and not block.isascii():
            encoding = _encoding_of(block, name)
            decoder = codecs.getincrementaldecoder(encoding)()
            if encoding == "cp1252":
                notify(f"{name}: not UTF-8, so read as Windows-1252")
        try:
            text = decoder.decode(block, final=True) if encoding else block.decode()
        except UnicodeDecodeError as error:
            place = line + block.count(b"\n", 0, error.start)
            notify(
                f"{name}:{place}: bytes here, and perhaps below, are not in the encoding of the "
                "lines above and are read as '\ufffd'. Save the file as UTF-8."
            )
            decoder.errors = "replace"
            text = decoder.decode(block, final=True)
        if number == 0 and "\0" in text[:4]:
            raise _not_text(name)
        line += text.count("\n")
        yield text if number else text.removeprefix(BYTE_ORDER_MARK)


def _encoding_of(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # No threshold: reviews full of emoji and "!!!" look like noise, and are text all the same.
    matches = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    possible = [encoding for match in matches for encoding in match.could_be_from_charset]
    if not possible:
        raise _not_text(name)
    return min(possible, key=ENCODINGS.index)


def _not_text(name: str) -> InputError:
    return InputError(
        f"{name}: not text in UTF-8, Windows-1252, or UTF-16 with a byte order mark. "
        "Save it as UTF-8."
    )
