"""Following things from frame to frame, so that each counts once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from lacewing.arrays import Floats
from lacewing.scouting.results import Report

_THUMBNAIL = 128
_REACH = 1.5  # How many of its own sides a thing may be from where it was expected.
_MEMORY_SECONDS, _MEMORY_FRAMES = 2, 4


def thumbnail(image: Image.Image) -> Floats:
    """The little that tracking needs of a frame."""
    small = image.resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX, reducing_gap=2)
    return np.asarray(small.convert("L"), dtype=np.float32)


def camera_shift(before: Floats, after: Floats) -> Floats:
    """How far the whole view has moved, in fractions of it, by phase correlation."""
    window = np.outer(*[np.hanning(_THUMBNAIL)] * 2)
    first, second = (np.fft.rfft2((x - x.mean()) * window) for x in (before, after))
    cross = second * first.conj()
    peaks = np.fft.irfft2(cross / (np.abs(cross) + 1e-6))
    place = np.array(np.unravel_index(peaks.argmax(), peaks.shape))[::-1] / _THUMBNAIL
    return np.asarray((place + 0.5) % 1 - 0.5)


@dataclass
class _Track:
    number: int
    centre: Floats
    side: float
    step: Floats  # Its own movement from one frame to the next, apart from the camera's.
    seen_at: float
    missed: int = 0
    sightings: int = 0
    counted: bool = False


class Tracker:
    """One video's tracks. A thing is counted at its second sighting, so that a flicker is not."""

    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._last: Floats | None = None
        self._made = 0
        self._wholes: set[str] = set()

    def follow(self, report: Report, view: Floats) -> Report:
        """The next frame's report, with each finding's ``track`` and ``counted``."""
        now, size = report.seconds or 0.0, np.array([report.width, report.height])
        shift = size * (0 if self._last is None else camera_shift(self._last, view))
        self._last = view
        boxed = [row for row, finding in enumerate(report.findings) if finding.box]
        boxes = np.array([report.findings[row].box for row in boxed]).reshape(-1, 4)
        centres, sides = (
            (boxes[:, :2] + boxes[:, 2:]) / 2,
            (boxes[:, 2:] - boxes[:, :2]).mean(axis=1),
        )
        # On a plain background, what looks like the camera's movement may be one large thing's.
        options = [(*self._match(centres, sides, x), x) for x in (0 * shift, shift)]
        _, pairs, shift = min(options, key=lambda option: option[0])
        for track in self._tracks:
            track.centre, track.missed = track.centre + shift + track.step, track.missed + 1
        findings = list(report.findings)
        for at, row in enumerate(boxed):
            track = pairs.get(at) or self._begin(centres[at], now)
            track.step = track.step + (centres[at] - track.centre) / max(track.missed, 1) / min(
                track.sightings or 1, 2
            )
            track.centre, track.side, track.seen_at = centres[at], float(sides[at]), now
            track.missed, track.sightings = 0, track.sightings + 1
            counts = track.sightings > 1 and findings[row].named and not track.counted
            track.counted |= counts
            findings[row] = replace(findings[row], track=track.number, counted=counts)
        for row, finding in enumerate(findings):
            if not finding.box:  # A verdict on the whole view counts once for each name.
                findings[row] = replace(finding, counted=finding.label not in self._wholes)
                self._wholes.add(finding.label)
        self._tracks = [
            x
            for x in self._tracks
            if x.missed <= _MEMORY_FRAMES or now - x.seen_at <= _MEMORY_SECONDS
        ]
        return replace(report, findings=tuple(findings))

    def _begin(self, centre: Floats, now: float) -> _Track:
        self._made += 1
        self._tracks.append(_Track(self._made, centre, 1, np.zeros(2), now))
        return self._tracks[-1]

    def _match(
        self, centres: Floats, sides: Floats, shift: Floats
    ) -> tuple[float, dict[int, _Track]]:
        """The cheapest pairs first. Gives their cost, with each thing left over at full reach."""
        expected = np.array([x.centre + x.step + shift for x in self._tracks]).reshape(-1, 2)
        known = np.array([track.side for track in self._tracks])
        costs = np.linalg.norm(centres[:, None] - expected, axis=2) / np.maximum(
            sides[:, None], known
        )
        costs += np.abs(np.log(sides[:, None].clip(min=1) / known.clip(min=1)))
        rows, columns = np.nonzero(costs < _REACH)
        pairs: dict[int, _Track] = {}
        taken, total = set(), _REACH * len(centres)
        for cost, row, column in sorted(
            zip(costs[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True)
        ):
            if row not in pairs and column not in taken:
                pairs[row], total = self._tracks[column], total + cost - _REACH
                taken.add(column)
        return total, pairs


def tracked(seen: Iterable[tuple[Report, Floats | None]]) -> Iterator[Report]:
    """The reports in order. Those of frames come with a thumbnail, and get their tracks."""
    tracker, last = Tracker(), None
    for report, view in seen:
        if view is None:
            yield report
            continue
        if not last or report.photo != last.photo or (report.frame or 0) <= (last.frame or 0):
            tracker = Tracker()
        last = report
        yield tracker.follow(report, view)
