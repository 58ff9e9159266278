"""train."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from aspectra.cli import options
from aspectra.cli.messages import count, printable, say
from aspectra.errors import InputError

if TYPE_CHECKING:
    from aspectra.evaluation.scores import Scores
    from aspectra.learning.ablation import Ablation
    from aspectra.learning.presets import Preset

_HELD_OUT = 0.2


def train(
    gold: options.GoldFile,
    preset: Annotated[
        str, Option(metavar="NAME|FILE", help="Which learners, with which settings.")
    ] = "fast",
    domain: options.DomainName = "general",
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="DIR", help="For the model. Without it, only score."),
    ] = None,
    seed: Annotated[int, Option(min=0, max=2**31 - 1, metavar="N", help="Of all chance.")] = 0,
    held_out: Annotated[
        float | None,
        Option(
            metavar="SHARE",
            help="Of the reviews, to score on. 0 skips the score.",
            show_default=str(_HELD_OUT),
        ),
    ] = None,
    folds: Annotated[
        int | None, Option(min=2, metavar="N", help="Score by cross-validation instead.")
    ] = None,
    search: Annotated[
        int | None, Option(min=1, metavar="N", help="Try N random settings of each learner.")
    ] = None,
    ablate: Annotated[
        Path | None,
        Option(metavar="PLOT.svg", help="Score each group of features alone and left out."),
    ] = None,
    as_json: options.AsJson = False,
    jobs: options.Jobs = None,
    parser: options.ParserName = "builtin",
    stanza_dir: options.StanzaDir = None,
    download: options.Download = False,
) -> None:
    """Train a model on gold data."""
    from aspectra.domains.loading import load_domain
    from aspectra.evaluation.running import read_gold, report_unknown_categories
    from aspectra.learning import ablation, validation
    from aspectra.learning import search as searching
    from aspectra.learning.model_files import check_destination
    from aspectra.learning.presets import load_preset
    from aspectra.learning.training import Trainer
    from aspectra.syntax.parsers import NamedParser
    from aspectra.workbench.parse_cache import CachedParser

    _check_scoring(held_out, folds, is_needed=bool(search or ablate or as_json or not output))
    if output:
        check_destination(output)
    cached = CachedParser(NamedParser(parser, stanza_dir, download))
    trainer = Trainer(load_preset(preset), load_domain(domain), cached, seed, jobs, say)
    if search and not any(item.search for item in trainer.preset.learners):
        raise InputError(f"{preset}: lists no values under `search`, so --search has none to try.")
    if ablate:
        _check_ablation(trainer.domain_preset, ablate, output)
    reviews = read_gold(gold, say)
    report_unknown_categories(trainer.domain, reviews, say)
    with _progress() as (announce, advance):
        trainer = replace(trainer, progress=advance)
        announce("Parsing")
        data = trainer.prepare(reviews)
        if held_out != 0:
            announce("Scoring")
            if folds:
                splits = validation.fold_splits(reviews, folds, seed)
            else:
                splits = [validation.held_out_split(reviews, held_out or _HELD_OUT, seed)]
            best = validation.Validation.of(trainer, splits)
            if search:
                announce("Searching")
                best = searching.search(best, search, say)
                trainer = replace(trainer, preset=best.trainer.preset)
            announce("Ablating" if ablate else "Scoring")
            ablations, scores = ablation.ablate(best) if ablate else [], best.scores
    if held_out != 0:
        held = count(sum(len(split.held_out) for split in splits), "held-out review")
        caution = " They also chose the settings, which flatters these." if search else ""
        say(f"Scores on {held}{f' in {folds} folds' if folds else ''}.{caution}")
        _show(scores, ablations, as_json)
        if ablate:
            ablation.write_plot(ablations, ablate)
            say(f"Wrote {ablate}")
    if output:
        with _progress() as (announce, advance):
            announce("Training")
            replace(trainer, progress=advance).fit(data).save(output)
        say(f"Wrote {output}, trained on all {count(len(reviews), 'review')}.")


def _check_scoring(held_out: float | None, folds: int | None, is_needed: bool) -> None:
    if held_out is not None and folds:
        raise InputError("--held-out and --folds are two ways to score. Give one.")
    if held_out is not None and not 0 <= held_out < 1:
        raise InputError(f"--held-out is a share from 0 to below 1, such as 0.2, not {held_out:g}.")
    if held_out == 0 and is_needed:
        raise InputError(
            "--held-out 0 gives no scores, so it needs -o, and rules out --search, --ablate "
            "and --json."
        )


def _check_ablation(preset: "Preset", plot: Path, output: Path | None) -> None:
    from aspectra.learning.ablation import feature_groups

    if plot.suffix.lower() != ".svg" or not plot.parent.is_dir():
        raise InputError(f"{plot}: --ablate writes a plot. Name it .svg, in a folder that exists.")
    if output and plot.resolve().is_relative_to(output.resolve()):
        raise InputError(f"{plot}: the model replaces {output}. Put the plot elsewhere.")
    if all(len(feature_groups(item)) < 2 for item in preset.learners):
        raise InputError(
            f"{preset.place.path}: no learner has two groups of `features`, so there is nothing "
            "to ablate."
        )


@contextmanager
def _progress() -> Iterator[tuple[Callable[[str], None], Callable[[str, float], None]]]:
    """Functions that announce a stage and advance a learner's bar, seen only on a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    label = TextColumn("{task.description} {task.fields[learner]}", markup=False)
    columns = (label, BarColumn(), TimeElapsedColumn())
    hidden = not console.is_interactive
    with Progress(*columns, console=console, transient=True, disable=hidden) as progress:
        bar = progress.add_task("", total=None, learner="")
        yield (
            lambda stage: progress.update(bar, description=stage, learner=""),
            # Never quite full, as Rich stops the clock of a finished bar.
            lambda learner, share: progress.update(
                bar, total=1.001, completed=share, learner=learner
            ),
        )


def _show(scores: "Scores", ablations: "list[Ablation]", as_json: bool) -> None:
    if as_json:
        listed = [a._asdict() | {"groups": [g._asdict() for g in a.groups]} for a in ablations]
        print(json.dumps(scores.to_dict() | ({"ablation": listed} if listed else {}), indent=2))
        return
    from rich.console import Console

    from aspectra.evaluation.tables import score_tables

    Console().print(score_tables(replace(scores, by_category={})))
    for item in ablations:
        print(printable(f"\n  {item.title:28}  Alone  Without"))
        for group, alone, without in item.groups:
            print(printable(f"  {group:28}{100 * alone:7.2f}{100 * without:9.2f}"))
        print(f"  {'all':28}{100 * item.with_all:7.2f}")
