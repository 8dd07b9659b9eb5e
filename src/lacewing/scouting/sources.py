"""From what a user names to a stream of photos and frames."""

import logging
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from lacewing.paths import PathName
from lacewing.photos.discovery import find_photos
from lacewing.photos.video import VIDEOS, Frame, frames, is_live

_STILLS = (".HEIC", ".heic", ".JPG", ".jpg")
log = logging.getLogger(__name__)


def shots(sources: Iterable[PathName], fps: float, seconds: float | None) -> Iterator[Path | Frame]:
    """Photos are left for a worker to read. A video has to be decoded in order, here."""
    skipped: Counter[str] = Counter()

    def skip(path: Path) -> None:
        skipped["earlier output folder" if path.is_dir() else f"{path.suffix.lower()} file"] += 1

    for source in (os.fspath(source) for source in sources):
        if is_live(source):
            yield from frames(source, fps, seconds)
            continue
        for path in find_photos(Path(source), skip):
            if path.suffix.lower() not in VIDEOS:
                yield path
            elif path != Path(source) and any(path.with_suffix(x).exists() for x in _STILLS):
                skip(path)  # The moving half of a phone's live photo shows the same things again.
            else:
                yield from frames(str(path), fps, seconds)
    if skipped:
        kinds = ", ".join(f"{n} {kind}{'s' * (n > 1)}" for kind, n in skipped.most_common())
        log.warning("Passed over, as not photos: %s.", kinds)
