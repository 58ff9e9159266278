"""What a run's results depend on besides its input. A resumed run must have the same."""

from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from aspectra.caching import digest, fingerprint
from aspectra.domains.loading import Domain


def run_settings(domain: Domain, model: str, **options: object) -> dict[str, str]:
    files = [path for layer in domain.layers for path in layer.files]
    return {
        "release of Aspectra": version("aspectra"),
        "domain (or its rules and lexicons)": digest(*map(Path.read_bytes, files)).hex(),
        "model": fingerprint(_model_files(model)).hex(),
        **{f"--{name.replace('_', '-')}": str(value) for name, value in options.items()},
    }


def _model_files(model: str) -> Iterable[Path]:
    if model == "rules":
        return ()
    from aspectra.learning.loading import BUILTIN_MODEL

    folder = BUILTIN_MODEL if model == "builtin" else Path(model).resolve()
    # Hidden files are not the model's: the journal itself can be among them.
    return (path for path in folder.rglob("[!.]*") if path.is_file())
