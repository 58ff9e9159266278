"""How every shipped network runs: each call on one core."""

from pathlib import Path
from typing import Any

from aspectra.onnx_runtime import onnxruntime


def open_session(network: Path | bytes) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])
