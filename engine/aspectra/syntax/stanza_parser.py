"""Stanza's English pipeline behind the `Parser` interface."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Lock
from typing import Any, Self

from aspectra.errors import SetupError, require_extra
from aspectra.syntax.tree import ROOT, Token, Tree

# Stanza adds the multi-word token expander itself where the tokeniser needs one.
_PROCESSORS = "tokenize,pos,lemma,depparse"

# Stanza reads C1 control characters as spaces, but `str.strip` does not.
_CONTROLS_TO_SPACES = dict.fromkeys(range(0x80, 0xA0), " ")

# What Stanza puts in the place of a token of more than a thousand characters.
_OVERLONG_TOKEN = "<UNK>"


class StanzaParser:
    """Parses with the default English package of a Stanza resource folder.

    `folder` holds `resources.json` and `en/<processor>/<package>.pt`, as `stanza.download`
    leaves them; None is Stanza's own folder. Missing models are fetched only with `download`.
    """

    def __init__(self, folder: Path | None = None, download: bool = False) -> None:
        require_extra("stanza", "stanza", "The Stanza parser")
        from stanza.resources.common import DEFAULT_MODEL_DIR

        self._folder = (folder or Path(DEFAULT_MODEL_DIR)).expanduser().absolute()
        self._pipeline = _load_pipeline(self._folder, download)
        self._turn = Lock()  # a pipeline keeps state between its steps

    def __reduce__(self) -> tuple[type[Self], tuple[Path]]:
        # A pipeline cannot be pickled, so a worker process loads its own.
        return type(self), (self._folder,)

    def parse(self, texts: Sequence[str]) -> list[tuple[Tree, ...]]:
        # Stanza joins a batch with blank lines, which would swallow the leading line breaks of
        # every text but the first, and so make a result depend on its place in the batch.
        spaced = [text.translate(_CONTROLS_TO_SPACES) for text in texts]
        bodies = {index: body for index, text in enumerate(spaced) if (body := text.strip())}
        with self._turn:
            documents = self._pipeline.bulk_process(list(bodies.values()))

        parsed: list[tuple[Tree, ...]] = [()] * len(texts)
        for index, document in zip(bodies, documents, strict=True):
            indent = len(spaced[index]) - len(spaced[index].lstrip())
            parsed[index] = tuple(
                tuple(_tokens(sentence, texts[index], indent)) for sentence in document.sentences
            )
        return parsed


def _load_pipeline(folder: Path, download: bool) -> Any:
    import stanza

    try:
        # From 1.15, Stanza reads every model with torch's `weights_only`: no file can run code.
        return stanza.Pipeline(
            "en",
            dir=str(folder),
            processors=_PROCESSORS,
            download_method="reuse_resources" if download else None,
            logging_level="CRITICAL",
        )
    except Exception as error:  # Stanza, torch and two HTTP clients share no base class
        raise SetupError(_explain_failure(error, folder, download)) from error


def _explain_failure(error: Exception, folder: Path, download: bool) -> str:
    elsewhere = "name a folder that has them with --stanza-dir DIR"
    if isinstance(error, FileNotFoundError) and not download:
        return (
            f"Stanza's English models are missing from {folder}. "
            f"Add --download to fetch them, or {elsewhere}."
        )
    if download:
        return (
            f"Stanza's English models could not be downloaded to {folder} and loaded "
            f"({_cause(error)}). Check the connection and the folder, or {elsewhere}."
        )
    return (
        f"Stanza's English models in {folder} could not be loaded ({_cause(error)}). "
        "They may be damaged or made for another version of Stanza. "
        "Fetch new ones into an empty folder with --download --stanza-dir DIR."
    )


def _cause(error: Exception) -> str:
    # Only the first sentence: torch goes on to advise turning its safety check off.
    first_sentence = re.split(r"\.\s|\n", str(error).strip(), maxsplit=1)[0]
    return first_sentence or type(error).__name__


def _tokens(sentence: Any, text: str, indent: int) -> Iterator[Token]:
    for token in sentence.tokens:
        start, end = token.start_char + indent, token.end_char + indent
        spellings = _spellings([word.text for word in token.words], text, start, end)
        for word, (spelling, word_start, word_end) in zip(token.words, spellings, strict=True):
            has_lemma = word.lemma and word.text != _OVERLONG_TOKEN
            yield Token(
                word=spelling,
                lemma=word.lemma if has_lemma else spelling,
                pos=word.upos,
                features=word.feats or "",
                head=word.head - 1 if word.head else ROOT,
                dep=_relation(word.deprel, is_root=not word.head),
                start=word_start,
                end=word_end,
            )


def _spellings(words: list[str], text: str, start: int, end: int) -> list[tuple[str, int, int]]:
    """Each word of the token at `text[start:end]`, with its span.

    Stanza's own word offsets count in the token after its spaces were normalised, and are
    missing when an expansion changes the letter case.
    """
    if len(words) == 1:
        return [(text[start:end], start, end)]
    parts = re.compile(r"\s*".join(f"({re.escape(word)})" for word in words), re.IGNORECASE)
    if spelled := parts.fullmatch(text, start, end):
        return [(spelled[group], *spelled.span(group)) for group in range(1, len(words) + 1)]
    return [(word, start, end) for word in words]


def _relation(label: str, *, is_root: bool) -> str:
    # Stanza picks labels apart from heads, so the two can disagree about the root.
    if is_root:
        return "root"
    return "dep" if label == "root" else label
