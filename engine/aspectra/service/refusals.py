"""Requests that are not answered with results, and what may be said of them."""

import os
import re
import traceback
from dataclasses import dataclass

from aspectra.domains.loading import Domain
from aspectra.domains.manifest import SHIPPED_RULES

_FOLDERS = re.compile(r"^(?:[A-Z]:)?[/\\][^:\n]*[/\\]|(?<![\w.:/])/(?:[^\s/]+/)+", re.MULTILINE)


@dataclass
class Refusal(Exception):
    status: int
    message: str  # for the client alone, since it may quote the request
    for_log: str = ""

    def __reduce__(self) -> tuple[type["Refusal"], tuple[int, str, str]]:
        return Refusal, (self.status, self.message, self.for_log)


def overloaded() -> Refusal:
    return Refusal(503, "The service is busy. Try again in a moment.")


def internal_fault(error: BaseException) -> Refusal:
    """The log gets the error's kind and place. Its message could quote a review."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    for_log = f"A request failed with {type(error).__name__} at:\n{frames.rstrip()}"
    return Refusal(500, "A fault in Aspectra. The server's log says where.", for_log)


def without_folders(message: str, domain: Domain) -> str:
    """Files are named from the domain on, shipped ones from their package, others by name."""
    for folder in (domain.layers[-1].folder, SHIPPED_RULES.parent):
        message = message.replace(f"{folder}{os.sep}", "")
    return _FOLDERS.sub("", message)
