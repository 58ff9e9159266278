"""Reviews and their trees from CoNLL-U."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from conllu.parser import parse_comment_line

from aspectra.formats.conllu_sentences import Line, parse_token_line, place_sentence
from aspectra.formats.sources import Source
from aspectra.reviews import Review, Sentence
from aspectra.syntax.tree import Tree


@dataclass(slots=True)
class _Block:
    """A sentence's comments and token lines."""

    place: str
    comments: dict[str, str | None] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)

    @property
    def starts_document(self) -> bool:
        return "newdoc" in self.comments or "newdoc id" in self.comments


def read_conllu(source: Source) -> Iterator[Review]:
    for number, blocks in enumerate(_documents(source), 1):
        yield _review(blocks, number)


def _documents(source: Source) -> Iterator[list[_Block]]:
    document: list[_Block] = []
    for block in _blocks(source):
        if block.starts_document:
            if document:
                yield document
            document = [block]
        elif document:
            document.append(block)
        elif block.lines:
            yield [block]
    if document:
        yield document


def _blocks(source: Source) -> Iterator[_Block]:
    block = None
    for number, line in enumerate(chain(source.lines(), [""]), 1):
        place, line = f"{source.name}:{number}", line.strip()
        if block and (not line or (line.startswith("#") and block.lines)):
            yield block
            block = None
        if line:
            block = block or _Block(place)
            if line.startswith("#"):
                block.comments.update(parse_comment_line(line))
            elif token := parse_token_line(line, place):
                block.lines.append(token)


def _review(blocks: Sequence[_Block], number: int) -> Review:
    text = ""
    trees: list[Tree] = []
    sentences: list[Sentence] = []
    parsed = [block for block in blocks if block.lines]
    for block in parsed:
        tree, words, space = place_sentence(block.lines, block.comments.get("text"), len(text))
        if space is None:
            space = "" if block is parsed[-1] else " "
        text += words + space
        trees.append(tree)
        sentences.append(Sentence(tree[0].start, tree[-1].end, block.comments.get("sent_id")))
    first = blocks[0]
    return Review(
        id=first.comments.get("newdoc id" if first.starts_document else "sent_id") or str(number),
        text=text,
        sentences=tuple(sentences),
        trees=tuple(trees),
        origin=first.place,
    )
