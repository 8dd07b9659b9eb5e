"""Overlapping windows on a photo, as boxes in fractions of it."""

import numpy as np
from PIL import Image

from lacewing.arrays import Floats, Pixels
from lacewing.photos.reader import Photo

MOST_TILES = 4096


def tile_extent(size: tuple[int, int], side: float) -> Floats:
    """The width and height of a square of ``side`` pixels, in fractions and at most 1."""
    return np.asarray(np.minimum(side / np.array(size), 1))


def tiles(size: tuple[int, int], side: float, overlap: float) -> Floats:
    """Evenly spread squares of about ``side`` pixels that share at least ``overlap`` of it. (n, 4)

    They may be a tenth larger than asked, where that saves a row.
    """
    spans = []
    for extent in tile_extent(size, side):
        count = max(1, int(np.ceil((1 / (1.1 * extent) - overlap) / (1 - overlap))))
        extent = max(extent, 1 / (count * (1 - overlap) + overlap))
        starts = np.linspace(0, 1 - extent, count)
        spans.append(np.stack([starts, starts + extent], axis=1))
    found = [(x1, y1, x2, y2) for y1, y2 in spans[1] for x1, x2 in spans[0]]
    return np.array(found, dtype=np.float32).clip(0, 1)


def window_pixels(photo: Photo, window: Floats, size: int) -> Pixels:
    """What the networks see of a window: (size, size, 3), or 4 with the photo's infrared band."""
    bands = [photo.image, *([photo.infrared] if photo.infrared else [])]
    return np.dstack([np.asarray(stretched(band, window, (size, size))) for band in bands])


def stretched(image: Image.Image, window: Floats, shape: tuple[int, int]) -> Image.Image:
    """The one preprocessing: a window of a picture, stretched to a width and height."""
    box = (window * np.tile(image.size, 2)).clip(max=np.tile(image.size, 2)).tolist()
    return image.resize(shape, Image.Resampling.BICUBIC, tuple(box), reducing_gap=3)
