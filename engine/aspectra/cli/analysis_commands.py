"""analyze, parse and evaluate. The engine is imported inside each, so that --help is quick."""

import json
import signal
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from aspectra import load
from aspectra.cli import options
from aspectra.cli.messages import Totals, count, say
from aspectra.errors import InputError


def analyze(
    inputs: options.Inputs,
    domain: options.ModelDomain = None,
    model: options.ModelName = "builtin",
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="FILE", help="The suffix picks the format.")
    ] = None,
    text_column: options.TextColumn = None,
    given_aspects: Annotated[
        bool, Option("--given-aspects", help="Keep the input's aspects; predict only polarity.")
    ] = False,
    min_confidence: options.MinConfidence = 0,
    resume: Annotated[
        bool, Option("--resume", help="Go on from where the same command was stopped. Needs -o.")
    ] = False,
    jobs: options.Jobs = None,
    parser: options.ParserName = "builtin",
    stanza_dir: options.StanzaDir = None,
    download: options.Download = False,
) -> None:
    """Say what each review praises or faults."""
    from aspectra.analysis.workers import Workers
    from aspectra.cli.inputs import read_again, read_inputs, refuse_overwriting
    from aspectra.cli.journal import Journal
    from aspectra.cli.progress import Meter
    from aspectra.cli.run_settings import run_settings
    from aspectra.formats.writing import write_results
    from aspectra.syntax.parsers import NamedParser

    if resume and output is None:
        raise InputError("--resume goes on with a file. Give the -o of the run that was stopped.")
    refuse_overwriting(output, inputs)
    reviews = read_inputs(inputs, text_column)
    analyzer = load(domain, model, NamedParser(parser, stanza_dir, download), jobs, min_confidence)
    totals = Totals()
    workers = Workers(analyzer, jobs)
    analyse = partial(workers.analyze_many, given_aspects=given_aspects)
    meter = Meter(read_again(inputs, text_column), prints_results=output is None)
    if output is None:
        with workers, meter:
            write_results(totals.watch(meter.watch(analyse(reviews))), None)
    else:
        # So that `kill` tidies up and says how to resume, as Ctrl-C does.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        settings = run_settings(
            analyzer.domain,
            model,
            given_aspects=given_aspects,
            min_confidence=min_confidence,
            parser=parser,
            stanza_dir=stanza_dir,
        )
        with workers, Journal(output, settings, resume) as journal, meter:
            results = journal.results(reviews, lambda new: meter.watch(analyse(new), journal.done))
            write_results(totals.watch(results), output)
    say(str(totals))
    if given_aspects and not totals.aspects:
        say("The input gives no aspects. Leave out --given-aspects to find them.")


def parse(
    inputs: options.Inputs,
    text_column: options.TextColumn = None,
    jobs: options.Jobs = None,
    parser: options.ParserName = "builtin",
    stanza_dir: options.StanzaDir = None,
    download: options.Download = False,
) -> None:
    """Print the trees that rules see, as CoNLL-U."""
    from aspectra.cli.inputs import read_again, read_inputs
    from aspectra.cli.progress import Meter
    from aspectra.formats.conllu_writer import format_conllu
    from aspectra.parsing import parsed
    from aspectra.syntax.parsers import NamedParser

    reviews = read_inputs(inputs, text_column)
    results = parsed(reviews, NamedParser(parser, stanza_dir, download), jobs)
    totals = Totals()
    with Meter(read_again(inputs, text_column), prints_results=True) as meter:
        for review in totals.watch(meter.watch(results)):
            sys.stdout.buffer.write(format_conllu(review).encode(errors="replace"))
    sys.stdout.buffer.flush()  # a closed pipe is passed over in silence here, but not at exit
    if totals.skipped:
        say(f"{totals.skipped:,} of {count(totals.reviews, 'review')} skipped.")


def evaluate(
    gold: options.GoldFile,
    predictions: Annotated[
        Path | None, Option(metavar="FILE", help="Score this file instead of analysing.")
    ] = None,
    as_json: options.AsJson = False,
    domain: options.ModelDomain = None,
    model: options.ModelName = "builtin",
    parser: options.ParserName = "builtin",
    stanza_dir: options.StanzaDir = None,
    download: options.Download = False,
) -> None:
    """Score against gold data, as SemEval did."""
    from rich.console import Console

    from aspectra.evaluation import running
    from aspectra.evaluation.alignment import align
    from aspectra.evaluation.scores import score
    from aspectra.evaluation.tables import score_tables
    from aspectra.formats.reading import read_reviews
    from aspectra.syntax.parsers import NamedParser

    reviews = running.read_gold(gold, say)
    if predictions:
        scores = score(reviews, align(reviews, list(read_reviews(predictions, notify=say))))
    else:
        analyzer = load(domain, model, NamedParser(parser, stanza_dir, download))
        running.report_unknown_categories(analyzer.domain, reviews, say)
        scores = running.evaluate(analyzer, reviews)
    if as_json:
        print(json.dumps(scores.to_dict(), indent=2))
    else:
        Console().print(score_tables(scores))
