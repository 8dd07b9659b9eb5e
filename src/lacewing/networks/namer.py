"""The naming head: an embedding for any region. It holds no classes."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks.locator import cell_centres

_LEARNED_SHARE = 0.5  # The length of the learned part of a unit embedding.
_GENERIC_SHARE = (1 - _LEARNED_SHARE**2) ** 0.5


class Namer(nn.Module):
    """An embedding has two parts.

    The learned part separates the training classes. The generic part is the backbone's own view of
    the region, whitened. Training cannot collapse it, so it still shows when a thing is new, and
    serves classes that are added later.
    """

    centres: Tensor
    mean: Tensor
    spread: Tensor
    whitening: Tensor

    def __init__(self, token_width: int, layer_width: int, grid: int, width: int) -> None:
        super().__init__()
        self.grid, self.layer_width = grid, layer_width
        pooled = 2 * token_width + layer_width
        self.project = nn.Linear(pooled, width)
        self.register_buffer("centres", cell_centres(grid), persistent=False)
        self.register_buffer("mean", torch.zeros(pooled))
        self.register_buffer("spread", torch.ones(pooled))
        self.register_buffer("whitening", torch.eye(layer_width))

    def pool(self, tokens: Tensor, boxes: Tensor) -> Tensor:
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
        return (pooled - self.mean) / self.spread

    def generic(self, pooled: Tensor) -> Tensor:
        """The last layer's mean over the region, at unit length."""
        return functional.normalize(pooled[:, -self.layer_width :])

    def embed(self, pooled: Tensor) -> Tensor:
        """Unit embeddings, shape (n, width + layer_width)."""
        learned = functional.normalize(self.project(self.standardise(pooled)))
        generic = functional.normalize(self.generic(pooled) @ self.whitening)
        return torch.cat([_LEARNED_SHARE * learned, _GENERIC_SHARE * generic], dim=1)

    def class_vectors(self, directions: Tensor) -> Tensor:
        """Vectors whose product with an embedding is its learned part's cosine to a direction."""
        scaled = functional.normalize(directions) / _LEARNED_SHARE
        return functional.pad(scaled, (0, self.layer_width))

    def forward(self, tokens: Tensor, boxes: Tensor) -> Tensor:
        """The embedding of each box."""
        return self.embed(self.pool(tokens, boxes))
