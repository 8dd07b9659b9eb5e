"""Average precision as COCO defines it, without its cap on detections.

COCO's libraries cannot weigh photos, which a quick bootstrap needs. The tests hold this module to
pycocotools.
"""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from lacewing.arrays import Flags, Floats
from lacewing.evaluation.metrics import RECALLS

OVERLAPS = np.linspace(0.5, 0.95, 10)


def match(overlaps: Floats, thresholds: Floats = OVERLAPS[:1]) -> Flags:
    """Which detections, given best first, claim a true box: (n, truths) to (thresholds, n)."""
    hits = np.zeros((len(thresholds), len(overlaps)), dtype=bool)
    free = np.ones((len(thresholds), overlaps.shape[1]), dtype=bool)
    for row in np.flatnonzero(overlaps.max(axis=1, initial=0) >= thresholds.min()):
        offered = overlaps[row] * free
        hits[:, row] = offered.max(axis=1) >= thresholds
        free[hits[:, row], offered.argmax(axis=1)[hits[:, row]]] = False
    return hits


@dataclass
class _ClassRecord:
    truths: list[int] = field(default_factory=list)
    photos: list[int] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    hits: list[Flags] = field(default_factory=list)


class PrecisionTally:
    """Collects matches photo by photo and class by class."""

    def __init__(self) -> None:
        self._classes: dict[str, _ClassRecord] = defaultdict(_ClassRecord)

    def add(self, photo: int, label: str, overlaps: Floats, scores: Floats) -> None:
        """Record one class's detections in a photo, given their overlaps (n, truths)."""
        order = np.argsort(-scores, kind="stable")
        record = self._classes[label]
        record.truths += [photo] * overlaps.shape[1]
        record.photos += [photo] * len(scores)
        record.scores += scores[order].tolist()
        record.hits.append(match(overlaps[order], OVERLAPS))

    def curves(self) -> dict[str, "Curve"]:
        """The ranked detections of each class that has a true box."""
        return {label: Curve(record) for label, record in self._classes.items() if record.truths}


class Curve:
    """One class's detections, best first."""

    def __init__(self, record: _ClassRecord) -> None:
        order = np.argsort(-np.array(record.scores), kind="stable")
        self._photos = np.array(record.photos, dtype=int)[order]
        self._hits = np.concatenate(record.hits, axis=1)[:, order]
        self._truths = np.array(record.truths)

    def precisions(self, weights: Floats, level: int = 0) -> Floats:
        """The best precision from each of RECALLS on, at ``OVERLAPS[level]``.

        Each photo has a weight. They are NaN if no true box has any.
        """
        if not (truths := weights[self._truths].sum()):
            return np.full(len(RECALLS), np.nan)
        drawn = weights[self._photos]
        found = np.cumsum(drawn * self._hits[level])
        precision = np.maximum.accumulate((found / np.cumsum(drawn).clip(min=1))[::-1])[::-1]
        return np.asarray(np.append(precision, 0)[np.searchsorted(found / truths, RECALLS)])

    def average_precision(self, weights: Floats, level: int = 0) -> float:
        """Their mean."""
        return float(self.precisions(weights, level).mean())
