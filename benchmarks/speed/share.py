"""Where the default pipeline's time goes, on one thread."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from unittest.mock import patch

import aspectra
from aspectra.onnx_runtime import onnxruntime


def measure(texts: Sequence[str]) -> dict[str, float]:
    """Microseconds a sentence for each part. "matrix products" is the limit."""
    analyzer = aspectra.load("restaurant", threads=1)
    analyzer.analyze("Ready.")
    started = perf_counter()
    sentences = sum(len(review.sentences) for review in analyzer.analyze_many(texts))
    whole = (perf_counter() - started) * 1e6
    products = _microseconds_in_products(texts)  # in a run of its own, as profiling slows the rest
    return {"matrix products": products / sentences, "the rest": (whole - products) / sentences}


def _microseconds_in_products(texts: Sequence[str]) -> float:
    sessions: list[Any] = []
    open_session = onnxruntime.InferenceSession

    def profiled(network: object, options: Any, **settings: object) -> object:
        options.enable_profiling = True
        options.profile_file_prefix = f"{folder}/{len(sessions)}"
        sessions.append(open_session(network, options, **settings))
        return sessions[-1]

    with TemporaryDirectory() as folder, patch.object(onnxruntime, "InferenceSession", profiled):
        list(aspectra.load("restaurant", threads=1).analyze_many(texts))
        return sum(
            float(event["dur"])
            for session in sessions
            for event in json.loads(Path(session.end_profiling()).read_bytes())
            if event["name"].endswith("_kernel_time")
            and any(name in event["args"]["op_name"] for name in ("MatMul", "Gemm"))
        )
