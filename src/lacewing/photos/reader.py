"""The one photo reader: training, scouting and evaluation all see a photo through it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from pathlib import Path

import pi_heif
from PIL import ExifTags, Image, UnidentifiedImageError

from lacewing.errors import PhotoError
from lacewing.photos.colour import to_rgb
from lacewing.photos.metadata import Location, capture_location, capture_time
from lacewing.photos.sidecars import INFRARED, find_sidecar, read_infrared

MAX_PIXELS = 210_000_000  # The largest phone sensors give 201 million.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "HEIF", "BMP")
# Not ImageOps.exif_transpose: it also rewrites the tags, and fails on those of some cameras.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_TOO_LARGE = f"larger than the limit of {MAX_PIXELS // 10**6} megapixels; scale it down or split it"


@dataclass(frozen=True, slots=True)
class Photo:
    """Upright sRGB pixels, perhaps reduced, with the full size as a person sees it."""

    image: Image.Image
    width: int
    height: int
    taken_at: datetime | None
    location: Location | None
    infrared: Image.Image | None = None


@cache
def _prepare_pillow() -> None:
    pi_heif.register_heif_opener()
    if Image.MAX_IMAGE_PIXELS is not None:  # Pillow has no limit for a single call.
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)


def read_photo(path: Path, *, at_least: int | None = None, infrared: bool = False) -> Photo:
    """Read a photo. A JPEG decodes at the smallest scale that leaves ``at_least`` pixels a side."""
    with _opened(path) as image:
        photo = _decode(image, at_least)
    if not infrared:
        return photo
    if not (sidecar := find_sidecar(path, INFRARED)):
        raise PhotoError(f"this model also needs an infrared picture, {path.stem}.ir.png")
    return replace(photo, infrared=read_infrared(sidecar, (photo.width, photo.height)))


def stored_size(path: Path) -> tuple[tuple[int, int], int]:
    """The width and height of the pixels as stored, and the EXIF orientation, without decoding."""
    with _opened(path) as image:
        # Pillow gives the size of a TIFF or HEIF photo as already turned.
        orientation = image.getexif().get(ExifTags.Base.Orientation)
        turns = orientation in _TURNS and image.format not in {"TIFF", "HEIF"}
        return image.size, orientation if turns and orientation else 1


def photo_size(path: Path) -> tuple[int, int]:
    """The width and height as a person sees them."""
    (width, height), orientation = stored_size(path)
    return (height, width) if orientation > 4 else (width, height)


def photo_format(path: Path) -> str:
    """Pillow's name for a photo's true format, such as "JPEG"."""
    with _opened(path) as image:
        return image.format or ""


def photo_location(path: Path) -> Location | None:
    """Where a photo was taken, without decoding it."""
    with _opened(path) as image:
        return capture_location(image.getexif())


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    _prepare_pillow()
    try:
        if path.exists() and not path.is_file():
            raise PhotoError("not a regular file")
        if path.stat().st_size == 0:
            raise PhotoError("the file is empty")
        with path.open("rb") as file:
            yield Image.open(file, formats=_FORMATS)
    except UnidentifiedImageError as error:
        raise PhotoError("not a JPEG, PNG, WebP, TIFF, HEIC or BMP photo") from error
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise PhotoError(_TOO_LARGE) from error
    except PhotoError:
        raise
    except Exception as error:  # Decoders raise almost anything at damaged bytes.
        reason = getattr(error, "strerror", None) or f"the photo is damaged: {error}".strip()
        raise PhotoError(reason) from error


def _decode(image: Image.Image, at_least: int | None) -> Photo:
    if image.width * image.height > MAX_PIXELS:
        raise PhotoError(_TOO_LARGE)
    exif = image.getexif()
    taken_at, location = capture_time(exif), capture_location(exif)
    width, height = image.size
    if at_least and image.format in {"JPEG", "MPO"}:
        image.draft(None, (at_least, at_least))
    image.load()
    # Read after loading: the TIFF and HEIF decoders turn the pixels and clear the tag themselves.
    if (orientation := image.getexif().get(ExifTags.Base.Orientation)) in _TURNS:
        image = image.transpose(_TURNS[orientation])
        width, height = (height, width) if orientation > 4 else (width, height)
    return Photo(to_rgb(image), width, height, taken_at, location)
