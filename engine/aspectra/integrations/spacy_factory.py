"""Registers "aspectra" with spaCy. Every spaCy pipeline imports this, so it imports no engine."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokens import Doc


@Language.factory(
    "aspectra",
    assigns=["doc.spans", "doc._.opinions", "doc._.aspectra", "span._.opinion"],
    default_config={
        "domain": None,
        "model": "builtin",
        "min_confidence": 0.0,
        "threads": 1,  # spaCy spreads work with n_process
    },
)
def make_component(
    nlp: Language, name: str, domain: str | None, model: str, min_confidence: float, threads: int
) -> Callable[[Doc], Doc]:
    from aspectra.integrations.spacy_component import OpinionFinder
    from aspectra.integrations.spacy_saving import Sources

    return OpinionFinder(Sources(domain, model), min_confidence, threads)
