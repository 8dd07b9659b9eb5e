"""Waiting for new photos. Folders are polled, since network drives send no notice of a change."""

import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from lacewing.paths import file_stamp

SETTLING_SECONDS = 2.0


def arrivals(listing: Callable[[], Iterable[Path]]) -> Iterator[list[Path]]:
    """Without end, the files that are new or changed and have stood still since the last look."""
    done: dict[Path, str] = {}
    last: dict[Path, str] = {}
    while True:
        start = time.monotonic()
        now = {path: file_stamp(path) for path in listing()}
        pause = max(SETTLING_SECONDS, time.monotonic() - start)  # A huge folder is polled less.
        ready = [x for x, stamp in now.items() if stamp and done.get(x) != stamp == last.get(x)]
        last, waited = now, time.monotonic()
        if ready:
            yield ready
        # What a drive that is away for a while held is not scouted again when it comes back.
        done.update((path, now[path]) for path in ready)
        time.sleep(max(0, waited + pause - time.monotonic()))
