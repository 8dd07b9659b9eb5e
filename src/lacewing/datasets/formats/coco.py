"""COCO: one JSON file a split, with boxes as x, y, width and height in pixels."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lacewing.datasets.folder import Drawn, Folder, Reading, numbers, read_json, turned_box
from lacewing.datasets.marks import Labelled, mark_rotated
from lacewing.datasets.sheets import Sheet, rounded, write_text
from lacewing.datasets.splits import UNSPLIT, split_named
from lacewing.errors import DataError


def find(folder: Folder) -> list[Path]:
    """Its label files. Keypoints and captions lie beside COCO's own, for the same photos."""
    files = folder.containing(".json", b'"images"', b'"categories"')
    return [x for x in files if not x.name.startswith(("person_keypoints", "panoptic"))]


def read(folder: Folder, files: Sequence[Path]) -> Labelled:
    """A file's split is in its name or its folder's. Ids may start anywhere and have gaps."""
    reading = Reading(folder)
    for file in files:
        named = filter(None, map(split_named, re.findall(r"[a-z]+", file.stem.lower())))
        try:
            _read_file(folder, file, next(named, None) or folder.split_of(file), reading)
        except (KeyError, TypeError, AttributeError) as error:
            raise DataError(f"{file} is not laid out as COCO is: {error!r}.") from error
    return mark_rotated(reading.finish(listed=True))


def _read_file(folder: Folder, file: Path, split: str | None, reading: Reading) -> None:
    content = read_json(file)
    names = {str(entry["id"]): str(entry["name"] or "") for entry in content["categories"]}
    drawn: dict[str, list[Drawn]] = defaultdict(list)
    for number, entry in enumerate(content.get("annotations", ()), start=1):
        place = f"{file}, annotation {entry.get('id', number)}"
        if (name := names.get(str(entry["category_id"]))) is None:
            raise DataError(f"{place}: there is no category {entry['category_id']}.")
        if entry.get("iscrowd") and "attributes" not in entry:  # CVAT marks each single mask so.
            reading.leave_out("Crowd regions", place)
        else:
            drawn[str(entry["image_id"])].append(_shape(name, entry, place))
    ids = [str(image["id"]) for image in content["images"]]
    if len(set(ids)) < len(ids):
        raise DataError(f"{file}: two images have the same id.")
    for key, image in zip(ids, content["images"], strict=True):
        place, written = f"{file}, {image['file_name']}", str(image["file_name"])
        width, height = numbers([image.get("width") or 0, image.get("height") or 0], place)[0]
        reading.add(
            folder.photo(written, file, split), place, (width, height), drawn.pop(key, []), split
        )
    for strays in drawn.values():
        reading.add(None, strays[0][3], None, [])


def _shape(name: str, entry: dict[str, Any], place: str) -> Drawn:
    parts = entry.get("segmentation")
    polygons = [numbers(x, place) for x in parts if len(x) >= 6] if isinstance(parts, list) else []
    if not entry.get("bbox") and polygons:
        return name, "polygon", np.concatenate(polygons), place
    corner, size = numbers(entry.get("bbox"), place, 2)
    if (size < 0).any():
        raise DataError(f"{place}: a box's width and height cannot be negative.")
    if degrees := (entry.get("attributes") or {}).get("rotation"):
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
