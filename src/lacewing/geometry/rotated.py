"""Rotated boxes: arrays of shape (n, 4, 2) that hold their corners, with y pointing down.

The corners go clockwise as seen, and the edge from the first to the second is a long one. The angle
is that edge's, clockwise from the x axis, from -90 up to 90 degrees.
"""

import numpy as np

from lacewing.arrays import Floats
from lacewing.geometry.boxes import intersection

_SIGNS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2
_TRIED_ANGLES = np.radians(np.arange(0, 90, 0.5))
_ON_THE_EDGE = 1e-9


def corners_of(centres: Floats, sides: Floats, angles: Floats) -> Floats:
    """From centres (n, 2), sides (n, 2) and the angle (n,) of the first side, in radians."""
    swap = sides[:, 1] > sides[:, 0]
    sides = np.where(swap[:, None], sides[:, ::-1], sides)
    angles = (
        (angles + swap * np.pi / 2 + np.pi / 2 + _ON_THE_EDGE) % np.pi - np.pi / 2 - _ON_THE_EDGE
    )
    cos, sin = np.cos(angles), np.sin(angles)
    axes = np.stack([np.stack([cos, sin], axis=1), np.stack([-sin, cos], axis=1)], axis=1)
    return np.asarray(centres[:, None] + (_SIGNS * sides[:, None]) @ axes)


def measures(corners: Floats) -> tuple[Floats, Floats, Floats]:
    """Centres, long and short sides, and angles in radians. The inverse of ``corners_of``."""
    edges = np.stack([corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 1]], axis=1)
    sides = np.linalg.norm(edges, axis=2)
    long = np.where((sides[:, 0] >= sides[:, 1] * (1 - 1e-6))[:, None], edges[:, 0], edges[:, 1])
    angles = (np.arctan2(long[:, 1], long[:, 0]) + np.pi / 2) % np.pi - np.pi / 2
    return corners.mean(axis=1), -np.sort(-sides, axis=1), angles


def upright_corners(boxes: Floats) -> Floats:
    """Upright boxes as rotated ones."""
    centres, sides = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    return corners_of(centres, sides, np.zeros(len(boxes)))


def enclosing_boxes(corners: Floats) -> Floats:
    """The upright box around each, shape (n, 4)."""
    return np.concatenate([corners.min(axis=1), corners.max(axis=1)], axis=1)


def smallest_rectangle(points: Floats) -> Floats:
    """The rotated box (4, 2) of least area round points in pixels.

    It tries the polygon's own edges, which is exact for a convex one, and every half degree.
    """
    edges = np.roll(points, -1, axis=0) - points
    angles = np.concatenate([np.arctan2(edges[:360, 1], edges[:360, 0]), _TRIED_ANGLES])
    turned = (points[:, 0] + 1j * points[:, 1]) * np.exp(-1j * angles)[:, None]
    sides = np.stack([np.ptp(turned.real, axis=1), np.ptp(turned.imag, axis=1)], axis=1)
    best = int(sides.prod(axis=1).argmin())
    corner = turned[best].real.min() + 1j * turned[best].imag.min()
    centre = (corner + (sides[best] @ [0.5, 0.5j])) * np.exp(1j * angles[best])
    corners = corners_of(np.array([[centre.real, centre.imag]]), sides[[best]], angles[[best]])
    return corners.reshape(4, 2)


def turns_of(corners: Floats) -> Floats:
    """What a network learns beside the enclosing box: the angle, and short over long. (n, 2)"""
    _, sides, angles = measures(corners)
    return np.stack([angles, sides[:, 1] / sides[:, 0].clip(min=1e-9)], axis=1)


def inscribed(boxes: Floats, turns: Floats, size: tuple[float, float]) -> Floats:
    """The rotated boxes that upright ones enclose, for a picture of ``size`` stretched to a square.

    All coordinates are fractions of the square. The enclosing box and the angle fix both sides,
    except near 45 degrees, where the ratio of the sides takes over.
    """
    scale = np.array(size, dtype=float)
    along = np.stack([np.cos(turns[:, 0]), np.sin(turns[:, 0])], axis=1) * scale
    angles = np.arctan2(along[:, 1], along[:, 0])
    cos, sin = np.abs(np.cos(angles)), np.abs(np.sin(angles))
    ratio = turns[:, 1] * np.hypot(cos / scale[0], sin / scale[1])
    ratio = ratio / np.hypot(sin / scale[0], cos / scale[1])
    trust = 2 * cos * sin
    rows = np.array([[cos, sin], [sin, cos], [-trust * ratio, trust]]).transpose(2, 0, 1)
    extents = np.pad((boxes[:, 2:] - boxes[:, :2]) * scale, ((0, 0), (0, 1)))
    normal = rows.transpose(0, 2, 1)
    sides = np.linalg.solve(normal @ rows, normal @ extents[..., None])[..., 0]
    sides = np.maximum(sides, 0.05 * sides.max(axis=1, keepdims=True))
    return np.asarray(corners_of((boxes[:, :2] + boxes[:, 2:]) / 2 * scale, sides, angles) / scale)


def paired_overlap(first: Floats, second: Floats) -> Floats:
    """Intersection over union of convex quadrilaterals, each with its partner. Shape (n,).

    By Green's theorem, the shared area is a sum over the parts of each one's edges that lie in the
    other. Shapely gives the same, but too slowly for thousands of pairs a photo.
    """
    origin = first[:, :1]
    (one, its_area), (other, other_area) = (_clockwise(x - origin) for x in (first, second))
    # Where two edges coincide, only one of them may count: the second shape is a hair larger.
    other = (
        other + 1e-7 * (other - other.mean(axis=0)) + 1e-9 * np.abs(other).max(axis=0) * (1 + 2j)
    )
    shared = (_inside_edges(one, other) + _inside_edges(other, one)).clip(min=0)
    return np.asarray((shared / (its_area + other_area - shared).clip(min=1e-30)).clip(0, 1))


def rotated_overlap(first: Floats, second: Floats) -> Floats:
    """Intersection over union of each pair, shape (n, m)."""
    overlaps = intersection(enclosing_boxes(first), enclosing_boxes(second)).astype(float)
    rows, columns = np.nonzero(overlaps)
    overlaps[rows, columns] = paired_overlap(first[rows], second[columns])
    return overlaps


def _clockwise(corners: Floats) -> tuple[Floats, Floats]:
    """Corners as complex numbers (4, n), and areas."""
    points = np.ascontiguousarray((corners[..., 0].astype(float) + 1j * corners[..., 1]).T)
    areas = (points.conj() * np.roll(points, -1, axis=0)).imag.sum(axis=0) / 2
    return np.where(areas < 0, points[::-1], points), np.abs(areas)


def _inside_edges(points: Floats, shape: Floats) -> Floats:
    edges = np.roll(points, -1, axis=0) - points
    enter, leave = np.zeros(points.shape), np.ones(points.shape)
    for corner, wall in zip(shape, (np.roll(shape, -1, axis=0) - shape).conj(), strict=True):
        depth, rate = (wall * (points - corner)).imag, (wall * edges).imag
        crossing = -depth / np.where(rate == 0, 1e-200, rate)
        enter = np.maximum(enter, np.where(rate >= 0, crossing, 0))
        leave = np.minimum(leave, np.where(rate < 0, crossing, 1))
    return np.asarray((np.clip(leave - enter, 0, 1) * (points.conj() * edges).imag).sum(axis=0) / 2)
