"""A fold's state in training, in safetensors, since resuming must not load a pickle."""

from collections import defaultdict
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.optim import Optimizer

from models.answers.run import Fold


def save_checkpoint(path: Path, optimizer: Optimizer, fold: Fold) -> None:
    tensors = {
        f"{place} {name}": tensor
        for place, parameter in enumerate(optimizer.param_groups[0]["params"])
        for name, tensor in {"weight": parameter.detach(), **optimizer.state[parameter]}.items()
    }
    save_file(tensors, path, metadata={"fold": fold.model_dump_json()})


def load_checkpoint(path: Path, optimizer: Optimizer) -> Fold:
    """Restores the trained weights and the optimizer's moments."""
    state: dict[int, dict[str, Tensor]] = defaultdict(dict)
    for key, tensor in load_file(path).items():
        number, name = key.split()
        state[int(number)][name] = tensor
    for place, parameter in enumerate(optimizer.param_groups[0]["params"]):
        parameter.data.copy_(state[place].pop("weight"))
    optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    with safe_open(path, "pt") as file:
        return Fold.model_validate_json(file.metadata()["fold"])
