import numpy as np
import pytest
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from aspectra_learners.linear_models import LinearModel, fit_multi_label, fit_single_label

ROWS = [
    dict(zip("wxyz", row, strict=True))
    for row in np.random.default_rng(0).normal(size=(60, 4)).tolist()
]
MATRIX = DictVectorizer().fit_transform(ROWS).toarray()


@pytest.mark.parametrize("names", ["xy", "xyz"])
def test_answers_as_scikit_learn_does(names):
    labels = [max(names, key=row.get) for row in ROWS]
    ours = fit_single_label(ROWS, labels)
    found = [list(ours.probabilities(row).values()) for row in ROWS]
    wanted = LogisticRegression().fit(MATRIX, labels).predict_proba(MATRIX)
    assert np.allclose(found, wanted, atol=5e-3)
    svm = fit_single_label(ROWS, labels, 0.1, "squared_hinge")
    wanted = LinearSVC(C=0.1).fit(MATRIX, labels).predict(MATRIX)
    assert [svm.best(row)[0] for row in ROWS] == list(wanted)


def test_several_labels_hold_at_once_after_saving(tmp_path):
    labels = [{"always", *(name for name in "xyz" if row[name] > 0)} for row in ROWS]
    fit_multi_label(ROWS, labels).save(tmp_path / "model")
    found = LinearModel.load(tmp_path / "model").probabilities({"x": 2, "y": 2, "z": -2, "new": 9})
    assert {name for name, chance in found.items() if chance > 0.5} == {"always", "x", "y"}


def test_without_features_the_commonest_label_wins():
    assert fit_single_label([{}] * 4, list("abbb")).best({})[0] == "b"
    assert fit_single_label([{"x": 1}], ["a"]).best({}) == ("a", 1)


def test_the_weights_do_not_depend_on_the_number_of_blas_threads():
    random = np.random.default_rng(0)
    rows = [dict.fromkeys(map(str, random.integers(17_000, size=100)), 0.2) for _ in range(600)]
    labels = random.choice(list("abcdefghijkl"), len(rows)).tolist()
    weights = []
    for threads in (1, 2):
        with threadpool_limits(threads):
            weights.append(fit_single_label(rows, labels).weights)
    assert np.array_equal(*weights)
