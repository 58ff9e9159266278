"""Reviews and their opinions. Input, gold data and results all have this one shape."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Any, Literal, NamedTuple

from aspectra.frozen import FrozenDict
from aspectra.highlighting import highlighted, table
from aspectra.syntax.tree import Tree

Polarity = Literal["positive", "negative", "neutral", "conflict"]
NOT_ENGLISH = "not in English"  # a review's `skipped`
ABSENT_TARGET = "target not in text"  # the `decided_by` of a given aspect that cannot be judged
RECORD_VERSION = 1
_SHOWN_CHARACTERS, _SHOWN_OPINIONS = 60, 5


class Evidence(NamedTuple):
    """Words of the review that a rule relied on."""

    rule: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Opinion:
    """`text[start:end] == target`; an implicit target has None for all three."""

    target: str | None = None
    start: int | None = None
    end: int | None = None
    category: str | None = None
    polarity: Polarity | None = None  # None only in input that gives an aspect without one
    confidence: float = 1.0
    sentence: int = 0  # index into the review's sentences
    decided_by: str = ""
    evidence: tuple[Evidence, ...] = ()
    link: str | None = None  # the IRI of the target in a knowledge base

    def overlaps(self, other: "Opinion") -> bool:
        """Whether the two targets share a character. An implicit target overlaps nothing."""
        return (self.start or 0) < (other.end or 0) and (other.start or 0) < (self.end or 0)

    def to_dict(self) -> dict[str, Any]:
        return {
            "target": self.target,
            "start": self.start,
            "end": self.end,
            "category": self.category,
            "polarity": self.polarity,
            "confidence": float(self.confidence),
            "sentence": self.sentence,
            "decided_by": self.decided_by,
            "evidence": [evidence._asdict() for evidence in self.evidence],
            **({"link": self.link} if self.link else {}),
        }


class Verdict(NamedTuple):
    """What a whole review says of one category."""

    category: str
    polarity: Polarity | None


class Sentence(NamedTuple):
    """A sentence's place in the review's text, with what the input file said of it."""

    start: int
    end: int
    id: str | None = None
    out_of_scope: bool = False


@dataclass(frozen=True, slots=True)
class Review:
    """A review as read from a file, or as analysed.

    Analysis keeps `sentences` where the input gave them and fills them in where it did not.
    It replaces `opinions` and `verdicts`.
    """

    id: str
    text: str
    fields: Mapping[str, object] = field(default_factory=FrozenDict, hash=False)
    sentences: tuple[Sentence, ...] = ()
    opinions: tuple[Opinion, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    skipped: str | None = None  # why it was not analysed
    trees: tuple[Tree, ...] | None = field(default=None, repr=False)  # one for each sentence
    origin: str = field(default="", compare=False)  # "file:line", for messages
    dialect: Literal["plain", "semeval-2014", "semeval-sentences", "semeval-reviews"] = "plain"

    def __post_init__(self) -> None:
        if type(self.fields) is not FrozenDict:
            object.__setattr__(self, "fields", FrozenDict(self.fields))

    @property
    def summary(self) -> dict[str, Polarity | None]:
        return dict(self.verdicts)

    def to_dict(self) -> dict[str, Any]:
        """What a line of the JSON Lines output holds."""
        record = {
            "version": RECORD_VERSION,
            "id": self.id,
            "text": self.text,
            "fields": dict(self.fields),
            "sentences": [sentence._asdict() for sentence in self.sentences],
            "opinions": [opinion.to_dict() for opinion in self.opinions],
            "summary": self.summary,
        }
        if self.skipped is not None:
            record["skipped"] = self.skipped
        return record

    def __repr__(self) -> str:
        text = self.text[:_SHOWN_CHARACTERS] + "..." * (len(self.text) > _SHOWN_CHARACTERS)
        said = [(o.target, o.category, o.polarity) for o in self.opinions[:_SHOWN_OPINIONS]]
        more = len(self.opinions) - len(said)
        found = f"skipped: {self.skipped}" if self.skipped else f"{said}"
        return f"<Review {self.id!r} {text!r} {found}{f' and {more} more' if more else ''}>"

    def _repr_html_(self) -> str:
        marks = [(o.start or 0, o.end, o.polarity) for o in self.opinions if o.end]
        rows = [
            (o.target or "(implicit)", o.category or "-", o.polarity or "-", o.decided_by)
            for o in self.opinions
        ]
        note = f"skipped: {self.skipped}" if self.skipped else "no opinions"
        header = ("Target", "Category", "Polarity", "Decided by")
        below = table(header, rows) if rows else f"<p><i>{escape(note)}</i></p>"
        above = highlighted(self.text, marks)
        # These classes keep a notebook from reading the text between two prices as a formula.
        return f'<div class="tex2jax_ignore mathjax_ignore">{above}{below}</div>'
