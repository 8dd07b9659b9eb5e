"""When and where a photo was taken. Cameras write nonsense at times; that counts as absent."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base


@dataclass(frozen=True, slots=True)
class Location:
    """Decimal degrees, north and east positive."""

    latitude: float
    longitude: float


def capture_time(exif: Image.Exif) -> datetime | None:
    """The camera's clock at capture, with a time zone only if the camera wrote one."""
    tags = exif.get_ifd(IFD.Exif)
    stamp = str(tags.get(Base.DateTimeOriginal) or tags.get(Base.DateTimeDigitized)).strip("\0 ")
    offset = str(tags.get(Base.OffsetTimeOriginal, "")).strip("\0 :")
    for text in (stamp + offset, stamp):
        with suppress(ValueError):
            return datetime.fromisoformat(text[:10].replace(":", "-") + text[10:])
    return None


def capture_location(exif: Image.Exif) -> Location | None:
    """The GPS position. Phones without a fix write 0, 0, which is none."""
    tags = exif.get_ifd(IFD.GPSInfo)

    def degrees(value: GPS, hemisphere: GPS) -> float:
        angle = sum(float(part) / 60**place for place, part in enumerate(tags[value]))
        return float(round(-angle if tags[hemisphere][0].upper() in "SW" else angle, 7))

    with suppress(LookupError, TypeError, ValueError, AttributeError, ZeroDivisionError):
        latitude = degrees(GPS.GPSLatitude, GPS.GPSLatitudeRef)
        longitude = degrees(GPS.GPSLongitude, GPS.GPSLongitudeRef)
        if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude):
            return Location(latitude, longitude)
    return None
