"""The type of a path that a caller gives."""

import os

PathName = str | os.PathLike[str]
