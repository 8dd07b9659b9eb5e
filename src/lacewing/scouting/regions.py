"""Locating: from a photo's tokens to merged regions and their embeddings."""

from dataclasses import dataclass

import numpy as np

from lacewing.arrays import Floats, Integers, sigmoid
from lacewing.geometry.boxes import WHOLE_PHOTO, area, intersection, merge
from lacewing.runtime.heads import Heads

_FAINTEST = 0.02  # Cells that score less are not worth merging.


@dataclass(frozen=True, slots=True)
class Regions:
    """Parallel arrays, one row a box, and the embedding (1, width) of the whole photo.

    ``evidence`` (n, 4) is what ``SubjectCalibration.presence`` weighs.
    """

    boxes: Floats
    subjects: Integers
    evidence: Floats
    embeddings: Floats
    photo: Floats


def find_regions(heads: Heads, tokens: Floats, merge_overlap: float) -> Regions:
    """Everything that the locator proposes, however faintly."""
    boxes: list[Floats] = [WHOLE_PHOTO]
    evidence: list[Floats] = [np.zeros((0, 4))]
    subjects: list[int] = []
    for subject, (logits, proposed) in enumerate(heads.locate(tokens)):
        scores = sigmoid(logits)
        live = (scores >= _FAINTEST) & (area(proposed) > 0)
        kept, merged = merge(proposed[live], scores[live], merge_overlap)
        # A box inside a better one is usually a part of it: a wing, a leaflet.
        inside = np.tril(intersection(merged, merged), -1).max(axis=1, initial=0) / area(merged)
        boxes.append(merged)
        log_side = np.log(area(merged)) / 2
        evidence.append(np.column_stack([logits[live][kept], inside, log_side, np.ones(len(kept))]))
        subjects += [subject] * len(kept)
    every = np.concatenate(boxes)
    embeddings = heads.embed(tokens, every)
    channels = np.array(subjects, dtype=np.int64)
    return Regions(every[1:], channels, np.concatenate(evidence), embeddings[1:], embeddings[:1])
