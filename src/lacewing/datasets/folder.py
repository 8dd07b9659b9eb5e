"""A data folder's files, and finding the photo that a label file speaks of."""

import json
import operator
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path, PureWindowsPath
from typing import Any, Self
from xml.etree.ElementTree import Element

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.marks import Labelled, Mark, Shape
from lacewing.datasets.samples import class_name, file_key
from lacewing.datasets.splits import IN_TWO_SPLITS, UNSPLIT, first_split, split_named
from lacewing.errors import DataError, PhotoError
from lacewing.geometry.rotated import corners_of
from lacewing.photos.discovery import find_photos
from lacewing.photos.reader import stored_size
from lacewing.records import parse_xml, read_bytes, read_text

Drawn = tuple[str, Shape, Floats, str]  # A mark whose points are still in pixels.
_SAME_SHAPE = 0.02
_MOST_PIXELS = 1e9


@dataclass(frozen=True)
class Folder:
    """One listing of ``root``, which every reader shares. ``companions`` are all but photos."""

    root: Path
    photos: list[Path]
    companions: list[Path]

    @classmethod
    def listed(cls, root: Path) -> Self:
        """Walk a folder."""
        companions: list[Path] = []
        return cls(root, list(find_photos(root, companions.append)), companions)

    def files(self, *suffixes: str) -> list[Path]:
        """The companions of some kinds."""
        return [x for x in self.companions if x.suffix.lower() in suffixes and x.is_file()]

    def parts(self, path: Path) -> list[str]:
        """The lower-case names of the folders from the root down to a file."""
        return [name.casefold() for name in path.relative_to(self.root).parts[:-1]]

    def split_of(self, path: Path) -> str | None:
        """The split that a file's folders name."""
        return next(filter(None, map(split_named, self.parts(path))), None)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        index = defaultdict(list)
        for photo in self.photos:
            for name in {file_key(photo.name), file_key(photo.stem)}:
                index[name].append(photo)
        return index

    def paired_photo(self, written: str | None, label_file: Path) -> Path | None:
        """The photo of a file that labels one. Renaming both leaves the name inside out of date."""
        named = self.photo(written, label_file) if written else None
        if named and named.stem == label_file.stem:
            return named
        return self.photo(f"{label_file.stem}.any", label_file) or named

    def photo(self, written: str, label_file: Path, split: str | None = None) -> Path | None:
        """The photo that a path from any machine means. It is never one outside the folder."""
        path = PureWindowsPath(written)  # It splits at both kinds of slash.
        direct = Path(os.path.normpath(label_file.parent.absolute() / path.as_posix()))
        found = self._by_name.get(file_key(path.name)) or self._by_name.get(file_key(path.stem), [])
        outside = not direct.is_relative_to(os.path.normpath(self.root.absolute()))
        elsewhere = not found and os.path.exists(direct)  # noqa: PTH110  (it never raises)
        if outside and (not path.anchor or elsewhere):
            raise DataError(
                f"{label_file} names {written}, which lies outside {self.root}. "
                "Put the photos inside it, or name the folder that holds both."
            )

        def fit(photo: Path) -> tuple[int, bool, int]:
            in_split = bool(split and split in "/".join(self.parts(photo)))
            near = _shared(photo.parts, label_file.parts)
            near += len(set(self.parts(photo)) & {x.casefold() for x in label_file.parts})
            return _shared(photo.parts[::-1], path.parts[::-1]), in_split, near

        best = sorted(found, key=fit, reverse=True)[:2]
        if len(best) == 2 and fit(best[0]) == fit(best[1]):
            raise DataError(f"{label_file} names {written}, which could be {best[0]} or {best[1]}.")
        return best[0] if best else None


