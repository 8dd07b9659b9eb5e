"""labelme, and X-AnyLabeling's form of it: one JSON file beside each photo, in pixels."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field

from lacewing.datasets.folder import Drawn, Folder, Reading, numbers, read_json
from lacewing.datasets.marks import Labelled, Shape, mark_rotated
from lacewing.datasets.sheets import Sheet, rounded, write_text
from lacewing.records import validated

_SHAPES: dict[str, Shape] = {
    "rectangle": "box",
    "mask": "box",
    "circle": "box",
    "polygon": "polygon",
    "rotation": "rotated",
    "oriented_rectangle": "rotated",
}


class _Entry(BaseModel, coerce_numbers_to_str=True):
    label: str
    points: list[tuple[float, float]]
    shape_type: str | None = None
    group_id: str | None = None


class _File(BaseModel):
    shapes: list[_Entry]
    photo: str | None = Field(None, alias="imagePath")
    width: float | None = Field(None, alias="imageWidth")
    height: float | None = Field(None, alias="imageHeight")


def recognises(file: Path, content: bytes) -> bool:
    """Whether a JSON file is one of its own."""
    return b'"shapes"' in content


def read(folder: Folder, files: Sequence[Path]) -> Labelled:
    """Polygons of one name and group are the visible parts of one thing."""
    reading = Reading(folder)
    for file in files:
        content = validated(_File, read_json(file), f"{file} is not laid out as labelme's are")
        photo, size = folder.paired_photo(content.photo, file), (content.width, content.height)
        reading.add(photo, str(file), _shapes(content.shapes, file, reading), size)
    return mark_rotated(reading.finish())


def _shapes(entries: list[_Entry], file: Path, reading: Reading) -> list[Drawn]:
    things: dict[object, Drawn] = {}
    for number, entry in enumerate(entries, start=1):
        place, kind = f"{file}, shape {number}", entry.shape_type or "polygon"
        if not (shape := _SHAPES.get(kind)):
            reading.leave_out("Shapes that enclose nothing", f"{place} ({kind})")
            continue
        count = 2 if kind == "circle" else 4 if shape == "rotated" else None
        label, points = entry.label, numbers(entry.points, place, count)
        if kind == "circle":
            points = points[0] + np.linalg.norm(points[1] - points[0]) * np.array([[-1], [1]])
        group = entry.group_id if kind == "polygon" else None
        key = number if group is None else (label, group)
        points = np.concatenate([things[key][2], points]) if key in things else points
        things[key] = label, shape, points, place
    return list(things.values())


def write(root: Path, sheets: Sequence[Sheet], classes: Sequence[str]) -> None:
    """A rotated box is a polygon of its four corners."""
    for sheet in sheets:
        shapes: list[dict[str, object]] = []
        for label, box, corners, outline in sheet.objects:
            polygon = outline if corners is None else corners
            points = [rounded(x) for x in (box.reshape(2, 2) if polygon is None else polygon)]
            kind = "rectangle" if polygon is None else "polygon"
            shapes.append(
                {
                    "label": label,
                    "points": points,
                    "group_id": None,
                    "shape_type": kind,
                    "flags": {},
                }
            )
        content: dict[str, object] = {
            "version": "5.0.0",
            "flags": {},
            "shapes": shapes,
            "imagePath": sheet.photo.name,
            "imageData": None,
            "imageHeight": sheet.height,
            "imageWidth": sheet.width,
        }
        write_text(root / sheet.photo.with_suffix(".json"), json.dumps(content, indent=1))
