"""Drawing parts of labelled photos on one square, with their labels carried along."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from lacewing.arrays import Flags, Floats, Integers, Pixels
from lacewing.datasets.samples import Sample
from lacewing.geometry.boxes import NO_BOXES, WHOLE_PHOTO, area, intersection
from lacewing.geometry.rotated import upright_corners
from lacewing.photos.reader import Photo
from lacewing.photos.tiles import stretched
from lacewing.training.corpus import Corpus
from lacewing.training.turning import Turn

Reader = Callable[[Path, int], Photo]  # Given the least number of pixels a side.
NO_SUBJECT = -1
NO_LABEL = -1
VISIBLE = 0.4  # An object with less than this share in sight is no longer labelled.
_FILLS_A_PHOTO = 0.15  # Smaller things do not name a view: its setting would be learned instead.
_CUTOUT_BOX = np.array([[0.02, 0.02, 0.98, 0.98]], dtype=np.float32)


@dataclass(frozen=True, slots=True)
class Truth:
    """What a view shows, in fractions of its side.

    ``subjects`` (n,) is each box's locator channel, or NO_SUBJECT for a region that has a name but
    no outline. ``searched`` (subjects, grid, grid) marks the cells where someone looked for that
    subject: only there does the lack of a box mean background. ``photo_label`` names it all.
    ``corners`` (n, 4, 2) are unclipped, and stretched with the view. ``composed`` marks a mosaic or
    a pasted scene. ``shares`` (n,) is how much of each region its label is true of, after a blend.
    """

    boxes: Floats
    labels: Integers
    subjects: Integers
    searched: Flags
    photo_label: int
    corners: Floats
    composed: bool
    shares: Floats


def sample_boxes(sample: Sample, corpus: Corpus) -> Floats:
    """A box for each of a photo's labels."""
    if sample.boxes is not None:
        return sample.boxes
    return _CUTOUT_BOX if corpus.is_boxed(sample) else WHOLE_PHOTO


