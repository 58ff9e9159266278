"""init, and the commands that look at a domain's own files."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from aspectra.cli import options
from aspectra.cli.messages import count, printable, say
from aspectra.cli.watching import Watch, run_or_watch


def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to make.")],
    parent: Annotated[
        str, Option("--from", metavar="DOMAIN", help="The domain to extend.")
    ] = "general",
) -> None:
    """Start a domain of your own."""
    from aspectra.domains.manifest import shipped_domains
    from aspectra.domains.scaffold import create_domain

    for path in create_domain(folder, parent):
        say(f"Wrote {path}")
    if str(folder) in shipped_domains():
        say(f"Edit these, then pass --domain ./{folder}: without ./ it names the shipped domain.")
    else:
        say(f"Edit these, then pass --domain {folder} to any command.")


def list_rules(domain: options.DomainName = "general") -> None:
    """List a domain's rules and lexicons."""
    from rich.console import Console

    from aspectra.domains.listing import domain_tables
    from aspectra.domains.loading import load_domain

    Console().print(domain_tables(load_domain(domain)))


def check(domain: options.DomainName = "general") -> None:
    """Report every fault in a domain's files."""
    from aspectra.domains.loading import load_domain

    loaded = load_domain(domain)
    lexicons = {part.name for part in loaded.rule_set.lexicons.parts}
    print(f"No faults in {count(len(loaded.rules), 'rule')} and {count(len(lexicons), 'lexicon')}.")


def test(
    domain: options.DomainName = "general",
    watch: Watch = False,
    parser: options.ParserName = "builtin",
    stanza_dir: options.StanzaDir = None,
    download: options.Download = False,
) -> None:
    """Run each rule on its examples and counterexamples."""
    from aspectra.domains.loading import load_domain
    from aspectra.patterns.testing import run_examples
    from aspectra.syntax.parsers import NamedParser
    from aspectra.workbench.parse_cache import CachedParser

    chosen = CachedParser(NamedParser(parser, stanza_dir, download))

    def passes() -> bool:
        loaded = load_domain(domain)
        outcomes = list(run_examples(loaded.rules, loaded.rule_set, chosen))
        failed = [outcome for outcome in outcomes if outcome.fault]
        for rule, place, sentence, fault, detail in failed:
            print(printable(f"{place}: rule '{rule.id}': {fault}: {sentence}\n    {detail}"))
        if untested := [rule.id for rule in loaded.rules if not rule.examples]:
            say(f"No examples: {', '.join(untested)}")
        print(f"{len(outcomes) - len(failed)} passed, {len(failed)} failed")
        return not failed

    run_or_watch(passes, watch, domain)
