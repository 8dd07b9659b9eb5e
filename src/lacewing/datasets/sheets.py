"""What every format's writer is given: one photo's labels in pixels, and the file beside it."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from lacewing.arrays import Floats
from lacewing.geometry.rotated import upright_corners

Cell = tuple[str, Floats, Floats | None, Floats | None]  # Label, box, corners and outline.


@dataclass(frozen=True, slots=True)
class Sheet:
    """``photo`` is where the photo now lies, from the folder that is being written."""

    photo: Path
    split: str
    width: int
    height: int
    objects: list[Cell]


def as_corners(box: Floats, corners: Floats | None) -> Floats:
    """The four corners of an object, rotated or not."""
    return upright_corners(box[None]).reshape(4, 2) if corners is None else corners


def rounded(values: Floats, digits: int = 2) -> list[float]:
    """A flat list of plain numbers."""
    return [round(value, digits) + 0.0 for value in values.astype(float).ravel().tolist()]


def write_text(path: Path, text: str) -> None:
    """Write a label file, and its folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_xml(path: Path, root: ElementTree.Element) -> None:
    """The same for XML."""
    ElementTree.indent(root)
    write_text(path, ElementTree.tostring(root, encoding="unicode") + "\n")


def add_fields(parent: ElementTree.Element, tag: str, **fields: object) -> ElementTree.Element:
    """Add an element whose children hold text."""
    element = ElementTree.SubElement(parent, tag)
    for name, value in fields.items():
        ElementTree.SubElement(element, name).text = str(value)
    return element
