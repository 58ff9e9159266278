"""serve."""

import os
import signal
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from aspectra import load
from aspectra.cli import options
from aspectra.cli.messages import say
from aspectra.errors import require_extra


def serve(
    domain: options.ModelDomain = None,
    model: options.ModelName = "builtin",
    min_confidence: options.MinConfidence = 0,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any but loopback needs ASPECTRA_TOKEN to be set.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes a free one.")] = 8000,
    jobs: options.Jobs = None,
    parser: options.ParserName = "builtin",
    stanza_dir: options.StanzaDir = None,
    download: options.Download = False,
) -> None:
    """Analyse reviews over HTTP. Edited rules take effect without a restart."""
    for module in ("fastapi", "uvicorn"):
        require_extra(module, "serve", "aspectra serve")
    from aspectra.domains.manifest import find_domain
    from aspectra.service.app import create_app
    from aspectra.service.listening import listen, run
    from aspectra.service.reloading import LiveWorkers
    from aspectra.syntax.parsers import NamedParser

    token = os.environ.get("ASPECTRA_TOKEN", "").strip() or None
    # Absolute, so that what clients are shown can be cut down to the part inside the domain.
    folder: Path | None = find_domain(domain).absolute() if domain else None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), listen(host, port, token) as listener:
        chosen = NamedParser(parser, stanza_dir, download)
        open_analyzer = partial(load, folder, model, chosen, 1, min_confidence)
        with LiveWorkers(open_analyzer, folder, jobs, say) as workers:
            run(create_app(workers, token, say), listener, say)
