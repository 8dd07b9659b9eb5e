"""The naming head: an embedding for any region. It holds no classes."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks.details import Details
from lacewing.networks.locator import cell_centres
from lacewing.networks.region_cells import BINS, RegionCells, aligned_cells

_LEARNED_SHARE = 0.5  # The length of the learned part of a unit embedding.
_GENERIC_SHARE = (1 - _LEARNED_SHARE**2) ** 0.5


class Namer(nn.Module):
    """An embedding has a unit core of two parts, and then its details.

    The learned part separates the training classes. The generic part is the backbone's own view of
    the region, whitened. Training cannot collapse it, so it still shows when a thing is new, and
    serves classes that are added later. If ``aligned``, the learned part also reads RoI-aligned
    cells of the last layer, which if ``informed`` attend to each level of the knowledge graph.
    """

    centres: Tensor
    average: Tensor
    spread: Tensor
    whitening: Tensor

    def __init__(
        self,
        token_width: int,
        layer_width: int,
        grid: int,
        width: int,
        *,
        aligned: bool = False,
        informed: bool = False,
    ) -> None:
        super().__init__()
        self.grid, self.layer_width, self.width = grid, layer_width, width
        self.core_width = width + layer_width
        pooled = 2 * token_width + layer_width
        self.project = nn.Linear(pooled, width)
        self.cells = RegionCells(layer_width, width, informed) if aligned or informed else None
        self.details = Details(token_width, layer_width)
        pooled += BINS**2 * layer_width if self.cells else 0
        self.register_buffer("centres", cell_centres(grid), persistent=False)
        self.register_buffer("average", torch.zeros(pooled))
        self.register_buffer("spread", torch.ones(pooled))
        self.register_buffer("whitening", torch.eye(layer_width))

    def pool(self, tokens: Tensor, boxes: Tensor) -> Tensor:
        """All that the namer reads of each box: any RoI-aligned cells, then the ``summary``."""
        summary = self.summary(tokens, boxes)
        if not self.cells:
            return summary
        cells = aligned_cells(tokens[1:, -self.layer_width :], boxes, self.grid)
        return torch.cat([cells, summary], dim=1)

    def summary(self, tokens: Tensor, boxes: Tensor) -> Tensor:
        """Tokens (1 + cells, layers * width) and boxes (n, 4) to a fixed summary of each box.

        It is the last class token, then the deviation and the mean of the cells under a Gaussian
        window. The deviation keeps a few spots from vanishing in the mean of a green leaf.
        """
        middle = (boxes[:, None, :2] + boxes[:, None, 2:]) / 2
        reach = ((boxes[:, None, 2:] - boxes[:, None, :2]) / 4).clamp(min=0.3 / self.grid)
        window = (-0.5 * ((self.centres - middle) / reach).square().sum(dim=2)).softmax(dim=1)
        cells = tokens[1:]
        mean = window @ cells
        deviation = ((window @ (cells * cells) - mean * mean).clamp(min=0) + 1e-3).sqrt()
        context = tokens[:1, -self.layer_width :].expand(boxes.shape[0], -1)
        return torch.cat([context, deviation, mean], dim=1)

    def standardise(self, pooled: Tensor) -> Tensor:
        """Zero mean and unit spread, over the training regions."""
        return (pooled - self.average) / self.spread

    def generic(self, pooled: Tensor) -> Tensor:
        """The last layer's mean over the region, at unit length."""
        return functional.normalize(pooled[:, -self.layer_width :])

    def whitened(self, pooled: Tensor) -> Tensor:
        """An embedding's generic part."""
        return functional.normalize(self.generic(pooled) @ self.whitening).mul(_GENERIC_SHARE)

    def learn(self, standard: Tensor, subgraphs: Tensor | None) -> Tensor:
        """The direction of an embedding's learned part."""
        summarised = self.project.in_features
        learned: Tensor = self.project(standard[:, -summarised:])
        if self.cells:
            learned = learned + self.cells(standard[:, :-summarised], subgraphs)
        return learned

    def joined(self, learned: Tensor, pooled: Tensor) -> Tensor:
        """Unit cores, shape (n, width + layer_width)."""
        return torch.cat([_LEARNED_SHARE * functional.normalize(learned), self.whitened(pooled)], 1)

    def embed(self, pooled: Tensor, subgraphs: Tensor | None = None) -> Tensor:
        """Whole embeddings, from what was pooled."""
        core = self.joined(self.learn(self.standardise(pooled), subgraphs), pooled)
        return torch.cat([core, self.detailed(pooled)], dim=1)

    def detailed(self, pooled: Tensor) -> Tensor:
        """An embedding's details."""
        return self.details.forward(pooled[:, -self.project.in_features :])

    def class_vectors(self, directions: Tensor) -> Tensor:
        """Vectors whose product with an embedding is its learned part's cosine to a direction."""
        scaled = functional.normalize(directions) / _LEARNED_SHARE
        return functional.pad(scaled, (0, self.layer_width))

    def forward(self, tokens: Tensor, boxes: Tensor, subgraphs: Tensor | None = None) -> Tensor:
        """The embedding of each box."""
        return self.embed(self.pool(tokens, boxes), subgraphs)
