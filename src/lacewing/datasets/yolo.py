"""A YOLO export: its class names, its splits, and which label file goes with which photo."""

from collections import defaultdict
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np

from lacewing.datasets.samples import Dataset, Sample, Source, note_about
from lacewing.datasets.splits import UNSPLIT, split_named
from lacewing.datasets.yolo_labels import Mark, read_marks
from lacewing.errors import DataError
from lacewing.geometry.boxes import area
from lacewing.photos.discovery import find_photos, is_hidden
from lacewing.records import read_text, read_yaml

_NAME_LISTS = ("classes.txt", "obj.names", "classes.names")


def find_settings(root: Path) -> Path | None:
    """The folder's data.yaml, under whichever name it was saved."""
    files = [path for path in sorted(root.glob("*.y*ml")) if not is_hidden(path.name)]
    files = [path for path in files if path.stem == "data"] or [
        path for path in files if "names" in read_yaml(path)
    ]
    if len(files) > 1:
        raise DataError(f"{files[0]} and {files[1]} both list classes. Name the one to use.")
    return files[0] if files else None


def has_labels(root: Path) -> bool:
    """Whether the folder holds YOLO labels, rather than class folders with a few notes in them."""
    companions: list[Path] = []
    photos = list(find_photos(root, companions.append))
    texts = {path for path in companions if path.suffix.lower() == ".txt"}
    labelled = _label_files(photos, root, texts)
    return any(path.parent != photo.parent for photo, path in labelled.items()) or (
        2 * len(labelled) > len(photos)
        or bool(labelled and any(path.name in _NAME_LISTS for path in companions))
    )


def read_yolo(root: Path, settings_file: Path | None) -> Dataset:
    """Read boxes and polygons. As in YOLO, a photo with no label file shows no object."""
    settings = read_yaml(settings_file) if settings_file else {}
    if "kpt_shape" in settings:
        raise DataError(f"{settings_file} describes keypoints. Export boxes or polygons instead.")
    companions: list[Path] = []
    photos = list(find_photos(root, companions.append))
    texts = {path for path in companions if path.suffix.lower() == ".txt"}
    files = _label_files(photos, root, texts)
    if not files:
        raise DataError(
            f"{root} holds no photo with a YOLO label file. Labels go in a `labels` folder beside "
            "`images`, or next to the photos, and data.yaml goes in the folder above them."
        )
    marks = {photo: read_marks(file) for photo, file in files.items()}
    every = [mark for found in marks.values() for mark in found]
    names, notes = _class_names(settings, settings_file, companions, every)
    # Plots and papers that lie about in an export are not background photos.
    folders = {photo.parent for photo in files}
    usable = [p for p in photos if p.parent in folders or "images" in _folders(p, root)]
    splits: dict[str, list[Sample]] = defaultdict(list)
    for photo, split in _assign_splits(usable, root, settings).items():
        kept = [mark for mark in marks.get(photo, []) if area(mark.box) > 0]
        boxes = np.array([mark.box for mark in kept], dtype=np.float32).reshape(-1, 4)
        labels = tuple(names[mark.class_id] for mark in kept)
        splits[split].append(Sample(photo, labels, boxes, tuple(mark.outline for mark in kept)))
    used = {sample.path for samples in splits.values() for sample in samples}
    orphans = [p for p in texts - {*files.values()} if "labels" in _folders(p, root)]
    notes += [
        *note_about("Boxes with no area, left out", [m.place for m in every if area(m.box) == 0]),
        *note_about("Photos with no label file, taken to be empty", sorted(used - {*files})),
        *note_about(
            "Labels with no photo", sorted(p for p in orphans if p.name not in _NAME_LISTS)
        ),
        *note_about("Files in no split, left out", sorted({*photos} - used)),
    ]
    return Dataset(dict(splits), (Source(name=root.resolve().name),), tuple(notes))


def _folders(path: Path, root: Path) -> list[str]:
    return [name.casefold() for name in path.relative_to(root).parts[:-1]]


def _label_files(photos: list[Path], root: Path, texts: set[Path]) -> dict[Path, Path]:
    by_place = {(*_folders(text, root), text.stem): text for text in texts}
    files = {}
    for photo in photos:
        beside = _folders(photo, root)
        apart = ["labels" if name == "images" else name for name in beside]
        if file := by_place.get((*apart, photo.stem)) or by_place.get((*beside, photo.stem)):
            files[photo] = file
    return files


def _class_names(
    settings: dict[str, Any], origin: Path | None, companions: list[Path], marks: list[Mark]
) -> tuple[dict[int, str], list[str]]:
    used = {mark.class_id for mark in marks}
    listed = settings.get("names")
    if not listed and (lists := [path for path in companions if path.name in _NAME_LISTS]):
        origin = lists[0]
        listed = [line.strip() for line in read_text(origin).strip().split("\n")]
    if not listed:
        return {i: str(i) for i in used}, ["No data.yaml or classes.txt: classes are named by id."]
    notes = []
    if isinstance(listed, list):
        from_one = 0 not in used and max(used, default=0) == len(listed)
        names = dict(enumerate(listed, start=int(from_one)))
        if from_one:
            notes.append(f"Class ids run from 1 to {len(listed)}, so 1 is read as {listed[0]!r}.")
    elif isinstance(listed, dict) and all(key.isdecimal() for key in listed):
        names = {int(key): name for key, name in listed.items()}
    else:
        raise DataError(f"{origin}: `names` must be a list, or lines of the form `0: name`.")
    for mark in marks:
        if not (isinstance(name := names.get(mark.class_id), str) and name):
            raise DataError(f"{mark.place}: {origin} gives no name for class {mark.class_id}.")
    return names, notes


def _assign_splits(photos: list[Path], root: Path, settings: dict[str, Any]) -> dict[Path, str]:
    """What data.yaml says where that can be found here, and otherwise what the folders say."""
    declared: dict[Path, str] = {}
    for split in ("train", "val", "test"):
        for entry in (settings[key] for key in settings if split_named(key) == split):
            for written in entry if isinstance(entry, list) else [entry]:
                for path in _resolve(str(written), root):
                    declared.setdefault(path, split)
    assigned = {}
    for photo in photos:
        stated = next((declared[p] for p in (photo, *photo.parents) if p in declared), None)
        named = next(filter(None, map(split_named, _folders(photo, root))), None)
        # A path that has moved may resolve to the folder above all the splits.
        within = stated and (photo in declared or photo.parent in declared)
        if chosen := (stated if within else named or stated):
            assigned[photo] = chosen
    return assigned or dict.fromkeys(photos, UNSPLIT)


def _resolve(written: str, root: Path) -> list[Path]:
    """The folder, or the listed photos, that a path from any machine means inside ``root``."""
    path = _find_tail(written, root)
    if path and path.suffix == ".txt":
        lines = (line.strip() for line in read_text(path).split("\n"))
        return [found for line in lines if (found := _find_tail(line, root))]
    return [path] if path else []


def _find_tail(written: str, root: Path) -> Path | None:
    path = PureWindowsPath(written)  # It splits at both kinds of slash.
    parts = [part for part in path.parts if part not in {"..", path.anchor}]
    tails = (root.joinpath(*parts[start:]) for start in range(len(parts)))
    return next((tail for tail in tails if tail.exists()), None)
