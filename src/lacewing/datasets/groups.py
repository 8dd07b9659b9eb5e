"""Photos that must share a split: copies of each other, and those of one plot or visit."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path, PureWindowsPath

from lacewing.datasets.samples import Sample, file_key
from lacewing.errors import DataError
from lacewing.knowledge.spelling import clean
from lacewing.tables import Layout, read_tables

_GROUPS = Layout(
    "groups",
    {"photo": "file,file name,image,path", "group": "plot,visit,site,field,session"},
    required=("photo", "group"),
)


def read_groups(path: Path, samples: Sequence[Sample]) -> dict[Sample, str]:
    """The group of each photo that a table lists."""
    groups: dict[Sample, str] = {}
    find = photo_finder(samples)
    for table in read_tables(path, [_GROUPS], []):
        for number, row in table:
            try:
                if not (row["photo"] and row["group"]):
                    raise DataError("it needs both a photo and a group")
                group = clean(row["group"]).casefold().removesuffix(".0")
                if groups.setdefault(find(row["photo"]), group) != group:
                    raise DataError(f"{row['photo']} is already in another group")
            except DataError as error:
                raise table.fault(number, error) from error
    if not groups:
        raise DataError(f"{path} lists no photo.")
    return groups


def photo_finder(samples: Sequence[Sample]) -> Callable[[str], Sample]:
    """Finds the photo that a table's cell names, by the end of its path."""
    by_name = defaultdict(list)
    for sample in samples:
        by_name[file_key(sample.path.name)].append(sample)

    def find(cell: str) -> Sample:
        written = PureWindowsPath(file_key(cell))  # It splits at either slash.
        if len(named := by_name[written.name]) > 1:
            named = [x for x in named if _ends_with(x.path, written.parts)]
        if len(named) != 1:
            reason = "could be several photos. Add its folder" if named else "is not labelled"
            raise DataError(f"{cell} {reason}")
        return named[0]

    return find


def _ends_with(path: Path, parts: tuple[str, ...]) -> bool:
    own = tuple(map(file_key, path.absolute().parts))
    return own[-len(parts) :] == parts


def linked(count: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    """For each of ``count`` things, the first of all that the pairs connect it with."""
    firsts = list(range(count))

    def first(item: int) -> int:
        while firsts[item] != item:
            firsts[item] = item = firsts[firsts[item]]
        return item

    for one, other in pairs:
        low, high = sorted((first(one), first(other)))
        firsts[high] = low
    return [first(item) for item in range(count)]


def sharing(keys: Iterable[Hashable | None]) -> list[tuple[int, int]]:
    """Pairs of places that connect all those with one key. None is no key."""
    firsts: dict[Hashable, int] = {}
    pairs = [(firsts.setdefault(x, n), n) for n, x in enumerate(keys) if x is not None]
    return [(first, other) for first, other in pairs if first != other]


def original_name(sample: Sample) -> str | None:
    """Roboflow names the augmented copies of a photo ``<original>.rf.<hash>``."""
    original, mark, _ = sample.path.name.partition(".rf.")
    return original if mark else None
