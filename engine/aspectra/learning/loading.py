"""An analyzer from a model folder."""

from importlib.resources import files
from pathlib import Path

from aspectra.analysis.analyzer import Analyzer
from aspectra.domains.loading import Domain, load_domain
from aspectra.domains.manifest import MANIFEST as DOMAIN_FILE
from aspectra.errors import DomainError, SetupError, suggestion
from aspectra.knowledge.lexicon_cache import load_lexicon
from aspectra.learning.model_files import open_model
from aspectra.syntax.tree import Parser

BUILTIN_MODEL = Path(str(files("aspectra_models"))) / "builtin"


def load_learned(model: str | Path, domain: Domain | None, parser: Parser) -> Analyzer:
    """Without a domain, the one that the model was trained in."""
    folder = BUILTIN_MODEL if model == "builtin" else Path(model)
    if not folder.is_dir():
        advice = suggestion(str(model), ["builtin", "rules"])
        raise SetupError(f"Unknown model '{model}': no such name or folder. {advice}")
    stored = open_model(folder)
    trained_in = Path(stored.manifest.domain)
    if domain is None and trained_in.is_absolute() and not (trained_in / DOMAIN_FILE).exists():
        raise SetupError(f"{folder} was trained in {trained_in}, which is gone. Give --domain.")
    loaded = domain or load_domain(stored.manifest.domain)
    stored = stored.for_domains([layer.name for layer in loaded.layers if layer.is_shipped])
    known = stored.manifest.categories
    if known and set(known).isdisjoint(loaded.categories.names):  # its features would be missing
        raise SetupError(
            f"{folder} was trained in '{trained_in}', but '{loaded.name}' has none of its "
            "categories. Give --domain that domain, or one that extends it."
        )
    pipeline = stored.load()
    for path in stored.lexicon_files:
        problems: list[str] = []
        part = load_lexicon(path, problems)
        if problems or part is None:
            raise DomainError(*problems)
        loaded = loaded.with_lexicon(part)
    return Analyzer(loaded, parser, pipeline)
