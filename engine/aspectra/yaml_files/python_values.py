"""Python dicts and lists in the form that YAML is loaded in, so that the same checks apply."""

from collections.abc import Mapping, Set
from itertools import count
from os import PathLike

from aspectra.errors import DomainError
from aspectra.yaml_files.loading import MAX_DEPTH, LinedDict, LinedList


class KeyPath(int):
    """Stands where a line number would. It sorts in reading order and shows as rules[0].match."""

    keys: str

    def __str__(self) -> str:
        return self.keys


def lined(mapping: Mapping[str, object], name: str) -> LinedDict:
    """A copy in which every scalar is text. `name` stands for the file in messages."""
    numbers = count(1)

    def place(keys: str) -> KeyPath:
        path = KeyPath(next(numbers))
        path.keys = keys
        return path

    def as_dict(items: Mapping[str, object], at: KeyPath, prefix: str, depth: int) -> LinedDict:
        result = LinedDict(at)
        for key, item in items.items():
            if not isinstance(key, str):
                raise DomainError(f"{name}:{at}: the key {key!r} must be text. Quote it.")
            result.lines[key] = inner = place(prefix + key)
            result[key] = converted(item, inner, depth + 1)
        return result

    def converted(value: object, at: KeyPath, depth: int) -> object:
        if depth > MAX_DEPTH:
            raise DomainError(f"{name}:{at}: nested more than {MAX_DEPTH} deep, or holds itself.")
        if value is None:
            return None
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, str | int | float | PathLike):
            return str(value).encode(errors="replace").decode()
        if isinstance(value, Mapping):
            return as_dict(value, at, f"{at}.", depth)
        if not isinstance(value, list | tuple | Set):
            raise DomainError(
                f"{name}:{at}: a value of type {type(value).__name__} cannot stand here. "
                "Use text, numbers, lists and dicts."
            )
        result = LinedList(at)
        for index, item in enumerate(sorted(value, key=str) if isinstance(value, Set) else value):
            if item is not None:
                result.lines.append(inner := place(f"{at}[{index}]"))
                result.append(converted(item, inner, depth + 1))
        return result

    return as_dict(mapping, place("top"), "", 0)
