"""RoI-aligned cells of the cached map, and knowledge attention on them (tree-guided, 3.3.1)."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import roi_align

from lacewing.knowledge.surroundings import LEVELS
from lacewing.networks.knowledge_attention import KnowledgeAttention

BINS = 3  # A side.


def aligned_cells(cells: Tensor, boxes: Tensor, grid: int) -> Tensor:
    """Cells (grid * grid, width) and boxes (n, 4) in fractions, to (n, BINS * BINS * width)."""
    level = cells.T.reshape(1, -1, grid, grid)
    places = functional.pad(boxes * grid, (1, 0))
    bins: Tensor = roi_align(level, places, BINS, sampling_ratio=2, aligned=True)
    return bins.flatten(2).transpose(1, 2).flatten(1)


class RegionCells(nn.Module):
    """Each cell attends to the graph level by level, and the telling ones are pooled."""

    def __init__(self, layer_width: int, width: int, informed: bool) -> None:
        super().__init__()
        self.enter = nn.Linear(layer_width, width)
        self.places = nn.Parameter(0.02 * torch.randn(BINS**2, width))
        self.levels = nn.ModuleList(KnowledgeAttention(width) for _ in range(LEVELS * informed))
        self.telling, self.out = nn.Linear(width, 1), nn.Linear(width, width)

    def forward(self, aligned: Tensor, subgraphs: Tensor | None) -> Tensor:
        """From ``aligned_cells`` to (n, width)."""
        cells = self.enter(torch.unflatten(aligned, 1, (BINS**2, -1))) + self.places
        for level, attend in enumerate(self.levels):
            assert subgraphs is not None
            cells = attend(cells, subgraphs[level])
        cells = functional.gelu(cells)
        pooled: Tensor = self.out((self.telling(cells).softmax(dim=1) * cells).sum(dim=1))
        return pooled
