"""A model folder: model.json, a folder for each learner, and any lexicon built from gold data."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path, PureWindowsPath
from typing import Any

import orjson
from pydantic import BaseModel, Field

from aspectra.errors import AspectraError, InputError, SetupError
from aspectra.formats.atomic import replacing_folder
from aspectra.learning.contract import Context, Task
from aspectra.learning.members import Member
from aspectra.learning.pipeline import Pipeline
from aspectra.learning.registry import make_learner

MANIFEST = "model.json"
GOLD_LEXICON = "gold_targets.yaml"
FORMAT_VERSION = 1


class StoredLearner(BaseModel):
    learner: str
    tasks: list[Task] = Field(min_length=1)
    settings: dict[str, Any]

    @property
    def folder_name(self) -> str:
        return "-".join(self.tasks)


class ModelManifest(BaseModel):
    version: int = FORMAT_VERSION
    preset: str
    domain: str
    parser: str
    seed: int
    vectors: str
    vectors_checksum: str | None = None  # of a vector file, which stays outside the folder
    categories: list[str]
    learners: list[StoredLearner]
    heads: dict[str, list[str]] = {}  # in a model of several domains, each one's categories
    checksums: dict[str, str] = {}  # so that a damaged file never reaches a learner


def _served(stored: StoredLearner, manifest: ModelManifest) -> list[Task]:
    """With a head that has no categories, the rules give them."""
    lacks_categories = manifest.heads and not manifest.categories
    return [task for task in stored.tasks if not (lacks_categories and task == "category")]


@dataclass(frozen=True)
class StoredModel:
    folder: Path
    manifest: ModelManifest

    @property
    def lexicon_files(self) -> list[Path]:
        return [self.folder / GOLD_LEXICON] if (self.folder / GOLD_LEXICON).exists() else []

    def for_domains(self, names: Sequence[str]) -> "StoredModel":
        """A model of several domains as one of the last of `names` that it has a head for."""
        heads = self.manifest.heads
        if not heads:
            return self
        head = next((name for name in reversed(names) if name in heads), self.manifest.domain)
        learners = [
            stored.model_copy(update={"settings": stored.settings | {"head": head}})
            for stored in self.manifest.learners
        ]
        update = {"categories": heads[head], "learners": learners}
        return StoredModel(self.folder, self.manifest.model_copy(update=update))

    def load(self) -> Pipeline:
        manifest = self.manifest
        for name, checksum in manifest.checksums.items():
            if _checksum(self.folder / name) != checksum:
                raise SetupError(f"{self.folder / name}: missing or damaged. Copy the model again.")
        if _vectors_checksum(manifest) != manifest.vectors_checksum:
            raise SetupError(
                f"{manifest.vectors}: missing, or not the word vectors that {self.folder} was "
                f"trained with. Put them back, or give their place in its {MANIFEST}."
            )
        return Pipeline(list(map(self._loaded, manifest.learners)), frozenset(manifest.categories))

    def _loaded(self, stored: StoredLearner) -> Member:
        try:
            learner = make_learner(stored.learner, stored.settings)
        except SetupError as error:
            raise SetupError(f"{self.folder / MANIFEST}: {error}") from None
        tasks, folder = frozenset(_served(stored, self.manifest)), self.folder / stored.folder_name
        context = Context(tasks, self.manifest.seed, self.manifest.vectors)
        try:
            learner.load(folder, context)
        except AspectraError:
            raise
        except Exception as error:  # the files are whole, so the learner or the manifest changed
            raise SetupError(
                f"{folder}: the installed '{stored.learner}' cannot read it: {error}. Train again."
            ) from error
        return Member(stored.learner, stored.settings, learner, context)


def open_model(folder: Path) -> StoredModel:
    path = folder / MANIFEST
    try:
        data = orjson.loads(path.read_text(encoding="utf-8-sig"))
        if (version := data["version"]) != FORMAT_VERSION:
            raise SetupError(
                f"{path}: format version {version!r} is not the {FORMAT_VERSION} read here. "
                "Upgrade Aspectra."
            )
        manifest = ModelManifest.model_validate(data)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}. `aspectra train` makes a model.") from None
    except (ValueError, KeyError, TypeError):
        raise SetupError(f"{path}: damaged. Copy the model again.") from None
    for name in manifest.checksums:
        if (parsed := PureWindowsPath(name)).anchor or ".." in parsed.parts:  # either slash
            raise SetupError(f"{path}: '{name}' is outside the folder. Copy the model again.")
    return StoredModel(folder, manifest)


def check_destination(folder: Path) -> None:
    """Only an earlier model is ever replaced."""
    target = folder.resolve()
    if target.is_file() or (target.is_dir() and not _files_in(target) <= _own_files(target)):
        raise InputError(f"{folder}: holds something other than a model. Name a new folder.")
    if target == Path.cwd():
        raise InputError(
            f"{folder}: is the current folder, which cannot be replaced. Name another."
        )
    home = next(parent for parent in target.parents if parent.exists())
    if not home.is_dir() or not os.access(home, os.W_OK | os.X_OK):
        raise InputError(f"{folder}: cannot be written, as {home} is not a writable folder.")


def _files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()}


def _own_files(folder: Path) -> set[str]:
    try:
        return {MANIFEST, GOLD_LEXICON, *open_model(folder).manifest.checksums}
    except SetupError:
        return set()


def save_model(
    folder: Path, manifest: ModelManifest, pipeline: Pipeline, lexicon: str | None
) -> None:
    check_destination(folder)
    with replacing_folder(folder) as draft:
        for stored, member in zip(manifest.learners, pipeline.members, strict=True):
            (draft / stored.folder_name).mkdir()
            member.learner.save(draft / stored.folder_name)
        if lexicon:
            (draft / GOLD_LEXICON).write_text(lexicon, encoding="utf-8")
        sums = {
            "checksums": {name: _checksum(draft / name) for name in sorted(_files_in(draft))},
            "vectors_checksum": _vectors_checksum(manifest),
        }
        text = manifest.model_copy(update=sums).model_dump_json(indent=2)
        (draft / MANIFEST).write_text(text + "\n", encoding="utf-8")


def _checksum(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()


def _vectors_checksum(manifest: ModelManifest) -> str | None:
    return None if manifest.vectors == "builtin" else _checksum(Path(manifest.vectors))
