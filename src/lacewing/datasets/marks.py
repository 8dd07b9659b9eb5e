"""What every format's reader gives, and the one place where it is checked and repaired."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.samples import Dataset, Sample, Source, note_about
from lacewing.errors import PhotoError
from lacewing.geometry.boxes import area, enclosing_box
from lacewing.geometry.rotated import enclosing_boxes, measures, smallest_rectangle, upright_corners
from lacewing.photos.reader import photo_size

Shape = Literal["box", "polygon", "rotated"]
_OVERHANG = 0.02  # Tools let a box reach this far past the edge without meaning anything by it.
_TILTED = np.radians(0.5)


@dataclass(frozen=True, slots=True)
class Mark:
    """One object as a file gives it: two corners of a box, a polygon, or a rotated box's four.

    ``points`` (n, 2) are fractions of the upright photo. ``place`` is the file and where in it.
    """

    label: str
    shape: Shape
    points: Floats
    place: str


@dataclass
class Labelled:
    """A reader's findings. ``marks`` has no entry for a photo that no label file speaks of."""

    splits: dict[Path, str] = field(default_factory=dict)
    marks: dict[Path, list[Mark]] = field(default_factory=dict)
    faults: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    notes: list[str] = field(default_factory=list)
    classes: tuple[str, ...] = ()


def mark_rotated(found: Labelled) -> Labelled:
    """Take polygons for rotated boxes if all have four corners, and most are parallelograms.

    YOLO-OBB, COCO and labelme have no other way to say so.
    """
    polygons = [x.points for marks in found.marks.values() for x in marks if x.shape == "polygon"]
    if not polygons or any(len(points) != 4 for points in polygons):
        return found
    corners = np.array(polygons)
    skew = np.abs(corners[:, 0] + corners[:, 2] - corners[:, 1] - corners[:, 3]).max(axis=1)
    if np.mean(skew < 0.1 * np.ptp(corners, axis=1).max(axis=1)) > 0.5:
        for marks in found.marks.values():
            marks[:] = [replace(x, shape="rotated") if x.shape == "polygon" else x for x in marks]
    return found


def assemble(root: Path, found: Labelled, *, rotated: bool) -> Dataset:
    """Clip boxes, leave out empty ones, and say which. The boxes are rotated if any is tilted.

    With ``rotated``, each polygon becomes the smallest rotated box round it.
    """
    faults = found.faults
    every = [mark for marks in found.marks.values() for mark in marks]
    turning = {"rotated", "polygon"} if rotated else {"rotated"}
    is_rotated = any(mark.shape in turning and _is_tilted(mark) for mark in every)
    splits: dict[str, list[Sample]] = defaultdict(list)
    for photo, split in found.splits.items():
        if photo not in found.marks:
            faults["Photos with no labels, taken to be empty"].append(str(photo))
        marks = list(_usable(found.marks.get(photo, ()), faults))
        boxes = np.array([enclosing_box(mark.points) for mark in marks], np.float32).reshape(-1, 4)
        corners = _corners(photo, marks, boxes.clip(0, 1), turning) if is_rotated else None
        boxes = boxes if corners is None else enclosing_boxes(corners)
        outlines = tuple(mark.points if mark.shape == "polygon" else None for mark in marks)
        labels = tuple(mark.label for mark in marks)
        splits[split].append(Sample(photo, labels, boxes.clip(0, 1), outlines, corners=corners))
    notes = [note for what, places in faults.items() for note in note_about(what, places)]
    return Dataset(
        dict(splits),
        (Source(name=root.resolve().name),),
        root,
        (*found.notes, *notes),
        classes=found.classes,
    )


def _usable(marks: Iterable[Mark], faults: dict[str, list[str]]) -> Iterable[Mark]:
    seen = set()
    for mark in marks:
        box = enclosing_box(mark.points).astype(np.float32)
        overhang = np.abs(box - box.clip(0, 1)).max()
        if area(box) == 0 or (
            mark.shape == "rotated" and measures(mark.points[None])[1].min() == 0
        ):
            faults["Boxes with no area, left out"].append(mark.place)
        elif area(box.clip(0, 1)) == 0 or (mark.shape == "rotated" and overhang > 1):
            faults["Boxes outside the photo, left out"].append(mark.place)
        elif (key := (mark.label, mark.points.tobytes())) in seen:
            faults["Boxes given twice, counted once"].append(mark.place)
        else:
            # The corners of a tilted box at the edge have to overhang.
            if mark.shape != "rotated" and overhang > _OVERHANG:
                faults["Boxes that reach past the photo's edge, clipped"].append(mark.place)
            seen.add(key)
            yield mark


def _is_tilted(mark: Mark) -> bool:
    edge = mark.points[1 % len(mark.points)] - mark.points[0]
    angle = np.arctan2(edge[1], edge[0]) % (np.pi / 2)
    return mark.shape == "polygon" or bool(_TILTED < angle < np.pi / 2 - _TILTED)


def _corners(photo: Path, marks: list[Mark], boxes: Floats, turning: set[str]) -> Floats:
    try:
        size = np.array(photo_size(photo))
    except PhotoError:
        size = np.ones(2)  # It is reported when it is read.
    corners = upright_corners(boxes * np.tile(size, 2))
    for row, mark in enumerate(marks):
        if mark.shape in turning:
            corners[row] = smallest_rectangle(mark.points * size)
    return np.asarray(corners / size, dtype=np.float32)
