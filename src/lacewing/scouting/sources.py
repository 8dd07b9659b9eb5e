"""From what a user names to a stream of photos and frames."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from lacewing.errors import LacewingError
from lacewing.paths import PathName
from lacewing.photos.discovery import find_photos
from lacewing.photos.video import VIDEOS, Frame, frames, is_live
from lacewing.scouting.watching import arrivals

STILLS = (".HEIC", ".heic", ".JPG", ".jpg")  # The other half of a phone's live photo.
log = logging.getLogger(__name__)


def files(source: Path, skip: Callable[[Path], None] = lambda _: None) -> Iterator[Path]:
    """The photos and videos at or below a path."""
    for path in find_photos(source, skip):
        moving = path.suffix.lower() in VIDEOS and path != source
        if moving and any(path.with_suffix(x).exists() for x in STILLS):
            skip(path)  # It shows the same things again.
        else:
            yield path


def shots(sources: Iterable[PathName], fps: float, seconds: float | None) -> Iterator[Path | Frame]:
    """Photos are left for a worker to read. A video has to be decoded in order, here."""
    skipped: Counter[str] = Counter()

    def skip(path: Path) -> None:
        skipped["earlier output folder" if path.is_dir() else f"{path.suffix.lower()} file"] += 1

    for source in (os.fspath(source) for source in sources):
        if is_live(source):
            yield from frames(source, fps, seconds)
            continue
        for path in files(Path(source), skip):
            if path.suffix.lower() in VIDEOS:
                yield from frames(str(path), fps, seconds)
            else:
                yield path
    if skipped:
        kinds = ", ".join(f"{n} {kind}{'s' * (n > 1)}" for kind, n in skipped.most_common())
        log.warning("Passed over, as not photos: %s.", kinds)


def watched(sources: Iterable[PathName]) -> Iterator[list[Path]]:
    """What is in some folders, and then whatever comes into them."""
    folders = [*map(Path, sources)]
    if other := [x for x in folders if not x.is_dir()]:
        raise LacewingError(f"Only a folder can be watched, and {other[0]} is none.")
    return arrivals(lambda: (path for folder in folders for path in files(folder)))
