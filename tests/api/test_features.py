import pickle

import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

import aspectra


def test_annotations_are_plain_values_that_point_into_the_text(analyzer):
    text = "We sat down. The crème brûlée was bland."
    result, empty = aspectra.annotate(analyzer, [text, None])
    assert empty.sentences == ()
    sentence = result.sentences[1]
    (opinion,) = (found for found in sentence.annotations if found.label == "opinion")
    target = opinion.args["target"]
    assert text[target.start : target.end] == target.words and "brûlée" in target.words
    hit = next(hit for hit in sentence.hits if "polarity" in hit.attributes)
    assert (hit.span.words, hit.attributes["polarity"]) == ("bland", "negative")
    assert "reads=negative" in sentence.token_features[hit.span.tokens[0]]
    assert sentence.features["reads=negative"] == 1
    assert pickle.loads(pickle.dumps(result)) == result
    with pytest.raises(TypeError):
        hit.attributes["polarity"] = "positive"


def test_the_transformer_counts_sentences_and_pickles():
    features = clone(aspectra.EngineFeatures(threads=1).set_params(domain="restaurant"))
    with pytest.raises(NotFittedError):
        features.transform(["Good."])
    texts = ["The soup was bland. The waiter was rude.", None, "Great pizza!"]
    matrix = features.fit_transform(texts)
    column = list(features.get_feature_names_out()).index("reads=negative")
    assert list(matrix.toarray()[:, column]) == [2, 0, 0]
    assert (pickle.loads(pickle.dumps(features)).transform(texts) != matrix).nnz == 0
    assert features.transform([]).shape == (0, matrix.shape[1])


def test_a_pipeline_learns_from_words_that_it_never_saw():
    words = ["great", "lovely", "superb", "excellent", "awful", "terrible", "horrible", "bad"]
    pipeline = make_pipeline(aspectra.EngineFeatures(threads=1), LogisticRegression())
    texts = [f"The room was {word}." for word in words]
    assert list(cross_val_score(pipeline, texts, [1] * 4 + [0] * 4, cv=2)) == [1, 1]
