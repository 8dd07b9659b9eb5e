"""Naming: the rules that turn regions into findings, each at the rank that is safe."""

from dataclasses import replace

import numpy as np

from lacewing.arrays import Flags, Floats, sigmoid, softmax
from lacewing.runtime.model import Model
from lacewing.scouting.context import Context
from lacewing.scouting.reading import Reading
from lacewing.scouting.regions import Regions
from lacewing.scouting.results import UNKNOWN, Candidate, Finding

_CANDIDATES = 5
_SURE_CEILING = 0.999  # No validation set is large enough to support more.


class Naming:
    """The decision rules for one model. ``error_rate`` replaces the model's own."""

    def __init__(self, model: Model, error_rate: float | None = None) -> None:
        self._model, self.context = model, Context(model)
        self._calibration, self._labels = model.manifest.calibration, model.manifest.labels
        self._error_rate = error_rate or self._calibration.error_rate
        self._members = [
            np.array([label.subject == subject.name for label in self._labels])
            for subject in self._calibration.subjects
        ]

    def findings(
        self, regions: Regions, size: tuple[int, int], min_presence: float
    ) -> tuple[Finding, ...]:
        """A photo's findings: the whole photo's first if there is one, then the surest first."""
        boxed = self.context.applied(
            self.read_boxes(regions, min_presence), self._calibration.context
        )
        photo, whole = self.read_photo(regions), []
        if photo:
            label = self._labels[photo.best]
            if not label.boxed and photo.belonging > 0:
                # Such a class was learned as a verdict on the photo, not on each of its leaves.
                boxed = [r for r in boxed if self._labels[r.best].subject != label.subject]
                whole = [photo]
            elif all(reading.presence < self._calibration.min_presence for reading in boxed):
                # A class with boxes is named only by a box. Else its usual setting would name it.
                whole = [replace(photo, familiarity=-np.inf)]
        found = [self._finding(reading, size) for reading in whole + boxed]
        return tuple(sorted(found, key=lambda one: (one.box is not None, -one.confidence)))

    def read_photo(self, regions: Regions) -> Reading | None:
        """The reading of the whole photo, if this model names whole photos."""
        if not (calibration := self._calibration.photo):
            return None
        classifier = self._model.classifier
        probabilities = softmax(calibration.scale * classifier.scores(regions.photo))
        familiarity = classifier.familiarity(regions.photo, probabilities.argmax(axis=1))
        return Reading(
            probabilities[0], float(familiarity[0]) if regions.usual else -1, calibration
        )

    def read_boxes(self, regions: Regions, min_presence: float) -> list[Reading]:
        """Each box that is likely enough to mark a real thing, by itself."""
        classifier, readings = self._model.classifier, []
        for index, subject in enumerate(self._calibration.subjects):
            located = sigmoid(regions.evidence @ np.array(subject.presence))
            rows = np.flatnonzero((regions.subjects == index) & (located >= min_presence))
            embeddings = regions.embeddings[rows]
            probabilities, share = within_subject(
                subject.naming.scale * classifier.scores(embeddings), self._members[index]
            )
            familiarity = classifier.familiarity(embeddings, probabilities.argmax(axis=1))
            for at, row in enumerate(rows):
                # The namer only vetoes: the locator's calibration already counts ordinary doubt.
                if (presence := float(located[row] * min(1, 2 * share[at]))) >= min_presence:
                    seen = probabilities[at], float(familiarity[at]), subject.naming, presence
                    corners = None if regions.corners is None else regions.corners[row]
                    readings.append(Reading(*seen, regions.boxes[row], corners, index))
        return readings

    def _finding(self, reading: Reading, size: tuple[int, int]) -> Finding:
        # The floor keeps the candidates' order readable when nothing about a region is familiar.
        weighed = reading.probabilities * max(reading.belonging, 0.01)
        candidates = tuple(
            Candidate(self._model.classes[index], _rounded(weighed[index]))
            for index in np.argsort(-weighed, kind="stable")[:_CANDIDATES]
            if weighed[index] > 0
        )
        box = corners = None
        if reading.box is not None:
            x1, y1, x2, y2 = (round(float(edge), 1) for edge in reading.box * np.tile(size, 2))
            box = (x1, y1, x2, y2)
        if reading.corners is not None:
            corners = tuple((x, y) for x, y in (reading.corners * size).round(1).tolist())
        taxonomy, bars = self._model.taxonomy, reading.calibration.sure(self._error_rate)
        safest = taxonomy.deepest(reading.names(taxonomy), bars)
        name, probability = safest or (None, weighed[reading.best])
        taxon = None if name is None else taxonomy[name]
        return Finding(
            label=UNKNOWN if name is None else name,
            rank=taxon.rank if taxon else None,
            role=taxon.role if taxon else None,
            confidence=_rounded(reading.presence * probability),
            path=() if name is None else taxonomy.path(name),
            candidates=candidates,
            box=box,
            corners=corners,
            stage=taxon.stage if taxon else None,
            common_name=taxon.common_name if taxon else None,
            presence=round(reading.presence, 4),
        )


def within_subject(logits: Floats, members: Flags) -> tuple[Floats, Floats]:
    """Probabilities (n, classes) among a subject's classes, and the share (n,) that they held.

    A box from the fruit channel that the namer takes for a beetle is no fruit.
    """
    return softmax(np.where(members, logits, -np.inf)), softmax(logits)[:, members].sum(axis=1)


def _rounded(probability: float) -> float:
    return round(min(float(probability), _SURE_CEILING), 4)