class Canvas:
    """A square of ``size`` pixels and ``grid`` cells a side."""

    def __init__(self, corpus: Corpus, size: int, grid: int, read: Reader) -> None:
        self.image = Image.new("RGB", (size, size))
        self._infrared: Image.Image | None = None
        self._read = read
        self._corners: Floats = np.zeros((0, 4, 2))
        self._corpus = corpus
        self._grid = grid
        self._boxes: Floats = NO_BOXES
        self._labels = np.zeros(0, dtype=np.int64)
        self._subjects = np.zeros(0, dtype=np.int64)
        self._searched = np.zeros((len(corpus.subjects), grid, grid), dtype=bool)
        self._pieces = 0

    def draw(
        self,
        sample: Sample,
        crop: Floats,
        place: Floats,
        outline: Floats | None = None,
        angle: float = 0,
    ) -> None:
        """Stretch the box ``crop`` of a photo over the box ``place``, or only its ``outline``.

        The photo is first turned by ``angle`` about that box's centre.
        """
        size = self.image.width
        left, top, right, bottom = (place * size).round().astype(int).tolist()
        extent = crop[2:] - crop[:2]
        shape = (right - left, bottom - top)
        photo = self._read(sample.path, int(max(shape) / extent.min()))
        mask = None if outline is None else soft_mask((outline - crop[:2]) / extent, shape)
        if photo.infrared and not self._infrared:
            self._infrared = Image.new("L", self.image.size)
        turn = Turn((photo.width, photo.height), crop, angle)
        for band, onto in ((photo.image, self.image), (photo.infrared, self._infrared)):
            if band and onto:
                piece = turn.pixels(band, shape) if angle else stretched(band, crop, shape)
                onto.paste(piece, (left, top), mask)
        sample = turn.labels(sample) if angle else sample
        self._carry_labels(sample, crop, place, margin=0 if outline is None else 1)
        self._pieces += 1

    def _carry_labels(self, sample: Sample, crop: Floats, place: Floats, margin: int) -> None:
        corpus = self._corpus
        boxes = sample_boxes(sample, corpus)
        # An unrelated or unlabelled photo may be of a source that has no boxes.
        boxed = corpus.is_boxed(sample) and corpus.subject(sample) in corpus.subjects
        subject = corpus.subjects.index(corpus.subject(sample)) if boxed else NO_SUBJECT
        shown = intersection(boxes, crop[None])[:, 0]
        kept = (shown >= VISIBLE * area(boxes)) | (shown >= VISIBLE * area(crop))
        scale = np.tile((place[2:] - place[:2]) / (crop[2:] - crop[:2]), 2)
        moved = (boxes - np.tile(crop[:2], 2)) * scale + np.tile(place[:2], 2)
        moved = moved.clip(np.tile(place[:2], 2), np.tile(place[2:], 2))
        labels = np.array([corpus.class_index[label] for label in sample.labels], dtype=np.int64)
        clear = intersection(self._boxes, place[None])[:, 0] < VISIBLE * area(self._boxes)
        self._boxes = np.concatenate([self._boxes[clear], moved[kept]])
        corners = upright_corners(boxes) if sample.corners is None else sample.corners
        corners = (corners - crop[:2]) * scale[:2] + place[:2]
        self._corners = np.concatenate([self._corners[clear], corners[kept]])
        self._labels = np.concatenate([self._labels[clear], labels[kept]])
        self._subjects = np.concatenate([self._subjects[clear], np.full(kept.sum(), subject)])
        if boxed:
            reach = margin / self._grid * np.array([-1, -1, 1, 1])
            self._searched[subject] |= cell_mask(place + reach, self._grid)
            for sliver in moved[~kept & (shown > 0)]:
                self._searched[subject] &= ~cell_mask(sliver, self._grid)

    def finish(
        self, *, mirror: bool = False, transpose: bool = False, flip: bool = False
    ) -> tuple[Pixels, Truth]:
        """The pixels and their truth, under any of the square's eight symmetries."""
        pixels, boxes, searched = np.asarray(self.image), self._boxes.copy(), self._searched
        pixels = np.dstack([pixels, np.asarray(self._infrared)]) if self._infrared else pixels
        corners = np.where([mirror, flip], 1 - self._corners, self._corners)
        if mirror:
            pixels, searched = pixels[:, ::-1], searched[:, :, ::-1]
            boxes[:, [0, 2]] = 1 - boxes[:, [2, 0]]
        if flip:
            pixels, searched = pixels[::-1], searched[:, ::-1]
            boxes[:, [1, 3]] = 1 - boxes[:, [3, 1]]
        if transpose:
            pixels, searched = pixels.swapaxes(0, 1), searched.swapaxes(1, 2)
            boxes, corners = boxes[:, [1, 0, 3, 2]], corners[..., ::-1]
        single = self._pieces == 1 and len(set(self._labels)) == 1
        single = single and area(boxes).sum() >= _FILLS_A_PHOTO
        truth = Truth(
            boxes.astype(np.float32),
            self._labels,
            self._subjects,
            searched.copy(),
            int(self._labels[0]) if single else NO_LABEL,
            corners,
            self._pieces > 1,
            np.ones(len(boxes)),
        )
        return np.ascontiguousarray(pixels), truth


def cell_mask(box: Floats, grid: int) -> Flags:
    """The cells (grid, grid) whose centres lie in a box."""
    centres = (np.arange(grid) + 0.5) / grid
    inside = (centres >= box[:2, None]) & (centres <= box[2:, None])
    return np.asarray(inside[1][:, None] & inside[0])


def soft_mask(outline: Floats, size: tuple[int, int]) -> Image.Image:
    """White inside a polygon in fractions, with a soft edge."""
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon((outline * size).ravel().tolist(), fill=255)
    return mask.filter(ImageFilter.GaussianBlur(0.7))
