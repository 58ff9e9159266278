"""Changes for the terminal or as JSON, each printed as it arrives."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from aspectra.formats.terminal import literal
from aspectra.reviews import Opinion
from aspectra.workbench.diffing.changes import Change, Difference, Outcome
from aspectra.workbench.diffing.grading import ScoreChange

VERSION = 1
_STYLES = {"fixed": "green", "broke": "red", "mixed": "yellow", "changed": ""}


def print_json(changes: Iterable[Change], scores: Mapping[str, ScoreChange] | None) -> None:
    figures = {slot: score._asdict() for slot, score in scores.items()} if scores else None
    print(f'{{"version": {VERSION}, "scores": {json.dumps(figures)}, "changes": [', end="")
    outcomes = dict.fromkeys(get_args(Outcome), 0)
    for number, change in enumerate(changes):
        outcomes[change.outcome] += 1
        print("," if number else "", json.dumps(_record(change)), sep="\n", end="")
    print(f'\n], "outcomes": {json.dumps(outcomes)}}}')


def print_changes(changes: Iterable[Change], scores: Mapping[str, ScoreChange] | None) -> None:
    console = Console()
    outcomes: Counter[str] = Counter()
    for change in changes:
        outcomes[change.outcome] += 1
        console.print(Text("\n").join(_lines(change)), end="\n\n", soft_wrap=True)
    summary = ", ".join(f"{outcomes[name]:,} {name}" for name in _STYLES if outcomes[name])
    print(f"{summary}." if summary else "No opinion changed.")
    if scores:
        console.print(_score_table(scores))


def _record(change: Change) -> dict[str, object]:
    def sides(difference: Difference) -> dict[str, object]:
        return {
            name: [opinion.to_dict() for opinion in side]
            for name, side in difference._asdict().items()
        }

    gold = None if change.gold is None else [opinion.to_dict() for opinion in change.gold]
    return vars(change) | {
        "found": sides(change.found),
        "judged": sides(change.judged),
        "gold": gold,
    }


def _lines(change: Change) -> Iterator[Text]:
    slots = [*(f"{s} better" for s in change.better), *(f"{s} worse" for s in change.worse)]
    numbers = ", ".join(str(number + 1) for number in change.sentences)
    yield Text.assemble(
        (change.outcome, f"bold {_STYLES[change.outcome]}"),
        literal(f"  {change.place}: review {change.review}, sentence {numbers}"),
    )
    yield literal(f"  {change.text}", "bold")
    # Most changes of polarity show in both passes, and once is enough.
    unshown = Difference.between(change.judged.opinions, change.found.opinions).old
    for note, difference in (("", change.found), ("given the aspect: ", change.judged)):
        for sign, opinions in zip("-+", difference, strict=True):
            for opinion in opinions:
                if not note or opinion in unshown:
                    line = literal(f"  {sign} {note}{_claim(opinion)}")
                    yield line + literal(_deciders(opinion), "dim")
    notes = {
        "gold": None
        if change.gold is None
        else "; ".join(map(_claim, change.gold)) or "no opinion",
        "stopped matching": ", ".join(change.stopped),
        "started matching": ", ".join(change.started),
        "scores": ", ".join(slots),
    }
    yield from (literal(f"  {name}: {note}", "dim") for name, note in notes.items() if note)


def _claim(opinion: Opinion) -> str:
    return " ".join(
        filter(None, [opinion.target or "(implicit)", opinion.category, opinion.polarity])
    )


def _deciders(opinion: Opinion) -> str:
    rules = dict.fromkeys(e.rule for e in opinion.evidence if e.rule != opinion.decided_by)
    because = f" ({', '.join(rules)})" if rules else ""
    return f"  by {opinion.decided_by}{because}" if opinion.decided_by else ""


def _score_table(scores: Mapping[str, ScoreChange]) -> Table:
    table = Table("Slot", box=box.SIMPLE_HEAD)
    for heading in ("Old", "New", "Change", "95% interval"):
        table.add_column(heading, justify="right")
    for slot, (old, new, change, low, high) in scores.items():
        style = "green" if low > 0 else "red" if high < 0 else ""
        figures = f"{100 * old:.2f}", f"{100 * new:.2f}", f"{100 * change:+.2f}"
        table.add_row(slot, *figures, f"{100 * low:+.2f} to {100 * high:+.2f}", style=style)
    return table
