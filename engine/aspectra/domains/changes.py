"""Notice that a domain was edited."""

from pathlib import Path

from aspectra.caching import fingerprint
from aspectra.domains.manifest import read_layers
from aspectra.errors import AspectraError


def domain_state(domain: str | Path, *others: Path) -> object:
    """Differs after any edit to the domain, those it extends, or `others`.

    The files are listed anew each time, since an edit can add one or extend another domain.
    """
    problems: list[str] = []
    try:
        files = [file for layer in read_layers(domain, problems) for file in layer.files]
        return fingerprint([*files, *others]), problems
    except (AspectraError, OSError) as error:
        return str(error)
