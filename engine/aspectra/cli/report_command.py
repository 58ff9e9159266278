"""report. The engine is imported inside it, so that --help is quick."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from aspectra.cli.messages import count, say
from aspectra.errors import InputError


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def report(
    results: Annotated[
        list[str],
        Argument(metavar="RESULTS...", help="Files that analyze wrote, or - for standard input."),
    ],
    output: Annotated[
        Path, Option("-o", "--output", metavar="FILE", help="The page to write.")
    ] = Path("report.html"),
    title: Annotated[str | None, Option(metavar="TEXT", help="The page's heading.")] = None,
    by: Annotated[
        list[str] | None,
        Option(
            metavar="COLUMN",
            help="Compare by this column, and embed no other. Repeat it for more.",
            show_default="those with few values",
        ),
    ] = None,
    date_column: Annotated[
        str | None, Option(metavar="NAME", help="The column that dates the reviews.")
    ] = None,
    date_order: Annotated[
        DateOrder | None, Option(help="How to read 03/04/2024, if the column does not show it.")
    ] = None,
) -> None:
    """Turn results into one page: what to fix first, and whether it is getting better."""
    from itertools import chain

    from aspectra.cli.inputs import refuse_overwriting
    from aspectra.formats.atomic import replacing
    from aspectra.formats.reading import read_reviews
    from aspectra.reports.contents import Choices, contents_of
    from aspectra.reports.writing import report_page

    if output.suffix.lower() != ".html":
        raise InputError(f"{output}: a report is a web page. End the name in .html.")
    refuse_overwriting(output, results)
    reviews = chain.from_iterable([read_reviews(name, notify=say) for name in results])
    choices = Choices(
        title or Choices.title, by or (), date_column, date_order.value if date_order else None
    )
    with replacing(output) as stream:
        contents = contents_of(reviews, choices)
        if not contents["opinions"]:
            raise InputError(
                f"{', '.join(results)}: no opinions to report. If these are reviews and not "
                f"results, run: aspectra analyze {' '.join(results)} -o {output}"
            )
        stream.writelines(report_page(contents, choices.title))
    for note in contents["dates"]["notes"]:
        say(note)
    if names := [comparison["name"] for comparison in contents["comparisons"]]:
        say(f"Comparing by: {', '.join(names)}.")
    skipped = f", {contents['skipped']:,} skipped" if contents["skipped"] else ""
    say(f"Wrote {output}: {count(len(contents['texts']), 'review')}{skipped}.")
