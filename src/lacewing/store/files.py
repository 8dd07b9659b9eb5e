"""The data folder: each photo as it came, filed under its hash, and pictures made from those."""

import hashlib
import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from PIL import Image

from lacewing.errors import DiskFullError, PhotoError
from lacewing.photos.reader import photo_format, photo_size, read_photo
from lacewing.staging import CONTENTS, staged_file
from lacewing.store.database import on_disk

MOST_PIXELS = 64_000_000  # Except in a JPEG, which is decoded at a fraction of its size.
_SPARE_BYTES = 64 * 2**20  # So that a disk which photos have filled still takes corrections.
_SUFFIXES = {"JPEG": ".jpg", "MPO": ".jpg", "HEIF": ".heic"}


class Files:
    """``incoming`` holds only what is not yet stored, and ``previews`` what can be made again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "incoming").mkdir(exist_ok=True)
        (folder / CONTENTS).touch()  # Scouting then passes it over.

    def photo(self, digest: str, suffix: str) -> Path:
        """Where a photo is kept."""
        return self.folder / "photos" / digest[:2] / f"{digest}{suffix}"

    def model(self, digest: str) -> Path:
        """Where a model is kept."""
        return self.folder / "models" / digest

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A temporary folder on the same disk."""
        with on_disk(), tempfile.TemporaryDirectory(dir=self.folder / "incoming") as folder:
            yield Path(folder)

    @contextmanager
    def received(self, source: BinaryIO) -> Iterator[tuple[Path, str]]:
        """A temporary copy of some bytes, and their SHA-256."""
        if shutil.disk_usage(self.folder).free < _SPARE_BYTES:
            raise DiskFullError
        digest, path = hashlib.sha256(), self.folder / "incoming" / os.urandom(12).hex()
        try:
            with on_disk(), path.open("wb") as file:
                while chunk := source.read(2**20):
                    digest.update(chunk)
                    file.write(chunk)
            yield path, digest.hexdigest()
        finally:
            path.unlink(missing_ok=True)

    def keep(self, received: Path, digest: str, suffix: str) -> None:
        """File a photo. It is on the disk when this returns."""
        with on_disk():
            (target := self.photo(digest, suffix)).parent.mkdir(parents=True, exist_ok=True)
            flush(received)
            received.replace(target)
            flush(target.parent)

    def forget(self, digest: str, suffix: str) -> None:
        """Remove a photo and its previews."""
        for path in (self.photo(digest, suffix), *self._previews(digest).glob(f"{digest}-*")):
            path.unlink(missing_ok=True)

    def _previews(self, digest: str) -> Path:
        return self.folder / "previews" / digest[:2]

    def preview(self, digest: str, suffix: str, side: int) -> bytes:
        """An upright JPEG of at most ``side`` pixels, without metadata."""
        if (path := self._previews(digest) / f"{digest}-{side}.jpg").exists():
            return path.read_bytes()
        picture = read_photo(self.photo(digest, suffix), at_least=side // 2).image
        picture.thumbnail((side, side))
        content = as_jpeg(picture)
        if shutil.disk_usage(self.folder).free > 2 * _SPARE_BYTES:
            with suppress(OSError), staged_file(path) as partial:
                partial.write_bytes(content)
        return content


def as_jpeg(picture: Image.Image) -> bytes:
    """Without metadata."""
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=85, exif=b"", icc_profile=None, xmp=b"", comment=b"")
    return saved.getvalue()


def suffix_of(path: Path) -> str:
    """The extension for a photo's true format."""
    kind = photo_format(path)
    return _SUFFIXES.get(kind, f".{kind.lower()}")


def refuse_bomb(path: Path) -> None:
    """A small file can hold more pixels than a shared server should decode."""
    width, height = photo_size(path)
    if width * height > MOST_PIXELS and suffix_of(path) != ".jpg":
        raise PhotoError(f"only a JPEG may have over {MOST_PIXELS // 10**6} megapixels")


def flush(path: Path) -> None:
    """Wait until a file or a folder's entries are on the disk. Windows cannot open a folder."""
    if path.is_dir() and os.name == "nt":
        return
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
