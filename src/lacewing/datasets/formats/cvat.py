"""CVAT for images 1.1: one XML file for all photos, in pixels."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from lacewing.datasets.folder import Drawn, Folder, Reading, numbers, read_xml, turned_box
from lacewing.datasets.marks import Labelled
from lacewing.datasets.sheets import Sheet, add_fields, rounded, write_xml
from lacewing.datasets.splits import UNSPLIT, split_named
from lacewing.errors import DataError
from lacewing.geometry.rotated import measures

_EDGES = ("xtl", "ytl", "xbr", "ybr")


def recognises(file: Path, content: bytes) -> bool:
    """Whether an XML file is one of its own."""
    return b"<annotations" in content


def read(folder: Folder, files: Sequence[Path]) -> Labelled:
    """An ellipse or a mask becomes the box round it. Lines, points and tags are reported."""
    reading = Reading(folder)
    for file in files:
        root = read_xml(file, "annotations")
        if root.find("track") is not None:
            raise DataError(f'{file} is "CVAT for video". Export it as "CVAT for images".')
        for image in root.findall("image"):
            place, drawn = f"{file}, {image.get('name')}", []
            for element in image:
                if shape := _shape(element, place):
                    drawn.append(shape)
                else:
                    reading.leave_out("Shapes that enclose nothing", f"{place} ({element.tag})")
            split = split_named(image.get("subset", ""))
            photo = folder.photo(image.get("name", ""), file, split)
            reading.add(photo, place, drawn, (image.get("width"), image.get("height")), split)
    return reading.finish(listed=True)


def _shape(element: Element, place: str) -> Drawn | None:
    label = element.get("label", "")
    if element.tag == "polygon":
        points = element.get("points", "").replace(";", ",").split(",")
        return label, "polygon", numbers(points, place), place
    if element.tag == "box":
        ends = numbers([*map(element.get, _EDGES)], place)
    elif element.tag == "ellipse":
        centre, radii = numbers([*map(element.get, ("cx", "cy", "rx", "ry"))], place)
        ends = np.array([centre - radii, centre + radii])
    elif element.tag == "mask":
        corner, size = numbers([*map(element.get, ("left", "top", "width", "height"))], place)
        ends = np.array([corner, corner + size])
    else:
        return None
    return turned_box(label, ends, element.get("rotation"), place)


def home(split: str) -> Path:
    """Where a split's photos go."""
    return Path("images", "" if split == UNSPLIT else split)


def write(root: Path, sheets: Sequence[Sheet], classes: Sequence[str]) -> None:
    """A rotated box is an upright one with a rotation, in degrees clockwise."""
    top = Element("annotations")
    SubElement(top, "version").text = "1.1"
    labels = SubElement(SubElement(SubElement(top, "meta"), "task"), "labels")
    for name in classes:
        add_fields(labels, "label", name=name)
    for number, sheet in enumerate(sheets):
        subset = {} if sheet.split == UNSPLIT else {"subset": sheet.split}
        size = {"width": str(sheet.width), "height": str(sheet.height)}
        image = SubElement(
            top, "image", {"id": str(number), "name": sheet.photo.name, **subset, **size}
        )
        for label, box, corners, outline in sheet.objects:
            fields = {"label": label, "occluded": "0", "source": "manual", "z_order": "0"}
            if corners is None and outline is not None:
                points = ";".join("{},{}".format(*rounded(point)) for point in outline)
                SubElement(image, "polygon", fields, points=points)
                continue
            if corners is not None:
                (centre,), (sides,), (angle,) = measures(corners[None])
                box = np.r_[centre - sides / 2, centre + sides / 2]
                fields["rotation"] = f"{np.degrees(angle) % 360:.2f}"
            SubElement(
                image, "box", fields | dict(zip(_EDGES, map(str, rounded(box)), strict=True))
            )
    write_xml(root / "annotations.xml", top)
