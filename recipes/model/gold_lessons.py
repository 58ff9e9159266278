"""Gold sentences as lessons for one tokenizer."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from tokenizers import Tokenizer

from aspectra.analysis.analyzer import Analyzer
from aspectra.domains.loading import load_domain
from aspectra.reviews import Review
from aspectra.syntax.parsers import NamedParser
from aspectra.syntax.words import word_spans
from aspectra.workbench.parse_cache import CachedParser
from aspectra_learners.encoder.inputs import common_features
from aspectra_learners.encoder.lessons import Lesson, Mark
from aspectra_learners.encoder.pieces import POLARITIES, PieceSplitter
from recipes.model.corpora import Corpus

STUDENT = "sentence-transformers/all-MiniLM-L6-v2"
DOMAINS = ("restaurant", "laptop", "hotel")
Categories = dict[str, dict[str, int]]  # domain: category: output


def number_categories(corpora: Mapping[str, Corpus]) -> Categories:
    numbered: Categories = {}
    for domain in DOMAINS:
        names = {o.category for r in corpora[domain].reviews for o in r.opinions if o.category}
        names = {name for name in names if not name.startswith("POLARITY")}
        offset = sum(map(len, numbered.values()))
        numbered[domain] = {name: offset + i for i, name in enumerate(sorted(names))}
    return numbered


def gold_lessons(
    corpus: Corpus, reviews: Sequence[Review], categories: Categories, tokenizer: Tokenizer
) -> Iterator[Lesson]:
    splitter = PieceSplitter(tokenizer)
    own = {} if corpus.category_style is None else categories[corpus.domain]
    outputs = range(min(own.values()), max(own.values()) + 1) if own else range(0)
    for review in reviews:
        for number, sentence in enumerate(review.sentences):
            text = review.text[sentence.start : sentence.end]
            words = [(s + sentence.start, e + sentence.start) for s, e in word_spans(text)][:100]
            if sentence.out_of_scope or not words:
                continue
            marks = []
            for opinion in (o for o in review.opinions if o.sentence == number):
                start, end = opinion.start or 0, opinion.end or 0
                inside = [i for i, (s, e) in enumerate(words, 1) if s < end and start < e]
                polarity = (
                    POLARITIES.index(opinion.polarity) if opinion.polarity in POLARITIES else None
                )
                span = range(inside[0], inside[-1] + 1) if inside else range(0)
                marks.append(Mark(span, own.get(opinion.category or ""), polarity))
            pieces = splitter.split(review.text, words)
            yield Lesson(
                pieces, outputs, tuple(marks), corpus.target_style, corpus.category_style or 0
            )


@cache
def analyzer_for(domain: str) -> Analyzer:
    return Analyzer(load_domain(domain), CachedParser(NamedParser()))


def student_features(corpora: Mapping[str, Corpus], work: Path) -> list[str]:
    """Worked out once, so that every step of the recipe numbers them alike."""
    path = work / "features.json"
    if not path.exists():
        items = (
            item
            for domain in DOMAINS
            for batch in analyzer_for(domain).annotate_many(corpora[domain].reviews[:400])
            for item in batch
        )
        features = common_features((s for item in items for s in item.sentences), 12)
        path.write_text(json.dumps(features), encoding="utf-8")
    return list(json.loads(path.read_text(encoding="utf-8")))
