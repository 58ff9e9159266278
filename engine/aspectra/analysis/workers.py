"""Processes that each hold a copy of an analyzer. Unlike threads, they scale to any cores."""

import gc
import os
import pickle
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from multiprocessing.synchronize import Barrier
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any, Self, TypeVar

from aspectra.analysis.analyzer import Analyzer
from aspectra.analysis.texts import Text, as_reviews
from aspectra.errors import SetupError
from aspectra.parallel import in_order, peek, usable_cores
from aspectra.parsing import batches
from aspectra.reviews import Review

Result = TypeVar("Result")
_BATCHES_WORTH_STARTING = 30  # threads finish fewer before processes would pay for their start
_held: dict[str, Any] = {}  # in a worker: its analyzer, or why it has none


class Workers:
    """`count` processes, by default one for each core. They start when they are first needed."""

    def __init__(self, analyzer: Analyzer, count: int | None = None) -> None:
        if count is not None and (not isinstance(count, int) or count < 1):
            raise SetupError(f"The count of workers must be 1 or more, not {count!r}.")
        self.count = count or usable_cores()
        self._analyzer = analyzer
        self._pool: ProcessPoolExecutor | None = None
        self._starting: list[Future[None]] = []
        self._lock = Lock()
        self._resources = ExitStack()

    def analyze_many(
        self, texts: Iterable[Text], *, given_aspects: bool = False
    ) -> Iterator[Review]:
        """As `Analyzer.analyze_many`. A small input starts no process."""
        return self.map(partial(Analyzer.analyze_batch, given_aspects=given_aspects), texts)

    def map(
        self, work: Callable[[Analyzer, list[Review]], list[Result]], texts: Iterable[Text]
    ) -> Iterator[Result]:
        """What `work` makes of each batch, in order."""
        wanted = _BATCHES_WORTH_STARTING if self.count > 1 and not self._pool else 0
        size, unread = peek(batches(as_reviews(texts)), wanted)
        if not self._pool and (self.count == 1 or size < wanted):
            yield from replace(self._analyzer, threads=self.count).map(work, unread)
            return
        try:
            for results in in_order(partial(self.submit, work), unread, self.count):
                yield from results
        except BrokenExecutor:
            raise SetupError(
                "A worker process died. If memory ran out, use fewer. A script that starts "
                'workers must do so under `if __name__ == "__main__":`.'
            ) from None

    def submit(self, work: Callable[..., Result], *arguments: object) -> Future[Result]:
        """Call `work(analyzer, *arguments)` in a worker. It must be a module-level function."""
        return self._started().submit(_call, work, *arguments)

    def wait_until_ready(self) -> None:
        self._started()
        for future in self._starting:
            future.result()

    def close(self) -> None:
        """Waits for what was submitted."""
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _started(self) -> ProcessPoolExecutor:
        with self._lock:
            if self._pool is None:
                # Through a file, since a pipe would make each worker wait for the one before.
                copy = Path(self._resources.enter_context(TemporaryDirectory()), "analyzer")
                copy.write_bytes(pickle.dumps(replace(self._analyzer, threads=1)))
                context = _Context()
                arguments = (copy, context.Barrier(self.count))
                pool = ProcessPoolExecutor(self.count, context, _start, arguments)
                self._resources.enter_context(pool)
                self._starting = [pool.submit(_warm_up) for _ in range(self.count)]
                self._pool = pool
            return self._pool


class _Process(SpawnProcess):
    def terminate(self) -> None:
        self.kill()  # a worker ignores the polite signal


class _Context(SpawnContext):
    """Not fork, which is unsafe in a program that has threads."""

    Process = _Process


def _start(copy: Path, barrier: Barrier) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # the parent decides how the work ends
        signal.signal(number, signal.SIG_IGN)
    Thread(target=_end_with_parent, args=(copy.parent,), daemon=True).start()
    os.environ |= dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    gc.set_threshold(50_000)  # a batch holds many small objects and makes few cycles
    _held["barrier"] = barrier
    try:
        _held["analyzer"] = pickle.loads(copy.read_bytes())
    except Exception as error:  # raised here, it would be logged and lost
        _held["error"] = error
    gc.freeze()


def _end_with_parent(folder: Path) -> None:
    if parent := parent_process():
        parent.join()
        rmtree(folder, ignore_errors=True)
        os._exit(1)


def _warm_up() -> None:
    """Holds this worker until all are warm, so that each takes one such call."""
    try:
        _call(Analyzer.analyze, "Ready.")
    finally:
        _held["barrier"].wait()


def _call(work: Callable[..., Result], *arguments: object) -> Result:
    if "error" in _held:
        raise _held["error"]
    return work(_held["analyzer"], *arguments)
