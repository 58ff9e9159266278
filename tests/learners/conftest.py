import pytest

from aspectra import load
from aspectra.learning.samples import sample_reviews
from aspectra.learning.training import examples_of


@pytest.fixture(scope="session")
def analyzer(builtin_parser):
    return load("restaurant", "rules", builtin_parser, threads=1)


@pytest.fixture(scope="session")
def examples(analyzer):
    return examples_of(analyzer, sample_reviews())
