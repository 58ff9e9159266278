"""The spaCy component, and the attributes that it gives a Doc."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from aspectra import load
from aspectra.analysis.analyzer import Analyzer
from aspectra.errors import SetupError
from aspectra.formats.record_reader import from_record
from aspectra.integrations.spacy_saving import Sources, save_sources, saved_sources
from aspectra.reviews import Opinion, Review

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

SPAN_GROUP = "opinions"
_RECORD = "aspectra"  # in `user_data`, as plain values, since spaCy stores that with msgpack
_SPAN_ID = "opinion-"  # and its index
_OPINION = TypeAdapter(Opinion)


class OpinionFinder:
    def __init__(self, sources: Sources, min_confidence: float, threads: int) -> None:
        self._configured = self._sources = sources
        self._min_confidence, self._threads = min_confidence, threads
        _add_attributes()

    @cached_property
    def analyzer(self) -> Analyzer:
        """Not loaded sooner: `spacy.load` gives the config before it shows the saved copies."""
        domain, model = self._sources
        return load(domain, model, threads=self._threads, min_confidence=self._min_confidence)

    def __call__(self, doc: "Doc") -> "Doc":
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable["Doc"], *, batch_size: int = 1000) -> Iterator["Doc"]:
        unread = iter(docs)
        while batch := list(islice(unread, batch_size)):
            reviews = [Review("", doc.text) for doc in batch]
            yield from map(_annotated, batch, self.analyzer.analyze_many(reviews))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        save_sources(Path(path), self._configured, self.analyzer.domain, self._sources.model)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "OpinionFinder":
        self._sources = saved_sources(Path(path), self._configured)
        vars(self).pop("analyzer", None)
        self.analyzer  # noqa: B018  so that a damaged pipeline fails as it is loaded
        return self


def _annotated(doc: "Doc", review: Review) -> "Doc":
    doc.user_data[_RECORD] = review.to_dict()
    spans = (
        doc.char_span(
            opinion.start,
            opinion.end,
            label=opinion.polarity or "",
            kb_id=opinion.link or "",
            span_id=f"{_SPAN_ID}{index}",
            alignment_mode="expand",
        )
        for index, opinion in enumerate(review.opinions)
        if opinion.start is not None and opinion.end is not None
    )
    doc.spans[SPAN_GROUP] = [span for span in spans if span is not None]
    return doc


def _review(doc: "Doc") -> Review | None:
    record = doc.user_data.get(_RECORD)
    # `Span.as_doc` can copy the record to a part of the text, where its offsets are wrong.
    return from_record(record, 1, "Doc") if record and record["text"] == doc.text else None


def _opinions(doc: "Doc") -> tuple[Opinion, ...] | None:
    review = _review(doc)
    return review.opinions if review else None


def _opinion(span: "Span") -> Opinion | None:
    record = span.doc.user_data.get(_RECORD)
    if not record or not span.id_.startswith(_SPAN_ID):
        return None
    return _OPINION.validate_python(record["opinions"][int(span.id_.removeprefix(_SPAN_ID))])


def _add_attributes() -> None:
    from spacy.tokens import Doc, Span

    attributes: tuple[tuple[Any, str, object], ...] = (
        (Doc, "aspectra", _review),
        (Doc, "opinions", _opinions),
        (Span, "opinion", _opinion),
    )
    for owner, name, getter in attributes:
        if not owner.has_extension(name):
            owner.set_extension(name, getter=getter)
        elif getter not in owner.get_extension(name):
            raise SetupError(
                f"Other code has set {owner.__name__}._.{name}, which Aspectra needs. Rename that "
                f"extension, or call {owner.__name__}.remove_extension('{name}') first."
            )
