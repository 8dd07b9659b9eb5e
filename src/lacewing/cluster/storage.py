"""Photos on a disk that every node sees, or in object storage."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from pyarrow import ArrowException, fs

from lacewing.errors import LacewingError
from lacewing.photos.discovery import is_hidden, may_be_photo
from lacewing.photos.sidecars import is_sidecar
from lacewing.photos.video import VIDEOS
from lacewing.scouting.sources import STILLS, files
from lacewing.staging import CONTENTS


@dataclass(frozen=True)
class Place:
    """A path on a file system. ``scheme`` is empty for a disk, and otherwise such as "s3"."""

    system: fs.FileSystem
    path: str
    scheme: str = ""

    def address(self, path: str | None = None) -> str:
        """What the results call a path there. It holds no password."""
        return f"{self.scheme}://" * bool(self.scheme) + (path or self.path)


def place_of(name: str) -> Place:
    """From a path, or any URI that Arrow knows."""
    if "://" not in name:
        return Place(fs.LocalFileSystem(), Path(name).absolute().as_posix())
    scheme = urlsplit(name).scheme
    try:
        system, path = fs.FileSystem.from_uri(name)
    except (ArrowException, OSError, ValueError):
        # Arrow's message repeats the URI, with any password in it.
        raise LacewingError(
            f"The {scheme}:// address does not open. Check its bucket, options and credentials."
        ) from None
    return Place(system, path.rstrip("/"), "" if scheme == "file" else scheme)


def listing(place: Place) -> Iterator[tuple[str, list[str]]]:
    """The path of each photo or video and, in object storage, those of its sidecar files."""
    kind = place.system.get_file_info(place.path).type
    if kind == fs.FileType.NotFound:
        raise LacewingError(f"{place.address()} does not exist.")
    if not place.scheme:
        yield from ((str(path), []) for path in files(Path(place.path)))
    elif kind == fs.FileType.File:
        yield place.path, []
    else:
        yield from _objects(place)


def _objects(place: Place) -> Iterator[tuple[str, list[str]]]:
    """By the rules for a folder, from one listing: a request for each folder would take hours."""
    found = place.system.get_file_info(fs.FileSelector(place.path, recursive=True))
    paths = {x.path for x in found if x.is_file}
    outputs = tuple(
        {x.removesuffix(CONTENTS) for x in paths if x.endswith(f"/{CONTENTS}")} - {f"{place.path}/"}
    )
    sidecars = defaultdict(list)
    for path in (x for x in paths if is_sidecar(PurePosixPath(x))):
        sidecars[path.rsplit(".", 2)[0]].append(path)
    for path in sorted(paths):
        name = PurePosixPath(path)
        stem = path.removesuffix(name.suffix)
        hidden = any(map(is_hidden, path.removeprefix(place.path).split("/")))
        moving = name.suffix.lower() in VIDEOS and any(stem + x in paths for x in STILLS)
        if may_be_photo(name) and not (hidden or moving or path.startswith(outputs)):
            yield path, sidecars.get(stem, [])


def fetch(place: Place, path: str, sidecars: list[str], folder: Path) -> Path:
    """A file on this node's disk. From object storage it is copied into the new ``folder``."""
    if not place.scheme:
        return Path(path)
    folder.mkdir()
    stem = path.removesuffix(PurePosixPath(path).suffix)
    copies = [folder / f"photo{x.removeprefix(stem)[:20]}" for x in (path, *sidecars)]
    for source, copy in zip((path, *sidecars), copies, strict=True):
        try:
            fs.copy_files(source, str(copy), place.system, fs.LocalFileSystem())
        except FileNotFoundError:
            continue  # It went after the listing, and its row will say so.
    return copies[0]
