"""The errors a user can cause. Each message names the place, the cause and the fix."""

import difflib
from collections.abc import Iterable
from importlib.util import find_spec


class AspectraError(Exception):
    """Base of every error that Aspectra raises on purpose."""


class InputError(AspectraError):
    """Reviews or gold data that cannot be read, or results that cannot be written."""


class DomainError(AspectraError):
    """Faults in domain, rule or lexicon files: all of them, one a line."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class SetupError(AspectraError):
    """An unknown model or parser, or one whose files or packages are missing."""


def suggestion(unknown: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else lists the known names."""
    names = {name.casefold(): name for name in sorted(known)}
    nearest = difflib.get_close_matches(unknown.casefold(), names, n=1)
    if nearest:
        return f"Did you mean '{names[nearest[0]]}'?"
    if not names:
        return "There are none."
    shown = list(names.values())[:30]
    return f"Choose from: {', '.join(shown)}{', ...' if len(names) > len(shown) else '.'}"


def require_extra(module: str, extra: str, purpose: str) -> None:
    """Names the extra's packages, so the advice holds however Aspectra was installed."""
    if find_spec(module) is None:
        from importlib.metadata import requires

        lines = (line.partition(";") for line in requires("aspectra") or ())
        packages = " ".join(f'"{package}"' for package, _, when in lines if f'"{extra}"' in when)
        raise SetupError(f"{purpose} needs the '{extra}' extra. Run: pip install {packages}")
