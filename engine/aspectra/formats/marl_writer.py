"""Results as RDF: opinions in the Marl vocabulary, and their places in the text in NIF.

An rdflib graph would hold every triple, so each review's are written as it arrives. Reviews and
opinions are blank nodes: ids can repeat, and they have no address.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO
from urllib.parse import quote

from aspectra.formats.decoding import encodable
from aspectra.reviews import RECORD_VERSION, Opinion, Polarity, Review

PREFIXES = {
    "dcterms": "http://purl.org/dc/terms/",
    "marl": "http://www.gsi.dit.upm.es/ontologies/marl/ns#",
    "nif": "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "schema": "https://schema.org/",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
POLARITIES: dict[Polarity | None, list[str]] = {
    "positive": ["marl:Positive"],
    "negative": ["marl:Negative"],
    "neutral": ["marl:Neutral"],
    "conflict": ["marl:Positive", "marl:Negative"],  # Marl has no term for it
    None: [],
}
_HEADING = f"# Aspectra results, version {RECORD_VERSION}\n"
_NOT_IN_IRI = re.compile(r'[<>"{}|^`\\\x00-\x20]')

Properties = list[tuple[str, str]]  # predicates and objects, as Turtle writes them
Description = tuple[str, Properties]


def write_turtle(reviews: Iterable[Review], stream: BinaryIO) -> None:
    prefixes = "".join(f"@prefix {name}: <{iri}> .\n" for name, iri in PREFIXES.items())
    stream.write(f"{_HEADING}{prefixes}".encode())
    for subject, properties in _descriptions(reviews):
        said = " ;\n    ".join(map(" ".join, properties))
        stream.write(encodable(f"\n{subject} {said} .\n").encode())


def write_n_triples(reviews: Iterable[Review], stream: BinaryIO) -> None:
    stream.write(_HEADING.encode())
    for subject, properties in _descriptions(reviews):
        lines = (f"{subject} {_in_full(name)} {_in_full(value)} .\n" for name, value in properties)
        stream.write(encodable("".join(lines)).encode())


def _descriptions(reviews: Iterable[Review]) -> Iterator[Description]:
    features: dict[str | None, Properties] = {None: []}
    for number, review in enumerate(reviews, 1):
        categories = [o.category for o in review.opinions] + [v.category for v in review.verdicts]
        for category in categories:
            if category not in features:
                node = f"_:category{len(features)}"
                features[category] = [("marl:describesFeature", node)]
                yield node, [("rdfs:label", _text(category))]
        yield from _review(f"_:review{number}", review, features)


def _review(
    node: str, review: Review, features: dict[str | None, Properties]
) -> Iterator[Description]:
    opinions = {f"{node}-opinion{n}": opinion for n, opinion in enumerate(review.opinions, 1)}
    verdicts = {f"{node}-verdict{n}": verdict for n, verdict in enumerate(review.verdicts, 1)}
    given = [field for field in review.fields.items() if field[1] not in (None, "")]
    fields = {f"{node}-field{n}": field for n, field in enumerate(given, 1)}
    about = [
        ("rdf:type", "nif:Context"),
        ("dcterms:identifier", _text(review.id)),
        ("nif:isString", _text(review.text)),
        *(("marl:hasOpinion", name) for name in (*opinions, *verdicts)),
        *(("schema:additionalProperty", name) for name in fields),
    ]
    if review.skipped is not None:
        about.append(("rdfs:comment", _text(f"skipped: {review.skipped}")))
    yield node, about
    for name, (heading, value) in fields.items():
        yield name, [("schema:name", _text(heading)), ("schema:value", _field(value))]
    for name, opinion in opinions.items():
        about = _judgement("marl:Opinion", node, opinion.polarity) + features[opinion.category]
        about.append(("marl:algorithmConfidence", _field(float(opinion.confidence))))
        for sentence in review.sentences[opinion.sentence : opinion.sentence + 1]:
            about.append(("marl:opinionText", _text(review.text[sentence.start : sentence.end])))
        if opinion.target is None:
            yield name, about
            continue
        target = f"{name}-target"
        thing = _iri(opinion.link) if opinion.link else target
        yield name, [*about, ("marl:describesObject", thing), ("dcterms:references", target)]
        yield target, _phrase(opinion, node)
    for name, (category, polarity) in verdicts.items():
        about = _judgement("marl:AggregatedOpinion", node, polarity) + features[category]
        parts = (part for part, opinion in opinions.items() if opinion.category == category)
        yield name, about + [("marl:aggregatesOpinion", part) for part in parts]


def _judgement(kind: str, review: str, polarity: Polarity | None) -> Properties:
    polarities = [("marl:hasPolarity", name) for name in POLARITIES[polarity]]
    return [("rdf:type", kind), ("marl:extractedFrom", review), *polarities]


def _phrase(opinion: Opinion, review: str) -> Properties:
    return [
        ("rdf:type", "nif:Phrase"),
        ("nif:referenceContext", review),
        ("nif:anchorOf", _text(opinion.target)),
        ("nif:beginIndex", f'"{opinion.start}"^^xsd:nonNegativeInteger'),
        ("nif:endIndex", f'"{opinion.end}"^^xsd:nonNegativeInteger'),
    ]


def _field(value: object) -> str:
    if datatype := {bool: "boolean", int: "integer", float: "double"}.get(type(value)):
        return f'"{json.dumps(value)}"^^xsd:{datatype}'
    is_nested = isinstance(value, list | dict)
    return _text(json.dumps(value, ensure_ascii=False, default=str) if is_nested else value)


def _text(value: object) -> str:
    """JSON's escapes are all Turtle's too."""
    return json.dumps(str(value), ensure_ascii=False)


def _iri(link: str) -> str:
    return f"<{_NOT_IN_IRI.sub(lambda found: quote(found[0]), link)}>"


def _in_full(term: str) -> str:
    """A prefixed name is the whole term, or the datatype at the end of a literal."""
    if term.endswith(('"', ">")) or term.startswith("_:"):
        return term
    literal, mark, name = term.rpartition("^^")
    prefix, _, local = name.partition(":")
    return f"{literal}{mark}<{PREFIXES[prefix]}{local}>"
