"""Labelled photos, whatever format they came in."""

import hashlib
import re
import unicodedata
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import Field

from lacewing.arrays import Floats
from lacewing.errors import DataError
from lacewing.knowledge.taxonomy import Taxon
from lacewing.records import Record, first_few

_NOT_TEXT = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")


class Source(Record):
    """A set of photos labelled by one rule.

    ``subject`` is the kind of thing that it labels. Things of other kinds may be in its photos
    unlabelled. ``cutouts`` says that each photo is a tight crop of one roughly oval thing.
    ``labels`` gives our class for each of its own names.
    """

    name: str = Field(min_length=1)
    subject: str = "object"
    cutouts: bool = False
    licence: str | None = None
    credit: str | None = None
    labels: dict[str, str] = {}


@dataclass(frozen=True, slots=True, eq=False)
class Sample:
    """One photo. Coordinates are fractions of the upright photo.

    Without ``boxes`` its one label names the whole photo. ``outlines`` is empty, or holds a polygon
    (points, 2) or None for each box. In a set of rotated boxes, ``corners`` has them and ``boxes``
    encloses them.
    """

    path: Path
    labels: tuple[str, ...]
    boxes: Floats | None = None
    outlines: tuple[Floats | None, ...] = ()
    source: int = 0
    corners: Floats | None = None


@dataclass(frozen=True)
class Dataset:
    """The photos under ``root`` by split: ``train``, ``val``, ``test``, or else ``all``.

    ``notes`` tell the user what was repaired or left out. ``unrelated`` photos show no class at
    all, and only ever set thresholds. ``classes`` is the order of a format's ids.
    """

    splits: Mapping[str, list[Sample]]
    sources: tuple[Source, ...]
    root: Path
    notes: tuple[str, ...] = ()
    taxa: Mapping[str, Taxon] = field(default_factory=dict)
    unrelated: tuple[Path, ...] = ()
    licence: str | None = None
    limits: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()

    @property
    def samples(self) -> list[Sample]:
        """Those of every split."""
        return [sample for some in self.splits.values() for sample in some]


def class_name(written: str, place: object) -> str:
    """A class's name in one form, whichever system spelt its accents."""
    if not (name := unicodedata.normalize("NFC", written.strip())):
        raise DataError(f"{place}: an object has no name.")
    if _NOT_TEXT.search(name):
        raise DataError(f"{place}: the name {name[:60]!r} has a character that is not text.")
    return name


def file_key(name: str) -> str:
    """The same for each case of a file's name, and for macOS's spelling of its accents."""
    return unicodedata.normalize("NFC", name).casefold()


def photo_digest(path: Path) -> int:
    """63 bits of the hash of a file's bytes, or a checksum of its path if it cannot be opened."""
    try:
        with path.open("rb") as file:
            return int.from_bytes(hashlib.file_digest(file, "sha256").digest()[:8]) >> 1
    except OSError:
        return zlib.crc32(bytes(path))  # It is reported when it is read as a photo.


def note_about(what: str, places: list[str] | list[Path]) -> list[str]:
    """A one-line note with a count and the first few places, or none if there are none."""
    return [f"{what} ({len(places)}): {first_few(places, 3)}"] if places else []
