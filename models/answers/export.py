"""Turns one fold into an ONNX file. It runs as a process of its own, to keep torch out of the
one that serves: `python -m models.answers.export RUN FOLD DESTINATION`."""

import sys
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from models.answers.network import PairClassifier
from models.answers.run import read_finished_run, weights_file
from models.errors import UserError

INT8_ARITHMETIC = 4


class _Scores(nn.Module):
    def __init__(self, network: PairClassifier, names: list[str]) -> None:
        super().__init__()
        self.network, self.names = network, names

    def forward(self, *tokens: Tensor) -> Tensor:
        scores: Tensor = self.network(**dict(zip(self.names, tokens, strict=True)))[0]
        return scores


def export(folder: Path, fold: int, destination: Path) -> None:
    network = PairClassifier(read_finished_run(folder).recipe)
    network.load_trained(weights_file(folder, fold))
    for layer in network.modules():
        if isinstance(layer, LoraLayer):
            layer.merge()
    tokens = network.tokenize([("The question.", "The answer.")])
    model = destination / "model.onnx"
    torch.onnx.export(
        _Scores(network, list(tokens)).eval(),
        tuple(tokens.values()),
        model,
        input_names=list(tokens),
        dynamic_axes={name: {0: "pairs", 1: "tokens"} for name in tokens},
        dynamo=False,
    )
    tokenizer = network.tokenizer.backend_tokenizer
    tokenizer.enable_truncation(network.tokenizer.model_max_length, direction="left")
    tokenizer.no_padding()
    tokenizer.save(str(destination / "tokenizer.json"))
    del network
    _quantize(model)


def _quantize(model: Path) -> None:
    """DeBERTa has a few huge activations, which ruin int8 with one scale for a whole tensor.
    A scale for each small block keeps its scores."""
    quantize_dynamic(model, model, op_types_to_quantize=["Gather"])
    quantizer = MatMulNBitsQuantizer(
        onnx.load(model), bits=8, block_size=64, is_symmetric=True, accuracy_level=INT8_ARITHMETIC
    )
    quantizer.process()
    onnx.save(quantizer.model.model, model)


if __name__ == "__main__":
    try:
        export(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
    except UserError as error:
        sys.exit(str(error))
