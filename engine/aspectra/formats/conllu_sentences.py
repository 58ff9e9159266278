"""One CoNLL-U sentence, checked and placed in its review's text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from conllu.exceptions import ParseException
from conllu.parser import parse_dict_value, parse_id_value, parse_int_value

from aspectra.errors import InputError
from aspectra.formats.conllu_spacing import on_one_line, unescape
from aspectra.syntax.tree import ROOT, Token, Tree

# These columns hold few different values.
_id = lru_cache(parse_id_value)
_head = lru_cache(parse_int_value)
_misc = lru_cache(parse_dict_value)


class Line(NamedTuple):
    place: str
    id: Any  # a word's number, or (first, "-", last) for a token of several words
    form: str
    lemma: str
    pos: str
    features: str
    head: Any  # None where there is none, which `_check_tree` refuses in a word
    dep: str
    misc: Mapping[str, str | None] | None

    @property
    def is_range(self) -> bool:
        return isinstance(self.id, tuple)

    def spacing(self, key: str) -> str | None:
        value = self.misc.get(key) if self.misc else None
        return None if value is None else unescape(value)

    def space_after(self) -> str | None:
        """None if the line does not say."""
        stated = self.spacing("SpacesAfter")
        return "" if stated is None and self.spacing("SpaceAfter") == "No" else stated


class PlacedSentence(NamedTuple):
    tree: Tree
    text: str  # from the sentence's own leading space to its last token
    space_after: str | None


def parse_token_line(line: str, place: str) -> Line | None:
    """None for an empty node, which is in neither the text nor the tree."""
    # Spaces too, for a tree that was copied from a page or a terminal.
    cells = line.split("\t") if "\t" in line else re.split(" {2,}", line)
    if len(cells) < 10 or not cells[1]:
        raise InputError(f"{place}: a word takes ten tab-separated columns, with _ for no value.")
    number, form, lemma, pos, _, features, head, dep, _, misc = cells[:10]
    try:
        word = Line(place, _id(number), form, lemma, pos, features, _head(head), dep, _misc(misc))
    except (ParseException, ValueError):
        raise InputError(
            f"{place}: 'id' is {number!r:.20} and 'head' is {head!r:.20}. "
            "These are the first and seventh columns, and take numbers."
        ) from None
    return None if word.is_range and word.id[1] == "." else word


def place_sentence(lines: Sequence[Line], stated_text: str | None, start: int) -> PlacedSentence:
    """The sentence with offsets that count from `start`."""
    _check_tree([line for line in lines if not line.is_range])
    surface = list(_surface_tokens(lines))
    gaps = _gaps([token for token, _ in surface], stated_text)
    text = ""
    tokens: list[Token] = []
    for (token, words), gap in zip(surface, gaps, strict=True):
        form = token.spacing("SpacesInToken") or token.form
        text += gap
        forms = [form] if words == [token] else [word.form for word in words]
        spelled_out = "".join(forms) == form  # "do" + "n't" is; "de" + "le" for "du" is not
        position = start + len(text)
        for word, word_form in zip(words, forms, strict=True):
            end = position + len(word_form if spelled_out else form)
            tokens.append(_token(word, word_form, position, end))
            position = end if spelled_out else position
        text += form
    return PlacedSentence(tuple(tokens), text, surface[-1][0].space_after())


def _token(line: Line, form: str, start: int, end: int) -> Token:
    lemma = form if line.lemma == "_" else line.lemma
    features = "" if line.features == "_" else line.features
    head = line.head - 1 if line.head else ROOT
    return Token(form, lemma, line.pos, features, head, line.dep, start, end)


def _surface_tokens(lines: Sequence[Line]) -> Iterator[tuple[Line, Sequence[Line]]]:
    """Each token of the text, with the words that it stands for."""
    index = 0
    while index < len(lines):
        token = lines[index]
        index += 1
        if not token.is_range:
            yield token, [token]
            continue
        first, _, last = token.id
        words = lines[index : index + last - first + 1]
        if len(words) != last - first + 1 or any(
            word.id != number for number, word in enumerate(words, first)
        ):
            raise InputError(f"{token.place}: words {first} to {last} must follow this range.")
        index += len(words)
        yield token, words


def _gaps(tokens: Sequence[Line], stated_text: str | None) -> list[str]:
    """What stands before each token. `# text` says, but cannot hold line breaks as MISC can."""
    gaps = [tokens[0].spacing("SpacesBefore") or ""]
    if stated_text is None:
        after = (token.space_after() for token in tokens[:-1])
        return gaps + [" " if space is None else space for space in after]
    flat_text = on_one_line(stated_text)
    position = 0
    for index, token in enumerate(tokens):
        form = on_one_line(token.form)
        exact = tokens[index - 1].spacing("SpacesAfter") if index else None
        found = position
        if exact and flat_text.startswith(on_one_line(exact), position):
            found += len(exact)
        while not flat_text.startswith(form, found) and flat_text.startswith(" ", found):
            found += 1
        if not flat_text.startswith(form, found):
            raise _mismatch(token, stated_text[found:])
        if index:
            gaps.append(exact or stated_text[position:found])
        position = found + len(form)
    if flat_text[position:].strip():
        raise InputError(
            f"{tokens[-1].place}: the words end here, but '# text' goes on with "
            f"{stated_text[position:][:20]!r}. Correct '# text', or remove it."
        )
    return gaps


def _mismatch(token: Line, text: str) -> InputError:
    return InputError(
        f"{token.place}: the word is {token.form!r} where '# text' has {text[:20]!r}. "
        "Correct '# text', or remove it."
    )


def _check_tree(words: Sequence[Line]) -> None:
    for number, word in enumerate(words, 1):
        if word.id != number:
            raise InputError(
                f"{word.place}: expected word {number}. "
                "Number the words from 1, and put a blank line between sentences."
            )
    for word in words:
        if word.head is None or not 0 <= word.head <= len(words):
            raise InputError(
                f"{word.place}: bad head. Give the number of a word, 1 to {len(words)}, "
                "or 0 for the root."
            )
    roots = [word for word in words if word.head == 0]
    if len(roots) > 1:
        raise InputError(f"{roots[1].place}: a second root. Give only one word the head 0.")
    rooted = {0}
    for number in range(1, len(words) + 1):
        path: set[int] = set()
        while number not in rooted:
            if number in path:
                raise InputError(
                    f"{words[number - 1].place}: the heads form a cycle. "
                    "Every word must lead to the root, whose head is 0."
                )
            path.add(number)
            number = words[number - 1].head
        rooted |= path
