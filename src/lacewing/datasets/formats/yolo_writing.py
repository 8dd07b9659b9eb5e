"""Writing YOLO's three layouts: Ultralytics' boxes, its rotated boxes, and Darknet's."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml

from lacewing.datasets.sheets import Sheet, as_corners, rounded, write_text
from lacewing.datasets.splits import UNSPLIT


def home(split: str) -> Path:
    """Where a split's photos go."""
    return Path("images", "" if split == UNSPLIT else split)


def write(
    root: Path, sheets: Sequence[Sheet], classes: Sequence[str], *, rotated: bool = False
) -> None:
    """``images``, ``labels`` and data.yaml."""
    for sheet in sheets:
        path = root.joinpath("labels", *sheet.photo.parts[1:]).with_suffix(".txt")
        write_text(path, _lines(sheet, classes, rotated=rotated))
    splits = {x.split: home(x.split).as_posix() for x in sheets if x.split != UNSPLIT}
    settings = {**(splits or {"train": "images"}), "names": dict(enumerate(classes))}
    write_text(root / "data.yaml", yaml.safe_dump(settings, allow_unicode=True, sort_keys=False))


def darknet_home(split: str) -> Path:
    """Where a split's photos go, as CVAT names it."""
    return Path(f"obj_{_darknet_name(split)}_data")


def write_darknet(root: Path, sheets: Sequence[Sheet], classes: Sequence[str]) -> None:
    """Each file beside its photo, with obj.names, obj.data and a list for each split."""
    names, settings = "".join(f"{name}\n" for name in classes), [f"classes = {len(classes)}"]
    for sheet in sheets:
        write_text(root / sheet.photo.with_suffix(".txt"), _lines(sheet, classes, rotated=False))
    for split in dict.fromkeys(_darknet_name(sheet.split) for sheet in sheets):
        own = [sheet.photo for sheet in sheets if _darknet_name(sheet.split) == split]
        write_text(root / f"{split}.txt", "".join(f"data/{x.as_posix()}\n" for x in own))
        write_text(root / own[0].with_name("classes.txt"), names)  # labelImg looks here.
        settings.append(f"{split} = data/{split}.txt")
    write_text(root / "obj.names", names)
    write_text(
        root / "obj.data", "\n".join([*settings, "names = data/obj.names", "backup = backup/\n"])
    )


def _darknet_name(split: str) -> str:
    return {UNSPLIT: "train", "val": "valid"}.get(split, split)


def _lines(sheet: Sheet, classes: Sequence[str], *, rotated: bool) -> str:
    size, lines = np.array([sheet.width, sheet.height]), []
    for label, box, corners, _ in sheet.objects:
        upright = np.array([(box[:2] + box[2:]) / 2, box[2:] - box[:2]])
        values = rounded((as_corners(box, corners) if rotated else upright) / size, 6)
        lines.append(" ".join([str(classes.index(label)), *(f"{x:.6f}" for x in values)]) + "\n")
    return "".join(lines)
