"""Seeded minibatch gradient descent."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import TypeVar

import torch
from torch import Tensor, nn

from aspectra.learning.contract import Context
from aspectra_learners.recurrent.inputs import Tokens

_MAX_GRADIENT_NORM = 5.0
_SETTINGS = RLock()  # torch has one set for the whole process
_Item = TypeVar("_Item")


@contextmanager
def predicting() -> Iterator[None]:
    """On one thread, so that results are the same on any number of cores."""
    with _on_threads(1), torch.inference_mode():
        yield


@contextmanager
def torch_set_for(context: Context) -> Iterator[None]:
    """Seeded, on the context's threads. The caller's own settings come back afterwards."""
    with _on_threads(context.threads), torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(context.seed)
        yield


@contextmanager
def _on_threads(count: int | None) -> Iterator[None]:
    with _SETTINGS:
        earlier = torch.get_num_threads()
        torch.set_num_threads(count or earlier)
        try:
            yield
        finally:
            torch.set_num_threads(earlier)


def batches(sentences: Sequence[Tokens], chosen: Iterable[int], size: int) -> list[list[int]]:
    """Shuffled, each of one sentence length: without padding torch runs its fastest kernels."""
    by_length: dict[int, list[int]] = {}
    for index in _shuffled(list(chosen)):
        by_length.setdefault(len(sentences[index].words), []).append(index)
    groups = by_length.values()
    return _shuffled([same[at : at + size] for same in groups for at in range(0, len(same), size)])


def descend(
    network: nn.Module,
    optimizer: torch.optim.Optimizer,
    epoch: Iterable[list[int]],
    loss: Callable[[list[int]], Tensor],
) -> None:
    """One step for each batch. It leaves the network ready to predict."""
    network.train()
    for batch in epoch:
        optimizer.zero_grad()
        torch.autograd.backward(loss(batch))
        nn.utils.clip_grad_norm_(network.parameters(), _MAX_GRADIENT_NORM, foreach=True)
        optimizer.step()
    network.eval()


def _shuffled(items: list[_Item]) -> list[_Item]:
    return [items[index] for index in torch.randperm(len(items)).tolist()]
