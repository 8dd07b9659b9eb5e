"""Paths as callers give them, and telling whether a file has changed."""

import os
from pathlib import Path

PathName = str | os.PathLike[str]


def file_stamp(path: Path) -> str:
    """What changes when a file does. It is empty if there is none."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"
