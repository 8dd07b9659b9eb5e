"""Working out a folder's format, and joining several folders into one data set."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from lacewing.datasets.class_folders import read_class_folders
from lacewing.datasets.folder import Folder
from lacewing.datasets.formats import coco, cvat, dota, labelme, voc, yolo
from lacewing.datasets.marks import Labelled, assemble
from lacewing.datasets.photo_lists import read_photo_lists
from lacewing.datasets.samples import Dataset, Sample, Source, class_name, note_about
from lacewing.datasets.splits import split_named
from lacewing.errors import DataError
from lacewing.knowledge.placing import label_key
from lacewing.knowledge.taxonomy import Taxon, one_parent_each
from lacewing.photos.discovery import find_photos, is_hidden
from lacewing.records import Record, read_bytes


class Collection(Record):
    """A sources file: which folders to learn from, and what their labels mean."""

    sources: tuple[Source, ...] = Field(min_length=1)
    taxa: dict[str, Taxon] = {}
    unrelated: str | None = None
    licence: str | None = None
    limits: tuple[str, ...] = ()


_READERS = {"COCO": coco, "CVAT": cvat, "Pascal VOC": voc, "labelme": labelme, "DOTA": dota}
_BY_SUFFIX = {".json": ("COCO", "labelme"), ".xml": ("CVAT", "Pascal VOC")}


def load_dataset(data: Path, *, rotated: bool = False) -> Dataset:
    """Read class folders or labelled boxes. ``data`` is their folder, or the one label file.

    With ``rotated``, polygons become rotated boxes.
    """
    dataset = _load(data, rotated=rotated)
    spellings = defaultdict(list)
    for name in sorted({label for sample in dataset.samples for label in sample.labels}):
        spellings[label_key(name)].append(name)
    alike = [" and ".join(map(repr, names)) for names in spellings.values() if len(names) > 1]
    notes = note_about("Names that look like one class, kept apart", alike)
    return replace(dataset, notes=(*dataset.notes, *notes))


def _load(data: Path, *, rotated: bool) -> Dataset:
    if data.is_dir():
        return _load_folder(_unwrapped(Folder.listed(data)), rotated=rotated)
    suffix = data.suffix.lower() if data.is_file() else None
    if suffix in {".yaml", ".yml"}:
        return assemble(data.parent, yolo.read(Folder.listed(data.parent), data), rotated=rotated)
    if suffix not in _BY_SUFFIX:
        raise DataError(f"{data} is not a folder, a data.yaml, or a COCO or CVAT file.")
    file = data.absolute()
    if not (name := _format_of(file)):
        raise DataError(f"{data} is in no label format that Lacewing reads.")
    folder = Folder.listed(file.parents[file.parent.name.casefold() == "annotations"])
    return assemble(folder.root, _read(folder, name, [file]), rotated=rotated)


def _load_folder(folder: Folder, *, rotated: bool) -> Dataset:
    settings = yolo.find_settings(folder.root)
    if not settings and (listed := read_photo_lists(folder)):
        return listed
    files: dict[str | None, list[Path]] = defaultdict(list)
    files["DOTA"] = dota.find(folder)
    for file in folder.files(*_BY_SUFFIX):
        files[_format_of(file)].append(file)
    notes = note_about("Files with no labels that Lacewing reads, left out", files[None])
    present = [name for name in _READERS if files[name]]
    if not files["DOTA"] and yolo.is_present(folder):
        present.insert(0 if settings else len(present), "YOLO")
    if not (present or settings):
        return read_class_folders(folder, notes)
    name, *others = present or ["YOLO"]
    found = yolo.read(folder, settings) if name == "YOLO" else _read(folder, name, files[name])
    if others:
        notes.append(f"Read the {name} labels, and not those in {' or '.join(others)} format.")
    found.notes += notes
    return assemble(folder.root, found, rotated=rotated)


def _format_of(file: Path) -> str | None:
    """The format of a JSON or XML file, told by what it holds."""
    content, names = read_bytes(file), _BY_SUFFIX[file.suffix.lower()]
    return next((name for name in names if _READERS[name].recognises(file, content)), None)


def _read(folder: Folder, name: str, files: Sequence[Path]) -> Labelled:
    found: Labelled = _READERS[name].read(folder, files)
    if not found.marks:
        raise DataError(f"No photo that {name} labels such as {files[0]} name is in {folder.root}.")
    return found


def _unwrapped(folder: Folder) -> Folder:
    """Unzipping often adds a lone folder. It is no wrapper if it is a split, or holds photos."""
    try:
        inside = [path for path in folder.root.iterdir() if not is_hidden(path.name)]
    except OSError as error:
        raise DataError(f"{folder.root}: {error.strerror}.") from error
    if len(inside) != 1 or not (inner := inside[0]).is_dir() or split_named(inner.name):
        return folder
    if any(photo.parent == inner for photo in folder.photos) and not yolo.find_settings(inner):
        return folder
    # A listing does not go into a folder that Lacewing wrote.
    return _unwrapped(replace(folder, root=inner) if folder.photos else Folder.listed(inner))


def load_collection(data: Path, sources_file: Path, *, rotated: bool = False) -> Dataset:
    """Read the folders of ``data`` that a sources file lists, under its class names."""
    collection = Collection.from_yaml(sources_file)
    one_parent_each(((name, x.parent) for name, x in collection.taxa.items()), sources_file)
    homes = [data / source.name for source in collection.sources]
    unrelated = data / collection.unrelated if collection.unrelated else None
    for home in filter(None, [*homes, unrelated]):
        if not os.path.exists(home):  # noqa: PTH110  (it never raises)
            raise DataError(f"{sources_file} names {str(home)!r}, which does not exist.")
        if homes.count(home) > 1:
            raise DataError(f"{sources_file} names {home} twice.")
    splits: dict[str, list[Sample]] = defaultdict(list)
    notes: list[str] = []
    for index, source in enumerate(collection.sources):
        part = load_dataset(homes[index], rotated=rotated)
        ours = {theirs: class_name(name, sources_file) for theirs, name in source.labels.items()}
        notes += part.notes
        for split, samples in part.splits.items():
            for sample in samples:
                if ours and (missing := set(sample.labels) - set(ours)):
                    raise DataError(
                        f"{sources_file}: the labels of {source.name} lack {min(missing)!r}."
                    )
                labels = tuple(ours.get(label, label) for label in sample.labels)
                splits[split].append(replace(sample, labels=labels, source=index))
    if unrelated and not unrelated.is_dir():
        raise DataError(f"{sources_file}: {unrelated} is not a folder.")
    return Dataset(
        dict(splits),
        collection.sources,
        data,
        tuple(notes),
        collection.taxa,
        tuple(find_photos(unrelated)) if unrelated else (),
        collection.licence,
        collection.limits,
    )
