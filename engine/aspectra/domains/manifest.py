"""domain.yaml, and the chain of domains that one extends."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from pydantic import Field

from aspectra.domains.inline import INLINE, Inline, split_inline
from aspectra.errors import DomainError, suggestion
from aspectra.yaml_files.checking import Checker, Document, OptionalWords, Word

MANIFEST = "domain.yaml"
SHIPPED_RULES = Path(str(files("aspectra_rules")))
SHIPPED_LEXICONS = Path(str(files("aspectra_lexicons")))
Paths = Annotated[OptionalWords, Field(description="Files or folders, relative to this file.")]
# Unlike the methods of Path, these say False for a name that no file could have.
_is_file, _is_folder = os.path.isfile, os.path.isdir


class Manifest(Document):
    extends: Word | None = Field(None, description="A shipped domain, or a folder.")
    categories: OptionalWords = Field((), description="An entity's first one is its default.")
    whole: Word | None = Field(None, description="The entity of opinions that name no other.")
    rules: Paths = ()
    lexicons: Paths = ()
    disable: OptionalWords = Field((), description="Inherited rules to switch off.")


@dataclass(frozen=True)
class Layer:
    """One domain of a chain, with its files found."""

    folder: Path
    manifest: Manifest
    rule_files: list[Path]
    lexicon_files: list[Path]
    inline: Inline | None = None  # of a domain that was given as a dict, and so has no files

    @property
    def name(self) -> str:
        return INLINE if self.inline else self.folder.resolve().name

    @property
    def files(self) -> list[Path]:
        return [self.folder / MANIFEST, *self.rule_files, *self.lexicon_files]

    @property
    def is_shipped(self) -> bool:
        return not self.inline and _is_shipped(self.folder)


def _is_shipped(folder: Path) -> bool:
    return folder.resolve().parent == SHIPPED_RULES.resolve()


def shipped_domains() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED_RULES.glob(f"*/{MANIFEST}"))


def find_domain(name: str | Path, base: Path = Path(), asked_at: str = "") -> Path:
    """A shipped name wins over a folder of that name, which is written ./name."""
    if isinstance(name, str) and name in shipped_domains():
        return SHIPPED_RULES / name
    if name == INLINE:
        raise DomainError("The model was trained in a domain given as a dict. Give it again.")
    folder = base / _portable(name)
    folder = folder.parent if folder.name == MANIFEST else folder
    if _is_file(folder / MANIFEST):
        return folder
    if _is_folder(folder):
        raise DomainError(f"{asked_at}{folder} has no {MANIFEST}. Make one with `aspectra init`.")
    advice = suggestion(str(name), shipped_domains())
    raise DomainError(f"{asked_at}unknown domain '{name}': no such name or folder. {advice}")


def read_layers(name: str | Path | Mapping[str, object], problems: list[str]) -> list[Layer]:
    """The domain's ancestors, oldest first, and then itself."""
    if isinstance(name, Mapping):
        inline = split_inline(name, problems)
        manifest = _manifest(Checker(Path(INLINE), problems, content=inline.manifest))
        layers = [Layer(Path(), manifest, [], [], inline)]
    else:
        layers = [_layer(find_domain(name), problems)]
    while (manifest := layers[0].manifest).extends is not None:
        at = f"{manifest.place.at('extends')}: "
        try:
            folder = find_domain(manifest.extends, layers[0].folder, at)
        except DomainError as error:
            raise DomainError(*problems, *error.problems) from None
        if any(not layer.inline and layer.folder.samefile(folder) for layer in layers):
            raise DomainError(*problems, f"{at}domains extend each other in a cycle.")
        layers.insert(0, _layer(folder, problems))
    return layers


def _manifest(checker: Checker) -> Manifest:
    manifest = checker.read(Manifest)
    if manifest is None:
        raise DomainError(*checker.problems)
    return manifest


def _layer(folder: Path, problems: list[str]) -> Layer:
    manifest = _manifest(Checker(folder / MANIFEST, problems))
    lexicon_folder = SHIPPED_LEXICONS / folder.resolve().name if _is_shipped(folder) else folder
    rule_files = _files(folder, manifest, "rules", problems)
    return Layer(
        folder, manifest, rule_files, _files(lexicon_folder, manifest, "lexicons", problems)
    )


def _files(folder: Path, manifest: Manifest, key: str, problems: list[str]) -> list[Path]:
    found: dict[Path, Path] = {}
    for name in getattr(manifest, key):
        path = folder / _portable(name)
        if _is_folder(path):
            inside = [file for file in path.rglob("*") if _is_listed(file, path)]
        elif _is_file(path):
            inside = [path]
        else:
            advice = suggestion(path.name, _names_in(path.parent))
            problems.append(f"{manifest.place.at(key)}: no file or folder '{name}'. {advice}")
            continue
        found |= {file.resolve(): file for file in inside}
    return [found[path] for path in sorted(found)]


def _portable(name: str | Path) -> str | Path:
    return name.replace("\\", "/") if isinstance(name, str) else name


def _names_in(folder: Path) -> list[str]:
    with suppress(OSError, ValueError):
        return [path.name for path in folder.iterdir()]
    return []


def _is_listed(file: Path, folder: Path) -> bool:
    """Editors leave hidden copies, and hidden folders of them, beside the files they open."""
    is_yaml = file.suffix.lower() in (".yaml", ".yml") and file.name != MANIFEST
    is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
    return is_yaml and not is_hidden and _is_file(file)
