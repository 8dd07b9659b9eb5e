"""DOTA: one text file a photo, a line an object, as four corners in pixels and a name."""

import re
from collections.abc import Sequence
from pathlib import Path

from lacewing.datasets.folder import Drawn, Folder, Reading, numbers
from lacewing.datasets.marks import Labelled
from lacewing.datasets.sheets import Sheet, as_corners, rounded, write_text
from lacewing.datasets.splits import UNSPLIT
from lacewing.errors import DataError
from lacewing.records import read_bytes, read_text

_HEADERS = ("imagesource:", "gsd:", "acquisition date")
_LINE = re.compile(rb"(?:^|[\r\n])\W*?(?:-?[\d.]+[ \t]+){8}[^\s\d.#-]")


def find(folder: Folder) -> list[Path]:
    """The text files of each folder that is named for them, or whose first has such a line."""
    texts = folder.files(".txt")
    firsts = {path.parent: path for path in reversed(texts) if path.stat().st_size}
    homes = {home for home, path in firsts.items() if _LINE.search(read_bytes(path)[:2000])}
    return [x for x in texts if x.parent in homes or x.parent.name.lower().startswith("labeltxt")]


def read(folder: Folder, files: Sequence[Path]) -> Labelled:
    """Objects marked difficult are kept."""
    reading = Reading(folder)
    for file in files:
        drawn: list[Drawn] = []
        for number, line in enumerate(read_text(file).splitlines(), start=1):
            place, fields = f"{file}, line {number}", line.split()
            if not fields or line.startswith(_HEADERS):
                continue
            if len(fields) < 9:
                raise DataError(f"{place}: expected `x1 y1 x2 y2 x3 y3 x4 y4 name difficult`.")
            name = fields[8:-1] if len(fields) > 9 and fields[-1].isdigit() else fields[8:]
            drawn.append((" ".join(name), "rotated", numbers(fields[:8], place), place))
        reading.add(folder.paired_photo(None, file), str(file), drawn)
    return reading.finish()


def home(split: str) -> Path:
    """Where a split's photos go."""
    return Path("" if split == UNSPLIT else split, "images")


def write(root: Path, sheets: Sequence[Sheet], classes: Sequence[str]) -> None:
    """Its tools split a line at spaces, so a name's own become hyphens."""
    for sheet in sheets:
        lines = (
            " ".join([*map(str, rounded(as_corners(box, corners))), "-".join(label.split()), "0\n"])
            for label, box, corners, _ in sheet.objects
        )
        write_text(
            root / sheet.photo.parent.with_name("labelTxt") / f"{sheet.photo.stem}.txt",
            "".join(lines),
        )
