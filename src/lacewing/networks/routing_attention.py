"""BRGAtt: bi-level routing attention, local context and a ghost convolution (GDMR-Net, 3.3)."""

import torch
from torch import Tensor, nn

from lacewing.networks.blocks import convolution

REGION = 4  # Cells along a region's side, so that the cost grows only with the map's area.
_ROUTES = 4


class RoutingAttention(nn.Module):
    """Each region attends to the cells of the few regions most like it (equations 12 to 16)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = nn.Conv2d(width, 3 * width, 1)
        self.local = nn.Conv2d(width, width, 5, padding=2, groups=width)
        self.primary = convolution(width, width // 2)
        self.ghost = nn.Conv2d(width // 2, width // 2, 3, padding=1, groups=width // 2)
        self.scale = nn.Parameter(torch.full((width, 1, 1), 0.1))

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        """Routed attention over tensors of shape (photos, regions, cells, width)."""
        affinity = queries.mean(dim=2) @ keys.mean(dim=2).transpose(1, 2)
        routes = affinity.topk(min(_ROUTES, keys.shape[1]), dim=2).indices
        routes = routes + keys.shape[1] * torch.arange(len(keys))[:, None, None]
        keys, values = (
            x.flatten(0, 1).index_select(0, routes.flatten()).reshape(*x.shape[:2], -1, x.shape[3])
            for x in (keys, values)
        )
        weights = (queries @ keys.transpose(2, 3) / queries.shape[3] ** 0.5).softmax(dim=3)
        return torch.matmul(weights, values)

    def forward(self, cells: Tensor) -> Tensor:
        """A square map (photos, width, side, side), whose side is a multiple of REGION."""
        photos, width, side, _ = cells.shape
        count, projected = side // REGION, self.project(cells)
        regions = projected.permute(0, 2, 3, 1).reshape(photos, count, REGION, count, REGION, -1)
        regions = regions.transpose(2, 3).reshape(photos, count**2, REGION**2, -1)
        attended = self.attend(*regions.chunk(3, dim=3))
        attended = attended.reshape(photos, count, count, REGION, REGION, width).transpose(2, 3)
        attended = attended.reshape(photos, side, side, width).permute(0, 3, 1, 2)
        primary = self.primary(attended + self.local(projected[:, 2 * width :]))
        return cells + self.scale * torch.cat([primary, self.ghost(primary)], dim=1)
