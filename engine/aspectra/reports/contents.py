"""All that a report's page holds of the results. The page counts; this only sorts and names."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from aspectra.errors import InputError, suggestion
from aspectra.formats.table_writer import listed_opinions
from aspectra.reports.categories import catch_all, names_the_whole, readable
from aspectra.reports.comparisons import find_comparisons
from aspectra.reports.dates import DateOrder, find_dates
from aspectra.reports.targets import group_variants
from aspectra.reviews import Opinion, Review

NO_TARGET = -1
# Bits, as in counting.js: a conflict both praises and faults.
TONES = {"positive": 1, "negative": 2, "conflict": 3, "neutral": 4, None: 4}
REASONS_SHOWN = 5
_SENTENCE = re.compile(r"\S.*?(?:[.!?]+(?=\s)|$)", re.MULTILINE)


@dataclass(frozen=True)
class Choices:
    """What the user may decide instead of leaving it to the data."""

    title: str = "What reviewers say"
    by: Sequence[str] = ()
    date_column: str | None = None
    date_order: DateOrder | None = None


class Remark(NamedTuple):
    review: int
    category: str | None
    target: str | None
    tone: int
    confidence: int  # per cent
    spans: Sequence[int]  # start and end of the sentence, the target and each piece of evidence


def contents_of(reviews: Iterable[Review], choices: Choices) -> dict[str, Any]:
    texts: list[str] = []
    ids, rows = [], []
    remarks: list[Remark] = []
    skipped: Counter[str] = Counter()
    for review in reviews:
        if review.skipped is not None:
            skipped[re.sub(r"^.*?:\d+: ", "", review.skipped)] += 1  # without the file and line
            continue
        remarks += (_remark(len(texts), review, opinion) for opinion in listed_opinions(review))
        texts.append(review.text)
        ids.append("" if "@" in review.id else review.id)
        rows.append(review.fields)
    names = dict.fromkeys(name for row in rows for name in row)
    columns = {name: [_cell(row.get(name)) for row in rows] for name in names}
    for name in filter(None, [*choices.by, choices.date_column]):
        if name not in columns:
            raise InputError(f"The results have no column '{name}'. {suggestion(name, columns)}")
    dates = find_dates(columns, choices.date_column, choices.date_order)
    if not choices.by and dates.column:
        del columns[dates.column]
    return {
        "texts": texts,
        "ids": ids,
        "skipped": skipped.total(),
        "reasons": skipped.most_common(REASONS_SHOWN),
        "dates": dates._asdict(),
        "comparisons": find_comparisons(columns, choices.by),
        **_by_topic(remarks),
    }


def _by_topic(remarks: Sequence[Remark]) -> dict[str, Any]:
    """A topic is a category or, where the results have none, a target."""
    targets = group_variants(Counter(remark.target for remark in remarks if remark.target))
    target_of: dict[str | None, int] = {
        variant: number for number, group in enumerate(targets) for variant in group
    }
    topic_of: dict[str | None, int]
    if categories := sorted({remark.category for remark in remarks if remark.category}):
        untargeted = Counter(r.category for r in remarks if r.category and not r.target)
        whole = catch_all(categories, untargeted)
        topics = [readable(name) + (" overall" if name == whole else "") for name in categories]
        topic_of = {name: number for number, name in enumerate(categories)}
        vague = [topic_of[whole]] if whole else []
    else:
        topics = [name[:1].upper() + name[1:] if name.islower() else name for name, *_ in targets]
        topic_of = target_of
        vague = [number for number, name in enumerate(topics) if names_the_whole(name)]
    rest = len(topics)
    return {
        "hasCategories": bool(categories),
        "topics": [*topics, "No category" if categories else "Overall (nothing named)"],
        "vague": [*vague, rest],
        "targets": targets,
        "opinions": [
            (
                remark.review,
                topic_of.get(remark.category if categories else remark.target, rest),
                target_of.get(remark.target, NO_TARGET),
                remark.tone,
                remark.confidence,
                *remark.spans,
            )
            for remark in remarks
        ],
    }


def _remark(number: int, review: Review, opinion: Opinion) -> Remark:
    evidence = sorted({(start, end) for _, start, end in opinion.evidence})
    spans = [_sentence(review, opinion), (opinion.start or 0, opinion.end or 0), *evidence]
    return Remark(
        number,
        opinion.category,
        opinion.target,
        TONES[opinion.polarity],
        round(100 * opinion.confidence),
        array("i", chain.from_iterable(spans)),
    )


def _sentence(review: Review, opinion: Opinion) -> tuple[int, int]:
    if review.opinions and 0 <= opinion.sentence < len(review.sentences):
        sentence = review.sentences[opinion.sentence]
        return sentence.start, max(sentence.end, opinion.end or 0)
    if opinion.start is not None:  # tables do not keep the sentences
        for match in _SENTENCE.finditer(review.text):
            if match.end() > opinion.start:
                return match.start(), max(match.end(), opinion.end or 0)
    return 0, len(review.text)


def _cell(value: object) -> str:
    """Nested values can hold anything, such as a reviewer's profile."""
    if value is None or isinstance(value, dict | list):
        return ""
    return " ".join(re.sub(r"^(\d+)\.0$", r"\1", str(value)).split())
