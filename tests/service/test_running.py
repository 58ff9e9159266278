import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from benchmarks.speed.clients import send_all, serving
from tests.support.service import OPENING, call, health_when, stalled

REVIEW = {"text": "The soup was soggy."}
SOGGY = "version: 1\npart_of: expressions\nentries:\n  - {words: soggy, polarity: negative}\n"
BATCH = {"reviews": [{"text": f"The waiter was rude at table {n}. " * 3} for n in range(400)]}


def polarities(server):
    return [opinion["polarity"] for opinion in call(server, "/analyze", REVIEW).body["opinions"]]


def test_edits_take_effect_under_load_and_broken_ones_do_not(server, folder):
    def reloaded_under_load(health):
        assert not asyncio.run(send_all(server.port, ["The beer was warm."] * 64, 32)).failures
        return health["reloads"]

    lexicon = folder / "lexicons/new.yaml"
    assert polarities(server) == []
    lexicon.write_text(SOGGY)
    health_when(server, reloaded_under_load)
    assert polarities(server) == ["negative"]

    lexicon.write_text(SOGGY.replace("negative", "negatve"))
    health = health_when(server, lambda health: health["status"] == "stale")
    assert health["errors"][0].startswith("lexicons/new.yaml:4: ")
    assert f"{lexicon}:4: " in server.log.read_text()
    assert polarities(server) == ["negative"]

    lexicon.write_text(SOGGY.replace("negative", "positive"))
    health = health_when(server, lambda health: health["status"] == "ok")
    assert (health["reloads"], health["errors"]) == (2, [])
    assert polarities(server) == ["positive"]


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the workers in /proc")
def test_a_dead_worker_is_replaced(server):
    def workers():
        lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        children = [child for path in lists for child in path.read_text().split()]
        return [c for c in children if b"spawn_main" in Path(f"/proc/{c}/cmdline").read_bytes()]

    health_when(server, lambda _: len(workers()) == 2)
    os.kill(int(workers()[0]), signal.SIGKILL)
    health_when(server, lambda health: health["status"] == "restarting")
    health_when(server, lambda health: health["status"] == "ok")
    assert call(server, "/analyze", REVIEW).status == 200


def test_overload_refuses_batches_and_still_serves_single_reviews(server):
    # Blanks count as work but take none, so the real reviews ahead of them hold the capacity.
    big = {"reviews": BATCH["reviews"] + [{"text": " " * 90_000}] * 9}
    with ThreadPoolExecutor() as pool:
        first = pool.submit(call, server, "/analyze/batch", big)
        health_when(server, lambda health: health["pending"])
        refused = call(server, "/analyze/batch", big)
        assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
        assert call(server, "/analyze", REVIEW).status == 200
        assert call(server, "/health").body["pending"] > 800_000  # it overtook the batch
    results = first.result().body["results"]
    assert [result["text"] for result in results] == [review["text"] for review in big["reviews"]]
    assert call(server, "/health").body["pending"] == 0


def test_stopping_finishes_what_was_accepted_and_drops_stalled_clients(server, folder):
    with (
        stalled(server, OPENING) as in_headers,
        stalled(server, OPENING + b"Content-Length: 900000\r\n\r\n{") as in_body,
    ):
        stop_during_a_batch(server, signal.SIGTERM)
        # Stalled clients take ten seconds to time out, which is enough to try Ctrl-C as well.
        with serving("--domain", folder, "--model", "rules", "--jobs", "1") as other:
            stop_during_a_batch(other, signal.SIGINT)
            assert other.process.wait(60) == 0
            assert "Traceback" not in other.log.read_text()
        assert in_body.recv(12) == b"HTTP/1.1 408"
        assert in_headers.recv(1) == b""
        assert server.process.wait(60) == 0


def stop_during_a_batch(server, number):
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(call, server, "/analyze/batch", BATCH)
        health_when(server, lambda health: health["pending"])
        server.process.send_signal(number)
    assert len(answer.result().body["results"]) == len(BATCH["reviews"])
