"""Pieces of YAML files that are written a line at a time, so that they can have comments."""

import sys

import yaml


def one_line(value: object) -> str:
    """
    >>> one_line({"words": "no"}), one_line("a, b")
    ("{words: 'no'}", 'a, b')
    """
    is_mapping = isinstance(value, dict)
    text = yaml.safe_dump(
        value if is_mapping else [value],  # a scalar alone would get a mark for the document's end
        default_flow_style=is_mapping,
        sort_keys=False,
        allow_unicode=True,
        width=sys.maxsize,
    )
    return text.strip().removeprefix("- ")


def comment_text(text: str) -> str:
    """A line break or control code must not get out of a comment."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
