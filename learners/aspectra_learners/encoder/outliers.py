"""Tame the few activation channels that are twenty times the rest, before quantising.

Int8 has one scale for a whole tensor, so they would leave the others only a few steps. Moving part
of their size into the weights changes nothing in fp32, and halves the squared error in int8. This
is SmoothQuant (Xiao et al. 2023), for the outliers alone.
"""

from typing import Any

import torch
from torch import Tensor, nn

_USUAL_QUANTILE = 0.98
_SHARE_MOVED = 0.7
_SAMPLES, _SAMPLE_PIECES = 16, 18


class _Scaled(nn.Module):
    def __init__(self, linear: nn.Linear, scales: Tensor) -> None:
        super().__init__()
        linear.weight.mul_(scales)
        self.linear, self.factors = linear, nn.Buffer(1 / scales)

    def forward(self, states: Tensor) -> Tensor:
        scaled: Tensor = self.linear(states * self.factors)
        return scaled


@torch.no_grad()
def smooth_outliers(encoder: Any, frame: list[int]) -> None:
    """In the feed-forward layers. `frame` is the pieces of a sentence that is only a full stop.

    The same channels stand out for any text, so random pieces find them.
    """
    layers = {
        module: name
        for name, module in encoder.named_modules()
        if isinstance(module, nn.Linear) and module.in_features != module.out_features
    }
    peaks: dict[nn.Linear, Tensor] = {}

    def note(layer: nn.Linear, inputs: tuple[Tensor, ...]) -> None:
        peaks[layer] = inputs[0].abs().flatten(0, -2).amax(0).clamp(min=1e-6)

    size, seeded = encoder.config.vocab_size, torch.Generator().manual_seed(0)
    words = torch.randint(size // 30, size // 3, (_SAMPLES, _SAMPLE_PIECES), generator=seeded)
    around = torch.tensor([frame] * _SAMPLES)
    hooks = [layer.register_forward_pre_hook(note) for layer in layers]
    encoder.cpu().eval()(torch.cat([around[:, :1], words, around[:, 1:]], 1))
    for hook in hooks:
        hook.remove()
    for layer, peak in peaks.items():
        scales = (peak / peak.quantile(_USUAL_QUANTILE)).clamp(min=1) ** _SHARE_MOVED
        encoder.set_submodule(layers[layer], _Scaled(layer, scales))
