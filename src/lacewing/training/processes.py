"""One training on several processes, as torchrun starts them.

All go through the same stages. They share out the views and the parts of each batch, and take the
first one's word for whatever depends on a clock or a disk. Only the first writes. In a lone process
each function here does the obvious thing.
"""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice, zip_longest
from threading import Event
from typing import Any, TypeVar

import torch
from torch import distributed, nn

from lacewing.errors import LacewingError
from lacewing.runtime.devices import AUTO, gpu_number, named
from lacewing.runtime.workers import stream

Value = TypeVar("Value")
_IN_A_ROUND = 8  # Results of each process between two exchanges.
_joined = Event()  # A process group of the calling program's is none of our business.


@contextmanager
def joined() -> Iterator[None]:
    """Meet the other processes, if a launcher started any."""
    if int(os.environ.get("WORLD_SIZE", 1)) == 1 or distributed.is_initialized():
        yield
        return
    both = torch.cuda.is_available() and distributed.is_nccl_available()
    distributed.init_process_group("cpu:gloo,cuda:nccl" if both else "gloo")
    _joined.set()
    try:
        yield
        agreed(None)  # Nobody returns before the model is written.
    finally:
        _joined.clear()
        distributed.destroy_process_group()


def count() -> int:
    """How many there are."""
    return distributed.get_world_size() if _joined.is_set() else 1


def leads() -> bool:
    """Whether this is the first."""
    return _rank() == 0


def own_device(device: str) -> torch.device:
    """Where this process trains a backbone. Several on one machine each take the next GPU."""
    if (number := gpu_number(device)) is None:
        return torch.device("cpu")
    if named(device) == AUTO and not torch.cuda.is_available():
        return torch.device("cpu")
    number += int(os.environ.get("LOCAL_RANK", 0))
    if number >= torch.cuda.device_count():
        raise LacewingError(
            f"PyTorch finds {torch.cuda.device_count()} GPUs, so there is no cuda:{number}. "
            "Install its CUDA build, start fewer processes, or use --device cpu."
        )
    torch.cuda.set_device(number)
    return torch.device("cuda", number)


def own_share(parts: int) -> range:
    """Those of so many parts that fall to this process."""
    return range(_rank(), parts, count())


def agreed(value: Value) -> Value:
    """The first process's value. Every process must make the same calls, in the same order."""
    box = [value]
    if count() > 1:
        distributed.broadcast_object_list(box, src=0, device=torch.device("cpu"))
    return box[0]


def shared_out(
    work: Callable[[int], Value], total: int, workers: int
) -> Generator[Value, None, None]:
    """The results for the numbers up to ``total``, in order, of which each process does some."""
    with closing(stream(work, own_share(total), workers)) as own:
        if count() == 1:
            yield from own
            return
        for _ in range(0, total, _IN_A_ROUND * count()):
            shares: list[Any] = [None] * count()
            distributed.all_gather_object(shares, list(islice(own, _IN_A_ROUND)))
            yield from (x for x in chain(*zip_longest(*shares)) if x is not None)


def add_up(network: nn.Module, loss: float) -> float:
    """Give each process the sum of all their gradients, and of their losses."""
    if count() == 1:
        return loss
    weights = list(network.parameters())
    totals = torch.tensor([loss, *(x.grad is not None for x in weights)], dtype=torch.float64)
    distributed.all_reduce(totals)
    # A weight that no loss reached keeps no gradient, so the optimiser leaves it alone.
    reached = [x for x, reaching in zip(weights, totals[1:].tolist(), strict=True) if reaching]
    for device in dict.fromkeys(x.device for x in reached):
        some = [x for x in reached if x.device == device]
        slopes = [torch.zeros_like(x) if x.grad is None else x.grad for x in some]
        distributed.all_reduce(flat := torch.cat([x.flatten() for x in slopes]))
        for weight, total in zip(some, torch.split(flat, [x.numel() for x in some]), strict=True):
            weight.grad = torch.empty_like(weight).copy_(total.view(weight.shape))
    return totals[0].item()


def align(network: nn.Module) -> None:
    """Copy the first process's weights, and its running statistics, which only it has seen."""
    for tensor in network.state_dict().values() if count() > 1 else ():
        distributed.broadcast(whole := tensor.contiguous(), src=0)
        tensor.copy_(whole)


def _rank() -> int:
    return distributed.get_rank() if _joined.is_set() else 0
