import os
from pathlib import Path

import pytest
from hypothesis import settings

from aspectra.analysis.analyzer import Analyzer
from aspectra.domains.loading import load_domain
from aspectra.syntax.parsers import NamedParser
from tests.support.domains import write_diner, write_domain

settings.register_profile("repeatable", derandomize=True, deadline=None)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def data():
    if "ASPECTRA_DATA" not in os.environ:
        pytest.skip("set ASPECTRA_DATA to the data folder")
    return Path(os.environ["ASPECTRA_DATA"])


@pytest.fixture(scope="session")
def builtin_parser():
    return NamedParser()


@pytest.fixture
def domain_of(tmp_path):
    """Load a domain that has only the given rules and lexicons."""
    return lambda *files, **lexicons: load_domain(write_domain(tmp_path, *files, **lexicons))


@pytest.fixture
def diner(tmp_path, builtin_parser):
    """Make an analyzer of the small diner domain, plus the given rules and lexicons."""
    return lambda rules="", **lexicons: Analyzer(
        load_domain(write_diner(tmp_path, rules, **lexicons)), builtin_parser
    )


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASPECTRA_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
