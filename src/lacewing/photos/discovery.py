"""Turning the paths that a user names into a stream of photo files."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath

from lacewing.photos.sidecars import is_sidecar
from lacewing.staging import CONTENTS

# Anything else is tried as a photo, so that a format we lack gets an error and not silence.
_COMPANIONS = {
    *(".txt", ".md", ".csv", ".tsv", ".json", ".xml", ".yaml", ".yml", ".html", ".log"),
    *(".xmp", ".aae", ".db", ".ini", ".cache", ".names", ".data", ".parquet"),
}


def is_hidden(name: str) -> bool:
    """Whether a file or folder is an operating system's or a network drive's own."""
    return name.startswith(".") or name in {"__MACOSX", "@eaDir"}


def may_be_photo(path: PurePath) -> bool:
    """Whether a file's name is not that of notes, labels or a sidecar."""
    return path.suffix.lower() not in _COMPANIONS and not is_sidecar(path)


def find_photos(path: Path, on_skip: Callable[[Path], None] | None = None) -> Iterator[Path]:
    """Yield ``path`` itself, or the files below it in name order.

    Hidden files are left out. Notes, labels, sidecar files and Lacewing's own output folders go to
    ``on_skip``. A folder that cannot be listed is yielded, and so gets an error of its own.
    """
    if path.is_dir():
        yield from _walk(path, on_skip, frozenset())
    else:
        yield path


def _walk(
    folder: Path, on_skip: Callable[[Path], None] | None, above: frozenset[Path]
) -> Iterator[Path]:
    if (real := folder.resolve()) in above:  # A link back to a folder that we are inside.
        return
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208  (strings take far less memory)
    except OSError:
        yield folder
        return
    for name in names:
        if is_hidden(name):
            continue
        path = folder / name
        is_folder = path.is_dir()
        if is_folder and not os.path.exists(path / CONTENTS):  # noqa: PTH110  (it never raises)
            yield from _walk(path, on_skip, above | {real})
        elif not is_folder and may_be_photo(path):
            yield path
        elif on_skip:
            on_skip(path)
