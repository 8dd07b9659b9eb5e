"""Class folders: ``[split/]class/photo``. A folder's name names each photo below it."""

from collections import defaultdict

from lacewing.datasets.folder import Folder
from lacewing.datasets.samples import Dataset, Sample, Source, class_name, note_about
from lacewing.datasets.splits import UNSPLIT, split_named
from lacewing.errors import DataError

_NOT_CLASSES = {"images", "jpegimages"}  # Where other label formats keep their photos.


def read_class_folders(folder: Folder, notes: list[str]) -> Dataset:
    """Read class folders, with or without split folders above them."""
    root = folder.root
    photos = [(path, path.relative_to(root).parts[:-1]) for path in folder.photos]
    has_splits = any(folders and split_named(folders[0]) for _, folders in photos)
    splits: dict[str, list[Sample]] = defaultdict(list)
    strays = []
    for path, folders in photos:
        split = split_named(folders[0]) if has_splits and folders else UNSPLIT
        if split and len(folders) > has_splits:
            splits[split].append(Sample(path, (class_name(folders[has_splits], root),)))
        else:
            strays.append(path)
    classes = {sample.labels[0].casefold() for samples in splits.values() for sample in samples}
    if not classes or classes & _NOT_CLASSES:
        raise DataError(
            f"{root} holds no labelled photos that can be read. "
            "Put each class's photos in a folder named after it, or give YOLO labels."
            + "".join(f" {note}" for note in notes)
        )
    notes = [*notes, *note_about("Files outside any class folder, left out", strays)]
    return Dataset(dict(splits), (Source(name=root.resolve().name),), root, tuple(notes))
