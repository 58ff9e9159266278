"""The service against the CLI: python benchmarks/service_load.py REVIEWS [--count N]

Each client sends one review at a time, and a lexicon is edited a third of the way through.
The CLI is timed with and without its start-up; the ratio uses the faster figure, since the
service's own start-up is not counted either.
"""

import argparse
import asyncio
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aspectra.formats.reading import read_reviews

ASPECTRA = (sys.executable, "-m", "aspectra")
PROBE = "The pizza was delicious."
VETO = "version: 1\npart_of: targets\nentries:\n  - {words: pizza, veto: opinion}\n"


class Server(NamedTuple):
    process: subprocess.Popen[bytes]
    port: int
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving(*options: str | Path, environment: Mapping[str, str] | None = None) -> Iterator[Server]:
    """`aspectra serve` on a free port of loopback, once it is ready."""
    with TemporaryDirectory() as folder, Path(folder, "log").open("wb") as stream:
        log = Path(stream.name)
        process = subprocess.Popen(
            [*ASPECTRA, "serve", "--port", "0", *options],
            stdout=stream,
            stderr=stream,
            env={**os.environ, "ASPECTRA_TOKEN": "", **(environment or {})},
        )
        try:
            while not (address := re.search(r"Listening on .*:(\d+)\n", log.read_text())):
                if process.poll() is not None:
                    raise RuntimeError(f"The service did not start:\n{log.read_text()}")
                time.sleep(0.05)
            yield Server(process, int(address[1]), log)
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()


class Client(NamedTuple):
    """One connection, kept alive. An HTTP library would take much of a core from the server."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def post(self, path: str, payload: object) -> tuple[int, bytes]:
        body = json.dumps(payload).encode()
        self.writer.write(
            b"POST %b HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Content-Length: %d\r\n\r\n%b" % (path.encode(), len(body), body)
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(head.split()[1]), await self.reader.readexactly(length)


@asynccontextmanager
async def connected(port: int) -> AsyncIterator[Client]:
    client = Client(*await asyncio.open_connection("127.0.0.1", port))
    try:
        yield client
    finally:
        client.writer.close()


@dataclass
class Load:
    seconds: float = 0.0
    latencies: list[float] = field(default_factory=list)
    failures: int = 0


async def send_all(port: int, texts: Sequence[str], clients: int, load: Load | None = None) -> Load:
    """Pass a `load` to watch it fill."""
    load = load or Load()
    unsent = iter(texts)

    async def send() -> None:
        async with connected(port) as client:
            for text in unsent:
                sent = time.perf_counter()
                status, _ = await client.post("/analyze", {"text": text})
                load.latencies.append(time.perf_counter() - sent)
                load.failures += status != 200

    started = time.perf_counter()
    ends = await asyncio.gather(*(send() for _ in range(clients)), return_exceptions=True)
    load.seconds = time.perf_counter() - started
    load.failures += sum(end is not None for end in ends)  # a connection that was lost
    return load


async def send_with_reload(
    port: int, texts: Sequence[str], clients: int, lexicon: Path
) -> tuple[Load, int | None]:
    """Also how many reviews had been answered when the edit showed, if it did in mid-run."""

    async def is_vetoed() -> bool:
        async with connected(port) as client:
            status, body = await client.post("/analyze", {"text": PROBE})
        load.failures += status != 200
        return status == 200 and not json.loads(body)["opinions"]

    load = Load()
    assert not await is_vetoed(), "the probe must have an opinion before the edit"
    sending = asyncio.create_task(send_all(port, texts, clients, load))
    while len(load.latencies) < len(texts) / 3 and not sending.done():
        await asyncio.sleep(0.05)
    lexicon.write_text(VETO)
    while not sending.done() and not await is_vetoed():
        await asyncio.sleep(0.25)
    reloaded_at = None if sending.done() else len(load.latencies)
    return await sending, reloaded_at


def time_command(texts: Sequence[str], folder: Path, options: Sequence[str]) -> float:
    reviews = folder / "reviews.jsonl"
    reviews.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    started = time.perf_counter()
    subprocess.run([*ASPECTRA, "analyze", reviews, *options], capture_output=True, check=True)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--domain", default="restaurant", help="a shipped one")
    parser.add_argument("--model", default="builtin")
    arguments = parser.parse_args()
    texts = [review.text for review in islice(read_reviews(arguments.reviews), arguments.count)]
    with TemporaryDirectory() as name:
        folder = Path(name)
        lexicon = folder / "edited.yaml"
        lexicon.write_text(VETO.replace("pizza", "weather"))
        manifest = f"version: 1\nextends: {arguments.domain}\nlexicons: {lexicon.name}\n"
        (folder / "domain.yaml").write_text(manifest)
        options = ("--domain", name, "--model", arguments.model)
        start_up = min(time_command([PROBE], folder, options) for _ in range(2))
        whole = time_command(texts, folder, options)
        with serving(*options) as server:
            run = send_with_reload(server.port, texts, arguments.clients, lexicon)
            load, reloaded_at = asyncio.run(run)
    batch, served = len(texts) / (whole - start_up), len(load.latencies) / load.seconds
    cuts = quantiles(load.latencies, n=100)
    print(f"{len(texts):,} reviews, {arguments.clients} clients")
    print(f"batch     {batch:.1f} reviews/s ({len(texts) / whole:.1f} with its start-up)")
    print(f"service   {served:.1f} reviews/s")
    print(f"ratio     {served / batch:.0%}")
    print(f"latency   median {cuts[49] * 1000:.0f} ms, 99th percentile {cuts[98] * 1000:.0f} ms")
    print(f"failures  {load.failures}")
    if reloaded_at is None:
        sys.exit("The run ended before the edit took effect. Give a larger --count.")
    print(f"reload    in effect after {reloaded_at:,} reviews")
    sys.exit(bool(load.failures))


if __name__ == "__main__":
    main()
