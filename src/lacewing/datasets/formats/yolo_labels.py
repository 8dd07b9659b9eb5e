"""One YOLO label file: a line an object, as a box or a polygon, in fractions of the photo."""

from pathlib import Path

import numpy as np

from lacewing.datasets.marks import Mark
from lacewing.errors import DataError
from lacewing.records import read_text

_SLACK = 2  # Tools let boxes overhang the photo. Further out, the numbers are not fractions.


def read_marks(path: Path) -> list[Mark]:
    """Parse a label file, with class ids as labels. A bad line raises an error that names it."""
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
        return Mark(str(int(class_id)), "polygon", points, place)
    centre, size = points
    if (size < 0).any():
        raise DataError(f"{place}: a box's width and height cannot be negative.")
    return Mark(str(int(class_id)), "box", np.stack([centre - size / 2, centre + size / 2]), place)
