"""Lists that name whole photos, as the IP102 and Citrus Pest Benchmark (CPB) sets have them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from lacewing.datasets.folder import Folder
from lacewing.datasets.samples import Dataset, Sample, Source, class_name, note_about
from lacewing.datasets.splits import IN_TWO_SPLITS, first_split, split_named
from lacewing.errors import DataError
from lacewing.records import read_text
from lacewing.tables import Layout, read_tables

_IP102_LINE = re.compile(r"\s*(\S.*\.\w+)\s+(\d{1,9})\s*")
_CPB_FILE = re.compile(r"pests_(train|validation|test)_original\.csv", re.IGNORECASE)
_CPB = Layout(
    "CPB", {"image": "", "Mite": "", "Negative": ""}, required=("image", "Mite", "Negative")
)

Listed = tuple[Path, str, str, str]  # The list, its split, a photo as written, and its class.


def read_photo_lists(folder: Folder) -> Dataset | None:
    """The photos that the folder's lists name, or None if it has neither layout."""
    listed: dict[Path, tuple[str, str]] = {}
    missing, leaking = [], []
    for file, split, written, label in [*_ip102(folder), *_cpb(folder)]:
        if not (photo := folder.photo(written, file, split)):
            missing.append(f"{file}, {written}")
            continue
        earlier, other = listed.get(photo, (split, label))
        if other != label:
            raise DataError(f"{file} calls {written} {label!r}, but it is already {other!r}.")
        leaking += [photo] * (earlier != split)
        listed[photo] = first_split(earlier, split), label
    if missing and not listed:
        raise DataError(f"No listed photo is in {folder.root}. The first is {missing[0]}.")
    splits: dict[str, list[Sample]] = defaultdict(list)
    for photo, (split, label) in listed.items():
        splits[split].append(Sample(photo, (label,)))
    notes = [
        *note_about("Listed photos that are missing", missing),
        *note_about(IN_TWO_SPLITS, leaking),
        *note_about("Photos in no list, left out", [x for x in folder.photos if x not in listed]),
    ]
    source = Source(name=folder.root.resolve().name)
    return Dataset(dict(splits), (source,), folder.root, tuple(notes)) if splits else None


def _ip102(folder: Folder) -> Iterator[Listed]:
    """``train.txt`` has a photo and a class's number from 0 on each line."""
    for file in folder.files(".txt"):
        if not (split := split_named(file.stem)):
            continue
        lines = [(n, x) for n, x in enumerate(read_text(file).splitlines(), 1) if x.strip()]
        if not any(_IP102_LINE.fullmatch(line) for _, line in lines[:2]):
            continue  # Darknet's and VOC's lists have no class.
        if not (names := _ip102_names(file)):
            if len({photo.parent for photo in folder.photos}) > 1:
                continue  # Class folders may come with such lists too.
            raise DataError(f"{file} numbers its classes. Put classes.txt beside it.")
        for number, line in lines:
            if not (found := _IP102_LINE.fullmatch(line)):
                raise DataError(f"{file}, line {number}: expected a photo and a class's number.")
            if (index := int(found[2])) >= len(names):
                raise DataError(
                    f"{file}, line {number}: class {index} is past the end of classes.txt, "
                    "whose first line is class 0."
                )
            yield file, split, found[1], names[index]


def _ip102_names(file: Path) -> list[str]:
    """``classes.txt`` numbers its lines from 1, and comes beside the archive, not in it."""
    places = [home / "classes.txt" for home in file.absolute().parents[:2]]
    if not (place := next(filter(Path.is_file, places), None)):
        return []
    lines = [" ".join(line.split()) for line in read_text(place).splitlines() if line.strip()]
    names = [class_name(re.sub(r"^\d+ ", "", line), place) for line in lines]
    counts = Counter(names)  # One release gives two classes the same name.
    return [x if counts[x] == 1 else f"{x} ({n})" for n, x in enumerate(names, start=1)]


def _cpb(folder: Folder) -> Iterator[Listed]:
    """Each split's table has a 1 under Mite or under Negative."""
    for file in folder.files(".csv"):
        if not ((found := _CPB_FILE.fullmatch(file.name)) and (split := split_named(found[1]))):
            continue
        for table in read_tables(file, [_CPB], []):
            for number, row in table:
                marked = {row[x].removesuffix(".0"): x for x in ("Mite", "Negative")}
                if set(marked) != {"0", "1"}:
                    raise table.fault(number, "one of Mite and Negative must be 1, and one 0")
                yield file, split, row["image"], marked["1"]
