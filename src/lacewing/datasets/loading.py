"""Working out a folder's format, and joining several folders into one data set."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from lacewing.datasets import yolo
from lacewing.datasets.class_folders import read_class_folders
from lacewing.datasets.samples import Dataset, Sample, Source
from lacewing.datasets.splits import split_named
from lacewing.errors import DataError
from lacewing.knowledge.taxonomy import Taxon
from lacewing.photos.discovery import find_photos, is_hidden
from lacewing.records import Record


class Collection(Record):
    """A sources file: which folders to learn from, and what their labels mean."""

    sources: tuple[Source, ...] = Field(min_length=1)
    taxa: dict[str, Taxon] = {}
    unrelated: str | None = None
    licence: str | None = None
    limits: tuple[str, ...] = ()


def load_dataset(data: Path) -> Dataset:
    """Read class folders or YOLO labels. ``data`` is their folder, or a data.yaml."""
    if data.is_file() and data.suffix.lower() in {".yaml", ".yml"}:
        return yolo.read_yolo(data.parent, data)
    if not data.is_dir():
        raise DataError(f"{data} is not a folder or a data.yaml.")
    settings = yolo.find_settings(data)
    inside = [path for path in data.iterdir() if not is_hidden(path.name)]
    if len(inside) == 1 and _wraps_data(inside[0]):  # Unzipping often adds a folder.
        return load_dataset(inside[0])
    if settings or yolo.has_labels(data):
        return yolo.read_yolo(data, settings)
    return read_class_folders(data)


def _wraps_data(folder: Path) -> bool:
    """A folder with folders in it is a wrapper, unless its own photos show it to be a class."""
    if not folder.is_dir() or split_named(folder.name):
        return False
    depths = {photo.parent == folder for photo in find_photos(folder)}
    return depths == {False} or yolo.find_settings(folder) is not None


def load_collection(data: Path, sources_file: Path) -> Dataset:
    """Read the folders of ``data`` that a sources file lists, under its class names."""
    collection = Collection.from_yaml(sources_file)
    splits: dict[str, list[Sample]] = defaultdict(list)
    notes: list[str] = []
    for index, source in enumerate(collection.sources):
        part = load_dataset(data / source.name)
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
        tuple(notes),
        collection.taxa,
        tuple(find_photos(unrelated)) if unrelated else (),
        collection.licence,
        collection.limits,
    )
