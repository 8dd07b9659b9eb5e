"""Which boxes are near each other, in terms that stretching the photo does not change."""

import numpy as np

from lacewing.arrays import Floats, Integers
from lacewing.geometry.boxes import area, paired_intersection

LAYOUT = 3
_AT_ONCE = 256


def layout(boxes: Floats, others: Floats) -> Floats:
    """For paired boxes, (..., 3): how far apart, how much they overlap, and which is the larger.

    They are the log of 1 plus the distance in mean sides, the share of the smaller box that the
    other covers, and the log of the ratio of the areas.
    """
    areas = area(boxes).clip(min=1e-9), area(others).clip(min=1e-9)
    covered = paired_intersection(boxes, others) / np.minimum(*areas)
    parts = [np.log1p(_distance(boxes, others)), covered, np.log(areas[0] / areas[1]) / 4]
    return np.stack(parts, axis=-1).astype(np.float32)


def nearest(boxes: Floats, others: Floats, most: int) -> Integers:
    """For each box, the rows of up to ``most`` of ``others``, in their own order."""
    if len(others) <= most:
        return np.tile(np.arange(len(others)), (len(boxes), 1))
    parts = np.array_split(boxes, 1 + len(boxes) // _AT_ONCE)
    rows = [_distance(part[:, None], others).argpartition(most)[:, :most].copy() for part in parts]
    return np.sort(np.concatenate(rows))


def _distance(boxes: Floats, others: Floats) -> Floats:
    apart = boxes[..., :2] + boxes[..., 2:] - others[..., :2] - others[..., 2:]
    sides = boxes[..., 2:] - boxes[..., :2] + others[..., 2:] - others[..., :2]
    return np.asarray(np.linalg.norm(apart / sides.clip(min=1e-9), axis=-1))
