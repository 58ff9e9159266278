"""What a worker process does: from requests to the bytes of their answers."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from aspectra.analysis.analyzer import Analyzer
from aspectra.domains.loading import Domain
from aspectra.errors import AspectraError, InputError
from aspectra.formats.aspects import with_aspects
from aspectra.reviews import Opinion, Review
from aspectra.service.refusals import Refusal, internal_fault, without_folders
from aspectra.service.shapes import ExplainRequest, ReviewRequest
from aspectra.workbench.explaining.building import explain

Task = ReviewRequest | ExplainRequest
Answer = bytes | Refusal
_COST_OF_A_ROW = 50  # in characters
_COST_OF_EXPLAINING = 20_000  # it reads lexicon files again, for their line numbers


def cost(task: Task) -> int:
    """The work, as a number of characters to analyse."""
    if isinstance(task, ExplainRequest):
        return len(task.text) + _COST_OF_EXPLAINING
    return len(task.text) + _COST_OF_A_ROW * (1 + len(task.aspects or ()))


def answer_all(analyzer: Analyzer, tasks: Sequence[Task]) -> list[Answer]:
    """The tasks are of many clients, so one that fails must not fail the others."""
    try:
        return list(_answers(analyzer, tasks))
    except Exception as error:
        if len(tasks) > 1:
            return [answer_all(analyzer, [task])[0] for task in tasks]
        if isinstance(error, AspectraError):
            return [Refusal(422, without_folders(str(error), analyzer.domain))]
        return [internal_fault(error)]


def _answers(analyzer: Analyzer, tasks: Sequence[Task]) -> Iterator[bytes]:
    requests = [task for task in tasks if isinstance(task, ReviewRequest)]
    found = analyzer.analyze_many(_review(r) for r in requests if r.aspects is None)
    judged = analyzer.analyze_many(
        (_review(r) for r in requests if r.aspects is not None), given_aspects=True
    )
    for task in tasks:
        if isinstance(task, ExplainRequest):
            explanation = explain(analyzer, task.text, task.rule).to_dict()
            record = _with_short_places(explanation, analyzer.domain)
        else:
            result = next(found if task.aspects is None else judged)
            if result.skipped:  # a runaway rule is named with its file
                result = replace(result, skipped=without_folders(result.skipped, analyzer.domain))
            record = result.to_dict()
        yield json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()


def _review(request: ReviewRequest) -> Review:
    aspects = [Opinion(a.target, a.start, a.end, a.category) for a in request.aspects or ()]
    try:
        review = with_aspects(request.text, aspects, id=str(request.id))
    except InputError as error:
        raise InputError(f"Review {request.id}: {error}") from None
    return replace(review, fields=request.fields)


def _with_short_places(value: Any, domain: Domain) -> Any:
    if isinstance(value, list):
        return [_with_short_places(item, domain) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: without_folders(item, domain)
        if key == "place" and isinstance(item, str)
        else _with_short_places(item, domain)
        for key, item in value.items()
    }
