"""Upright boxes: arrays of shape (n, 4) that hold x1, y1, x2, y2, with y pointing down."""

import numpy as np

from lacewing.arrays import Floats

WHOLE_PHOTO = np.array([[0, 0, 1, 1]], dtype=np.float32)
NO_BOXES = np.zeros((0, 4), dtype=np.float32)


def area(boxes: Floats) -> Floats:
    """Areas, shape (n,). An inside-out box has none."""
    return np.asarray((boxes[..., 2:] - boxes[..., :2]).clip(min=0).prod(axis=-1))


def paired_intersection(first: Floats, second: Floats) -> Floats:
    """The area that each box shares with its partner."""
    low = np.maximum(first[..., :2], second[..., :2])
    high = np.minimum(first[..., 2:], second[..., 2:])
    return area(np.concatenate([low, high], axis=-1))


def intersection(first: Floats, second: Floats) -> Floats:
    """The area that each pair shares, shape (n, m)."""
    return paired_intersection(first[:, None], second[None])


def overlap(first: Floats, second: Floats) -> Floats:
    """Intersection over union of each pair, shape (n, m)."""
    shared = intersection(first, second)
    return np.asarray(shared / (area(first)[:, None] + area(second) - shared).clip(min=1e-12))


def enclosing_box(points: Floats) -> Floats:
    """The upright box, shape (4,), around points of shape (n, 2)."""
    return np.concatenate([points.min(axis=0), points.max(axis=0)])
