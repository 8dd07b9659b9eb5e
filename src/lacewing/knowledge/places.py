"""Where the two stores are: the built-in one in the cache, and the user's among their data."""

import hashlib
import os
from pathlib import Path

from platformdirs import user_data_path

from lacewing.cache import cache_folder
from lacewing.paths import PathName
from lacewing.staging import staged_file

BUILTIN = Path(__file__).parent / "builtin"
_COMPILERS = ("compiling.py", "schema.py", "spelling.py", "store.py")


def builtin_store() -> Path:
    """The built-in facts. They are compiled again whenever a file of them, or the code, changes."""
    digest = hashlib.sha256()
    for path in [*sorted(BUILTIN.glob("*.*")), *(BUILTIN.parent / name for name in _COMPILERS)]:
        digest.update(path.read_bytes())
    store = cache_folder() / "knowledge" / f"{digest.hexdigest()[:24]}.sqlite"
    if not store.exists():
        from lacewing.knowledge.compiling import compile_into

        with staged_file(store) as partial:
            compile_into(BUILTIN, partial)
    return store


def additions_store(folder: PathName | None = None) -> Path:
    """The file of a user's additions, which need not exist yet."""
    named = folder or os.environ.get("LACEWING_KNOWLEDGE")
    return Path(named or user_data_path("lacewing", appauthor=False)) / "knowledge.sqlite"
