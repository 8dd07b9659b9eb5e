"""Pascal VOC, and roLabelImg's form of it with rotated boxes: one XML file a photo, in pixels."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from lacewing.datasets.folder import Drawn, Folder, Reading, numbers, read_xml, turned_box
from lacewing.datasets.marks import Labelled
from lacewing.datasets.sheets import Sheet, add_fields, rounded, write_text, write_xml
from lacewing.datasets.splits import IN_TWO_SPLITS, UNSPLIT, first_split, split_named
from lacewing.errors import DataError
from lacewing.geometry.rotated import measures
from lacewing.records import read_text

_EDGES = ("xmin", "ymin", "xmax", "ymax")
_ROOT = re.compile(rb"<annotation[\s>]")


def recognises(file: Path, content: bytes) -> bool:
    """Whether an XML file is one of its own."""
    return bool(_ROOT.search(content))


def read(folder: Folder, files: Sequence[Path]) -> Labelled:
    """Splits come from ImageSets/Main, or from the folders."""
    reading = Reading(folder)
    listed: dict[str, str] = {}
    for path in folder.files(".txt"):
        if folder.parts(path)[-1:] == ["main"] and (split := split_named(path.stem)):
            for stem in filter(None, map(str.strip, read_text(path).splitlines())):
                if listed.setdefault(stem, split) != split:
                    reading.found.faults[IN_TWO_SPLITS].append(f"{path}, {stem}")
                    listed[stem] = first_split(listed[stem], split)
    for file in files:
        root = read_xml(file, "annotation")
        photo = folder.paired_photo(root.findtext("filename"), file)
        size = root.findtext("size/width"), root.findtext("size/height")
        objects = enumerate(root.findall("object"), start=1)
        drawn = [_shape(element, f"{file}, object {number}") for number, element in objects]
        reading.add(photo, str(file), drawn, size, listed.get(file.stem))
    return reading.finish()


def _shape(element: Element, place: str) -> Drawn:
    name = element.findtext("name") or ""
    if (turned := element.find("robndbox")) is not None:
        fields = [turned.findtext(x) for x in ("cx", "cy", "w", "h", "angle")]
        centre, size, (angle, _) = numbers([*fields, 0], place)
        return turned_box(
            name, np.array([centre - size / 2, centre + size / 2]), np.degrees(angle), place
        )
    if (box := element.find("bndbox")) is None:
        raise DataError(f"{place} has no bndbox.")
    attributes = {x.findtext("name"): x.findtext("value") for x in element.findall("attributes/*")}
    ends = numbers([box.findtext(edge) for edge in _EDGES], place)
    return turned_box(name, ends, attributes.get("rotation"), place)


def home(split: str) -> Path:
    """Where a split's photos go."""
    return Path("JPEGImages")


def write(root: Path, sheets: Sequence[Sheet], classes: Sequence[str]) -> None:
    """The challenge's own layout, with upright boxes."""
    for sheet in sheets:
        write_xml(
            root / "Annotations" / f"{sheet.photo.stem}.xml", _annotation(sheet, turned=False)
        )
    for split in {sheet.split for sheet in sheets}:
        stems = "".join(f"{sheet.photo.stem}\n" for sheet in sheets if sheet.split == split)
        write_text(
            root / "ImageSets/Main" / f"{'default' if split == UNSPLIT else split}.txt", stems
        )
    write_text(root / "labelmap.txt", "".join(f"{name}:::\n" for name in classes))


def write_rotated(root: Path, sheets: Sequence[Sheet], classes: Sequence[str]) -> None:
    """roLabelImg's layout: each file beside its photo, with angles clockwise from 0 to pi."""
    for sheet in sheets:
        write_xml(root / sheet.photo.with_suffix(".xml"), _annotation(sheet, turned=True))


def _annotation(sheet: Sheet, *, turned: bool) -> Element:
    root = Element("annotation")
    SubElement(root, "folder").text = sheet.photo.parent.name
    SubElement(root, "filename").text = sheet.photo.name
    add_fields(root, "size", width=sheet.width, height=sheet.height, depth=3)
    for label, box, corners, _ in sheet.objects:
        kind = "robndbox" if turned and corners is not None else "bndbox"
        fields = {"type": kind} if turned else {}
        element = add_fields(
            root, "object", **fields, name=label, pose="Unspecified", truncated=0, difficult=0
        )
        if turned and corners is not None:
            centres, sides, angles = measures(corners[None])
            values = [*rounded(np.c_[centres, sides]), *rounded(angles % np.pi, 6)]
            add_fields(
                element, kind, **dict(zip(("cx", "cy", "w", "h", "angle"), values, strict=True))
            )
        else:  # labelImg and its forks read whole numbers.
            edges = np.r_[box[:2].round(), np.maximum(box[2:].round(), box[:2].round() + 1)].astype(
                int
            )
            add_fields(element, kind, **dict(zip(_EDGES, edges.tolist(), strict=True)))
    return root
