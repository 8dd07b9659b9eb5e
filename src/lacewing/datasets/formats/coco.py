"""COCO: one JSON file a split, with boxes as x, y, width and height in pixels."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from lacewing.datasets.folder import Drawn, Folder, Reading, numbers, read_json, turned_box
from lacewing.datasets.marks import Labelled, mark_rotated
from lacewing.datasets.sheets import Sheet, rounded, write_text
from lacewing.datasets.splits import UNSPLIT, split_named
from lacewing.errors import DataError
from lacewing.records import validated


class _Category(BaseModel, coerce_numbers_to_str=True):
    id: int | str
    name: str


class _Image(BaseModel):
    id: int | str
    file_name: str
    width: float | None = None
    height: float | None = None


class _Annotation(BaseModel):
    image_id: int | str
    category_id: int | str
    bbox: list[float] | None = None
    segmentation: list[list[float]] | dict[str, Any] | str | None = None
    iscrowd: bool | None = None
    attributes: dict[str, Any] | list[Any] | None = None


class _File(BaseModel):
    """Annotations are validated one by one, so that a large file is not held twice."""

    images: list[_Image]
    categories: list[_Category]
    annotations: list[dict[Any, Any]] = []


def recognises(file: Path, content: bytes) -> bool:
    """Keypoints and captions lie beside COCO's own labels, for the same photos."""
    other_task = file.name.startswith(("person_keypoints", "panoptic"))
    return b'"images"' in content and b'"categories"' in content and not other_task


def read(folder: Folder, files: Sequence[Path]) -> Labelled:
    """A file's split is in its name or its folder's. Ids may start anywhere and have gaps."""
    reading = Reading(folder)
    for file in files:
        named = filter(None, map(split_named, re.findall(r"[a-z]+", file.stem.lower())))
        _read_file(folder, file, next(named, None) or folder.split_of(file), reading)
    return mark_rotated(reading.finish(listed=True))


def _read_file(folder: Folder, file: Path, split: str | None, reading: Reading) -> None:
    content = validated(_File, read_json(file), f"{file} is not laid out as COCO is")
    names = {str(category.id): category.name for category in content.categories}
    if any(names[str(category.id)] != category.name for category in content.categories):
        raise DataError(f"{file}: two categories have the same id.")
    if len({str(image.id) for image in content.images}) < len(content.images):
        raise DataError(f"{file}: two images have the same id.")
    drawn: dict[str, list[Drawn]] = defaultdict(list)
    for number, fields in enumerate(content.annotations, start=1):
        place = f"{file}, annotation {fields.get('id', number)!r}"
        entry = validated(_Annotation, fields, place)
        if (name := names.get(str(entry.category_id))) is None:
            raise DataError(f"{place}: there is no category {entry.category_id!r}.")
        if entry.iscrowd and entry.attributes is None:  # CVAT marks each single mask so.
            reading.leave_out("Crowd regions", place)
        else:
            drawn[str(entry.image_id)].append(_shape(name, entry, place))
    for image in content.images:
        photo, own = folder.photo(image.file_name, file, split), drawn.pop(str(image.id), [])
        reading.add(photo, f"{file}, {image.file_name}", own, (image.width, image.height), split)
    for strays in drawn.values():
        reading.add(None, strays[0][3], [])


def _shape(name: str, entry: _Annotation, place: str) -> Drawn:
    parts = entry.segmentation if isinstance(entry.segmentation, list) else []
    polygons = [numbers(part, place) for part in parts if len(part) >= 6]
    if not entry.bbox and polygons:
        return name, "polygon", np.concatenate(polygons), place
    corner, size = numbers(entry.bbox or [], place, 2)
    if (size < 0).any():
        raise DataError(f"{place}: a box's width and height cannot be negative.")
    if isinstance(entry.attributes, dict) and (degrees := entry.attributes.get("rotation")):
        return turned_box(name, np.array([corner, corner + size]), degrees, place)
    if len(polygons) == 1:
        return name, "polygon", polygons[0], place
    return name, "box", np.array([corner, corner + size]), place


def home(split: str) -> Path:
    """Where a split's photos go."""
    return Path("images", "default" if split == UNSPLIT else split)


def write(root: Path, sheets: Sequence[Sheet], classes: Sequence[str]) -> None:
    """A rotated box is its four corners as a polygon, with the box round them."""
    ids = {name: number for number, name in enumerate(classes, start=1)}
    for split in dict.fromkeys(sheet.split for sheet in sheets):
        images: list[dict[str, object]] = []
        annotations: list[dict[str, object]] = []
        for image, sheet in enumerate((x for x in sheets if x.split == split), start=1):
            size = {"width": sheet.width, "height": sheet.height}
            images.append({"id": image, "file_name": sheet.photo.name, **size})
            for label, box, corners, outline in sheet.objects:
                polygon = outline if corners is None else corners
                annotations.append(
                    {
                        "id": len(annotations) + 1,
                        "image_id": image,
                        "category_id": ids[label],
                        "bbox": rounded(np.r_[box[:2], box[2:] - box[:2]]),
                        "area": round(float((box[2:] - box[:2]).prod()), 2),
                        "segmentation": [] if polygon is None else [rounded(polygon)],
                        "iscrowd": 0,
                    }
                )
        categories = [{"id": number, "name": name} for name, number in ids.items()]
        content = {
            "info": {},
            "images": images,
            "annotations": annotations,
            "categories": categories,
        }
        write_text(root / "annotations" / f"instances_{home(split).name}.json", json.dumps(content))
