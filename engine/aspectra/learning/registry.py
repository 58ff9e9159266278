"""Find learners through the `aspectra.learners` entry points, and make them from settings."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from inspect import signature

from pydantic import TypeAdapter, ValidationError

from aspectra.errors import SetupError, suggestion
from aspectra.learning.contract import Learner

GROUP = "aspectra.learners"


def learner_names() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


@cache  # each look-up reads the metadata of every installed package
def learner_class(name: str) -> type[Learner]:
    found = entry_points(group=GROUP, name=name)
    if not found:
        advice = suggestion(name, learner_names())
        raise SetupError(f"unknown learner '{name}'. {advice} If it is a plugin, install it.")
    try:
        loaded: type[Learner] = found[name].load()
    except ImportError as error:
        raise SetupError(f"the learner '{name}' cannot be imported: {error}.") from error
    return loaded


def checked_setting(name: str, key: str, value: object) -> object:
    """The value as the type that the learner's constructor asks for."""
    parameters = signature(learner_class(name), eval_str=True).parameters
    if key not in parameters:
        raise SetupError(f"'{name}' has no setting '{key}'. {suggestion(key, parameters)}")
    annotation = parameters[key].annotation
    try:
        wanted = TypeAdapter(object if annotation is parameters[key].empty else annotation)
        return wanted.validate_python(value)
    except ValidationError as error:
        fault = error.errors()[0]
        raise SetupError(
            f"setting '{key}' of '{name}' cannot be {fault['input']!r}. {fault['msg']}."
        ) from None


def checked_settings(name: str, settings: Mapping[str, object]) -> dict[str, object]:
    return {key: checked_setting(name, key, value) for key, value in settings.items()}


def make_learner(name: str, settings: Mapping[str, object]) -> Learner:
    return learner_class(name)(**checked_settings(name, settings))


def current_setting(name: str, settings: Mapping[str, object], key: str) -> object:
    """The given value or else the default, and None if the learner has no such setting."""
    if key in settings:
        return checked_setting(name, key, settings[key])
    parameter = signature(learner_class(name)).parameters.get(key)
    return parameter.default if parameter else None
