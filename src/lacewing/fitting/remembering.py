"""The held-out embeddings that a model keeps, so that ``teach`` needs none of its old photos."""

from collections.abc import Sequence

import numpy as np

from lacewing.fitting.calibration import Case
from lacewing.geometry.boxes import overlap
from lacewing.runtime.classifier import NO_CLASS, Labelled
from lacewing.scouting.regions import Regions

_OF_A_CLASS, _IN_ALL, _UNRELATED = 12, 600, 50


def remember(cases: Sequence[Case], unrelated: Sequence[Regions], plain: Labelled) -> Labelled:
    """A few of each class as scouting sees them, one from a photo, and some of nothing known.

    ``plain`` training regions fill up the classes that validation has too few of.
    """
    rows, classes = [], []
    for case in cases:
        regions = case.regions
        if case.subject is None:
            rows.append(regions.photo[0])
            classes.append(case.labels[0])
        elif len(regions.boxes):
            for label, first in zip(*np.unique(case.labels, return_index=True), strict=True):
                if (overlaps := overlap(regions.boxes, case.boxes[[first]])).max() >= 0.5:
                    rows.append(regions.embeddings[overlaps.argmax()])
                    classes.append(label)
    for regions in unrelated[:_UNRELATED]:
        boldest = regions.embeddings[np.argsort(-regions.evidence[:, 0])[:1]]
        rows += [regions.photo[0], *boldest]
        classes += [NO_CLASS] * (1 + len(boldest))
    held = np.array(classes, dtype=np.int64)
    seen = Labelled(np.array(rows).reshape(len(held), plain.embeddings.shape[1]), held)
    return few_of_each([seen, plain])


def few_of_each(parts: Sequence[Labelled]) -> Labelled:
    """The first rows of each class, as many as a model keeps."""
    embeddings = np.concatenate([part.embeddings for part in parts]).astype(np.float32)
    classes = np.concatenate([part.classes for part in parts])
    most = max(_OF_A_CLASS, _IN_ALL // len(each := np.unique(classes)))
    kept = [np.flatnonzero(classes == x)[: most if x != NO_CLASS else None] for x in each]
    return Labelled(embeddings[np.concatenate(kept)], classes[np.concatenate(kept)])
