"""The escapes of SpacesAfter, SpacesBefore and SpacesInToken, as UDPipe and Stanza write them."""

import re

ESCAPES = {" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n", "|": r"\p", "\\": "\\\\"}
UNESCAPES = {escaped: character for character, escaped in ESCAPES.items()}
# "_" too, since alone it means no value.
_NEEDS_ESCAPE = re.compile(r"[\s\x00-\x1f|\\_]")
_ESCAPED = re.compile(r"\\[strnp\\]|\\u(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})")
_BREAK = re.compile(r"[\s\x00-\x1f]")


def escape(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda match: ESCAPES.get(match[0], f"\\u{ord(match[0]):04X}"), text)


def unescape(text: str) -> str:
    return _ESCAPED.sub(
        lambda match: chr(int(match[1], 16)) if match[1] else UNESCAPES[match[0]], text
    )


def on_one_line(text: str) -> str:
    """The text with a plain space for every character that could end a line or a field."""
    return _BREAK.sub(" ", text)
