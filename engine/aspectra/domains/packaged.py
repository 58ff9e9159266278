"""A domain in a package that is not one folder on disk, such as a package in a zip file."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources.abc import Traversable
from pathlib import Path
from tempfile import TemporaryDirectory

from aspectra.errors import DomainError


@contextmanager
def unpacked(resource: Traversable) -> Iterator[Path]:
    """Its YAML files in a folder, for as long as they take to load. Errors name the package."""
    if not resource.is_dir():
        raise DomainError(f"{resource}: no such folder. Name the one that holds domain.yaml.")
    with TemporaryDirectory() as temporary:
        folder = Path(temporary) / resource.name
        _copy(resource, folder)
        try:
            yield folder
        except DomainError as error:
            shown = str(resource).rstrip("/")
            raise DomainError(*(p.replace(str(folder), shown) for p in error.problems)) from None


def _copy(resource: Traversable, folder: Path) -> None:
    """`as_file` takes no folder before Python 3.12."""
    folder.mkdir(exist_ok=True)
    for item in resource.iterdir():
        if item.name.startswith("."):
            continue
        if item.is_dir():
            _copy(item, folder / item.name)
        elif item.name.lower().endswith((".yaml", ".yml")):
            (folder / item.name).write_bytes(item.read_bytes())
