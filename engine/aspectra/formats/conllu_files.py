"""CoNLL-U, in and out. Text and offsets survive the round trip."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby

from conllu.parser import parse_comment_line

from aspectra.formats.conllu_sentences import Line, parse_token_line, place_sentence
from aspectra.formats.conllu_spacing import escape, on_one_line
from aspectra.formats.sources import Source
from aspectra.reviews import Review, Sentence
from aspectra.syntax.tree import ROOT, Token, Tree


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


def format_conllu(review: Review) -> str:
    """The review's trees as one document; nothing if it has none, as CoNLL-U has no way to."""
    trees = review.trees or ()
    lines = [_comment("newdoc id", review.id)] if trees else []
    for index, tree in enumerate(trees):
        given_id = review.sentences[index].id if index < len(review.sentences) else None
        following = trees[index + 1][0].start if index + 1 < len(trees) else None
        rows, text = _rows(tree, review.text, index == 0, following)
        lines += [_comment("sent_id", given_id or f"{review.id}:{index}"), _comment("text", text)]
        lines += [*rows, "\n"]
    return "".join(lines)


def _comment(name: str, value: str) -> str:
    return f"# {name} = {on_one_line(value)}\n" if value else f"# {name}\n"


def _rows(
    tree: Tree, text: str, is_first: bool, next_sentence: int | None
) -> tuple[list[str], str]:
    """The token lines, and the value of `# text`."""
    surface = [
        (span, list(words))
        for span, words in groupby(enumerate(tree, 1), lambda pair: (pair[1].start, pair[1].end))
    ]
    next_starts = [*(start for (start, _), _ in surface[1:]), next_sentence]
    rows: list[str] = []
    shown: list[str] = []
    for ((start, end), words), next_start in zip(surface, next_starts, strict=True):
        form, gap = _cell(text[start:end]), text[end:next_start]
        spacing = []
        if gap != ("" if next_start is None else " "):
            spacing.append(f"SpacesAfter={escape(gap)}" if gap else "SpaceAfter=No")
        if is_first and not rows and start:
            spacing.append(f"SpacesBefore={escape(text[:start])}")
        if form != text[start:end]:
            spacing.append(f"SpacesInToken={escape(text[start:end])}")
        misc = "|".join(spacing) or "_"
        if len(words) == 1:
            rows.append(_row(*words[0], form, misc))
        else:
            rows.append(f"{words[0][0]}-{words[-1][0]}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{misc}\n")
            rows.extend(_row(number, word, _cell(word.word), "_") for number, word in words)
        shown += [form, gap]
    return rows, "".join(shown[:-1])


def _row(number: int, token: Token, form: str, misc: str) -> str:
    head = 0 if token.head == ROOT else token.head + 1
    return (
        f"{number}\t{form}\t{_cell(token.lemma)}\t{_cell(token.pos)}\t_\t{_cell(token.features)}"
        f"\t{head}\t{_cell(token.dep)}\t_\t{misc}\n"
    )


def _cell(text: str) -> str:
    return on_one_line(text).strip() or "_"
