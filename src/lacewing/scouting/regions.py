"""Locating: from a window's tokens to merged regions and their embeddings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lacewing.arrays import Flags, Floats, Integers, Pixels, sigmoid
from lacewing.geometry.boxes import WHOLE_PHOTO, area
from lacewing.geometry.merging import inside_better, merge
from lacewing.geometry.rotated import inscribed
from lacewing.photos.metadata import Location
from lacewing.runtime.heads import Heads
from lacewing.runtime.photo_graph import PhotoGraph

_FAINTEST = 0.02  # Cells that score less are not worth merging.
_SECOND_GUESS = 0.2  # Whether a thing is boxed tilted or upright is often its labeller's whim.
Wanted = Callable[[Integers, Floats], Flags]  # From boxes' subjects and evidence.


@dataclass(frozen=True, slots=True)
class Regions:
    """Parallel arrays, one row a box, and the embedding (1, width) of the whole photo.

    ``evidence`` (n, 4) is what ``SubjectCalibration.presence`` weighs. A model of rotated boxes has
    ``corners`` too, and ``boxes`` encloses them. ``usual`` is false if a first look found the
    photo's subject strange.
    """

    boxes: Floats
    subjects: Integers
    evidence: Floats
    embeddings: Floats
    photo: Floats
    corners: Floats | None = None
    usual: bool = True

    def take(self, rows: Integers) -> "Regions":
        """Some of the rows."""
        corners = None if self.corners is None else self.corners[rows]
        places = self.boxes[rows], self.subjects[rows]
        return Regions(*places, self.evidence[rows], self.embeddings[rows], self.photo, corners)

    def linked(self, graph: PhotoGraph | None, location: Location | None) -> "Regions":
        """The same regions, after the photo graph if there is one."""
        if not graph:
            return self
        refined = graph.refined(np.concatenate([self.photo, self.embeddings]), location)
        return replace(self, photo=refined[:1], embeddings=refined[1:])

    @staticmethod
    def concatenate(parts: Sequence["Regions"]) -> "Regions":
        """The rows of all, with the first one's ``photo``."""
        boxes, subjects, evidence, embeddings = (
            np.concatenate([getattr(part, name) for part in parts])
            for name in ("boxes", "subjects", "evidence", "embeddings")
        )
        turned = [part.corners for part in parts if part.corners is not None]
        corners = np.concatenate(turned) if turned else None
        return Regions(boxes, subjects, evidence, embeddings, parts[0].photo, corners)


def find_regions(
    heads: Heads,
    tokens: Floats,
    pixels: Pixels,
    window: Floats,
    size: tuple[int, int],
    merge_overlap: float,
    soft: bool,
    wanted: Wanted | None = None,
) -> Regions:
    """What the locator proposes in a window on a photo: those ``wanted``, or even the faintest."""
    shape = tuple((window[2:] - window[:2]) * size)
    boxes: list[Floats] = [WHOLE_PHOTO]
    evidence: list[Floats] = [np.zeros((0, 4))]
    subjects: list[int] = []
    corners: list[Floats] = []
    for subject, (logits, proposed, turns) in enumerate(heads.locate(tokens, pixels)):
        scores = sigmoid(logits)
        live = np.flatnonzero((scores >= _FAINTEST) & (area(proposed) > 0))
        turned = None if turns is None else inscribed(proposed[live], turns[live], shape)
        kept, merged, left = merge(
            proposed[live],
            scores[live],
            merge_overlap,
            corners=turned,
            soft=soft,
            second_guess=_SECOND_GUESS,
            faintest=_FAINTEST,
        )
        odds = np.where(
            left < scores[live][kept], np.log(left / (1 - left).clip(min=1e-6)), logits[live][kept]
        )
        boxes.append(merged)
        # A box inside a better one is usually a part of it: a wing, a leaflet.
        log_side = np.log(area(merged)) / 2
        evidence.append(
            np.column_stack([odds, inside_better(merged), log_side, np.ones(len(kept))])
        )
        subjects += [subject] * len(kept)
        if turns is not None:
            corners.append(inscribed(merged, turns[live][kept], shape))
    channels, weighed = np.array(subjects, dtype=np.int64), np.concatenate(evidence)
    rows = wanted(channels, weighed) if wanted else slice(None)
    places = np.concatenate(boxes)[1:][rows]
    embeddings = heads.embed(tokens, np.concatenate([WHOLE_PHOTO, places]))
    return Regions(
        places,
        channels[rows],
        weighed[rows],
        embeddings[1:],
        embeddings[:1],
        np.concatenate(corners)[rows] if corners else None,
    )
