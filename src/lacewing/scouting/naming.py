"""Naming: the rules that turn regions into findings, each at the rank that is safe."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lacewing.arrays import Flags, Floats, Integers, sigmoid, softmax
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
        self._most_lift = max((x.lift for x in self._calibration.taught.values()), default=0)
        self._presence = np.reshape([x.presence for x in self._calibration.subjects], (-1, 4))
        self._members = [
            np.array([label.subject == subject.name for label in self._labels])
            for subject in self._calibration.subjects
        ]

    def findings(
        self, regions: Regions, size: tuple[int, int], min_presence: float
    ) -> tuple[Finding, ...]:
        """A photo's findings: the whole photo's first if there is one, then the surest first."""
        return self.named(self.readings(regions, min_presence), size)[0]

    def named(
        self, readings: Sequence[Reading], size: tuple[int, int]
    ) -> tuple[tuple[Finding, ...], list[int]]:
        """The findings in that order, and the number of the reading behind each."""
        found = [self._finding(reading, size) for reading in readings]
        order = sorted(range(len(found)), key=lambda x: (bool(found[x].box), -found[x].confidence))
        return tuple(found[x] for x in order), order

    def readings(self, regions: Regions, min_presence: float) -> list[Reading]:
        """Those of the boxes and of the whole photo that are to be reported."""
        calibration = self._calibration
        boxed = self.context.applied(self.read_boxes(regions, min_presence), calibration.context)
        if not (photo := self.read_photo(regions)):
            return boxed
        label = self._labels[photo.best]
        if not label.boxed and photo.belonging > 0:
            # Such a class was learned as a verdict on the photo, not on each of its leaves.
            return [photo, *(r for r in boxed if self._labels[r.best].subject != label.subject)]
        if any(reading.presence >= calibration.min_presence for reading in boxed):
            return boxed
        # A class that was trained with boxes is named only by one. Else its setting would name it.
        taught = label.name in calibration.taught
        return [photo if taught else replace(photo, familiarity=-np.inf), *boxed]

    def read_photo(self, regions: Regions) -> Reading | None:
        """The reading of the whole photo, if this model names whole photos."""
        if not (calibration := self._calibration.photo):
            return None
        classifier = self._model.classifier
        probabilities = softmax(calibration.scale * classifier.scores(regions.photo))
        trained = classifier.familiarity(regions.photo, probabilities.argmax(axis=1))[0]
        reading = Reading(probabilities[0], float(trained), calibration, embedding=regions.photo[0])
        if (label := self._labels[reading.best]).name in self._calibration.taught:
            reading = self._as_taught(replace(reading, familiarity=-1) if label.boxed else reading)[
                0
            ]
        return reading if regions.usual else replace(reading, familiarity=-1)

    def likely(self, min_presence: float, subjects: Integers, evidence: Floats) -> Flags:
        """Which boxes could be reported, whatever the namer makes of them."""
        return np.asarray(sigmoid(self._odds(subjects, evidence) + self._most_lift) >= min_presence)

    def _odds(self, subjects: Integers, evidence: Floats) -> Floats:
        return np.asarray((evidence * self._presence[subjects]).sum(axis=1))

    def read_boxes(self, regions: Regions, min_presence: float) -> list[Reading]:
        """Each box that is likely enough to mark a real thing, by itself."""
        classifier, readings = self._model.classifier, []
        odds = self._odds(regions.subjects, regions.evidence)
        likely = self.likely(min_presence, regions.subjects, regions.evidence)
        for index, subject in enumerate(self._calibration.subjects):
            if not len(rows := np.flatnonzero((regions.subjects == index) & likely)):
                continue
            embeddings = regions.embeddings[rows]
            probabilities, share = within_subject(
                subject.naming.scale * classifier.scores(embeddings), self._members[index]
            )
            familiarity = classifier.familiarity(embeddings, probabilities.argmax(axis=1))
            for at, row in enumerate(rows):
                seen = (
                    probabilities[at],
                    float(familiarity[at]),
                    subject.naming,
                    1,
                    regions.boxes[row],
                )
                corners = None if regions.corners is None else regions.corners[row]
                reading, lift = self._as_taught(Reading(*seen, corners, index, embeddings[at]))
                # The namer only vetoes: the locator's calibration already counts ordinary doubt.
                presence = float(sigmoid(odds[row] + lift) * min(1, 2 * share[at]))
                if presence >= min_presence:
                    readings.append(replace(reading, presence=presence))
        return readings

    def _as_taught(self, reading: Reading) -> tuple[Reading, float]:
        """A reading under its class's taught bars if those allow more, and its box's lift."""
        classifier = self._model.classifier
        own = self._calibration.taught.get(self._labels[reading.best].name)
        if not (own and classifier.taught and reading.embedding is not None):
            return reading, 0
        familiarity = classifier.taught.familiarity(
            classifier.core(reading.embedding), reading.best
        )
        margin = reading.familiarity - reading.calibration.actionable
        if margin >= min(0, familiarity - own.naming.actionable):
            return reading, 0
        taught = replace(reading, familiarity=familiarity, calibration=own.naming)
        return taught, own.lift * (taught.belonging == 1)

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
