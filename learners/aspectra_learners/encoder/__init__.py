"""A fine-tuned transformer encoder. Only training needs torch."""

import aspectra.onnx_runtime  # noqa: F401  (first, so that its tools start with no telemetry)
