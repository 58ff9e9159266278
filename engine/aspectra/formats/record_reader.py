"""A JSON result, or gold data of the same shape, back into a review."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from aspectra.errors import InputError
from aspectra.reviews import RECORD_VERSION, Opinion, Polarity, Review, Sentence, Verdict


class _Record(BaseModel):
    # A misspelt "polarity" must not pass for an opinion that has none.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    version: Any = RECORD_VERSION
    id: str | None = None
    text: str
    fields: dict[str, Any] | None = None
    sentences: tuple[Sentence, ...] = ()
    opinions: tuple[Opinion, ...]
    summary: dict[str, Polarity | None] | None = None
    skipped: str | None = None


def from_record(record: Mapping[str, object], number: int, origin: str) -> Review:
    """Faults are errors, not skipped reviews: a score on part of the gold data would mislead."""
    if str(record.get("version", RECORD_VERSION)) != str(RECORD_VERSION):
        raise InputError(
            f"{origin}: results of version {record['version']!r}, and this Aspectra reads "
            f"version {RECORD_VERSION}. Upgrade it, or analyse the reviews again."
        )
    known = {key: value for key, value in record.items() if key in _Record.model_fields}
    others = {key: value for key, value in record.items() if key not in known}
    try:
        parsed = _Record.model_validate(known)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise InputError(f"{origin}: {'; '.join(faults)}.") from None
    previous_end = 0
    for sentence in parsed.sentences:
        if not previous_end <= sentence.start <= sentence.end <= len(parsed.text):
            raise InputError(
                f"{origin}: the sentence at {sentence.start}-{sentence.end} overlaps another or "
                "lies outside the text. Correct 'sentences', or leave it out."
            )
        previous_end = sentence.end
    return Review(
        id=str(number) if parsed.id is None else parsed.id,
        text=parsed.text,
        fields=others | (parsed.fields or {}),
        sentences=parsed.sentences,
        opinions=tuple(_checked(opinion, parsed, origin) for opinion in parsed.opinions),
        verdicts=tuple(Verdict(*pair) for pair in (parsed.summary or {}).items()),
        skipped=parsed.skipped,
        origin=origin,
    )


def _checked(opinion: Opinion, record: _Record, origin: str) -> Opinion:
    target, start, end = opinion.target, opinion.start, opinion.end
    if target is None and start is None and end is None:
        if opinion.sentence < 0 or 0 < len(record.sentences) <= opinion.sentence:
            raise InputError(
                f"{origin}: there is no sentence {opinion.sentence}. They are counted from 0."
            )
        return opinion
    if target is None or start is None or end is None:
        raise InputError(
            f"{origin}: an opinion has only some of 'target', 'start' and 'end'. "
            "Give all three, or none for an implicit target."
        )
    if not 0 <= start < end <= len(record.text) or record.text[start:end] != target:
        raise InputError(
            f"{origin}: the text at {start}-{end} is {record.text[start:end]!r}, not the target "
            f"{target!r}. Count characters from 0, with 'end' just past the last one."
        )
    # The offsets say which sentence it is, so gold data need not.
    index = bisect_right(record.sentences, start, key=lambda sentence: sentence.end)
    if index < len(record.sentences) and record.sentences[index].start <= start:
        return opinion if index == opinion.sentence else replace(opinion, sentence=index)
    if record.sentences:
        raise InputError(
            f"{origin}: the target {target!r} is in no sentence. "
            "Correct 'sentences', or leave it out."
        )
    return opinion
