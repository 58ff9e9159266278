"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Inputs = Annotated[
    list[str],
    Argument(
        metavar="INPUT...",
        help="Files of reviews, - for standard input, or a review in quotes.",
        show_default=False,
    ),
]
GoldFile = Annotated[Path, Argument(metavar="GOLD", help="Reviews with their true opinions.")]
DomainName = Annotated[
    str, Option("--domain", metavar="NAME|DIR", help="A shipped domain, or a folder of your own.")
]
ModelName = Annotated[str, Option("--model", metavar="builtin|rules|DIR", help="What decides.")]
ModelDomain = Annotated[
    str | None,
    Option(
        "--domain",
        metavar="NAME|DIR",
        help="A shipped domain, or a folder of your own.",
        show_default="a trained model's own, or general",
    ),
]
ParserName = Annotated[str, Option("--parser", metavar="builtin|stanza", help="The UD parser.")]
StanzaDir = Annotated[Path | None, Option(metavar="DIR", help="Where Stanza's models are.")]
Download = Annotated[bool, Option("--download", help="Fetch Stanza's models if they are missing.")]
TextColumn = Annotated[str | None, Option(metavar="NAME", help="The column that has the reviews.")]
Jobs = Annotated[
    int | None, Option(min=1, metavar="N", help="Cores to use.", show_default="all of them")
]
MinConfidence = Annotated[
    float, Option(min=0, max=1, metavar="0..1", help="Drop less certain opinions.")
]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object.")]
