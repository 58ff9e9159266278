from dataclasses import replace
from itertools import product

import pytest

from aspectra.errors import SetupError
from aspectra.learning.conformance import check_learner
from aspectra.learning.contract import Context
from aspectra.learning.registry import make_learner
from aspectra.learning.samples import FOOD, SERVICE, Labelled, labelled_review
from aspectra.learning.training import examples_of
from aspectra.reviews import Opinion

torch = pytest.importorskip("torch")
pytest.importorskip("safetensors")

from aspectra_learners.recurrent.inputs import Tokens, Vocabulary  # noqa: E402
from aspectra_learners.recurrent.networks import PolarityNetwork  # noqa: E402
from aspectra_learners.recurrent.polarities import start_from_averages  # noqa: E402

SMALL = {"hidden_size": 16, "epochs": 8, "learning_rate": 0.01}
CONTEXT = Context(frozenset({"polarity"}), threads=1)


def fitted(examples, context=CONTEXT, **settings):
    learner = make_learner("attention", SMALL | settings)
    learner.fit(examples, context)
    return learner


def judged(learner, example, *categories):
    aspects = [Opinion(category=category) for category in categories]
    return learner.predict("polarity", [example.sentence], [aspects])[0]


@pytest.mark.parametrize(
    "settings", [{"word_vectors": "random"}, {"features": ["words", "engine"], "cell": "gru"}]
)
def test_it_conforms_with_other_settings(settings):
    check_learner("attention", SMALL | settings)


def test_two_aspects_of_a_sentence_can_get_their_own_polarities(analyzer):
    words = {"great": "positive", "lovely": "positive", "awful": "negative", "bad": "negative"}
    sentences = [
        Labelled(
            f"The soup was {first} and the waiter was {second}.",
            [("soup", FOOD, words[first]), ("waiter", SERVICE, words[second])],
        )
        for first, second in product(words, words)
    ]
    mixed = examples_of(analyzer, [labelled_review("1", *sentences)])

    def masters(seed):
        learner = fitted(mixed, replace(CONTEXT, seed=seed), epochs=60)
        found = [o.polarity for e in mixed for o in judged(learner, e, FOOD, SERVICE)]
        return found == [o.polarity for e in mixed for o in e.opinions]

    # The two entities start from the same average here, and some seeds never part them.
    assert any(map(masters, range(4)))


def test_attention_weights_are_the_evidence(analyzer, examples):
    review = labelled_review("1", Labelled("We sat down."), Labelled("The soup was bland."))
    (opinion,) = judged(fitted(examples), examples_of(analyzer, [review])[1], FOOD)
    for name in ("entity-attention", "attribute-attention"):
        own = [item for item in opinion.evidence if item.rule.startswith(name)]
        weights = [float(item.rule.partition("=")[2]) for item in own]
        assert weights == sorted(weights, reverse=True)
        assert 0.2 <= sum(weights) <= 1.02
    assert "bland" in {review.text[item.start : item.end] for item in opinion.evidence}


@pytest.mark.parametrize("has_categories", [True, False])
def test_missing_and_unseen_categories_are_judged(examples, has_categories):
    bare = [
        e._replace(opinions=tuple(replace(o, category=None) for o in e.opinions)) for e in examples
    ]
    learner = fitted(examples if has_categories else bare)
    for example in (example for example in examples[:30] if example.opinions):
        found = judged(learner, example, None, "PARKING#EASE", "food")
        assert {opinion.polarity for opinion in found} == {example.opinions[0].polarity}


def test_aspect_vectors_start_as_the_average_word_of_their_sentences():
    network = PolarityNetwork(Vocabulary({}, {}, 1, True), make_learner("attention", {}), 2, 1)
    sentences = [[[1.0], [2.0]], [[6.0]], [[7.0]]]
    tokens = [Tokens(torch.zeros(len(own)), torch.tensor(own)) for own in sentences]
    start_from_averages(network, tokens, torch.tensor([[0, 0], [0, 0], [1, 0]]))
    assert network.entity.vectors.tolist() == [[3], [7]]
    assert network.attribute.vectors.tolist() == [[4]]


def test_constrained_training_opens_no_word_vectors(examples, tmp_path):
    context = replace(CONTEXT, vector_source=str(tmp_path / "absent.txt"))
    learner = fitted(examples, context, word_vectors="random", epochs=1)
    assert judged(learner, examples[0], FOOD)[0].polarity


def test_the_seed_decides_and_torch_is_left_as_it_was(examples):
    state = torch.get_rng_state()
    one, other = (fitted(examples, replace(CONTEXT, seed=seed), epochs=1) for seed in (1, 2))
    assert judged(one, examples[0], FOOD) != judged(other, examples[0], FOOD)
    assert torch.equal(state, torch.get_rng_state())


def test_word_vectors_of_another_size_are_refused(examples, tmp_path):
    fitted(examples, epochs=1).save(tmp_path)
    (tmp_path / "tiny.txt").write_text("soup 1 0 0\nwaiter 0 1 0\n")
    context = replace(CONTEXT, vector_source=str(tmp_path / "tiny.txt"))
    with pytest.raises(SetupError, match=r"has 3 dimensions, but .* trained on 128"):
        make_learner("attention", SMALL).load(tmp_path, context)
