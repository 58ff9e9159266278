import pytest

from aspectra.syntax.parsers import NamedParser
from aspectra.workbench import parse_cache
from aspectra.workbench.parse_cache import CachedParser

TEXTS = ["The soup was cold. We left.", "", "Crème brûlée 🍮", "The soup was cold. We left."]


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ASPECTRA_CACHE", str(tmp_path / "cache"))


def loads_a_model(texts):
    parser = NamedParser()
    CachedParser(parser).parse(texts)
    return "_loaded" in vars(parser)


def test_kept_parses_equal_fresh_ones(builtin_parser):
    cached = CachedParser(builtin_parser)
    cached.parse(TEXTS[:2])
    assert repr(cached.parse(TEXTS)) == repr(builtin_parser.parse(TEXTS))


def test_only_a_new_text_loads_the_model(builtin_parser):
    CachedParser(builtin_parser).parse(TEXTS)
    assert not loads_a_model(TEXTS)
    assert loads_a_model([*TEXTS, "Something new."])


@pytest.mark.parametrize("changed", ["roles.py", "builtin/model/network.onnx"])
def test_a_changed_parser_parses_again(changed, builtin_parser, tmp_path, monkeypatch):
    (tmp_path / "builtin/model").mkdir(parents=True)
    monkeypatch.setattr(parse_cache.syntax, "__file__", str(tmp_path / "__init__.py"))
    (tmp_path / changed).write_text("old")
    CachedParser(builtin_parser).parse(TEXTS)
    (tmp_path / changed).write_text("newer")
    assert loads_a_model(TEXTS)
