"""Workers that follow the domain's files, and take on no more than they can soon do."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Self

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.workers import Workers
from aspectra.domains.changes import domain_state
from aspectra.service.dispatching import Dispatcher
from aspectra.service.refusals import Refusal, overloaded, without_folders
from aspectra.service.shapes import Health
from aspectra.service.tasks import Task, cost

_POLL_SECONDS = 0.5
# Work is counted in characters.
_LARGEST_REQUEST = 1_100_000
_BACKLOG_PER_WORKER = 250_000  # beyond the largest request
_KEPT_FOR_SINGLES = 200_000  # so that batches cannot shut out single reviews


class LiveWorkers:
    """New workers start beside the old ones, which finish the requests that they accepted."""

    def __init__(
        self,
        open_analyzer: Callable[[], Analyzer],
        folder: Path | None,
        count: int | None,
        log: Callable[[str], None],
    ) -> None:
        """Without a `folder`, the domain is the one that the model chooses."""
        self._open_analyzer, self._count, self._log = open_analyzer, count, log
        before = folder and domain_state(folder)  # so that an edit during loading counts
        self._analyzer = open_analyzer()
        self._folder = self._analyzer.domain.layers[-1].folder
        self._loaded_state = before or domain_state(self._folder)
        self._dispatcher = self._start(self._analyzer)
        self._errors: list[str] = []
        self._reloads = self._pending = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._dispatcher.workers.close()

    async def answer(self, tasks: Sequence[Task]) -> list[bytes]:
        """All by the same rules. Raises a `Refusal` unless every task is answered."""
        work = sum(map(cost, tasks))
        if work > _LARGEST_REQUEST:
            raise Refusal(413, "Too many aspects for one request. Send smaller batches.")
        capacity = _LARGEST_REQUEST + _BACKLOG_PER_WORKER * self._dispatcher.workers.count
        if self._pending + work > capacity - (_KEPT_FOR_SINGLES if len(tasks) > 1 else 0):
            raise overloaded()
        self._pending += work
        try:
            answers = await self._dispatcher.answer(tasks)
        finally:
            self._pending -= work
        for answer in answers:
            if isinstance(answer, Refusal):
                raise answer
        return [answer for answer in answers if isinstance(answer, bytes)]

    def health(self) -> Health:
        domain = self._analyzer.domain
        is_broken = self._dispatcher.is_broken
        return Health(
            status="restarting" if is_broken else "stale" if self._errors else "ok",
            domain=domain.name,
            workers=self._dispatcher.workers.count,
            reloads=self._reloads,
            errors=[without_folders(error, domain) for error in self._errors],
            pending=self._pending,
        )

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        # Told to stop and not cancelled, which would abandon workers that are just starting.
        stop = asyncio.Event()
        watcher = asyncio.create_task(self._watch(stop))
        try:
            yield
        finally:
            stop.set()
            await watcher

    async def _watch(self, stop: asyncio.Event) -> None:
        previous = self._loaded_state
        while not stop.is_set():
            await self._dispatcher.check()
            if self._dispatcher.is_broken:
                await self._restart()
            state = await asyncio.to_thread(domain_state, self._folder)
            # Seen twice, so that files are not read while an editor or a checkout writes them.
            if state != self._loaded_state and state == previous:
                self._loaded_state = state
                await self._reload()
            previous = state
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _POLL_SECONDS)

    async def _reload(self) -> None:
        try:
            analyzer = await asyncio.to_thread(self._open_analyzer)
            dispatcher = await asyncio.to_thread(self._start, analyzer)
        except Exception as error:  # whatever the edit did, the service goes on
            self._errors = str(error).splitlines() or [type(error).__name__]
            self._log("\n".join(["The edit is broken; the last good rules stay.", *self._errors]))
            return
        self._analyzer, self._errors = analyzer, []
        self._reloads += 1
        self._log("Reloaded the rules.")
        await self._switch_to(dispatcher)

    async def _restart(self) -> None:
        self._log("A worker died. Starting new ones.")
        try:
            dispatcher = await asyncio.to_thread(self._start, self._analyzer)
        except Exception as error:
            self._log(f"The workers did not start: {error}")
        else:
            await self._switch_to(dispatcher)

    async def _switch_to(self, dispatcher: Dispatcher) -> None:
        old, self._dispatcher = self._dispatcher, dispatcher
        await old.close()

    def _start(self, analyzer: Analyzer) -> Dispatcher:
        with ExitStack() as unless_ready:
            workers = unless_ready.enter_context(Workers(analyzer, self._count))
            workers.wait_until_ready()
            unless_ready.pop_all()
        return Dispatcher(workers)
