"""From a trained network to a fused int8 ONNX file that runs without torch."""

import logging
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from torch import Tensor, nn

_PLAIN_ATTENTION = ("BertSelfAttention", "ElectraSelfAttention", "RobertaSelfAttention")


class _FusedAttention(torch.autograd.Function):
    """Exports as onnxruntime's one-node attention, which its optimiser fails to spot here."""

    @staticmethod
    def forward(context: object, states: Tensor, *_: object) -> Tensor:
        return states.clone()  # tracing needs only the shape

    @staticmethod
    def symbolic(graph: Any, states: Any, weight: Any, bias: Any, heads: int) -> Any:
        node = graph.op("com.microsoft::Attention", states, weight, bias, num_heads_i=heads)
        return node.setType(states.type())


class _ExportedAttention(nn.Module):
    def __init__(self, attention: Any) -> None:
        super().__init__()
        parts = (attention.query, attention.key, attention.value)
        self.weight = nn.Parameter(torch.cat([part.weight for part in parts]).T.contiguous())
        self.bias = nn.Parameter(torch.cat([part.bias for part in parts]))
        self.heads = attention.num_attention_heads

    def forward(self, states: Tensor, *_: object, **__: object) -> tuple[Tensor, None]:
        return _FusedAttention.apply(states, self.weight, self.bias, self.heads), None  # type: ignore[no-untyped-call]


def export_int8(
    network: nn.Module,
    inputs: Mapping[str, tuple[Tensor, str]],
    outputs: Sequence[str],
    path: Path,
    exact_path: Path | None = None,
) -> None:
    """For one unpadded sequence a call. Each input has a sample and a name for its axis 1.

    The network is changed, and cannot be trained or run in torch afterwards.
    """
    for name, module in list(network.named_modules()):
        if type(module).__name__ in _PLAIN_ATTENTION:
            network.set_submodule(name, _ExportedAttention(module))
    fusions = FusionOptions("bert")
    fusions.enable_embed_layer_norm = False  # a fused embedding would stay in fp32
    disabled, handlers = logging.root.manager.disable, list(logging.root.handlers)
    logging.disable(max(disabled, logging.WARNING))
    try:
        with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
            exact = str(exact_path or Path(folder) / "exact.onnx")
            torch.onnx.export(
                network.cpu().eval(),
                tuple(sample for sample, _ in inputs.values()),
                exact,
                input_names=list(inputs),
                output_names=list(outputs),
                dynamic_axes={name: {1: axis} for name, (_, axis) in inputs.items()},
                opset_version=17,
                dynamo=False,
            )
            optimize_model(exact, opt_level=0, optimization_options=fusions).save_model_to_file(
                exact
            )
            quantize_dynamic(
                exact,
                path,
                op_types_to_quantize=["MatMul", "Attention", "Gather"],
                per_channel=True,
                reduce_range=True,  # 8-bit weights overflow on CPUs without VNNI
                extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
            )
    finally:
        logging.disable(disabled)
        logging.root.handlers[:] = handlers  # the quantiser's logging.info() adds one
