"""An explanation in the terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from aspectra.formats.terminal import POLARITY_STYLES, literal
from aspectra.workbench.explaining.sections import Section, sections_of
from aspectra.workbench.explaining.values import Explanation, SentenceExplanation

_STYLES = POLARITY_STYLES | {"faint": "dim"}
_WIDTH_IN_A_PIPE = 200


def print_explanation(explanation: Explanation) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    for number, sentence in enumerate(explanation.sentences):
        if number:
            console.print()
        parts: list[Text | Padding] = [literal(sentence.text, "bold underline"), _tree(sentence)]
        for section in sections_of(sentence, explanation.rule):
            parts += [Text(), literal(section.title, "bold"), _table(section, console.width)]
        for part in parts:
            console.print(part)


def _grid(rows: Iterable[list[Text]], widths: list[int | None]) -> Padding:
    table = Table.grid(padding=(0, 2))
    for width in widths:
        table.add_column(overflow="fold", width=width)
    for row in rows:
        table.add_row(*row)
    return Padding(table, (0, 0, 0, 2), expand=False)


def _tree(sentence: SentenceExplanation) -> Padding:
    words = sentence.words
    names = [word.word for word in words]
    # A word is numbered only where its spelling would not tell which is meant.
    names = [f"{name}#{i}" if names.count(name) > 1 else name for i, name in enumerate(names, 1)]
    rows = [[Text(name, "dim") for name in ("#", "word", "lemma", "pos", "dep", "semantic edges")]]
    for index, word in enumerate(words):
        dep = word.dep if word.head is None else f"{word.dep} of {names[word.head]}"
        edges = [f"{e.label} {names[e.target]}" for e in sentence.edges if e.source == index]
        cells = (word.word, word.lemma, word.pos, dep, ", ".join(edges))
        rows.append([Text(str(index + 1), "dim"), *map(literal, cells)])
    return _grid(rows, [None] * len(rows[0]))


def _table(section: Section, width: int) -> Padding:
    """The detail wraps, so that a file and line stay in one piece."""
    rows = [
        [
            literal(line.subject, _STYLES.get(line.tone, "")),
            literal(line.detail, _STYLES.get(line.tone, "")),
            literal(line.source, "dim"),
        ]
        for line in section.lines
    ]
    subject, detail, source = (max(row[i].cell_len for row in rows) for i in range(3))
    subject, source = min(subject, width // 4), min(source, width // 2)
    return _grid(rows, [subject, min(detail, width - subject - source - 6), source])
