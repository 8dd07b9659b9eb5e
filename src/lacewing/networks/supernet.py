"""Every architecture at once (DARTS): each edge is a weighted sum of all the operations."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from lacewing.networks import cells
from lacewing.networks.cells import EDGES, HALVING, NODES, OPERATIONS, POINTWISE, activated, normed

_SKIP_DROPOUT = 0.3  # Skips learn fastest, and would otherwise take over.


class MixedCell(nn.Module):
    """The relaxed form of ``cells.Cell``."""

    def __init__(self, width: int) -> None:
        super().__init__()
        inner = width // 2
        self.enter = activated(POINTWISE, width, inner, searching=True)
        self.leave = normed([POINTWISE], NODES * inner, width, searching=True)
        self.edges = nn.ModuleList(
            nn.ModuleList(
                normed(layers, inner, inner, searching=True)
                if layers
                else nn.Dropout2d(_SKIP_DROPOUT)
                for layers in OPERATIONS.values()
            )
            for _ in EDGES
        )
        self.activations = nn.ModuleList(kind() for kind in cells.ACTIVATIONS.values())

    def forward(self, given: Tensor, operations: Tensor, activations: Tensor) -> Tensor:
        """What it adds to the map, by shares (photos, edges, operations) and (photos, 2)."""
        nodes = [self.enter(given)]
        for node in range(1, NODES + 1):
            total = sum(
                _mixed(self.edges[edge], nodes[source], operations[:, edge])
                for edge, (source, target) in enumerate(EDGES)
                if target == node
            )
            nodes.append(_mixed(self.activations, torch.as_tensor(total), activations))
        return torch.as_tensor(self.leave(torch.cat(nodes[1:], dim=1)))


def _mixed(choices: nn.Module, given: Tensor, shares: Tensor) -> Tensor:
    each = zip(choices.children(), shares.T, strict=False)  # A last share goes to no edge at all.
    return torch.as_tensor(sum(run(given) * share[:, None, None, None] for run, share in each))


class Supernet(nn.Module):
    """Each photo has its own shares and depth, which are those of its route."""

    def __init__(self, depth: int) -> None:
        super().__init__()
        self.stem, widths = cells.stem(searching=True), (cells.STEM[-1], *cells.WIDTHS)
        self.halve = nn.ModuleList(activated(HALVING, *x, searching=True) for x in pairwise(widths))
        self.stages = nn.ModuleList(
            nn.ModuleList(MixedCell(width) for _ in range(count))
            for count, width in zip(cells.cells_by_stage(depth), cells.WIDTHS, strict=True)
        )
        self.leave = normed([POINTWISE], widths[-1], cells.MAP_WIDTH, searching=True)

    def forward(
        self, photos: Tensor, operations: Tensor, activations: Tensor, counts: Tensor
    ) -> Tensor:
        """A map at a stride of 16. The last three have a stage on their second axis."""
        flowing = self.stem(photos)
        for stage, (halve, own) in enumerate(zip(self.halve, self.stages, strict=True)):
            flowing = halve(flowing)
            for place, cell in enumerate(own.children()):
                used = (counts[:, stage] > place)[:, None, None, None]
                flowing = flowing + used * cell(
                    flowing, operations[:, stage], activations[:, stage]
                )
        return torch.as_tensor(self.leave(flowing))
