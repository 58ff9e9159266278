"""SemEval 2014, 2015 and 2016 XML, and the MAMS and OATS files that are modelled on it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from lxml import etree
from lxml.etree import _Element as Element

from aspectra.errors import InputError, suggestion
from aspectra.formats.opinion_columns import POLARITIES
from aspectra.formats.sources import Source
from aspectra.reviews import ABSENT_TARGET, Opinion, Polarity, Review, Sentence, Verdict

ROOT_TAGS = {"Reviews", "sentences"}
# Anything else is refused, so that a misspelt tag cannot lose a review or an opinion.
CHILD_TAGS = {
    "Reviews": {"Review"},
    "Review": {"sentences", "Opinions"},
    "sentences": {"sentence"},
    "sentence": {"text", "Opinions", "aspectTerms", "aspectCategories"},
    "Opinions": {"Opinion"},
    "aspectTerms": {"aspectTerm"},
    "aspectCategories": {"aspectCategory"},
}


def read_semeval(source: Source) -> Iterator[Review]:
    review_level = False
    for number, element in enumerate(_review_elements(source), 1):
        if element.tag == "sentence":
            review = _review(element, element.get("id") or str(number), source)
            yield replace(review, dialect="semeval-2014")
            continue
        review = _review(element, element.get("rid") or str(number), source)
        # A review without opinions of either kind is of the same subtask as the one before it.
        review_level = element.find("Opinions") is not None or (
            review_level and not review.opinions
        )
        yield replace(
            review,
            verdicts=tuple(_verdict(child, source) for child in element.findall("Opinions/*")),
            dialect="semeval-reviews" if review_level else "semeval-sentences",
        )


def _review_elements(source: Source) -> Iterator[Element]:
    root = None
    for event, element in _events(source):
        if root is None:
            root = element
            _check_document(root, source)
        elif event == "start":
            _check_tag(element, source)
        elif element.getparent() is root:
            yield element
            element.clear()
            while element.getprevious() is not None:
                del root[0]


def _events(source: Source) -> Iterator[tuple[str, Element]]:
    parser: Any = etree.XMLPullParser(
        events=("start", "end"),
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    try:
        for number, block in enumerate(source.blocks):
            parser.feed(block if number else block.lstrip())
            yield from parser.read_events()
        parser.close()
        yield from parser.read_events()
    except etree.XMLSyntaxError as error:
        # The log has the cause where the exception has only "no element found".
        first = next(iter(parser.feed_error_log.filter_from_errors()), None)
        line, cause = (first.line, first.message) if first else (error.lineno, error.msg)
        raise InputError(
            f"{source.name}:{line or 1}: not well-formed XML: {cause.strip()}. Check the tags, "
            "that & and < in text are written &amp; and &lt;, and that the file is in UTF-8."
        ) from None


def _check_document(root: Element, source: Source) -> None:
    if cast(Any, root.getroottree().docinfo).doctype:
        raise InputError(
            f"{source.name}:1: a DOCTYPE can define entities, which Aspectra never expands. "
            "Remove it, and write any entities out."
        )
    if root.tag not in ROOT_TAGS:
        raise InputError(
            f"{_place(root, source)}: <{root.tag}> does not begin a SemEval file. "
            "It must be <Reviews> (2015, 2016) or <sentences> (2014)."
        )


def _check_tag(element: Element, source: Source) -> None:
    parent = cast(Element, element.getparent()).tag
    allowed = CHILD_TAGS.get(parent, set())
    if element.tag not in allowed:
        fix = suggestion(element.tag, allowed) if allowed else "In text, write < as &lt;."
        raise InputError(
            f"{_place(element, source)}: <{element.tag}> does not belong in <{parent}>. {fix}"
        )


def _review(element: Element, review_id: str, source: Source) -> Review:
    texts: list[str] = []
    sentences: list[Sentence] = []
    opinions: list[Opinion] = []
    start = 0
    for index, sentence in enumerate(element.iter("sentence")):
        if len(sentence.findall("text")) != 1:
            raise InputError(f"{_place(sentence, source)}: give this sentence exactly one <text>.")
        text = sentence.findtext("text") or ""
        out_of_scope = sentence.get("OutOfScope", "").strip().upper() == "TRUE"
        texts.append(text)
        sentence_id = sentence.get("id", sentence.get("sid"))
        sentences.append(Sentence(start, start + len(text), sentence_id, out_of_scope))
        for child in sentence.iter("Opinion", "aspectTerm", "aspectCategory"):
            opinion = Opinion(
                category=_category(child), polarity=_polarity(child, source), sentence=index
            )
            if span := _target_span(child, text, source):
                target = text[span[0] : span[1]]
                opinion = replace(
                    opinion, target=target, start=start + span[0], end=start + span[1]
                )
            elif _target(child):
                opinion = replace(opinion, decided_by=ABSENT_TARGET)
            opinions.append(opinion)
        start += len(text) + 1
    return Review(
        review_id,
        "\n".join(texts),
        sentences=tuple(sentences),
        opinions=tuple(opinions),
        origin=_place(element, source),
    )


def _target(element: Element) -> str | None:
    target = element.get("target", element.get("term"))
    return None if target == "NULL" and element.tag == "Opinion" else target


def _target_span(element: Element, text: str, source: Source) -> tuple[int, int] | None:
    if not (target := _target(element)):
        return None
    place = _place(element, source)
    start, end = _offset(element, "from"), _offset(element, "to")
    if "target_from" in element.attrib:  # OATS, whose end is mostly the last character
        start, end = _offset(element, "target_from"), _offset(element, "target_to")
        end += text[start:end] != target
        if text[start:end] != target and (span := _nearest(target, text, start)):
            source.notify(f"{place}: the offsets miss {target!r}; found it at {span[0]}-{span[1]}")
            return span
    if 0 <= start < end <= len(text):
        if text[start:end] != target:
            source.notify(
                f"{place}: the text at {start}-{end} is {text[start:end]!r}, not the target "
                f"{target!r}; going by the offsets"
            )
        return start, end
    span = _nearest(target, text, start)
    outcome = f"found it at {span[0]}-{span[1]}" if span else "keeping it as an implicit target"
    source.notify(f"{place}: 'from' and 'to' do not place {target!r} in the sentence; {outcome}")
    return span


def _nearest(target: str, text: str, start: int) -> tuple[int, int] | None:
    """OATS puts spaces around punctuation in its texts, and not in its targets."""
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", target)))
    found = [match.span() for match in re.finditer(pattern, text) if match[0]]
    return min(found, key=lambda span: abs(span[0] - start), default=None)


def _offset(element: Element, name: str) -> int:
    try:
        return int(element.get(name, ""))
    except ValueError:
        return -1


def _verdict(element: Element, source: Source) -> Verdict:
    category = _category(element)
    if category is None:
        raise InputError(f"{_place(element, source)}: give this review-level opinion a category.")
    return Verdict(category, _polarity(element, source))


def _category(element: Element) -> str | None:
    return element.get("category", "").strip() or None


def _polarity(element: Element, source: Source) -> Polarity | None:
    polarity = element.get("polarity", "").strip().lower()
    if polarity and polarity not in POLARITIES:
        raise InputError(
            f"{_place(element, source)}: unknown polarity '{polarity}'. "
            + suggestion(polarity, POLARITIES)
        )
    return cast(Polarity, polarity) if polarity else None


def _place(element: Element, source: Source) -> str:
    return f"{source.name}:{element.sourceline}"
