"""Where everything that can be rebuilt is kept."""

import os
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

_IN_USE_SECONDS = 24 * 3600


def cache_folder() -> Path:
    """``LACEWING_CACHE``, or the user's own cache folder."""
    return Path(os.environ.get("LACEWING_CACHE") or user_cache_path("lacewing", appauthor=False))


def evict(folder: Path, kept_bytes: int) -> None:
    """Drop the least recently touched files past a limit, but none that a run may be using."""
    with suppress(FileNotFoundError):  # Another run is at the same job.
        files = [(path.stat(), path) for path in folder.iterdir()]
        total = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
            total += status.st_size
            if total > kept_bytes and status.st_mtime < time.time() - _IN_USE_SECONDS:
                path.unlink()
