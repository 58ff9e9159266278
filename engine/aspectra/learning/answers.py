"""What the contract says of a learner's answer, as far as one can tell without gold data."""

from collections.abc import Container, Iterator, Sequence

from aspectra.analysis.models import Opinions
from aspectra.analysis.sentences import ReviewSentence
from aspectra.learning.contract import Task
from aspectra.reviews import Opinion

_POLARITIES = ("positive", "negative", "neutral", "conflict")


def answer_faults(
    task: Task, sentences: Sequence[ReviewSentence], given: Opinions, answers: Opinions
) -> Iterator[str]:
    if not isinstance(answers, list) or len(answers) != len(sentences):
        yield f"shape: predict must return one list for each of the {len(sentences)} sentences"
        return
    for sentence, asked, answer in zip(sentences, given, answers, strict=True):
        if not isinstance(answer, list) or not all(isinstance(o, Opinion) for o in answer):
            yield f"shape: a sentence's answer must be a list of Opinion, not {answer!r}"
            continue
        if task == "polarity" and list(map(_aspect, answer)) != list(map(_aspect, asked)):
            yield f"given aspects: {list(map(_aspect, asked))} became {list(map(_aspect, answer))}"
        targets = {(None, None, None), *(_aspect(opinion)[:3] for opinion in asked)}
        for opinion in answer:
            yield from _opinion_faults(task, sentence, targets, opinion)


def _opinion_faults(
    task: Task, sentence: ReviewSentence, targets: Container[object], opinion: Opinion
) -> Iterator[str]:
    # NumPy's float32 is no float, and cannot be written as JSON.
    if not isinstance(opinion.confidence, int | float) or not 0 <= opinion.confidence < 1 + 1e-6:
        yield f"confidence: {opinion.confidence!r} is not a Python float from 0 to 1"
    for _, start, end in opinion.evidence:
        if not _is_inside(sentence, start, end):
            yield f"offsets: the evidence at {start}:{end} lies outside its sentence"
    if task == "target":
        if not _is_inside(sentence, opinion.start, opinion.end):
            yield f"offsets: {_aspect(opinion)} is outside its sentence, in the review's text"
        elif sentence.text[opinion.start : opinion.end] != opinion.target:
            yield f"offsets: text[start:end] is not the target in {_aspect(opinion)}"
    elif task == "category":
        if not opinion.category:
            yield f"shape: {_aspect(opinion)} has no category"
        if _aspect(opinion)[:3] not in targets:
            yield f"given aspects: {_aspect(opinion)} is on a target that was not given"
    elif opinion.polarity not in _POLARITIES:
        yield f"shape: {opinion.polarity!r} is not a polarity"


def _is_inside(sentence: ReviewSentence, start: int | None, end: int | None) -> bool:
    tokens = sentence.graph.tokens
    return (
        isinstance(start, int)
        and isinstance(end, int)
        and tokens[0].start <= start < end <= tokens[-1].end
    )


def _aspect(opinion: Opinion) -> tuple[str | None, int | None, int | None, str | None]:
    return opinion.target, opinion.start, opinion.end, opinion.category
