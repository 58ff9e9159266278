"""--watch: run a command again whenever a file of its domain changes."""

import gc
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from aspectra.cli.messages import say
from aspectra.errors import AspectraError

Watch = Annotated[bool, Option("--watch", help="Run again whenever a file of the domain changes.")]
_POLL_SECONDS = 0.2


def run_or_watch(passes: Callable[[], bool], watch: bool, domain: str, *others: Path) -> None:
    """Watching goes on through any fault, until Ctrl-C. `others` are watched too."""
    from aspectra.domains.changes import domain_state
    from aspectra.domains.manifest import find_domain

    gc.disable()  # a run keeps all that it makes, so the collector would only slow it
    if not watch:
        status = 0 if passes() else 1
        gc.freeze()  # nor need it sweep up at exit
        raise Exit(status)
    find_domain(domain)
    with suppress(KeyboardInterrupt):
        while True:
            seen = domain_state(domain, *others)  # before the run, so that an edit during it counts
            try:
                passes()
            except (AspectraError, FileNotFoundError) as error:
                say(str(error))
            say("Waiting for an edit. Ctrl-C stops.")
            gc.collect()
            while domain_state(domain, *others) == seen:
                time.sleep(_POLL_SECONDS)
                gc.collect(0)
            say(f"\n--- {time.strftime('%X')} ---")
