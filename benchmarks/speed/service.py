"""The service under load against the CLI.

Each client sends one review at a time, and a lexicon is edited a third of the way through.
"""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import quantiles

from benchmarks.speed.bench import Bench
from benchmarks.speed.cases import DEFAULT
from benchmarks.speed.clients import ASPECTRA, Load, connected, send_all, serving
from benchmarks.speed.inputs import write_domain
from benchmarks.speed.measuring import Failure, Run, expect
from benchmarks.speed.tables import Shown, Tables

CLIENTS = 32
PROBE = "The pizza was delicious."


async def send_with_reload(
    port: int, texts: Sequence[str], domain: Path
) -> tuple[Load, int | None]:
    """Also how many reviews had been answered when the edit showed, if it did in mid-run."""

    async def is_vetoed() -> bool:
        async with connected(port) as client:
            status, body = await client.post("/analyze", {"text": PROBE})
        load.failures += status != 200
        return status == 200 and not json.loads(body)["opinions"]

    load = Load()
    assert not await is_vetoed(), "the probe must have an opinion before the edit"
    sending = asyncio.create_task(send_all(port, texts, CLIENTS, load))
    while len(load.latencies) < len(texts) / 3 and not sending.done():
        await asyncio.sleep(0.05)
    write_domain(domain, "pizza")
    while not sending.done() and not await is_vetoed():
        await asyncio.sleep(0.25)
    reloaded_at = None if sending.done() else len(load.latencies)
    return await sending, reloaded_at


def section(bench: Bench, tables: Tables) -> None:
    size, run = bench.sizes[-1], Run(bench.folder)
    batch = bench.without_start(bench.cost(DEFAULT, "cli", size))
    texts = [review.text for review in bench.inputs.sample(size)]
    domain = write_domain(run.folder / "edited", "weather")
    with serving("--domain", domain, program=(*run.launcher, *ASPECTRA)) as server:
        load, reloaded_at = asyncio.run(send_with_reload(server.port, texts, domain))
    served = replace(run.cost(), seconds=load.seconds, size=batch.size)
    cuts = quantiles(load.latencies, n=100, method="inclusive")
    note = f"{len(texts):,} reviews, one a request, from {CLIENTS} clients, with a reload."
    tables.start("The service under load", note, "What", "Figure")
    tables.row("CLI, less its start", batch)
    tables.row("Service", served)
    tables.row("Share of the CLI's rate", Shown(served.rate / batch.rate, "{:.0%}"))
    tables.row("Median latency, ms", cuts[49] * 1000)
    tables.row("99th percentile, ms", cuts[98] * 1000)
    tables.row("Failed requests", load.failures)
    tables.row("Reviews answered before the edit showed", reloaded_at or "all")
    expect(len(load.answers), len(texts))
    if load.failures or reloaded_at is None:
        raise Failure("a request failed, or the run ended before the edit took effect")
