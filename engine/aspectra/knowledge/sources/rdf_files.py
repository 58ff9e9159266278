"""Labels from RDF files. Nothing that a file refers to is fetched."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import orjson
from rdflib import Dataset, Graph, Variable

from aspectra.errors import InputError
from aspectra.formats.decoding import decode
from aspectra.formats.sources import read_blocks
from aspectra.knowledge.sources.selection import LINK, PROLOGUE, Selection, select_labels

SYNTAX_BY_SUFFIX = {
    ".ttl": "turtle",
    ".nt": "nt",
    ".n3": "n3",
    ".jsonld": "json-ld",
    ".json": "json-ld",
    ".rdf": "xml",
    ".owl": "xml",
    ".xml": "xml",
}

# It logs a traceback for each ill-formed date or number, and only labels matter here.
logging.getLogger("rdflib.term").setLevel(logging.ERROR)


def rdf_labels(
    files: Iterable[Path],
    types: Sequence[str],
    ignored_types: Sequence[str] = (),
    language: str = "en",
) -> list[str]:
    """The labels and redirects of instances of `types`, which are IRIs or names like dbo:Food."""
    asked = {"types": types, "ignored_types": ignored_types, "language": language}
    return list(graph_labels(read_graph(files), Selection.model_validate(asked)))


def graph_labels(graph: Graph, selection: Selection) -> dict[str, str | None]:
    def select(pattern: str) -> set[tuple[str, str]]:
        answer = graph.query(f"{PROLOGUE}SELECT DISTINCT ?value {LINK} {{ {pattern} }}")
        return {
            (str(row[Variable("value")]), str(row[Variable("link")])) for row in answer.bindings
        }

    return select_labels(selection, select)


def read_graph(files: Iterable[Path]) -> Graph:
    """One graph of all the files, so that an ontology in one applies to the things in another."""
    graph, *others = map(_read_file, files)
    for other in others:
        for statement in other.triples((None, None, None)):
            graph.add(statement)
    return graph


def _read_file(path: Path) -> Graph:
    syntax = SYNTAX_BY_SUFFIX.get(Path(path.name.lower().removesuffix(".gz")).suffix)
    if syntax is None:
        raise InputError(
            f"{path}: cannot tell its RDF syntax. "
            f"End its name with one of: {', '.join(SYNTAX_BY_SUFFIX)} (each also as .gz)."
        )
    content = b"".join(read_blocks(path, str(path)))
    # XML names its own encoding, and Python's SAX parser leaves external entities unread.
    data: Any = content if syntax == "xml" else decode(content, str(path))
    statements = Dataset(default_union=True)  # JSON-LD can hold named graphs
    try:
        if syntax == "json-ld":
            data = orjson.loads(data)
            _refuse_linked_contexts(data, path)
            data = {"@graph": data} if isinstance(data, list) else data
        statements.parse(data=data, format=syntax, publicID=path.absolute().as_uri())
    except InputError:
        raise
    except Exception as error:  # rdflib's parsers raise anything from IndexError to SAXException
        cause = " ".join(str(error).split())[:200]
        raise InputError(
            f"{path}: not valid {syntax} ({cause}). Mend it, or get a whole copy."
        ) from None
    if not len(statements):
        raise InputError(f"{path}: holds no RDF statements. Check the file.")
    return statements


def _refuse_linked_contexts(node: object, path: Path, is_context: bool = False) -> None:
    """rdflib would download them, and has no switch to stop it."""
    if isinstance(node, dict):
        for key, value in node.items():
            _refuse_linked_contexts(value, path, key in ("@context", "@import"))
    elif isinstance(node, list):
        for item in node:
            _refuse_linked_contexts(item, path, is_context)
    elif is_context and isinstance(node, str):
        raise InputError(
            f"{path}: links to the JSON-LD context '{node}', which is never fetched. "
            "Paste that context into the file in place of the link."
        )
