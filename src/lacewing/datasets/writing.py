"""Writing labelled photos in any format, and ``data convert``."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from lacewing.datasets.formats import coco, cvat, dota, labelme, voc, yolo_writing
from lacewing.datasets.loading import load_dataset
from lacewing.datasets.samples import Sample, note_about
from lacewing.datasets.sheets import Sheet
from lacewing.datasets.splits import UNSPLIT
from lacewing.errors import DataError, OutputError, PhotoError
from lacewing.paths import PathName
from lacewing.photos.reader import photo_size, read_photo, stored_size
from lacewing.photos.sidecars import DEPTH, INFRARED, find_sidecar
from lacewing.staging import check_destination, staged_folder


@dataclass(frozen=True)
class Format:
    """Where a split's photos go, how the labels are written, and which shapes survive."""

    home: Callable[[str], Path]
    write: Callable[[Path, Sequence[Sheet], Sequence[str]], None]
    rotated: bool = False
    polygons: bool = False


def _beside(split: str) -> Path:
    return Path("" if split == UNSPLIT else split)


FORMATS = {
    "coco": Format(coco.home, coco.write, rotated=True, polygons=True),
    "voc": Format(voc.home, voc.write),
    "yolo": Format(yolo_writing.home, yolo_writing.write),
    "darknet": Format(yolo_writing.darknet_home, yolo_writing.write_darknet),
    "yolo-obb": Format(yolo_writing.home, partial(yolo_writing.write, rotated=True), rotated=True),
    "dota": Format(dota.home, dota.write, rotated=True),
    "rolabelimg": Format(_beside, voc.write_rotated, rotated=True),
    "labelme": Format(_beside, labelme.write, rotated=True, polygons=True),
    "cvat": Format(cvat.home, cvat.write, rotated=True, polygons=True),
}
_TOOLS_OPEN = {".jpg", ".jpeg", ".png", ".bmp"}


@dataclass(frozen=True)
class Converted:
    """What was written, and notes on what was repaired or could not be kept."""

    photos: int
    objects: int
    notes: tuple[str, ...]


def format_named(name: str) -> Format:
    """A format by its name in any case."""
    if found := FORMATS.get(name.lower().replace("_", "-")):
        return found
    raise DataError(f"{name!r} is no label format. Use one of: {', '.join(FORMATS)}.")


def convert(
    data: PathName, out: PathName, to: str, *, rotated: bool = False, overwrite: bool = False
) -> Converted:
    """Write the labels and photos of ``data`` in another format, into the new folder ``out``."""
    format_named(to)
    check_destination(Path(out), overwrite=overwrite)
    if Path(data).resolve().is_relative_to(Path(out).resolve()):
        raise OutputError(f"{data} lies inside {out}, which would be replaced. Name a new folder.")
    dataset = load_dataset(Path(data), rotated=rotated)
    samples = dataset.samples
    if any(sample.boxes is None for sample in samples):
        raise DataError(f"{data} is class folders, which have no boxes to convert.")
    used = sorted({label for sample in samples for label in sample.labels})
    classes = list(dict.fromkeys([*dataset.classes, *used]))
    with staged_folder(Path(out), overwrite=overwrite) as folder:
        done = write_labels(folder, dataset.splits, classes, to)
    return Converted(done.photos, done.objects, (*dataset.notes, *done.notes))


def write_labels(
    root: Path, splits: Mapping[str, Sequence[Sample]], classes: Sequence[str], to: str
) -> Converted:
    """Write labels, with a copy of each photo, since labelling tools want them together."""
    chosen, sheets, stems, unread = format_named(to), [], {"classes"}, []
    for split, samples in splits.items():
        for sample in samples:
            stem, number = sample.path.stem, 1
            while stem.casefold() in stems:  # Cameras reuse file names.
                stem, number = f"{sample.path.stem}-{number + 1}", number + 1
            stems.add(stem.casefold())
            try:
                photo = _copy(sample.path, root / chosen.home(split), stem)
                sheets.append(_sheet(sample, photo.relative_to(root), split))
            except PhotoError as error:
                unread.append(f"{sample.path} ({error})")
    root.mkdir(exist_ok=True)
    chosen.write(root, sheets, classes)
    objects = [one for sheet in sheets for one in sheet.objects]
    notes = note_about("Photos that could not be read, left out", unread)
    if not chosen.rotated and any(corners is not None for _, _, corners, _ in objects):
        notes.append(f"{to} has no rotated boxes, so each became the upright box round it.")
    if not chosen.polygons and any(x is not None and c is None for _, _, c, x in objects):
        notes.append("Each polygon became the upright box round it. --rotated fits a rotated one.")
    if chosen is FORMATS["dota"]:
        notes += note_about("Names whose spaces became hyphens", [x for x in classes if " " in x])
    return Converted(len(sheets), len(objects), tuple(notes))


def _copy(source: Path, folder: Path, stem: str) -> Path:
    """Tools disagree on EXIF orientation and few open HEIC, so such a photo is saved upright."""
    as_it_is = stored_size(source)[1] == 1 and source.suffix.lower() in _TOOLS_OPEN
    target = folder / (stem + (source.suffix if as_it_is else ".jpg"))
    folder.mkdir(parents=True, exist_ok=True)
    if as_it_is:
        shutil.copyfile(source, target)
    else:
        read_photo(source).image.save(target, quality=95, exif=b"", icc_profile=None, xmp=b"")
    for sidecar in filter(None, (find_sidecar(source, marks) for marks in (DEPTH, INFRARED))):
        shutil.copyfile(sidecar, folder / (stem + sidecar.name.removeprefix(source.stem)))
    return target


def _sheet(sample: Sample, photo: Path, split: str) -> Sheet:
    size, count = photo_size(sample.path), len(sample.labels)
    boxes = [] if sample.boxes is None else sample.boxes * np.tile(size, 2)
    corners = [None] * count if sample.corners is None else sample.corners * size
    outlines = [None if x is None else x * size for x in sample.outlines or [None] * count]
    return Sheet(
        photo, split, *size, list(zip(sample.labels, boxes, corners, outlines, strict=True))
    )
