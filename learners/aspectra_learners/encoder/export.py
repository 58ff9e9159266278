"""From a trained network to a fused int8 ONNX file that runs without torch."""

import logging
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from torch import Tensor, nn

_LARGE_TABLE = 1_000  # rows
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


class _Int8Embedding(nn.Module):
    """Each row has its own scale. With the quantiser's one for all, most would be very coarse."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.scales = nn.Buffer(table.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127)
        self.rows = nn.Buffer((table / self.scales).round().to(torch.int8))

    def forward(self, pieces: Tensor) -> Tensor:
        return self.rows[pieces].float() * self.scales[pieces]


def export_int8(
    network: nn.Module,
    samples: Mapping[str, Tensor],
    outputs: Sequence[str],
    path: Path,
    exact_path: Path | None = None,
) -> None:
    """For `inference.Network`. Each input is a batch of one sequence, or a list, of any length.

    The network is changed, and cannot be trained or run in torch afterwards.
    """
    for name, module in list(network.named_modules()):
        if type(module).__name__ in _PLAIN_ATTENTION:
            network.set_submodule(name, _ExportedAttention(module))
        elif isinstance(module, nn.Embedding) and module.num_embeddings > _LARGE_TABLE:
            network.set_submodule(name, _Int8Embedding(module.weight.detach()))
    fusions = FusionOptions("bert")
    fusions.enable_embed_layer_norm = False  # it takes no int8 table
    fusions.enable_skip_layer_norm = False  # slower than its parts
    with (
        _without_logging(),
        TemporaryDirectory() as folder,
        warnings.catch_warnings(action="ignore"),
    ):
        exact, small = str(Path(folder, "exact.onnx")), Path(folder, "small.onnx")
        torch.onnx.export(
            network.cpu().eval(),
            tuple(samples.values()),
            exact,
            input_names=list(samples),
            output_names=list(outputs),
            dynamic_axes={
                name: {min(sample.dim() - 1, 1): name} for name, sample in samples.items()
            },
            opset_version=17,
            dynamo=False,
        )
        optimize_model(exact, opt_level=0, optimization_options=fusions).save_model_to_file(exact)
        quantize_dynamic(
            exact,
            small,
            op_types_to_quantize=["MatMul", "Attention"],
            per_channel=True,
            reduce_range=True,  # 8-bit weights overflow on CPUs without VNNI
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
        onnx.save(_looped(onnx.load(small)), path)
        if exact_path:
            onnx.save(_looped(onnx.load(exact)), exact_path)


def _looped(model: onnx.ModelProto) -> onnx.ModelProto:
    """A model that takes a list for each input, and runs the given one on each item in turn."""
    body = onnx.compose.add_prefix_graph(model.graph, "each/")
    weights = list(body.initializer)
    del body.initializer[:]  # outside the loop, they are not copied as the model loads
    inputs, outputs = (
        [
            onnx.helper.make_tensor_sequence_value_info(v.name, v.type.tensor_type.elem_type, None)
            for v in values
        ]
        for values in (model.graph.input, model.graph.output)
    )
    taken, given = ([value.name for value in values] for values in (inputs, outputs))
    loop = onnx.helper.make_node("SequenceMap", taken, given, body=body)
    graph = onnx.helper.make_graph([loop], "looped", inputs, outputs, weights)
    return onnx.helper.make_model(
        graph, opset_imports=model.opset_import, ir_version=model.ir_version
    )


@contextmanager
def _without_logging() -> Iterator[None]:
    disabled, handlers = logging.root.manager.disable, list(logging.root.handlers)
    logging.disable(max(disabled, logging.WARNING))
    try:
        yield
    finally:
        logging.disable(disabled)
        logging.root.handlers[:] = handlers  # the quantiser's logging.info() adds one
