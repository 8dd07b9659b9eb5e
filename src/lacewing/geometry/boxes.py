"""Upright boxes: arrays of shape (n, 4) that hold x1, y1, x2, y2, with y pointing down."""

import numpy as np

from lacewing.arrays import Floats, Integers

WHOLE_PHOTO = np.array([[0, 0, 1, 1]], dtype=np.float32)
NO_BOXES = np.zeros((0, 4), dtype=np.float32)


def area(boxes: Floats) -> Floats:
    """Areas, shape (n,). An inside-out box has none."""
    return np.asarray((boxes[..., 2:] - boxes[..., :2]).clip(min=0).prod(axis=-1))


def intersection(first: Floats, second: Floats) -> Floats:
    """The area that each pair shares, shape (n, m)."""
    low = np.maximum(first[:, None, :2], second[None, :, :2])
    high = np.minimum(first[:, None, 2:], second[None, :, 2:])
    return area(np.concatenate([low, high], axis=-1))


def overlap(first: Floats, second: Floats) -> Floats:
    """Intersection over union of each pair, shape (n, m)."""
    shared = intersection(first, second)
    return np.asarray(shared / (area(first)[:, None] + area(second) - shared).clip(min=1e-12))


def enclosing_box(points: Floats) -> Floats:
    """The upright box, shape (4,), around points of shape (n, 2)."""
    return np.concatenate([points.min(axis=0), points.max(axis=0)])


def merge(boxes: Floats, scores: Floats, threshold: float) -> tuple[Integers, Floats]:
    """Greedy suppression in which the suppressed boxes vote on the survivor's edges.

    Returns the survivors' indices, best first, and their voted boxes. There is no cap on the count.
    """
    overlaps = overlap(boxes, boxes)
    np.fill_diagonal(overlaps, 1)
    free = np.ones(len(boxes), dtype=bool)
    kept, voted = [], []
    for index in np.argsort(-scores, kind="stable"):
        if free[index]:
            voters = free & (overlaps[index] >= threshold)
            votes = (scores[voters] * overlaps[index, voters]) ** 2
            kept.append(index)
            voted.append(votes @ boxes[voters] / votes.sum())
            free &= ~voters
    return np.array(kept, dtype=np.int64), np.array(voted, dtype=np.float32).reshape(-1, 4)
