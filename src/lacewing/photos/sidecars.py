"""Depth maps and infrared pictures, which lie beside a photo and cover the same view.

For ``row3.jpg`` they are ``row3.depth.png`` and ``row3.ir.png``, or the same as TIFF.
"""

from pathlib import Path, PurePath

import numpy as np
from PIL import Image

from lacewing.arrays import Floats
from lacewing.errors import PhotoError

DEPTH, INFRARED = (".depth",), (".ir", ".thermal")
_SUFFIXES = (".png", ".tif", ".tiff", ".jpg", ".jpeg")
_SAME_SHAPE = 0.03


def is_sidecar(path: PurePath) -> bool:
    """Whether a file belongs to a photo, and is not one."""
    return path.suffix.lower() in _SUFFIXES and Path(path.stem).suffix in (*DEPTH, *INFRARED)


def find_sidecar(photo: Path, marks: tuple[str, ...]) -> Path | None:
    """The photo's depth map or infrared picture."""
    names = (photo.with_name(photo.stem + mark + suffix) for mark in marks for suffix in _SUFFIXES)
    return next((path for path in names if path.is_file()), None)


def read_depth(path: Path, size: tuple[int, int]) -> Floats:
    """Metres, with NaN for no reading. Whole numbers are millimetres, as cameras write them."""
    values = _read_band(path, size)
    if values.ndim != 2 or values.dtype in {np.dtype(np.uint8), np.dtype(bool)}:
        raise PhotoError(f"{path.name} must hold 16-bit millimetres or floating-point metres")
    metres = values.astype(np.float32) / (1 if values.dtype.kind == "f" else 1000)
    return np.where(np.isfinite(metres) & (metres > 0) & (values != 65535), metres, np.nan)


def read_infrared(path: Path, size: tuple[int, int]) -> Image.Image:
    """A grey picture. One of over 8 bits is stretched from its coldest pixel to its warmest."""
    values = _read_band(path, size)
    if values.dtype == np.uint8:
        return Image.fromarray(values).convert("L")
    levels = np.nan_to_num(values.astype(np.float32) - np.nanmin(values))
    return Image.fromarray((255 * levels / max(levels.max(), 1e-9)).astype(np.uint8))


def distances(depth: Floats, boxes: Floats) -> list[float | None]:
    """The median reading in the middle half of each box, given in fractions of the photo."""
    found = []
    for box in boxes * np.tile(depth.shape[::-1], 2):
        margin = (box[2:] - box[:2]) / 4
        (x1, y1), (x2, y2) = (box[:2] + margin).astype(int), np.ceil(box[2:] - margin).astype(int)
        middle = depth[y1:y2, x1:x2]
        readings = middle[~np.isnan(middle)]
        found.append(round(float(np.median(readings)), 3) if readings.size else None)
    return found


def _read_band(path: Path, size: tuple[int, int]) -> Floats:
    try:
        with Image.open(path, formats=("PNG", "TIFF", "JPEG")) as image:
            values = np.asarray(image.convert("RGB") if image.mode == "P" else image)
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise PhotoError(f"{path.name} does not open: {error}") from error
    height, width = values.shape[:2]
    if abs(np.log(width * size[1] / (height * size[0]))) > _SAME_SHAPE:
        raise PhotoError(
            f"{path.name} is {width} by {height}, which is not the shape of the upright photo. "
            "Align it to the photo"
        )
    return values
