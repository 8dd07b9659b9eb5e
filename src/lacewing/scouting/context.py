"""Context: a doubtful thing leans towards what its neighbours make likely, within strict bounds."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from lacewing.arrays import Floats
from lacewing.geometry.neighbours import nearest
from lacewing.runtime.model import Model
from lacewing.runtime.relater import NEIGHBOURS, NO_PARTNER, Relater
from lacewing.scouting.reading import Reading

CLEAR_SIGHT, _DOUBTFUL = 0.8, 0.6  # From one probability down to the other, context fades in.
_MOST_SHIFT = 1.5  # In log odds.


class Context:
    """It never touches a clear sight, whether a thing is there, or how familiar it looks.

    Nor does it move probability between roles: a ladybird among aphids is not made a pest, nor a
    healthy leaf among blighted ones diseased.
    """

    def __init__(self, model: Model) -> None:
        self._model, self._open = model, cache(Relater)
        roles = [model.taxonomy[name].role or "" for name in model.classes]
        self._roles = np.unique(roles, return_inverse=True)[1]

    def applied(self, readings: Sequence[Reading], weight: float) -> list[Reading]:
        """The readings of a photo's boxes. Only those that are reported inform the others."""
        model, changed = self._model, list(readings)
        least = model.manifest.calibration.min_presence
        informing = np.flatnonzero([x.presence >= least and x.belonging == 1 for x in readings])
        rows = np.flatnonzero([x.probabilities.max() < CLEAR_SIGHT for x in readings])
        if not (weight and model.relater and model.knowledge and len(rows) and len(informing)):
            return changed
        boxes = np.array([reading.box for reading in readings])
        classes = model.knowledge.vectors[: len(model.classes)]
        vectors = np.einsum("nk,kd->nd", [x.probabilities for x in readings], classes)
        partners = informing[nearest(boxes[rows], boxes[informing], NEIGHBOURS)]
        priors = np.where(partners == rows[:, None], NO_PARTNER, 0)
        leanings = self._open(model.relater)(vectors, boxes, rows, partners, priors).leanings
        for row, shift in zip(
            map(int, rows), np.einsum("nd,kd->nk", leanings, classes), strict=True
        ):
            seen = readings[row].probabilities
            share = weight * np.interp(seen.max(), [_DOUBTFUL, CLEAR_SIGHT], [1, 0])
            bounded = (shift - seen @ shift).clip(-_MOST_SHIFT, _MOST_SHIFT)
            changed[row] = self.leaning(readings[row], share * bounded)
        return changed

    def leaning(self, reading: Reading, shifts: Floats) -> Reading:
        """A reading with some log odds added, in which each role keeps its probability."""
        moved = reading.probabilities * np.exp(shifts)
        before, after = (np.bincount(self._roles, x) for x in (reading.probabilities, moved))
        return replace(
            reading, probabilities=moved * (before / after.clip(min=1e-300))[self._roles]
        )
