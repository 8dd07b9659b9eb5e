"""A photo as rings round its centre. Turning it only shifts them, and mirroring reverses them."""

import numpy as np
from PIL import Image

from lacewing.arrays import Floats, Pixels

RINGS, SPOKES, THUMBNAIL = 16, 64, 128
_SIDE = 48
_FILL = 14  # Levels of grey within which a pixel is the corners' colour.
_ANGLES = np.linspace(0, 2 * np.pi, SPOKES, endpoint=False)
_SPOKES = np.exp(1j * _ANGLES)
_POINTS = (np.linspace(0.15, 0.93, RINGS)[:, None] * _SPOKES + 1 + 1j) * _SIDE / 2 - 0.5 - 0.5j


def rings(image: Image.Image) -> Pixels:
    """Brightness (framings, RINGS, SPOKES), in each framing that a copy might share.

    They are the circle that fits the photo, the ellipse that does, and, where it was turned on a
    larger canvas, the circle that fits inside the blank corners.
    """
    grey = image.convert("L")
    grey.thumbnail((2 * THUMBNAIL, 2 * THUMBNAIL), Image.Resampling.BILINEAR)
    width, height = grey.size
    radius = min(width, height) / 2
    radii = [(radius, radius)]
    if max(width, height) > 2.04 * radius:
        radii.append((width / 2, height / 2))
    if 0.3 * radius < (inner := _inside_fill(np.asarray(grey), radius)) < 0.98 * radius:
        radii.append((inner, inner))
    boxes = [(width / 2 - x, height / 2 - y, width / 2 + x, height / 2 + y) for x, y in radii]
    squares = [grey.resize((_SIDE, _SIDE), Image.Resampling.BILINEAR, box) for box in boxes]
    return _sampled(np.array(squares)).round().astype(np.uint8)


def _sampled(squares: Pixels) -> Floats:
    (right, x), (down, y) = np.modf(_POINTS.real), np.modf(_POINTS.imag)
    x, y = x.astype(int), y.astype(int)
    upper, lower = (
        squares[:, r, x] * (1 - right) + squares[:, r, x + 1] * right for r in (y, y + 1)
    )
    return np.asarray(upper * (1 - down) + lower * down)


def _inside_fill(grey: Pixels, radius: float) -> float:
    corners = grey[[0, 0, -1, -1], [0, -1, 0, -1]].astype(int)
    if np.ptp(corners) > _FILL:
        return radius
    steps = np.arange(0.25, radius - 0.5, 0.5)
    points = steps[:, None] * _SPOKES + (grey.shape[1] + 1j * grey.shape[0]) / 2
    shown = np.abs(grey[points.imag.astype(int), points.real.astype(int)] - corners.mean()) > _FILL
    reach = (shown * steps[:, None]).max(axis=0, initial=0)
    # A dark part of the photo at its edge shortens one side's reach, but seldom both.
    return float(np.maximum(reach, np.roll(reach, SPOKES // 2)).min())
