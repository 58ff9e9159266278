import pytest

from benchmarks.speed.clients import serving
from tests.support.domains import write_diner


@pytest.fixture(scope="session", autouse=True)
def serve_extra():
    pytest.importorskip("fastapi")
    pytest.importorskip("uvicorn")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_diner(tmp_path_factory.mktemp("served") / "my diner")


@pytest.fixture(scope="module")
def server(folder):
    with serving("--domain", folder, "--model", "rules", "--jobs", "2") as server:
        yield server
        assert "Traceback" not in server.log.read_text()
