"""Trees as CoNLL-U. Text and offsets survive the round trip."""

from itertools import groupby

from aspectra.formats.conllu_spacing import escape, on_one_line
from aspectra.reviews import Review
from aspectra.syntax.tree import ROOT, Token, Tree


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
