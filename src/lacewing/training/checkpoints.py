"""A network, its optimiser and its losses so far, in one safetensors file."""

from collections import defaultdict
from pathlib import Path

import torch
from safetensors.torch import load, save
from torch import Tensor, nn
from torch.optim import Optimizer

from lacewing.staging import staged_file
from lacewing.training.processes import leads


def save_checkpoint(
    path: Path, network: nn.Module, optimiser: Optimizer, losses: list[float]
) -> None:
    """Write the state after ``len(losses)`` steps."""
    if not leads():
        return
    tensors = {f"network/{name}": value for name, value in network.state_dict().items()}
    for index, state in optimiser.state_dict()["state"].items():
        tensors |= {f"{index}/{name}": value for name, value in state.items()}
    tensors["losses"] = torch.tensor(losses)
    with staged_file(path) as partial:
        partial.write_bytes(save({name: value.contiguous() for name, value in tensors.items()}))


def restore_checkpoint(path: Path, network: nn.Module, optimiser: Optimizer) -> list[float]:
    """Restore the state if any was saved, and return the loss of each step done."""
    if not path.exists():
        return []
    tensors = load(path.read_bytes())
    losses: list[float] = tensors.pop("losses").tolist()
    groups: dict[str, dict[str, Tensor]] = defaultdict(dict)
    for key, value in tensors.items():
        owner, name = key.split("/")
        groups[owner][name] = value.clone()
    network.load_state_dict(groups.pop("network"))
    state = {int(index): values for index, values in groups.items()}
    optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
    return losses
