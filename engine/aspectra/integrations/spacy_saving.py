"""A saved spaCy pipeline holds copies of the user's domain and model, so that it can be moved."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import yaml
from pydantic import BaseModel, ValidationError

from aspectra.domains.loading import Domain
from aspectra.domains.manifest import MANIFEST, Layer
from aspectra.errors import InputError, SetupError
from aspectra.formats.atomic import replacing_folder
from aspectra.learning.model_files import MANIFEST as MODEL_MANIFEST
from aspectra.learning.model_files import open_model

CONTENTS = "contents.json"
_NAMED_MODELS = ("builtin", "rules")
_MODEL_FOLDER = "model"


class Sources(NamedTuple):
    domain: str | None
    model: str


class _Contents(BaseModel):
    version: Literal[1] = 1
    configured: Sources  # what the copies stand for
    domain_copy: str | None


def save_sources(folder: Path, configured: Sources, domain: Domain, model: str) -> None:
    is_free = not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
    if not is_free and not (folder / CONTENTS).is_file():
        raise InputError(f"{folder}: holds something other than a component. Save elsewhere.")
    with replacing_folder(folder) as draft:
        if model not in _NAMED_MODELS:
            _copy_model(Path(model), draft / _MODEL_FOLDER)
        contents = _Contents(configured=configured, domain_copy=_copy_domain(domain.layers, draft))
        (draft / CONTENTS).write_text(contents.model_dump_json(indent=2), encoding="utf-8")


def saved_sources(folder: Path, configured: Sources) -> Sources:
    """The copies, except where `spacy.load(config=...)` asks for something else."""
    path = folder.resolve() / CONTENTS
    try:
        contents = _Contents.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise SetupError(
            f"{path}: missing, damaged or from a newer Aspectra. Save the pipeline again."
        ) from None
    domain, model = configured
    is_same_model = model == contents.configured.model
    # Without a domain in the config, it is the model's own.
    if contents.domain_copy and domain == contents.configured.domain and (domain or is_same_model):
        domain = str(path.parent / contents.domain_copy)
    if is_same_model and model not in _NAMED_MODELS:
        model = str(path.parent / _MODEL_FOLDER)
    return Sources(domain, model)


def _copy_model(folder: Path, destination: Path) -> None:
    stored = open_model(folder)
    lexicons = (file.name for file in stored.lexicon_files)
    for name in {MODEL_MANIFEST, *stored.manifest.checksums, *lexicons}:
        _copy(folder / name, destination / name)


def _copy_domain(layers: Sequence[Layer], destination: Path) -> str | None:
    """Only the files that it reads, wherever they lie. Shipped domains stay a name."""
    copy = parent = None
    for generation, layer in enumerate(layers):
        if layer.is_shipped:
            parent = layer.name
            continue
        copy = f"domain-{generation}/{layer.name}"
        folder = destination / copy
        folder.mkdir(parents=True)
        manifest = layer.manifest.model_dump(mode="json") | {
            "extends": parent,
            "rules": _copy_in_order(layer.rule_files, folder, "rules"),
            "lexicons": _copy_in_order(layer.lexicon_files, folder, "lexicons"),
        }
        text = yaml.safe_dump({key: value for key, value in manifest.items() if value})
        (folder / MANIFEST).write_text(text, encoding="utf-8")
        parent = f"../../{copy}"
    return copy


def _copy_in_order(files: Sequence[Path], folder: Path, kind: str) -> list[str]:
    """A file's name can name its lexicon, and the order of the paths settles ties."""
    names = [f"{kind}/{number:04}/{file.name}" for number, file in enumerate(files)]
    for file, name in zip(files, names, strict=True):
        _copy(file, folder / name)
    return names


def _copy(file: Path, copy: Path) -> None:
    if not file.is_file():
        raise InputError(f"{file}: is gone, and a saved pipeline needs a copy. Put it back.")
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, copy)
