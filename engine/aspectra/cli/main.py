"""The command tree, and how a command ends."""

import gc
import io
import sys
from typing import Annotated

from typer import Exit, Option, Typer

from aspectra.cli import (
    analysis_commands,
    diff_command,
    discovery_commands,
    domain_commands,
    explain_command,
    lexicon_commands,
    report_command,
    schema_command,
    score_command,
    serve_command,
    suggest_command,
    train_command,
)
from aspectra.cli.messages import say
from aspectra.errors import AspectraError

app = Typer(
    help="Say what customer reviews praise or fault.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(analysis_commands.analyze)
app.command()(report_command.report)
app.command()(analysis_commands.parse)
app.command()(analysis_commands.evaluate)
app.command()(train_command.train)
app.command()(domain_commands.init)
app.command()(serve_command.serve)

rules = Typer(help="Work on a domain's rules.", no_args_is_help=True, rich_markup_mode=None)
rules.command("list")(domain_commands.list_rules)
rules.command()(domain_commands.check)
rules.command()(explain_command.explain)
rules.command()(domain_commands.test)
rules.command()(score_command.score)
rules.command()(suggest_command.suggest)
rules.command()(diff_command.diff)
rules.command()(schema_command.schema)
app.add_typer(rules, name="rules")

lexicon = Typer(help="Import and grow lexicons.", no_args_is_help=True, rich_markup_mode=None)
lexicon.command()(discovery_commands.suggest)
lexicon.command()(discovery_commands.vectors)
lexicon.command()(lexicon_commands.build)
app.add_typer(lexicon, name="lexicon")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"aspectra {version('aspectra')}")
        raise Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A legacy code page lacks some words. A closed pipe is only noisy if it shows at exit.
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    gc.set_threshold(50_000)  # a batch holds many small objects and makes few cycles
    try:
        app(prog_name="aspectra")
    except AspectraError as error:
        say(str(error))
        sys.exit(1)
    except OSError as error:
        say(f"{error.filename or 'aspectra'}: {error.strerror or error}.")
        sys.exit(1)
