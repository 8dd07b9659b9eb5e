"""The locating head: where things are, without knowing their class."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks.turns import likeliest_turns

_DILATIONS = (1, 2, 4, 1)  # Together they reach across the whole map.
_DROPOUT = 0.2


def cell_centres(grid: int) -> Tensor:
    """x and y of each cell, row by row, as fractions of the photo. Shape (cells, 2)."""
    steps = (torch.arange(grid) + 0.5) / grid
    return torch.stack([steps.repeat(grid), steps.repeat_interleave(grid)], dim=1)


class _Block(nn.Module):
    """A 3x3 convolution at a given dilation, with a bypass."""

    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv2d(width, width, 3, padding=dilation, dilation=dilation, bias=False),
            nn.BatchNorm2d(width),
            nn.ReLU(),
        )

    def forward(self, cells: Tensor) -> Tensor:
        mixed: Tensor = self.layers(cells)
        return cells + mixed


class Locator(nn.Module):
    """Each cell proposes one box for each subject, such as insect or leaf.

    Subjects have their own channels so that a set which boxes only leaves says nothing about
    insects, and so that an insect in the middle of a leaf does not hide the leaf.
    """

    centres: Tensor

    def __init__(self, token_width: int, grid: int, subjects: int, width: int, angles: int) -> None:
        super().__init__()
        self.grid, self.subjects = grid, subjects
        self.project = nn.Linear(token_width, width)
        self.blocks = nn.Sequential(
            nn.BatchNorm2d(width),
            nn.Dropout(_DROPOUT),
            *(_Block(width, dilation) for dilation in _DILATIONS),
        )
        self.predict = nn.Conv2d(width, 5 * subjects, 1)
        nn.init.normal_(self.predict.weight, std=0.01)
        self.turn = nn.Linear(width, subjects * (angles + 1)) if angles else None
        self.register_buffer("centres", cell_centres(grid), persistent=False)

    def propose(self, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor | None]:
        """Tokens (photos, 1 + cells, width) to logits (photos, subjects, cells), boxes (..., 4) in
        fractions of the photo and, with ``angles``, the logits of their turns (..., angles + 1).
        """
        cells = self.project(tokens)[:, 1:].unflatten(1, (self.grid, self.grid)).permute(0, 3, 1, 2)
        cells = self.blocks(cells)
        raw = self.predict(cells).flatten(2).unflatten(1, (self.subjects, 5))
        # The margin lets a cell box a small thing that misses the cell's centre.
        reach = (functional.softplus(raw[:, :, 1:] + 1).transpose(2, 3) * 3 - 0.5) / self.grid
        boxes = torch.cat([self.centres - reach[..., :2], self.centres + reach[..., 2:]], dim=-1)
        if self.turn is None:
            return raw[:, :, 0] - 3, boxes, None
        turns = self.turn(cells.flatten(2).transpose(1, 2)).unflatten(2, (self.subjects, -1))
        return raw[:, :, 0] - 3, boxes, turns.transpose(1, 2) - 2

    def forward(self, tokens: Tensor) -> tuple[Tensor, ...]:
        """The same, with the likeliest turns (..., 2) if there are any."""
        logits, boxes, turns = self.propose(tokens)
        return (logits, boxes) if turns is None else (logits, boxes, likeliest_turns(turns))
