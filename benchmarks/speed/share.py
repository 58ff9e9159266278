"""Where the default pipeline's time goes, on one thread.

An encoder's matrix products are its fused operations as onnxruntime runs them, so they include
their own quantising and attention's softmax.
"""

import gc
import json
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from unittest.mock import patch

import aspectra
from aspectra.onnx_runtime import onnxruntime

_PROFILED_REVIEWS = 100  # the profiler keeps a million events at most


def measure(texts: Sequence[str]) -> dict[str, float]:
    """Microseconds a sentence for each part. "matrix products" is the limit."""
    whole, networks = _microseconds_a_sentence(texts)
    products = networks * _share_of_products(texts[:_PROFILED_REVIEWS])
    return {
        "matrix products": products,
        "the networks' other operations": networks - products,
        "Python: words, trees, rules, features and decoding": whole - networks,
    }


def _microseconds_a_sentence(texts: Sequence[str]) -> tuple[float, float]:
    """In all, and inside the networks."""
    analyzer = aspectra.load("restaurant", threads=1)
    analyzer.analyze("Ready.")
    gc.freeze()
    gc.set_threshold(50_000)  # as in a worker process
    run, calls = onnxruntime.InferenceSession.run, []

    def timed(*arguments: object) -> object:
        started = perf_counter()
        outputs = run(*arguments)
        calls.append(perf_counter() - started)
        return outputs

    with patch.object(onnxruntime.InferenceSession, "run", timed):
        started = perf_counter()
        sentences = sum(len(review.sentences) for review in analyzer.analyze_many(texts))
        whole = perf_counter() - started
    return whole * 1e6 / sentences, sum(calls) * 1e6 / sentences


def _share_of_products(texts: Sequence[str]) -> float:
    """Of the time inside the networks. In a run of its own, as profiling slows it."""
    operations = [
        (event["name"], event["args"]["op_name"], event["dur"])
        for event in _profile(texts)
        if event["name"].endswith("_kernel_time") and event["args"]["op_name"] != "Loop"
    ]
    # Reading a shape takes no time, so what the profiler reports for it is its own cost.
    overhead = median(time for _, kind, time in operations if kind == "Shape")
    products = whole = 0.0
    for name, kind, time in operations:
        whole += time - overhead
        if "/layer." in name and ("MatMul" in kind or "Attention" in kind):
            products += time - overhead
    return products / whole


def _profile(texts: Sequence[str]) -> list[dict[str, Any]]:
    sessions: list[Any] = []
    open_session = onnxruntime.InferenceSession

    def profiled(network: object, options: Any, **settings: object) -> object:
        options.enable_profiling = True
        options.profile_file_prefix = f"{folder}/{len(sessions)}"
        sessions.append(open_session(network, options, **settings))
        return sessions[-1]

    with TemporaryDirectory() as folder, patch.object(onnxruntime, "InferenceSession", profiled):
        list(aspectra.load("restaurant", threads=1).analyze_many(texts))
        files = [Path(session.end_profiling()) for session in sessions]
        return [event for file in files for event in json.loads(file.read_bytes())]
