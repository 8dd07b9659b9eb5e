"""Joining the regions of a photo's windows, so that a thing on an edge is counted once."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lacewing.arrays import Flags, Floats, Integers, sigmoid
from lacewing.geometry.boxes import area
from lacewing.geometry.merging import merge, touching
from lacewing.scouting.regions import Regions

_AT_THE_EDGE = 0.012  # Of a window's side.
_A_PART_OF = 0.7
_SAME_THING = 0.4  # Two windows see one thing less alike than two cells of one window do.
_IN_LINE = 0.5


def join(parts: Sequence[Regions], windows: Floats, overlap: float) -> Regions:
    """Regions in fractions of each window, as regions of the photo. The first gives ``photo``."""
    if len(parts) == 1 and (windows[0] == (0, 0, 1, 1)).all():
        return parts[0]
    placed = [_placed(part, window, overlap) for part, window in zip(parts, windows, strict=True)]
    regions = Regions.concatenate([part for part, _ in placed])
    cut = np.concatenate([flags for _, flags in placed])
    origins = np.repeat(np.arange(len(parts)), [len(flags) for _, flags in placed])
    kept = []
    boxes = regions.boxes.copy()
    for subject in np.unique(regions.subjects):
        rows = np.flatnonzero(regions.subjects == subject)
        scores = sigmoid(regions.evidence[rows, 0])
        boxes[rows], whole = _mend(boxes[rows], scores, cut[rows], origins[rows])
        rows, scores = rows[whole], scores[whole]
        corners = None if regions.corners is None else regions.corners[rows]
        # What one window has told apart stays apart.
        survivors, voted, _ = merge(
            boxes[rows], scores, _SAME_THING, corners=corners, groups=origins[rows]
        )
        boxes[rows[survivors]] = voted
        kept.append(rows[survivors])
    return replace(regions, boxes=boxes).take(np.concatenate([np.zeros(0, dtype=int), *kept]))


def _placed(regions: Regions, window: Floats, overlap: float) -> tuple[Regions, Flags]:
    """A window's regions on the photo, and which are cut. What a neighbour sees whole goes."""
    inner = np.r_[window[:2] > 0, window[2:] < 1 - 1e-6]
    at_edge = inner & np.hstack(
        [regions.boxes[:, :2] < _AT_THE_EDGE, regions.boxes[:, 2:] > 1 - _AT_THE_EDGE]
    )
    depth = np.tile(regions.boxes[:, 2:] - regions.boxes[:, :2], 2)
    rows = np.flatnonzero(~(at_edge & (depth < overlap - _AT_THE_EDGE)).any(axis=1))
    extent, kept = window[2:] - window[:2], regions.take(rows)
    boxes = kept.boxes * np.tile(extent, 2) + np.tile(window[:2], 2)
    corners = None if kept.corners is None else kept.corners * extent + window[:2]
    return replace(kept, boxes=boxes, corners=corners), at_edge[rows].any(axis=1)


def _mend(boxes: Floats, scores: Floats, cut: Flags, origins: Integers) -> tuple[Floats, Flags]:
    """Drop cut boxes that lie in a whole one, and unite those that continue each other."""
    one, other, shared = touching(boxes)
    apart = (origins[one] != origins[other]) & (cut[one] | cut[other])
    order = np.argsort(-np.minimum(scores[one], scores[other])[apart])
    pairs = zip(*(values[apart][order].tolist() for values in (one, other, shared)), strict=True)
    boxes, areas, heirs = boxes.copy(), area(boxes), np.arange(len(boxes))
    original = boxes.copy()
    for first, second, common in pairs:
        if min(scores[first], scores[second]) < 0.3 * max(scores[first], scores[second]):
            continue
        if cut[first] and cut[second]:
            pair = original[[first, second]]
            along = (pair[:, 2:].min(0) - pair[:, :2].max(0)) / (
                pair[:, 2:].max(0) - pair[:, :2].min(0)
            )
            best, rest = sorted([heirs[first], heirs[second]], key=lambda row: -scores[row])
            if along.max() >= _IN_LINE and best != rest and cut[best] and cut[rest]:
                both = boxes[[best, rest]]
                boxes[best] = np.r_[both[:, :2].min(axis=0), both[:, 2:].max(axis=0)]
                heirs[heirs == rest] = best
        else:
            piece, whole = (first, second) if cut[first] else (second, first)
            if common >= _A_PART_OF * areas[piece] and cut[heirs[piece]]:
                heirs[heirs == heirs[piece]] = whole
    return boxes, heirs == np.arange(len(boxes))
