"""The engine's features as a scikit-learn transformer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Self

from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction import DictVectorizer
from sklearn.utils.validation import check_is_fitted

from aspectra import load
from aspectra.analysis.texts import Text
from aspectra.domains.loading import DomainSource
from aspectra.errors import InputError
from aspectra.learning.features import sentence_features


class EngineFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Texts in, a sparse matrix out: how many of a text's sentences have each feature.

    The arguments are those of `load`. Once fitted, it carries its rules and lexicons with it.
    """

    def __init__(
        self, domain: DomainSource = "general", parser: str = "builtin", threads: int | None = None
    ) -> None:
        self.domain = domain
        self.parser = parser
        self.threads = threads

    def fit(self, X: Iterable[Text], y: object = None) -> Self:
        self.fit_transform(X)
        return self

    def fit_transform(self, X: Iterable[Text], y: object = None) -> Any:
        self.analyzer_ = load(self.domain, "rules", self.parser, self.threads)
        counts = list(self._counts(X))
        if not any(counts):
            raise InputError("There are no features to learn: no text has a word in it.")
        self.vectorizer_ = DictVectorizer().fit(counts)
        return self._matrix(counts)

    def transform(self, X: Iterable[Text]) -> Any:
        """Features that `fit` did not see are left out."""
        check_is_fitted(self, "vectorizer_")
        return self._matrix(list(self._counts(X)))

    def get_feature_names_out(self, input_features: object = None) -> Any:
        check_is_fitted(self, "vectorizer_")
        return self.vectorizer_.get_feature_names_out()

    def _matrix(self, counts: list[Counter[str]]) -> Any:
        # The vectorizer refuses an empty list.
        return self.vectorizer_.transform(counts or [Counter()])[: len(counts)]

    def _counts(self, texts: Iterable[Text]) -> Iterator[Counter[str]]:
        for item in chain.from_iterable(self.analyzer_.annotate_many(texts)):
            yield Counter(chain.from_iterable(map(sentence_features, item.sentences)))
