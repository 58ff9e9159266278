"""Linear classifiers over named features. scikit-learn fits them; NumPy alone applies them."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, repeat
from pathlib import Path
from typing import Annotated, Any, Literal, cast

import numpy as np
import orjson
from numpy.typing import NDArray
from pydantic import Field

from aspectra.reviews import Opinion, Polarity

Features = Mapping[str, float]
Floats = NDArray[np.float32]
Loss = Literal["logistic", "squared_hinge"]
Strength = Annotated[float, Field(gt=0, allow_inf_nan=False)]  # `c`: the penalty's inverse


@dataclass(frozen=True, eq=False)
class LinearModel:
    labels: Sequence[str]
    features: Sequence[str]
    weights: Floats  # a column for each label; a row for each feature, then one of biases
    exclusive: bool  # whether exactly one label holds

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.features)}

    def probabilities(self, row: Features) -> dict[str, float]:
        """Of each label. Unseen features are ignored. An SVM's are its margins, uncalibrated."""
        positions = np.fromiter(map(self._positions.get, row, repeat(-1)), np.intp, len(row))
        known = positions >= 0
        values = np.fromiter(row.values(), np.float64, len(row))[known]
        # Not `@`, which can wake BLAS threads for a long sentence.
        scores = np.einsum("f,fl", values, self.weights.take(positions[known], 0), dtype=float)
        scores += self.weights[-1]
        total = np.logaddexp.reduce(scores) if self.exclusive else np.logaddexp(0, scores)
        return dict(zip(self.labels, np.exp(scores - total).tolist(), strict=True))

    def best(self, row: Features) -> tuple[str, float]:
        return max(self.probabilities(row).items(), key=lambda item: item[1])

    def save(self, stem: Path) -> None:
        """Writes `stem`.json and `stem`.npy."""
        names = {"labels": self.labels, "features": self.features, "exclusive": self.exclusive}
        stem.with_suffix(".json").write_bytes(orjson.dumps(names))
        np.save(stem.with_suffix(".npy"), self.weights, allow_pickle=False)

    @classmethod
    def load(cls, stem: Path) -> "LinearModel":
        weights = np.load(stem.with_suffix(".npy"), allow_pickle=False)
        return cls(weights=weights, **orjson.loads(stem.with_suffix(".json").read_bytes()))


def with_polarity(aspect: Opinion, model: LinearModel, row: Features) -> Opinion:
    polarity, probability = model.best(row)
    return replace(aspect, polarity=cast(Polarity, polarity), confidence=round(probability, 4))


def fit_single_label(
    rows: Sequence[Features],
    labels: Sequence[str],
    c: float = 1.0,
    loss: Loss = "logistic",
    seed: int = 0,
    row_weights: Sequence[float] | None = None,
) -> LinearModel:
    """Multinomial logistic regression or a linear SVM, with an L2 penalty of strength 1 / `c`."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.svm import LinearSVC

    names = sorted(set(labels))
    features, matrix = _vectorised(rows)
    weights = np.zeros((len(features) + 1, len(names)), np.float32)
    if len(names) > 1:
        if loss == "logistic":
            estimator = LogisticRegression(C=c, max_iter=1000)
        else:
            estimator = LinearSVC(C=c, loss=loss, max_iter=10_000, random_state=seed)
        with _one_thread():
            fitted = _weights(estimator.fit(matrix, labels, row_weights))
        weights[:, -fitted.shape[1] :] = fitted  # of two labels, only the second has weights
    return LinearModel(names, features, weights, exclusive=True)


def fit_multi_label(
    rows: Sequence[Features],
    label_sets: Sequence[Collection[str]],
    c: float = 1.0,
    row_weights: Sequence[float] | None = None,
) -> LinearModel:
    """One logistic regression for each label against the rest."""
    from sklearn.linear_model import LogisticRegression

    names = sorted({label for labels in label_sets for label in labels})
    features, matrix = _vectorised(rows)
    weights = np.zeros((len(features) + 1, len(names)), np.float32)
    with _one_thread():
        for column, name in enumerate(names):
            holds = [name in labels for labels in label_sets]
            if all(holds):
                weights[-1, column] = np.log(len(holds) + 1)  # the odds by Laplace's rule
            else:
                estimator = LogisticRegression(C=c, max_iter=1000)
                weights[:, [column]] = _weights(estimator.fit(matrix, holds, row_weights))
    return LinearModel(names, features, weights, exclusive=False)


def _vectorised(rows: Sequence[Features]) -> tuple[list[str], Any]:
    """As scikit-learn's DictVectorizer, which checks each value's type and takes far longer."""
    from scipy.sparse import csr_array

    names = sorted(set().union(*rows)) or [""]  # scikit-learn needs at least one column
    column_of = {name: column for column, name in enumerate(names)}
    values = np.fromiter(chain.from_iterable(row.values() for row in rows), np.float32)
    # liblinear needs 32-bit indices.
    columns = np.fromiter(map(column_of.__getitem__, chain.from_iterable(rows)), np.int32)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    matrix = csr_array((values, columns, starts), shape=(len(rows), len(names)))
    matrix.sort_indices()
    return names, matrix


def _one_thread() -> AbstractContextManager[object]:
    """More only spin on sums this small, and would make the weights depend on their number."""
    from threadpoolctl import threadpool_limits

    return cast(AbstractContextManager[object], threadpool_limits(1))


def _weights(estimator: Any) -> Floats:
    return np.vstack([estimator.coef_.T, estimator.intercept_]).astype(np.float32)
