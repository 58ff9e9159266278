import pytest

import aspectra


@pytest.fixture(scope="session")
def analyzer():
    return aspectra.load("restaurant", "rules", threads=1)
