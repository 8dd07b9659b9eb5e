"""Writes that appear whole or not at all."""

import glob
import shutil
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lacewing.errors import OutputError

CONTENTS = ".lacewing-files"  # Lists what we wrote into a folder.
_EDITABLE = {".txt", ".xml", ".json", ".yaml", ".csv"}
_DESKTOP_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def _beside(target: Path) -> Path:
    return target.with_name(f".{target.name[:40]}.{uuid.uuid4().hex[:8]}.partial")


def remove_leftovers(target: Path) -> None:
    """Delete what killed runs left unfinished beside ``target``. None may be running."""
    target = target.resolve()
    for path in target.parent.glob(f".{glob.escape(target.name)}.????????.partial"):
        if not (path / CONTENTS).exists():  # One that is whole may be the only copy.
            shutil.rmtree(path, ignore_errors=True)


def _files(folder: Path) -> set[str]:
    """Each file's name. A text file's comes with a checksum, since users correct labels."""
    return {
        path.relative_to(folder).as_posix()
        + (f"\t{zlib.crc32(path.read_bytes())}" if path.suffix in _EDITABLE else "")
        for path in folder.rglob("*")
        if not path.is_dir() and path.name not in {CONTENTS, *_DESKTOP_LITTER}
    }


@contextmanager
def staged_file(target: Path) -> Iterator[Path]:
    """Yield a temporary path that replaces ``target`` if the block succeeds."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = _beside(target)
    try:
        yield partial
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def check_destination(target: Path, *, overwrite: bool) -> None:
    """Refuse a folder that is in use. Even ``overwrite`` replaces only files that we wrote."""
    if not target.exists():
        return
    if not target.is_dir():
        raise OutputError(f"{target} is a file. Name a new folder.")
    if target.resolve() == Path.cwd():
        raise OutputError(f"{target} is the current folder. Name a new folder inside it.")
    present = _files(target)
    contents = target / CONTENTS
    ours = set(contents.read_text(encoding="utf-8").split("\n")) if contents.exists() else set()
    if foreign := present - ours:
        raise OutputError(
            f"{target} already exists and holds files that Lacewing did not write, or that were "
            f"changed since, such as {min(foreign).partition(chr(9))[0]}. Name a new folder."
        )
    if present and not overwrite:
        raise OutputError(f"{target} already exists. Name a new folder, or pass --overwrite.")


@contextmanager
def staged_folder(target: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """Yield an empty folder that becomes ``target`` if the block succeeds."""
    check_destination(target, overwrite=overwrite)
    target = target.resolve()
    partial, replaced = _beside(target), _beside(target)
    partial.mkdir(parents=True)
    try:
        yield partial
        (partial / CONTENTS).write_text("\n".join(sorted(_files(partial))), encoding="utf-8")
        check_destination(target, overwrite=overwrite)  # The block may have run for hours.
        if target.exists():
            target.rename(replaced)
        partial.rename(target)
    finally:
        if replaced.exists() and not target.exists():
            replaced.rename(target)
        shutil.rmtree(partial, ignore_errors=True)
        shutil.rmtree(replaced, ignore_errors=True)
