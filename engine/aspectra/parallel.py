"""Work spread over cores, with results in the order of the input."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
_WAITING_PER_CORE = 2  # so that no core idles while the caller takes a result


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    submit: Callable[[Item], Future[Result]], items: Iterable[Item], cores: int
) -> Iterator[Result]:
    """Reads only a few items ahead. If reading fails, the results before that still come."""
    waiting: deque[Future[Result]] = deque()
    unread = iter(items)
    try:
        while True:
            try:
                item = next(unread)
            except Exception as end:
                while waiting:
                    yield waiting.popleft().result()
                if isinstance(end, StopIteration):
                    return
                raise
            waiting.append(submit(item))
            while waiting and (waiting[0].done() or len(waiting) > cores * _WAITING_PER_CORE):
                yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def in_threads(
    work: Callable[[Item], Result], items: Iterable[Item], threads: int | None
) -> Iterator[Result]:
    """None means every core. One item, or one thread, starts none."""
    threads = threads or usable_cores()
    size, items = peek(items, 2 if threads > 1 else 0)
    if size < 2:
        yield from map(work, items)
        return
    with ThreadPoolExecutor(threads) as pool:
        yield from in_order(lambda item: pool.submit(work, item), items, threads)


def peek(items: Iterable[Item], most: int) -> tuple[int, Iterator[Item]]:
    """How many items there are, up to `most`, and all of them. A failure keeps its place."""
    unread, opening = iter(items), deque[Item]()
    failures: list[Exception] = []
    try:
        opening.extend(islice(unread, most))
    except Exception as error:
        failures.append(error)

    def again() -> Iterator[Item]:
        while opening:
            yield opening.popleft()
        if failures:
            raise failures.pop()
        yield from unread

    return len(opening), again()
