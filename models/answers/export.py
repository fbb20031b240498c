"""Turns one fold into an ONNX file. It runs as a process of its own, to keep torch out of the
one that serves: `python -m models.answers.export RUN FOLD DESTINATION`."""

import sys
from pathlib import Path

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from torch.nn import functional
from transformers.models.deberta_v2.modeling_deberta_v2 import (
    DebertaV2Encoder,
    DisentangledSelfAttention,
)

from models.answers.int8 import quantize
from models.answers.network import PairClassifier
from models.answers.run import read_finished_run, weights_file
from models.errors import UserError


class _Scores(nn.Module):
    def __init__(self, network: PairClassifier, names: list[str]) -> None:
        super().__init__()
        self.network, self.names = network, names

    def forward(self, *tokens: Tensor) -> Tensor:
        scores: Tensor = self.network.read(**dict(zip(self.names, tokens, strict=True)))[0]
        return scores


@torch.no_grad()
def export(folder: Path, fold: int, destination: Path) -> None:
    network = PairClassifier(read_finished_run(folder).recipe, torch.float16)
    network.load_trained(weights_file(folder, fold))
    _merge_adapters(network)
    _project_distances(network)
    quantize(network.encoder)
    [(_, tokens)] = network.batches([("The question.", "Yes."), ("The question.", "Not so.")])
    torch.onnx.export(
        _Scores(network, list(tokens)).float().eval(),
        tuple(tokens.values()),
        destination / "model.onnx",
        input_names=list(tokens),
        dynamic_axes={name: list(range(each.dim())) for name, each in tokens.items()},
        dynamo=False,
    )
    network.tokenizer.save(str(destination / "tokenizer.json"))


def _merge_adapters(network: PairClassifier) -> None:
    for name, layer in list(network.named_modules()):
        if isinstance(layer, LoraLayer):
            layer.merge()
            network.set_submodule(name, layer.get_base_layer())


def _project_distances(network: PairClassifier) -> None:
    """DeBERTa projects the same table of distances in every layer of every call. Once will do."""
    for body in network.modules():
        if isinstance(body, DebertaV2Encoder) and body.relative_attention:
            table = body.get_rel_embedding()[None].float()  # type: ignore[no-untyped-call]
            for each in body.modules():
                if isinstance(each, DisentangledSelfAttention) and each.share_att_key:
                    each.share_att_key = False
                    each.add_module("pos_key_proj", _Projected(table, each.key_proj))
                    each.add_module("pos_query_proj", _Projected(table, each.query_proj))


class _Projected(nn.Module):
    def __init__(self, table: Tensor, layer: nn.Linear) -> None:
        super().__init__()
        self.table = nn.Buffer(functional.linear(table, layer.weight.float(), layer.bias.float()))

    def forward(self, _: Tensor) -> Tensor:
        return self.table


if __name__ == "__main__":
    try:
        export(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
    except UserError as error:
        sys.exit(str(error))
