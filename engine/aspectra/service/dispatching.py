"""Share one set of workers fairly among the requests that wait for it."""

import asyncio
from collections import deque
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from typing import NamedTuple

from aspectra.analysis.workers import Workers
from aspectra.service.refusals import Refusal, internal_fault
from aspectra.service.tasks import Answer, Task, answer_all, cost

# Enough for the models to work at their batch speed, and little enough to keep a wait short.
_GROUP_CHARACTERS = 8_000


class _Waiting(NamedTuple):
    task: Task
    answer: asyncio.Future[Answer]


class Dispatcher:
    """A free worker gets a group of tasks, taken from each waiting request in turn.

    So single reviews are analysed together, a batch spreads over all workers, and a review that
    comes after a big batch goes into the very next group.
    """

    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self.is_broken = False
        self._requests: deque[deque[_Waiting]] = deque()
        self._waiting_characters = 0
        self._running: set[asyncio.Task[None]] = set()

    async def answer(self, tasks: Sequence[Task]) -> list[Answer]:
        loop = asyncio.get_running_loop()
        request = [_Waiting(task, loop.create_future()) for task in tasks]
        if request:
            self._requests.append(deque(request))
            self._waiting_characters += sum(map(cost, tasks))
            self._fill_workers()
        return [await waiting.answer for waiting in request]

    async def check(self) -> None:
        """Finds a worker that died while idle, before a request does."""
        if not self._running:
            await self._answers([])

    async def close(self) -> None:
        while self._running:
            await asyncio.wait(self._running)
        await asyncio.to_thread(self.workers.close)

    def _fill_workers(self) -> None:
        while self._requests and (free := self.workers.count - len(self._running)):
            group = self._take(min(_GROUP_CHARACTERS, self._waiting_characters / free))
            self._running.add(asyncio.create_task(self._run(group)))

    def _take(self, characters: float) -> list[_Waiting]:
        group = []
        while self._requests and characters > 0:
            request = self._requests.popleft()
            group.append(request.popleft())
            if request:
                self._requests.append(request)
            characters -= cost(group[-1].task)
            self._waiting_characters -= cost(group[-1].task)
        return group

    async def _run(self, group: list[_Waiting]) -> None:
        answers = await self._answers([waiting.task for waiting in group])
        self._running -= {asyncio.current_task()}
        self._fill_workers()
        for waiting, answer in zip(group, answers, strict=True):
            if not waiting.answer.cancelled():
                waiting.answer.set_result(answer)

    async def _answers(self, tasks: list[Task]) -> list[Answer]:
        try:
            return await asyncio.wrap_future(self.workers.submit(answer_all, tasks))
        except BrokenExecutor:
            # Not tried again here: if a review killed the worker, it would kill the next one too.
            self.is_broken = True
            return [Refusal(503, "The workers are restarting. Try again in a moment.")] * len(tasks)
        except Exception as error:
            return [internal_fault(error)] * len(tasks)
