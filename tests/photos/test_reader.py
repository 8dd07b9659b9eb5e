import io
import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from drawings import SHARED, needs_shared, network_input, scene, write
from PIL import Image, ImageCms
from PIL.ExifTags import GPS, IFD, Base

from lacewing.errors import PhotoError
from lacewing.photos.discovery import find_photos
from lacewing.photos.metadata import Location
from lacewing.photos.reader import read_photo

UPRIGHT = scene(1, 0)[0]
T = Image.Transpose
AS_STORED = {
    2: T.FLIP_LEFT_RIGHT,
    3: T.ROTATE_180,
    4: T.FLIP_TOP_BOTTOM,
    5: T.TRANSPOSE,
    6: T.ROTATE_90,
    7: T.TRANSVERSE,
    8: T.ROTATE_270,
}


def difference(first, second):
    return np.abs(network_input(first, 64).astype(int) - network_input(second, 64)).mean()


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff", "heic"])
def test_every_orientation_of_every_format_comes_upright(tmp_path, suffix, orientation):
    stored = UPRIGHT.transpose(AS_STORED[orientation]) if orientation > 1 else UPRIGHT
    exif = Image.Exif()
    exif[Base.Orientation] = orientation
    path = tmp_path / f"photo.{suffix}"
    if suffix == "heic":
        pillow_heif.from_pillow(stored).save(path, exif=exif.tobytes(), quality=90)
    else:
        stored.save(path, exif=exif)
    photo = read_photo(path, at_least=64)
    assert (photo.width, photo.height) == UPRIGHT.size
    assert difference(photo.image, UPRIGHT) < 4


@pytest.mark.parametrize(
    ("name", "image", "expected"),
    [
        ("cmyk.jpg", Image.new("CMYK", (8, 8), (0, 255, 255, 0)), (255, 0, 0)),
        ("grey.png", Image.new("L", (8, 8), 90), (90, 90, 90)),
        ("plain.bmp", Image.new("RGB", (1, 1), (1, 2, 3)), (1, 2, 3)),
        ("clear.png", Image.new("RGBA", (8, 8), (9, 9, 9, 0)), (255, 255, 255)),
        ("half.png", Image.new("LA", (8, 8), (0, 128)), (127, 127, 127)),
        ("16-bit.tif", Image.new("I;16", (8, 8), 32896), (128, 128, 128)),
        ("16-bit.png", Image.new("I;16", (8, 8), 32896), (128, 128, 128)),
        ("12-bit.tif", Image.new("I;16", (8, 8), 2048), (128, 128, 128)),
        ("float.tif", Image.new("F", (8, 8), 0.5), (128, 128, 128)),
    ],
)
def test_pixel_formats(tmp_path, name, image, expected):
    pixel = read_photo(write(tmp_path / name, image)).image.getpixel((0, 0))
    assert pixel == pytest.approx(expected, abs=2)


@pytest.mark.parametrize("profile", [b"junk", ImageCms.createProfile("LAB")])
def test_an_unusable_profile_leaves_the_pixels(tmp_path, profile):
    raw = profile if isinstance(profile, bytes) else ImageCms.ImageCmsProfile(profile).tobytes()
    UPRIGHT.save(tmp_path / "a.png", icc_profile=raw)
    assert difference(read_photo(tmp_path / "a.png").image, UPRIGHT) == 0


def test_a_large_jpeg_decodes_reduced_but_reports_its_full_size(tmp_path):
    photo = read_photo(write(tmp_path / "a.jpg", UPRIGHT.resize((4000, 3000))), at_least=224)
    assert (photo.image.size, photo.width, photo.height) == ((500, 375), 4000, 3000)


@pytest.mark.parametrize(
    ("stamp", "offset", "degrees", "taken_at", "location"),
    [
        ("2024:05:06 07:08:09", "+02:00", 10, "2024-05-06T07:08:09+02:00", Location(-10.5, 10.5)),
        ("2024:05:06 07:08:09", "   :  ", 200, "2024-05-06T07:08:09", None),
        ("0000:00:00 00:00:00", "", 200, None, None),
    ],
)
def test_time_and_place(tmp_path, stamp, offset, degrees, taken_at, location):
    exif = Image.Exif()
    exif[IFD.Exif] = {Base.DateTimeOriginal: stamp, Base.OffsetTimeOriginal: offset}
    exif[IFD.GPSInfo] = {
        GPS.GPSLatitudeRef: "S",
        GPS.GPSLatitude: (degrees, 30, 0),
        GPS.GPSLongitudeRef: "E",
        GPS.GPSLongitude: (degrees, 30, 0),
    }
    UPRIGHT.save(tmp_path / "a.jpg", exif=exif)
    photo = read_photo(tmp_path / "a.jpg")
    assert (photo.taken_at and photo.taken_at.isoformat(), photo.location) == (taken_at, location)


def encoded(format):
    UPRIGHT.save(buffer := io.BytesIO(), format)
    return buffer.getvalue()


def claiming(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return (
        encoded("PNG")[:12] + header + struct.pack(">I", zlib.crc32(header)) + encoded("PNG")[33:]
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"field notes", "not a JPEG"),
        (encoded("JPEG")[:1500], "truncated"),
        (encoded("PNG")[:1500], "truncated"),
        (claiming(15_000), "210 megapixels"),
        (claiming(90_000), "210 megapixels"),
    ],
    ids=range(6),
)
@pytest.mark.filterwarnings("error")
def test_bad_files_say_why(tmp_path, content, message):
    with pytest.raises(PhotoError, match=message):
        read_photo(write(tmp_path / "a.jpg", content), at_least=32)


@pytest.mark.filterwarnings("error")
def test_a_200_megapixel_photo_is_read(tmp_path):
    path = write(tmp_path / "a.jpg", Image.new("L", (16384, 12288)))
    assert read_photo(path, at_least=224).width == 16384


def test_folders_are_walked_in_order_and_nothing_visible_vanishes(tmp_path):
    for name in ["b/2.JPG", "a.jpg", "b/1.cr2", "notes.txt", "._a.jpg", ".git/c.jpg"]:
        write(tmp_path / name)
    (tmp_path / "b/loop").symlink_to(tmp_path)
    skipped = []
    found = [path.name for path in find_photos(tmp_path, skipped.append)]
    assert (found, skipped) == (["a.jpg", "1.cr2", "2.JPG"], [tmp_path / "notes.txt"])


@needs_shared
def test_real_camera_files():
    photos = {p.name: read_photo(p, at_least=224) for p in find_photos(SHARED / "files/camera")}
    assert len(photos) > 40
    for name, photo in photos.items():
        assert photo.image.mode == "RGB"
        assert np.ptp(np.asarray(photo.image)) > 20, name
        assert photo.image.width / photo.image.height == pytest.approx(
            photo.width / photo.height, rel=0.02
        )
        if name.startswith("Landscape"):
            assert difference(photo.image, photos["Landscape_1.jpg"].image) < 5
    assert photos["DSCN0010.jpg"].location.latitude == pytest.approx(43.4674, abs=1e-3)
    assert photos["DSCN0010.jpg"].taken_at.isoformat() == "2008-10-22T16:28:39"
    assert photos["IMG_5195.HEIC"].taken_at
