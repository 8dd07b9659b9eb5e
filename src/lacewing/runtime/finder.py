"""Finding a photo's subject, so that a model of whole photos can look again at its crop."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from lacewing.arrays import Flags, Floats
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.runtime.manifest import FirstLook

_FINER = 4  # Points of the map along a cell's side.
_OF_THE_PEAK, _MARGIN, _LEAST_SIDE = 0.45, 1.15, 0.15
_NEAR_THE_PEAK = 0.4


@dataclass(frozen=True)
class Finder:
    """A frozen backbone's graph, and the weights and bias that score its last layer's cells.

    ``usual`` is the mean ``likeness`` of the training subjects, then the least cosine to expect.
    """

    settings: FirstLook
    graph: bytes
    vector: Floats
    usual: Floats

    def look(self, tokens: Floats, size: tuple[int, int]) -> tuple[Floats, bool]:
        """The window to name, and whether the subject is usual. A tuned backbone cannot tell."""
        scores = cell_scores(tokens, self.vector)
        usual = likeness(tokens[1:, 1 - len(self.vector) :], scores) @ self.usual[:-1]
        window = subject_window(scores, size) if self.settings.crops else WHOLE_PHOTO[0]
        return window, bool(usual >= self.usual[-1])


def cell_scores(tokens: Floats, vector: Floats) -> Floats:
    """About 1 on the subject, and 0 on the ground."""
    return np.asarray(tokens[1:, 1 - len(vector) :] @ vector[:-1] + vector[-1])


def likeness(cells: Floats, scores: Floats) -> Floats:
    """The unit mean of the cells that score highest."""
    mean = cells[scores >= scores.max() - _NEAR_THE_PEAK].mean(axis=0)
    return np.asarray(mean / np.linalg.norm(mean))


def subject_window(scores: Floats, size: tuple[int, int]) -> Floats:
    """A square round the subject, as far as a photo of that size allows. In fractions."""
    grid = round(len(scores) ** 0.5)
    coarse = Image.fromarray(scores.reshape(grid, grid).astype(np.float32))
    fine = np.asarray(coarse.resize((_FINER * grid,) * 2, Image.Resampling.BILINEAR))
    if fine.max() <= 0:
        return np.asarray(WHOLE_PHOTO[0])
    points = np.argwhere(_weightiest_patch(fine >= _OF_THE_PEAK * fine.max(), fine))[:, ::-1]
    low, high = (np.array(size) * x / len(fine) for x in (points.min(0), points.max(0) + 1))
    extent = np.minimum(max(_MARGIN * (high - low).max(), _LEAST_SIDE * max(size)), size)
    corner = ((low + high - extent) / 2).clip(0, size - extent)
    return np.asarray(np.r_[corner, corner + extent] / np.tile(size, 2), np.float32).clip(0, 1)


def _weightiest_patch(chosen: Flags, scores: Floats) -> Flags:
    """Each point takes the highest number among its neighbours, until a patch has just one."""
    numbers = np.pad(np.arange(1, chosen.size + 1).reshape(chosen.shape) * chosen, 1)
    inner = numbers[1:-1, 1:-1]
    while True:
        sides = numbers[:-2, 1:-1], numbers[2:, 1:-1], numbers[1:-1, :-2], numbers[1:-1, 2:]
        if ((highest := np.max([inner, *sides], axis=0) * chosen) == inner).all():
            return np.asarray(inner == np.bincount(inner[chosen], scores[chosen]).argmax())
        inner[:] = highest
