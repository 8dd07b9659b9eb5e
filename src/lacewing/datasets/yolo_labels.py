"""One YOLO label file: a line an object, as a box or a polygon, in fractions of the photo."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats
from lacewing.errors import DataError
from lacewing.geometry.boxes import enclosing_box
from lacewing.records import read_text

_SLACK = 2  # Tools let boxes overhang the photo. Further out, the numbers are not fractions.


@dataclass(frozen=True, slots=True)
class Mark:
    """An object, clipped to the photo, and the file and line that it came from."""

    class_id: int
    box: Floats
    outline: Floats | None
    place: str


def read_marks(path: Path) -> list[Mark]:
    """Parse a label file. A bad line raises an error that names it."""
    return [
        _parse(fields, f"{path}, line {number}")
        for number, line in enumerate(read_text(path).split("\n"), start=1)
        if (fields := line.partition("#")[0].split())
    ]


def _parse(fields: list[str], place: str) -> Mark:
    try:
        class_id, *values = map(float, fields)
    except ValueError as error:
        raise DataError(
            f"{place}: expected numbers with decimal points, separated by spaces, "
            f"but found {' '.join(fields)[:60]!r}."
        ) from error
    if not class_id.is_integer() or class_id < 0:
        raise DataError(f"{place}: the class id {fields[0]} is not a whole number from 0 up.")
    if len(values) < 4 or len(values) % 2:
        raise DataError(
            f"{place}: expected `class x y width height` or `class x1 y1 x2 y2 x3 y3 ...`, "
            f"but found {len(fields)} values."
        )
    if not all(-_SLACK <= value <= 1 + _SLACK for value in values):
        raise DataError(f"{place}: coordinates must be fractions of the photo, from 0 to 1.")
    points = np.array(values, dtype=np.float32).reshape(-1, 2)
    if len(points) > 2:
        return Mark(int(class_id), enclosing_box(points).clip(0, 1), points, place)
    centre, size = points
    if (size < 0).any():
        raise DataError(f"{place}: a box's width and height cannot be negative.")
    box = np.concatenate([centre - size / 2, centre + size / 2])
    return Mark(int(class_id), box.clip(0, 1), None, place)
