"""Working out a folder's format, and joining several folders into one data set."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import yaml
from pydantic import Field

from lacewing.datasets.class_folders import read_class_folders
from lacewing.datasets.folder import Folder
from lacewing.datasets.formats import coco, cvat, dota, labelme, voc, yolo
from lacewing.datasets.marks import assemble
from lacewing.datasets.photo_lists import read_photo_lists
from lacewing.datasets.samples import Dataset, Sample, Source
from lacewing.datasets.splits import split_named
from lacewing.errors import DataError
from lacewing.knowledge.taxonomy import Taxon, one_parent_each
from lacewing.photos.discovery import find_photos, is_hidden
from lacewing.records import Record, read_text


class Collection(Record):
    """A sources file: which folders to learn from, and what their labels mean."""

    sources: tuple[Source, ...] = Field(min_length=1)
    taxa: dict[str, Taxon] = {}
    unrelated: str | None = None
    licence: str | None = None
    limits: tuple[str, ...] = ()


_READERS = {"COCO": coco, "CVAT": cvat, "Pascal VOC": voc, "labelme": labelme, "DOTA": dota}


def load_dataset(data: Path, *, rotated: bool = False) -> Dataset:
    """Read class folders or labelled boxes. ``data`` is their folder, or the one label file.

    With ``rotated``, polygons become rotated boxes.
    """
    suffix = data.suffix.lower() if data.is_file() else None
    if suffix in {".yaml", ".yml"}:
        return assemble(data.parent, yolo.read(Folder(data.parent), data), rotated=rotated)
    if suffix in {".json", ".xml"}:
        above = data.absolute().parent.name.casefold() == "annotations"
        folder = Folder(data.absolute().parents[above], only=data.absolute())
    elif data.is_dir():
        folder = Folder(data)
    else:
        raise DataError(f"{data} is not a folder, a data.yaml, or a COCO or CVAT file.")
    settings = None if suffix else yolo.find_settings(data)
    if not suffix and (inner := _wrapped(folder)):  # Unzipping often adds a folder.
        return load_dataset(inner, rotated=rotated)
    if not suffix and not settings and (listed := read_photo_lists(folder)):
        return listed
    present = {name: files for name, reader in _READERS.items() if (files := reader.find(folder))}
    yolo_files = [] if suffix or "DOTA" in present else yolo.find(folder)
    if present and not (settings and yolo_files):
        name, *others = *present, *["YOLO"] * bool(yolo_files)
        found = _READERS[name].read(folder, present[name])
    elif settings or yolo_files:
        name, others, found = "YOLO", list(present), yolo.read(folder, settings)
    elif suffix:
        raise DataError(f"{data} is in no label format that Lacewing reads.")
    else:
        return read_class_folders(folder)
    if others:
        found.notes.append(
            f"Read the {name} labels, and not those in {' or '.join(others)} format."
        )
    if not found.marks:
        raise DataError(f"No photo that the {name} labels name is in {folder.root}.")
    return assemble(folder.root, found, rotated=rotated)


def _wrapped(folder: Folder) -> Path | None:
    """A lone folder is a wrapper, unless it is a split or its own photos show it to be a class."""
    inside = [path for path in folder.root.iterdir() if not is_hidden(path.name)]
    if len(inside) != 1 or not inside[0].is_dir() or split_named(inside[0].name):
        return None
    nested = all(photo.parent != inside[0] for photo in folder.photos)
    return inside[0] if nested or yolo.find_settings(inside[0]) else None


def load_collection(data: Path, sources_file: Path, *, rotated: bool = False) -> Dataset:
    """Read the folders of ``data`` that a sources file lists, under its class names."""
    collection = Collection.from_yaml(sources_file)
    one_parent_each(_stated_parents(sources_file), sources_file)
    splits: dict[str, list[Sample]] = defaultdict(list)
    notes: list[str] = []
    for index, source in enumerate(collection.sources):
        part = load_dataset(data / source.name, rotated=rotated)
        notes += part.notes
        for split, samples in part.splits.items():
            for sample in samples:
                if source.labels and (missing := set(sample.labels) - set(source.labels)):
                    raise DataError(
                        f"{sources_file}: the labels of {source.name} lack {min(missing)!r}."
                    )
                labels = tuple(source.labels.get(label, label) for label in sample.labels)
                splits[split].append(replace(sample, labels=labels, source=index))
    unrelated = data / collection.unrelated if collection.unrelated else None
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


def _stated_parents(sources_file: Path) -> Iterator[tuple[str, str | None]]:
    """From the file's nodes, since loading it keeps only the last of a repeated name."""
    root = yaml.compose(read_text(sources_file), yaml.BaseLoader)
    for key, taxa in root.value if root else ():
        for name, entry in taxa.value if key.value == "taxa" else ():
            pairs = entry.value if isinstance(entry, yaml.MappingNode) else ()
            parents = [str(parent.value) for field, parent in pairs if field.value == "parent"]
            yield from ((name.value, parent or None) for parent in parents or [""])
