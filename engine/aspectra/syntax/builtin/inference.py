"""How every shipped network runs: on one core, and many inputs a call.

The graph loops over the inputs itself. Unlike a padded batch, that keeps each result free of its
neighbours, since dynamic int8 scales by the whole tensor. Unlike a loop in Python, it leaves the
interpreter to other threads until all are done.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from aspectra.onnx_runtime import onnxruntime

Inputs = Mapping[str, NDArray[Any]]
Outputs = tuple[NDArray[Any], ...]
_INPUTS_PER_CALL = 128


class Network:
    def __init__(self, source: Path | bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            source,
            options,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # eight times slower than its two parts
        )
        inputs = self._session.get_inputs()
        if not all(wanted.type.startswith("seq") for wanted in inputs):
            raise ValueError("its network does not take lists of inputs")
        self._names = [wanted.name for wanted in inputs]

    def run(self, inputs: Iterable[Inputs]) -> Iterator[Outputs]:
        """Inputs that the network does not take are ignored."""
        unread = iter(inputs)
        while some := list(islice(unread, _INPUTS_PER_CALL)):
            feed = {name: [one[name] for one in some] for name in self._names}
            yield from zip(*self._session.run(None, feed), strict=True)
