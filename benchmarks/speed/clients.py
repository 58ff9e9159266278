"""A running service, and clients that keep it busy. The service's tests use them too."""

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
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ASPECTRA = (sys.executable, "-m", "aspectra")


class Server(NamedTuple):
    process: subprocess.Popen[bytes]
    port: int
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving(
    *options: str | Path,
    environment: Mapping[str, str] | None = None,
    program: Sequence[str | Path] = ASPECTRA,
) -> Iterator[Server]:
    """`aspectra serve` on a free port of loopback, once it is ready."""
    with TemporaryDirectory() as folder, Path(folder, "log").open("wb") as stream:
        log = Path(stream.name)
        process = subprocess.Popen(
            [*program, "serve", "--port", "0", *options],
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
    answers: list[bytes] = field(default_factory=list)
    failures: int = 0


async def send_all(port: int, texts: Sequence[str], clients: int, load: Load | None = None) -> Load:
    """One review a request. Pass a `load` to watch it fill."""
    return await post_all(port, "/analyze", [{"text": text} for text in texts], clients, load)


async def post_all(
    port: int, path: str, payloads: Sequence[object], clients: int, load: Load | None = None
) -> Load:
    load = load or Load()
    unsent = iter(payloads)

    async def send() -> None:
        async with connected(port) as client:
            for payload in unsent:
                sent = time.perf_counter()
                status, body = await client.post(path, payload)
                load.latencies.append(time.perf_counter() - sent)
                load.answers.append(body)
                load.failures += status != 200

    started = time.perf_counter()
    ends = await asyncio.gather(*(send() for _ in range(clients)), return_exceptions=True)
    load.seconds = time.perf_counter() - started
    load.failures += sum(end is not None for end in ends)  # a connection that was lost
    return load
