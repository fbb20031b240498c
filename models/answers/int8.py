"""Layers with 8-bit weights, for export to ONNX.

DeBERTa has a few huge activations, which ruin int8 with one scale for a whole tensor, so each small
block has its own. onnxruntime's quantizer does the same, but only after a float export, and that
needs more memory than many laptops have.
"""

from typing import Any

import torch
from torch import Tensor, nn

BLOCK = 64
ZERO = 128
INT8_ARITHMETIC = 4


def quantize(encoder: Any) -> None:
    encoder.set_input_embeddings(_Embedding(encoder.get_input_embeddings()))
    for name in [name for name, each in encoder.named_modules() if isinstance(each, nn.Linear)]:
        layer = encoder.get_submodule(name)
        if layer.in_features % BLOCK == 0:
            encoder.set_submodule(name, _Linear(layer))


def _rounded(weights: Tensor) -> tuple[nn.Buffer, nn.Buffer]:
    """Bytes, and a scale for each run along the last axis."""
    scales = weights.abs().amax(dim=-1, keepdim=True).float().clamp_min(1e-12) / (ZERO - 1)
    return nn.Buffer(weights.div(scales).round_().add_(ZERO).byte()), nn.Buffer(scales)


class _Embedding(nn.Module):
    def __init__(self, layer: nn.Embedding) -> None:
        super().__init__()
        self.weights, self.scales = _rounded(layer.weight)

    def forward(self, ids: Tensor) -> Tensor:
        return (self.weights[ids].float() - ZERO) * self.scales[ids]


class _Linear(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weights, scales = _rounded(layer.weight.reshape(layer.out_features, -1, BLOCK))
        self.scales, self.bias = nn.Buffer(scales[..., 0]), layer.bias
        self.sizes = layer.in_features, layer.out_features

    def forward(self, inputs: Tensor) -> Tensor:
        product: Tensor = _Product.apply(  # type: ignore[no-untyped-call]
            inputs, self.weights, self.scales, *self.sizes
        )
        return product if self.bias is None else product + self.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, inputs: Tensor, weights: Tensor, scales: Tensor, k: int, n: int) -> Tensor:
        return inputs.new_zeros(*inputs.shape[:-1], n)  # tracing needs only the shape

    @staticmethod
    def symbolic(graph: Any, inputs: Any, weights: Any, scales: Any, k: int, n: int) -> Any:
        settings = {"bits_i": 8, "block_size_i": BLOCK, "accuracy_level_i": INT8_ARITHMETIC}
        product = graph.op(
            "com.microsoft::MatMulNBits", inputs, weights, scales, K_i=k, N_i=n, **settings
        )
        return product.setType(inputs.type().with_sizes([*inputs.type().varyingSizes()[:-1], n]))
