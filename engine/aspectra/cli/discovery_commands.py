"""lexicon suggest and lexicon vectors: what unlabelled reviews can teach."""

from pathlib import Path
from typing import Annotated

from typer import Option

from aspectra.cli import options
from aspectra.cli.messages import Totals, count, say
from aspectra.errors import InputError


def suggest(
    inputs: options.Inputs,
    domain: options.DomainName = "general",
    vectors: Annotated[
        str, Option(metavar="builtin|FILE", help="Word vectors: a word2vec or GloVe file.")
    ] = "builtin",
    top: Annotated[
        int, Option(min=1, metavar="N", help="At most N targets and N opinion words.")
    ] = 30,
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="DIR", help="Write a new file for each lexicon here."),
    ] = None,
    text_column: options.TextColumn = None,
    jobs: options.Jobs = None,
    parser: options.ParserName = "builtin",
    stanza_dir: options.StanzaDir = None,
    download: options.Download = False,
) -> None:
    """Find targets and opinion words that the lexicons lack."""
    from aspectra.cli.inputs import read_inputs
    from aspectra.domains.loading import load_domain
    from aspectra.evaluation.lexicon_suggestions import files, ranking
    from aspectra.evaluation.lexicon_suggestions.sightings import Sightings
    from aspectra.knowledge.vectors.loading import load_vectors
    from aspectra.parsing import parsed
    from aspectra.syntax.parsers import NamedParser

    reviews = read_inputs(inputs, text_column)
    sightings = Sightings(load_domain(domain))
    word_vectors = load_vectors(vectors)
    if output:
        if output.suffix.lower() in (".yaml", ".yml") or output.is_file():
            raise InputError(f"{output}: each lexicon gets a file of its own. Give -o a folder.")
        output.mkdir(parents=True, exist_ok=True)
    totals = Totals()
    for review in totals.watch(parsed(reviews, NamedParser(parser, stanza_dir, download), jobs)):
        sightings.add(review)
    suggestions = ranking.suggest(sightings, word_vectors, top)
    texts = files.format_suggestions(suggestions)
    if output:
        for path in files.write_suggestions(texts, output):
            say(f"Wrote {path}")
    else:
        print("---\n".join(texts.values()), end="")
    say(f"{count(len(suggestions), 'suggestion')} from {count(totals.reviews, 'review')}.")
    if not suggestions:
        say(f"A word must be part of an opinion in {ranking.MIN_REVIEWS} reviews. Give more.")


def vectors(
    inputs: options.Inputs,
    output: Annotated[
        Path, Option("-o", "--output", metavar="FILE", help="Text, or binary if named .bin.")
    ],
    size: Annotated[int, Option(min=2, max=2000, metavar="N", help="Dimensions.")] = 100,
    min_count: Annotated[int, Option(min=1, metavar="N", help="Leave out rarer words.")] = 5,
    epochs: Annotated[int, Option(min=1, metavar="N", help="Passes over the reviews.")] = 10,
    seed: Annotated[int, Option(min=0, max=2**32 - 1, metavar="N", help="Random seed.")] = 0,
    text_column: options.TextColumn = None,
) -> None:
    """Train skip-gram word vectors on reviews."""
    from aspectra.cli.inputs import read_inputs, refuse_overwriting
    from aspectra.knowledge.vectors.training import train_vectors

    refuse_overwriting(output, inputs)
    totals = Totals()
    texts = (review.text for review in totals.watch(read_inputs(inputs, text_column)))
    words = train_vectors(texts, output, size=size, min_count=min_count, epochs=epochs, seed=seed)
    say(f"Wrote {output}: {count(words, 'word')} from {count(totals.reviews, 'review')}.")
