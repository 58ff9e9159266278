"""Check YAML against pydantic models, and report every fault with its line."""

import difflib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from types import GenericAlias
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import ErrorDetails

from aspectra.errors import DomainError, suggestion
from aspectra.yaml_files.loading import LinedDict, LinedList, parse_yaml, read_bytes

FORMAT_VERSION = "1"
_PLACE = "place_"
_IS_EMPTY = "is empty. Give it a value or remove it."
# A wrong choice, number or flag. Nothing refers to these, so the rest makes sense without them.
_LOCAL_FAULTS = ("literal_error", "_parsing", "_than_equal")


@dataclass(frozen=True)
class Place:
    """Where a mapping and its keys stand."""

    path: str = ""
    line: int = 1
    lines: Mapping[str, int] = field(default_factory=dict, compare=False)

    def line_of(self, key: str) -> int:
        """Of a key, or of a list's item as in examples.2."""
        return self.lines.get(key) or self.lines.get(key.partition(".")[0], self.line)

    def at(self, key: str = "") -> str:
        return f"{self.path}:{self.line_of(key)}"


@dataclass(frozen=True)
class Checker:
    """Collects the problems of one file. `subject` names the rule being checked."""

    path: Path
    problems: list[str]
    subject: str = ""
    content: bytes | LinedDict | None = None  # read in place of the file

    def about(self, subject: str) -> "Checker":
        return replace(self, subject=f"{subject}: ")

    def report(self, line: int, message: str) -> None:
        self.problems.append(f"{self.path}:{line}: {self.subject}{message}")

    def read(self, model: type["Model"]) -> "Model | None":
        if isinstance(self.content, LinedDict):
            return self.check(model, self.content)
        try:
            content = read_bytes(self.path) if self.content is None else self.content
            data = parse_yaml(content, self.path, self.problems)
        except DomainError as error:
            self.problems.extend(error.problems)
            return None
        return self.check(model, LinedDict(1) if data is None else data)

    def check(self, model: type["Model"], data: object, line: int = 1) -> "Model | None":
        """Where it can, returns a faulty mapping less its faults, so that later checks run too."""
        try:
            return model.model_validate(data, context=self)
        except ValidationError as error:
            # Pydantic also calls a list too short when its only items are faulty.
            faults = [f for f in error.errors() if not (f["type"] == "too_short" and f["input"])]
        for fault in faults:
            self.report(_line_of(data, fault["loc"], line), _explain(fault))
        for fault in faults:
            if fault["type"].endswith(_LOCAL_FAULTS) and fault["loc"] != ("version",):
                _drop(data, fault["loc"])
        with suppress(ValidationError):
            return model.model_validate(data, context=replace(self, problems=[]))
        return None


class Section(BaseModel):
    """A mapping in a user's file."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    place: SkipJsonSchema[Any] = Field(Place(), alias="place_", exclude=True, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: object, info: ValidationInfo) -> object:
        """Read a misspelt key as the key it resembles, so that the other faults show too."""
        if not isinstance(data, LinedDict) or not isinstance(info.context, Checker):
            return data
        known = _keys(cls)
        values, lines = {}, {}
        for key, value in data.items():
            line = data.lines[key]
            if key not in known:
                info.context.report(line, f"unknown key '{key}'. {suggestion(key, known)}")
                key = next(iter(difflib.get_close_matches(key.lower(), known, n=1)), "")
                if not key or key in data:
                    continue
            if value is None and known[key].default is None:  # pydantic would take it for absent
                info.context.report(line, f"'{key}' {_IS_EMPTY}")
            values[key], lines[key] = value, line
            if isinstance(value, LinedList):
                lines |= {f"{key}.{index}": at for index, at in enumerate(value.lines)}
        return values | {_PLACE: Place(str(info.context.path), data.line, lines)}


class Document(Section):
    """A whole file."""

    version: Annotated[Literal["1"], BeforeValidator(str, json_schema_input_type=Literal[1])] = "1"
    description: str = ""


Model = TypeVar("Model", bound=Section)


@cache
def _keys(model: type[Section]) -> dict[str, FieldInfo]:
    keys = {field.alias or name: field for name, field in model.model_fields.items()}
    return {key: field for key, field in keys.items() if key != _PLACE}


def as_list(value: object) -> object:
    return [] if value is None else value if isinstance(value, list | tuple) else [value]


def one_or_more(item: Any) -> BeforeValidator:
    """Lets a single value stand for a list of one."""
    return BeforeValidator(as_list, json_schema_input_type=item | GenericAlias(list, item) | None)


Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Words = Annotated[tuple[Word, ...], Field(min_length=1), one_or_more(Word)]
OptionalWords = Annotated[tuple[Word, ...], one_or_more(Word)]
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=100)]


def _line_of(data: Any, location: tuple[int | str, ...], line: int) -> int:
    line = getattr(data, "line", line)
    for step in location:
        with suppress(AttributeError, LookupError, TypeError):  # not every step is in the file
            data, line = data[step], data.lines[step]
    return line


def _drop(data: Any, location: tuple[int | str, ...]) -> None:
    """Remove the last key of the location, if the file spells the way to it correctly."""
    *way, key = location[:-1] if isinstance(location[-1], int) else location
    with suppress(LookupError, TypeError):
        for step in way:
            if isinstance(step, str) or isinstance(data, list):  # one value can stand for a list
                data = data[step]
        del data[key]


def _explain(error: ErrorDetails) -> str:
    key = next((f"'{s}'" for s in reversed(error["loc"]) if isinstance(s, str)), "this")
    value, kind = error["input"], error["type"]
    if kind == "missing":
        return f"{key} is missing. Add it."
    if error["loc"] == ("version",):
        return f"unknown format version '{value}'. Write {FORMAT_VERSION}, or upgrade Aspectra."
    if value is None or kind in ("too_short", "string_too_short"):
        return f"{key} {_IS_EMPTY}"
    if kind == "literal_error" and isinstance(value, str):
        allowed = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"{key} cannot be '{value}'. {suggestion(value, allowed)}"
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "string_pattern_mismatch":
        return f"'{value}' is no name. Use letters, digits, '-' and '_'."
    if kind in ("model_type", "dict_type"):
        return f"{key} must be a mapping, such as {{key: value}}."
    if kind == "string_type":
        return f"{key} must be text. Quote it if it starts with '[' or has ': ' in it."
    if kind.startswith("bool_"):
        return f"{key} cannot be '{value}'. Write true or false."
    if kind.startswith(("int_", "float_")):
        example = "whole number, such as 2" if kind.startswith("int_") else "number, such as 0.5"
        return f"{key} cannot be '{value}'. Write a {example}."
    return f"{key}: {error['msg'].lower()}."
