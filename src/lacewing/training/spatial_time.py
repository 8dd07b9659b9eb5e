"""AgriNAS's spatial-time augmentation (3.1), for one still picture."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator
from PIL import Image

from lacewing.geometry.boxes import area
from lacewing.training.augmenting import View
from lacewing.training.canvas import NO_SUBJECT, VISIBLE, cell_mask

_FASTEST = 0.7  # Of the speed of light, at which things are stretched by 1.4.
_NOISE = 0.1  # The paper's variance of 0.01, at that speed.


def spatial_time(view: View, rng: Generator) -> View:
    """The Lorentz transform stretches by gamma and shifts along the motion. Noise grows with speed.

    The motion is along an axis, so upright boxes stay exact. The shift leaves no edge bare.
    """
    (pixels, truth), speed, axis = view, rng.uniform(0.2, _FASTEST), int(rng.integers(2))
    extent, corner, side = np.ones(2), np.zeros(2), len(view[0])
    extent[axis] = (1 - speed**2) ** 0.5
    corner[axis] = rng.uniform(0, 1 - extent[axis])

    def moved(band: np.ndarray, size: int, smoothing: Image.Resampling) -> np.ndarray:
        window = tuple((np.r_[corner, corner + extent].clip(max=1) * size).tolist())
        return np.asarray(Image.fromarray(band).resize((size, size), smoothing, window))

    bands = [moved(x, side, Image.Resampling.BICUBIC) for x in pixels.transpose(2, 0, 1).copy()]
    noisy = np.dstack(bands) + rng.normal(0, 255 * _NOISE * speed / _FASTEST, pixels.shape)
    boxes = (truth.boxes - np.tile(corner, 2)) / np.tile(extent, 2)
    shown, searched = boxes.clip(0, 1), truth.searched.copy()
    kept = area(shown) >= VISIBLE * area(boxes)
    for subject in searched:
        subject[:] = moved(subject, len(subject), Image.Resampling.NEAREST)
    for row in np.flatnonzero(~kept & (truth.subjects != NO_SUBJECT) & (area(shown) > 0)):
        searched[truth.subjects[row]] &= ~cell_mask(shown[row], searched.shape[1])
    return noisy.round().clip(0, 255).astype(np.uint8), replace(
        truth,
        boxes=shown[kept].astype(np.float32),
        labels=truth.labels[kept],
        subjects=truth.subjects[kept],
        searched=searched,
        corners=((truth.corners - corner) / extent)[kept].astype(np.float32),
        shares=truth.shares[kept],
    )
