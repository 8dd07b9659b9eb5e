"""Small pictures for pages."""

import base64
import io
from pathlib import Path

from PIL import Image

from lacewing.arrays import Floats
from lacewing.photos.reader import read_photo
from lacewing.photos.tiles import stretched


def thumbnail(photo: Path | Image.Image, window: Floats, side: int) -> Image.Image:
    """A window of a photo, in fractions, whose longer side has ``side`` pixels."""
    extent = (window[2:] - window[:2]).clip(min=1e-3)
    if isinstance(photo, Path):
        photo = read_photo(photo, at_least=int(side / extent.max())).image
    shape = extent * photo.size
    width, height = (side * shape / shape.max()).round().clip(min=1).astype(int).tolist()
    return stretched(photo, window, (width, height))


def picture_address(picture: Image.Image) -> str:
    """A data address that holds the picture, without its metadata."""
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=75, exif=b"", icc_profile=None, xmp=b"", comment=b"")
    return "data:image/jpeg;base64," + base64.b64encode(saved.getvalue()).decode()
