"""Where everything that can be rebuilt is kept."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    """``LACEWING_CACHE``, or the user's own cache folder."""
    return Path(os.environ.get("LACEWING_CACHE") or user_cache_path("lacewing", appauthor=False))
