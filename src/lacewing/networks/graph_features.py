"""GDMR-Net's higher-order graph feature extractor (3.2, equations 7 to 11)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_HEADS = 4


class GraphFeatures(nn.Module):
    """Finds a map's most telling patches, lets them inform each other, and spreads that back."""

    def __init__(self, width: int, parts: int) -> None:
        super().__init__()
        self.discriminate = nn.Conv2d(width, parts, 1)
        self.compare = nn.Linear(width, width // 2, bias=False)
        self.convolve = nn.Linear(width, width, bias=False)
        self.attend = nn.Linear(width, _HEADS * width, bias=False)
        self.embed = nn.Linear(width, width)
        self.gate = nn.Linear(width, width)
        self.scale = nn.Parameter(torch.zeros(width, 1, 1))  # The neck starts as it is without it.

    def forward(self, cells: Tensor) -> tuple[Tensor, Tensor]:
        """A map (photos, width, h, w) to the map G, and the nodes' maximum (photos, width)."""
        chances = self.discriminate(cells).sigmoid().flatten(2)  # (photos, parts, cells)
        best, places = chances.max(dim=2, keepdim=True)
        patches = cells.flatten(2).transpose(1, 2)
        nodes = best * patches.gather(1, places.expand(-1, -1, patches.shape[2]))  # Equation 7.
        compared = functional.normalize(self.compare(nodes), dim=2)
        # Equation 8. A negative link could make a degree negative, and its root undefined.
        links = (compared @ compared.transpose(1, 2)).relu() + torch.eye(nodes.shape[1])
        roots = links.sum(dim=2, keepdim=True).rsqrt()
        nodes = functional.leaky_relu(roots * links * roots.transpose(1, 2) @ self.convolve(nodes))
        heads = self.attend(nodes).unflatten(2, (_HEADS, -1)).transpose(1, 2)
        weights = (heads @ heads.transpose(2, 3) / nodes.shape[2] ** 0.5).softmax(dim=3)
        nodes = nodes + self.embed((weights @ heads).mean(dim=1).sigmoid())  # Equations 10 and 11.
        summary = nodes.amax(dim=1)
        gated = nodes * self.gate(summary).sigmoid()[:, None]
        spread = gated.transpose(1, 2) @ chances / nodes.shape[1] ** 0.5
        return self.scale * spread.reshape(cells.shape), summary
