"""Turning the paths that a user names into a stream of photo files."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

# Anything else is tried as a photo, so that a format we lack gets an error and not silence.
_COMPANIONS = {
    *(".txt", ".md", ".csv", ".tsv", ".json", ".xml", ".yaml", ".yml", ".html", ".log"),
    *(".xmp", ".aae", ".db", ".ini", ".cache", ".names", ".data"),
}


def is_hidden(name: str) -> bool:
    """Whether a file or folder is an operating system's or a network drive's own."""
    return name.startswith(".") or name in {"__MACOSX", "@eaDir"}


def find_photos(path: Path, on_skip: Callable[[Path], None] | None = None) -> Iterator[Path]:
    """Yield ``path`` itself, or the files below it in name order.

    Hidden files are left out. Notes, labels and sidecar files go to ``on_skip``. A folder that
    cannot be listed is yielded, so that it gets an error as an unreadable photo does.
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
        if path.is_dir():
            yield from _walk(path, on_skip, above | {real})
        elif path.suffix.lower() not in _COMPANIONS:
            yield path
        elif on_skip:
            on_skip(path)
