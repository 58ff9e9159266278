"""rules score."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from aspectra.cli import options
from aspectra.cli.messages import printable, say
from aspectra.cli.watching import Watch, run_or_watch
from aspectra.errors import InputError

if TYPE_CHECKING:
    from aspectra.workbench.scoring.report import Report


def score(
    gold: options.GoldFile,
    domain: options.ModelDomain = None,
    model: options.ModelName = "rules",
    rule: Annotated[
        str | None,
        Option(metavar="ID", help="List one rule's or lexicon's wrong and missed cases."),
    ] = None,
    impact: Annotated[
        bool, Option("--impact", help="Add each score's change without each rule and lexicon.")
    ] = False,
    as_json: options.AsJson = False,
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="PAGE.html", help="Write a page too.")
    ] = None,
    fail_under: Annotated[
        list[str] | None,
        Option(metavar="[SLOT=]SCORE", help="Exit 1 below this: 0.6, 60 or target=60. Repeatable."),
    ] = None,
    watch: Watch = False,
    parser: options.ParserName = "builtin",
    stanza_dir: options.StanzaDir = None,
    download: options.Download = False,
) -> None:
    """Say how well each rule and lexicon does on gold data."""
    from aspectra.cli.inputs import refuse_overwriting
    from aspectra.evaluation.running import read_gold, report_unknown_categories
    from aspectra.workbench.opening import open_analyzer
    from aspectra.workbench.scoring.display import write_report
    from aspectra.workbench.scoring.gate import Threshold, shortfalls
    from aspectra.workbench.scoring.report import score_rules

    if output and output.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{output}: -o writes a page, so name it .html. For JSON, use --json.")
    refuse_overwriting(output, [gold])
    thresholds = [Threshold.parse(written) for written in fail_under or ()]

    def passes() -> bool:
        reviews = read_gold(gold, say)
        analyzer = open_analyzer(domain, model, parser, stanza_dir, download)
        report_unknown_categories(analyzer.domain, reviews, say)
        report = score_rules(analyzer, reviews, impact=impact or bool(output), only=rule)
        for review in report.skipped:
            say(f"Skipped review {review.id}, whose opinions count as missed: {review.skipped}")
        if output:
            write_report(report, output, gold, analyzer.domain.name, model)
            say(f"Wrote {output}")
        _show(report, as_json, with_cases=rule is not None)
        failures = list(shortfalls(report.scores, thresholds))
        for failure in failures:
            say(failure)
        return not failures

    if watch and domain is None:
        domain = open_analyzer(None, model).domain.reference
    run_or_watch(passes, watch, domain or "general", gold)


def _show(report: "Report", as_json: bool, with_cases: bool) -> None:
    if as_json:
        print(json.dumps(report.to_dict(with_cases), indent=2))
        return
    from rich.console import Console

    from aspectra.evaluation.tables import score_tables
    from aspectra.workbench.scoring.display import case_lines, report_lines

    console = Console()
    lines = case_lines(report.parts[0]) if with_cases else report_lines(report, console.width)
    print(printable("\n".join(lines)))
    console.print(score_tables(replace(report.scores, by_category={})))  # last, so in sight
