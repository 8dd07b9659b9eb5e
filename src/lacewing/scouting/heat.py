"""Which cells speak for a class, worked out through the exported namer alone."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from lacewing.arrays import Floats
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.runtime.heads import Heads
from lacewing.runtime.model import Model

_STEP = 0.01
_RAMP = np.array([[40, 0, 120], [220, 30, 60], [255, 160, 0], [255, 255, 160]])


@dataclass(frozen=True)
class Sight:
    """A window of a photo, its tokens, and a thing's ``box`` in fractions of that window."""

    window: Floats
    tokens: Floats
    box: Floats

    @property
    def grid(self) -> int:
        """Cells along a side."""
        return math.isqrt(len(self.tokens) - 1)

    @property
    def cells(self) -> Floats:
        """The box of each cell, row by row."""
        corners = np.stack(np.meshgrid(*[np.arange(self.grid)] * 2), axis=2).reshape(-1, 2)
        return (np.hstack([corners, corners + 1]) / self.grid).astype(np.float32)


def class_activation(model: Model, heads: Heads, sight: Sight, index: int) -> Floats:
    """The class's score for each cell as a region of its own, (grid, grid) from 0 to 1."""
    vector = model.classifier.contrast(index)
    return _shown(heads.embed(sight.tokens, sight.cells)[:, : len(vector)] @ vector, sight)


def grad_cam(model: Model, heads: Heads, sight: Sight, index: int) -> Floats:
    """Grad-CAM on the tokens (Swin-AARNet, 4.4), (grid, grid) from 0 to 1."""
    return _shown(weighed_cells(heads, sight, model.classifier.contrast(index)), sight)


def weighed_cells(heads: Heads, sight: Sight, vector: Floats) -> Floats:
    """Each cell's channels, less the map's mean, weighed by their gradients summed over the map.

    That is the rate at which the score grows as the cell is added to every cell, so a finite
    difference gives it without PyTorch.
    """
    cells, moved = sight.tokens[1:], sight.tokens.copy()

    def scored(shift: Floats) -> float:
        np.add(cells, shift, out=moved[1:])
        embedding = heads.embed(moved, sight.box[None].astype(np.float32))[0]
        return float(embedding[: len(vector)] @ vector)

    shifts = _STEP * (cells - cells.mean(axis=0))
    return np.asarray((np.array([*map(scored, shifts)]) - scored(0 * cells[0])) / _STEP)


def _shown(scores: Floats, sight: Sight) -> Floats:
    """Cells count as the namer pools them: most at the middle. Below the median, none does."""
    cells, box = sight.cells, sight.box
    inside = ((cells[:, 2:] > box[:2]) & (cells[:, :2] < box[2:])).all(axis=1)
    reach = ((box[2:] - box[:2]) / 4).clip(min=0.3 / sight.grid)
    offsets = (cells[:, :2] + cells[:, 2:] - box[:2] - box[2:]) / 2 / reach
    heat = (scores - np.median(scores)).clip(min=0) * inside * np.exp(-0.5 * (offsets**2).sum(1))
    return np.asarray((heat / max(heat.max(), 1e-9)).reshape(sight.grid, sight.grid))


def feature_maps(sight: Sight, maps: int) -> list[Image.Image]:
    """Equal parts of the tokens' width, each with its three main directions as colours."""
    pictures = []
    for part in np.array_split(sight.tokens[1:], maps, axis=1):
        directions, _, _ = np.linalg.svd(part - part.mean(axis=0), full_matrices=False)
        colours = (128 + 55 * sight.grid * directions[:, :3]).clip(0, 255).astype(np.uint8)
        pictures.append(Image.fromarray(colours.reshape(sight.grid, sight.grid, 3)))
    return pictures


def overlay(picture: Image.Image, heat: Floats, window: Floats = WHOLE_PHOTO[0]) -> None:
    """Paint a map over its window of a picture."""
    left, top, right, bottom = (window * np.tile(picture.size, 2)).round().astype(int).tolist()
    shape = max(1, right - left), max(1, bottom - top)
    smooth = Image.fromarray(heat.astype(np.float32)).resize(shape, Image.Resampling.BICUBIC)
    level = np.asarray(smooth).clip(0, 1)
    colours = [np.interp(level, np.linspace(0, 1, len(_RAMP)), band) for band in _RAMP.T]
    mask = Image.fromarray((170 * level**0.7).astype(np.uint8))
    picture.paste(Image.fromarray(np.dstack(colours).astype(np.uint8)), (left, top), mask)