class Reading:
    """Gathers the marks of a format that counts in pixels."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self.found = folder, Labelled()
        self._farthest = 0.0, ""

    def leave_out(self, what: str, place: str) -> None:
        """Report a thing that is not a box."""
        self.found.faults[f"{what}, left out"].append(place)

    def add(
        self,
        photo: Path | None,
        place: str,
        drawn: list[Drawn],
        stated: tuple[object, object] = (None, None),
        split: str | None = None,
    ) -> None:
        """Take a photo's marks, drawn on a picture of the ``stated`` width and height, if any."""
        if photo is None:
            self.found.faults["Labels with no photo"].append(place)
            return
        size, orientation = self._canvas(photo, place, stated)
        self._assign(photo, split or self._folder.split_of(photo) or UNSPLIT, place)
        marks = self.found.marks.setdefault(photo, [])
        for label, shape, points, where in drawn:
            fractions = _upright(points / size, orientation)
            marks.append(Mark(class_name(label, where), shape, fractions, where))
            self._farthest = max(self._farthest, (float(points.max()), where))

    def _assign(self, photo: Path, split: str, place: str) -> None:
        if earlier := self.found.splits.get(photo):
            leaks = len({earlier, split} - {UNSPLIT}) == 2
            what = IN_TWO_SPLITS if leaks else "Photos labelled in two places, joined"
            self.found.faults[what].append(place)
        self.found.splits[photo] = first_split(split, earlier or split)

    def _canvas(
        self, photo: Path, place: str, written: tuple[object, object]
    ) -> tuple[tuple[float, float], int]:
        """The size that coordinates refer to, and the orientation that they still lack."""
        width, height = numbers([side or 0 for side in written], place)[0]
        stated = (width, height) if min(width, height) >= 1 else None
        try:
            stored, orientation = stored_size(photo)
        except PhotoError:
            return stated or (_MOST_PIXELS, _MOST_PIXELS), 1  # It is reported when it is read.
        upright = stored[::-1] if orientation > 4 else stored
        if not stated or stated == upright:
            return upright, 1
        for size, lacking in ((upright, 1), (stored, orientation)):
            if abs(np.log(stated[0] * size[1] / (stated[1] * size[0]))) < _SAME_SHAPE:
                what = "scaled to fit" if lacking == 1 else "turned upright"
                self.found.faults[f"Labels made on another size of the photo, {what}"].append(place)
                return stated, lacking
        raise DataError(
            f"{place}: the labels fit {stated[0]:g} by {stated[1]:g} pixels, but {photo.name} is "
            f"{upright[0]} by {upright[1]}. Was it cropped or turned after it was labelled?"
        )

    def finish(self, *, listed: bool = False) -> Labelled:
        """A photo among labelled ones is empty, unless the format ``listed`` all that it covers."""
        reach, place = self._farthest
        if 0 < reach < 2:
            raise DataError(f"{place}: coordinates must be pixels, but all look like fractions.")
        splits = self.found.splits
        homes = {photo.parent: split for photo, split in splits.items()}
        mixed = {photo.parent for photo, split in splits.items() if homes[photo.parent] != split}
        for photo in self._folder.photos:
            if photo in splits or photo.parent not in homes:
                continue
            if listed or photo.parent in mixed:
                self.leave_out("Photos that the labels do not list", str(photo))
            else:
                splits[photo] = homes[photo.parent]
        return self.found


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    """How many parts two paths start with alike."""
    return sum(takewhile(bool, map(operator.eq, first, second)))


def _upright(points: Floats, orientation: int) -> Floats:
    """Fractions of the stored pixels as fractions of the upright photo."""
    flips = [orientation in {2, 3, 7, 8}, orientation in {3, 4, 6, 7}]
    flipped = np.where(flips, 1 - points, points)
    return flipped[:, ::-1] if orientation > 4 else flipped


def numbers(values: Any, place: str, count: int | None = None) -> Floats:
    """Coordinates as points (n, 2). Anything else raises an error that names the place."""
    try:
        points = np.array(values, dtype=float).reshape(-1, 2)
    except (TypeError, ValueError, OverflowError) as error:
        raise DataError(
            f"{place}: expected numbers with decimal points, found {ascii(values)[:60]}."
        ) from error
    if not np.isfinite(points).all() or not len(points) or (count and len(points) != count):
        raise DataError(f"{place}: a number is missing, or is not finite.")
    if (largest := np.abs(points).max()) > _MOST_PIXELS:
        raise DataError(f"{place}: {largest:g} is too large a number.")
    return points


def turned_box(label: str, ends: Floats, degrees: object, place: str) -> Drawn:
    """A box between two corners, turned clockwise about its centre."""
    angle = np.radians(numbers([degrees or 0, 0], place)[0, :1])
    if not angle:
        return label, "box", ends, place
    corners = corners_of(ends.mean(axis=0)[None], np.abs(ends[1:] - ends[:1]), angle)
    return label, "rotated", corners[0], place


def read_json(path: Path) -> Any:
    """A JSON file's content."""
    try:
        return json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise DataError(f"{path} is not valid JSON: {error}.") from error


def read_xml(path: Path, tag: str) -> Element:
    """The root of an XML file, which must be ``tag``."""
    if (root := parse_xml(read_bytes(path), path)).tag != tag:
        raise DataError(f"{path} should start with <{tag}>, not <{root.tag}>.")
    return root
