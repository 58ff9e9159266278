"""Results as a page that an owner can read, search and print."""

from collections.abc import Iterable, Iterator, Mapping
from typing import BinaryIO

from aspectra.reports.contents import Choices, contents_of
from aspectra.reports.pages import page_pieces
from aspectra.reviews import Review


def write_report(reviews: Iterable[Review], stream: BinaryIO) -> None:
    choices = Choices()
    stream.writelines(report_page(contents_of(reviews, choices), choices.title))


def report_page(contents: Mapping[str, object], title: str) -> Iterator[bytes]:
    return page_pieces("aspectra.reports", "report.html", contents=contents, title=title)
