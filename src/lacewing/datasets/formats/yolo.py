"""A YOLO export: its class names, its splits, and which label file goes with which photo."""

import os
import re
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

from lacewing.datasets.folder import Folder
from lacewing.datasets.formats.yolo_labels import read_marks
from lacewing.datasets.marks import Labelled, Mark, mark_rotated
from lacewing.datasets.samples import class_name
from lacewing.datasets.splits import UNSPLIT, split_named
from lacewing.errors import DataError
from lacewing.photos.discovery import is_hidden
from lacewing.records import read_text, read_yaml

_NAME_LISTS = ("classes.txt", "obj.names", "classes.names")
_ID = re.compile(r"\d{1,18}")


def find_settings(root: Path) -> Path | None:
    """The folder's data.yaml, under whichever name it was saved."""
    files = [path for path in sorted(root.glob("*.[yY]*[mM][lL]")) if not is_hidden(path.name)]
    files = [path for path in files if path.stem == "data"] or [
        path for path in files if "names" in read_yaml(path)
    ]
    if len(files) > 1:
        raise DataError(f"{files[0]} and {files[1]} both list classes. Name the one to use.")
    return files[0] if files else None


def is_present(folder: Folder) -> bool:
    """Whether photos have label files, unless they look like a few notes in class folders."""
    labelled = _label_files(folder)
    apart = any(path.parent != photo.parent for photo, path in labelled.items())
    listed = any(path.name.lower() in _NAME_LISTS for path in folder.companions)
    return bool(labelled) and (apart or listed or 2 * len(labelled) > len(folder.photos))


def read(folder: Folder, settings_file: Path | None) -> Labelled:
    """Read boxes, polygons and rotated boxes. As in YOLO, a photo with no file shows no object."""
    root = folder.root
    settings = read_yaml(settings_file) if settings_file else _darknet_settings(root / "obj.data")
    if "kpt_shape" in settings:
        raise DataError(f"{settings_file} describes keypoints. Export boxes or polygons instead.")
    if not (files := _label_files(folder)):
        raise DataError(
            f"{root} holds no photo with a YOLO label file. Labels go in a `labels` folder beside "
            "`images`, or next to the photos, and data.yaml goes in the folder above them."
        )
    marks = {photo: read_marks(file) for photo, file in files.items()}
    every = [mark for found in marks.values() for mark in found]
    names, notes = _class_names(settings, settings_file, folder.companions, every)
    # Plots and papers that lie about in an export are not background photos.
    homes = {photo.parent for photo in files}
    usable = [x for x in folder.photos if x.parent in homes or "images" in folder.parts(x)]
    classes = tuple(name for _, name in sorted(names.items()))
    found = Labelled(_assign_splits(usable, folder, settings), notes=notes, classes=classes)
    for photo, some in marks.items():
        found.marks[photo] = [replace(mark, label=names[int(mark.label)]) for mark in some]
        if len({mark.shape for mark in some}) > 1:
            found.faults["Files of both boxes and polygons, read as such"].append(str(files[photo]))
    found.faults["Labels with no photo"] += [
        str(path)
        for path in sorted(_texts(folder) - {*files.values()})
        if "labels" in folder.parts(path) or path.parent in homes
        if path.name.lower() not in _NAME_LISTS and not split_named(path.stem)
    ]
    found.faults["Files in no split, left out"] += sorted(
        map(str, {*folder.photos} - {*found.splits})
    )
    return mark_rotated(found)


def _darknet_settings(path: Path) -> dict[str, Any]:
    """The lists of photos that obj.data names for each split."""
    lines = (line.partition("=") for line in read_text(path).splitlines()) if path.is_file() else ()
    return {key.strip(): value.strip() for key, _, value in lines if split_named(key.strip())}


def _texts(folder: Folder) -> set[Path]:
    return {path for path in folder.companions if path.suffix.lower() == ".txt"}


def _label_files(folder: Folder) -> dict[Path, Path]:
    by_place = {(*folder.parts(text), text.stem): text for text in _texts(folder)}
    files = {}
    for photo in folder.photos:
        beside = folder.parts(photo)
        apart = ["labels" if name == "images" else name for name in beside]
        if file := by_place.get((*apart, photo.stem)) or by_place.get((*beside, photo.stem)):
            files[photo] = file
    return files


def _class_names(
    settings: dict[str, Any], origin: Path | None, companions: list[Path], marks: list[Mark]
) -> tuple[dict[int, str], list[str]]:
    used = {int(mark.label) for mark in marks}
    listed = settings.get("names")
    if not listed and (lists := [x for x in companions if x.name.lower() in _NAME_LISTS]):
        origin = lists[0]
        listed = [line.strip() for line in read_text(origin).strip().split("\n")]
    if not listed:
        return {i: str(i) for i in used}, ["No data.yaml or classes.txt: classes are named by id."]
    notes = []
    if isinstance(listed, list):
        from_one = 0 not in used and max(used, default=0) == len(listed)
        written = dict(enumerate(listed, start=int(from_one)))
        if from_one:
            notes.append(f"Class ids run from 1 to {len(listed)}, so 1 is read as {listed[0]!r}.")
    elif isinstance(listed, dict) and all(map(_ID.fullmatch, listed)):
        written = {int(key): name for key, name in listed.items()}
        if len(written) < len(listed):
            raise DataError(f"{origin}: two names have the same id.")
    else:
        raise DataError(f"{origin}: `names` must be a list, or lines of the form `0: name`.")
    names = {
        key: class_name(name, origin)
        for key, name in written.items()
        if isinstance(name, str) and name.strip()
    }
    for mark in marks:
        if int(mark.label) not in names:
            raise DataError(f"{mark.place}: {origin} gives no name for class {mark.label}.")
    return names, notes


def _assign_splits(photos: list[Path], folder: Folder, settings: dict[str, Any]) -> dict[Path, str]:
    """What data.yaml says where that can be found here, and otherwise what the folders say."""
    declared: dict[Path, str] = {}
    for split in ("train", "val", "test"):
        for entry in (settings[key] for key in settings if split_named(key) == split):
            for written in entry if isinstance(entry, list) else [entry]:
                for path in _resolve(str(written), folder.root):
                    declared.setdefault(path, split)
    assigned = {}
    for photo in photos:
        stated = next((declared[p] for p in (photo, *photo.parents) if p in declared), None)
        named = folder.split_of(photo)
        # A path that has moved may resolve to the folder above all the splits.
        within = stated and (photo in declared or photo.parent in declared)
        if chosen := (stated if within else named or stated):
            assigned[photo] = chosen
    return assigned or dict.fromkeys(photos, UNSPLIT)


def _resolve(written: str, root: Path) -> list[Path]:
    """The folder, or the listed photos, that a path from any machine means inside ``root``."""
    path = _find_tail(written, root)
    if path and path.suffix.lower() == ".txt":
        lines = (line.strip() for line in read_text(path).split("\n"))
        return [found for line in lines if (found := _find_tail(line, root))]
    return [path] if path else []


def _find_tail(written: str, root: Path) -> Path | None:
    path = PureWindowsPath(written)  # It splits at both kinds of slash.
    parts = [part for part in path.parts if part not in {"..", path.anchor}]
    tails = (root.joinpath(*parts[start:]) for start in range(len(parts)))
    return next(filter(os.path.exists, tails), None)  # Path.exists raises at too long a name.
