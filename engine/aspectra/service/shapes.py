"""The JSON that goes in and out. The shapes of answers only describe them, for OpenAPI."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from aspectra.reviews import Polarity
from aspectra.workbench.explaining import values

MAX_REVIEWS = 1_000
MAX_TEXT = 100_000  # a review cannot be shared out, so a longer one would hold up its worker
MAX_EXPLAINED_TEXT = 5_000
Offset = Annotated[int, Field(ge=0, le=MAX_TEXT)]


class _Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Aspect(_Shape):
    """A target's words, its offsets, or both. With neither, the target is implicit."""

    target: str | None = Field(None, max_length=200)
    start: Offset | None = None
    end: Offset | None = None
    category: str | None = Field(None, max_length=200)


class ReviewRequest(_Shape):
    text: str = Field(max_length=MAX_TEXT, examples=["The pizza was cold."])
    id: str | int | None = Field(None, description="Its number in the request, if left out.")
    fields: dict[str, JsonValue] = Field({}, description="Comes back as it is.")
    aspects: list[Aspect] | None = Field(
        None, max_length=100, description="Predict only the polarity of these."
    )


class BatchRequest(_Shape):
    reviews: list[ReviewRequest] = Field(max_length=MAX_REVIEWS)


class ExplainRequest(_Shape):
    text: str = Field(max_length=MAX_EXPLAINED_TEXT, examples=["The pizza was cold."])
    rule: str | None = Field(None, max_length=200, description="Say why it did or did not fire.")


class Sentence(_Shape):
    start: int
    end: int
    id: str | None
    out_of_scope: bool


class Evidence(_Shape):
    rule: str
    start: int
    end: int


class Opinion(_Shape):
    """Offsets count Unicode code points. An implicit target is null, as are its offsets."""

    target: str | None
    start: int | None
    end: int | None
    category: str | None
    polarity: Polarity
    confidence: float = Field(ge=0, le=1)
    sentence: int
    decided_by: str
    evidence: list[Evidence]
    link: str | None = Field(None, description="The target's IRI in a knowledge base.")


class Result(_Shape):
    version: int
    id: str
    text: str
    fields: dict[str, Any]
    sentences: list[Sentence]
    opinions: list[Opinion]
    summary: dict[str, Polarity]
    skipped: str | None = Field(None, description="Why the review was not analysed.")


class BatchResult(_Shape):
    results: list[Result]


@dataclass(frozen=True)
class Explanation(values.Explanation):
    """Words are counted within their sentence, from 0."""

    version: int


class Health(_Shape):
    status: Literal["ok", "stale", "restarting"] = Field(
        description="stale: the last edit is broken. restarting: a worker died."
    )
    domain: str
    workers: int
    reloads: int = Field(description="How many edits have taken effect.")
    errors: list[str] = Field(description="The faults of a broken edit, with file and line.")
    pending: int = Field(description="Work accepted and not yet done, in characters.")


class Error(_Shape):
    error: str
