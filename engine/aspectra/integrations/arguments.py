"""Checks on a caller's arguments, such as the command line makes on its options."""

from numbers import Integral, Real
from os import PathLike
from pathlib import Path

from aspectra.errors import SetupError
from aspectra.syntax.parsers import NamedParser
from aspectra.syntax.tree import Parser

_LARGEST_SEED = 2**31 - 1


def require(holds: bool, name: str, allowed: str, value: object) -> None:
    if not holds:
        raise SetupError(f"'{name}' must be {allowed}, not {value!r:.60}.")


def check_threads(threads: int | None) -> None:
    holds = threads is None or (isinstance(threads, Integral) and threads >= 1)
    require(holds, "threads", "1 or more, or None for every core", threads)


def check_share(name: str, share: float) -> None:
    require(isinstance(share, Real) and 0 <= share <= 1, name, "from 0 to 1", share)


def check_seed(seed: int) -> None:
    holds = isinstance(seed, int) and 0 <= seed <= _LARGEST_SEED
    require(holds, "seed", f"a whole number from 0 to {_LARGEST_SEED}", seed)


def name_or_path(name: str, value: str | PathLike[str]) -> str | Path:
    """A str can be a shipped name, and a path never is."""
    holds = isinstance(value, str | PathLike) and value != "" and "\0" not in str(value)
    require(holds, name, "a name or a path", value)
    return value if isinstance(value, str) else Path(value)


def chosen_parser(parser: str | Parser) -> Parser:
    if isinstance(parser, str):
        return NamedParser(parser)
    require(callable(getattr(parser, "parse", None)), "parser", "a name or a Parser", parser)
    return parser
