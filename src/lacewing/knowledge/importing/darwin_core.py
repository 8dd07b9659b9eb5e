"""Darwin Core archives. Members are read where they lie, and nothing is unpacked."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from dwca.descriptors import ArchiveDescriptor, shorten_term

from lacewing.errors import DataError
from lacewing.knowledge.importing.taxon_tables import TAXA, Listed, listed_taxa
from lacewing.tables import Layout, Row, Table, delimited

_LARGEST = 1 << 30  # Bytes of one table, unpacked. Its rows are held in memory.
_VERNACULARS = Layout("names", {"id": "", "vernacularName": ""}, ("id", "vernacularName"))
_RANGES = Layout("ranges", {"id": "", "occurrenceStatus": ""}, ("id", "occurrenceStatus"))


def is_archive(path: Path) -> bool:
    """Whether a path is a zipped archive, or the folder of an unzipped one."""
    return path.suffix.lower() == ".zip" or path.is_dir()


def archive_taxa(path: Path, notes: list[str]) -> list[Listed]:
    """The taxa of a checklist, or of each record of an occurrence archive."""
    try:
        if path.is_dir():
            return _taxa(path, path, notes)
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                if member.file_size > _LARGEST:
                    raise DataError(f"{path}: {member.filename} is over 1 GB unpacked.")
            return _taxa(path, zipfile.Path(archive), notes)
    except (zipfile.BadZipFile, ParseError, LookupError, AttributeError, OSError) as error:
        raise DataError(f"{path} does not open as a Darwin Core archive: {error}.") from error


def _taxa(path: Path, root: Path | zipfile.Path, notes: list[str]) -> list[Listed]:
    folders = [root, *(inner for inner in root.iterdir() if inner.is_dir())]
    if not (folder := next((f for f in folders if (f / "meta.xml").is_file()), None)):
        raise DataError(f"{path} has no meta.xml, so it is no Darwin Core archive.")
    descriptor = ArchiveDescriptor((folder / "meta.xml").read_text(encoding="utf-8-sig"))
    core = _table(path, folder, descriptor.core, TAXA)
    if not core:
        raise DataError(f"{path} has no scientificName in its core table.")

    def extension_rows(layout: Layout) -> Iterator[tuple[str, str]]:
        for extension in descriptor.extensions:
            for _, row in _table(path, folder, extension, layout) or ():
                yield row["id"], row[layout.required[1]]

    taxa = list(listed_taxa(core, notes, extension_rows(_VERNACULARS)))
    statuses = [(key, x.lower() in {"absent", "excluded"}) for key, x in extension_rows(_RANGES)]
    absent = {key for key, gone in statuses if gone} - {key for key, gone in statuses if not gone}
    for taxon in taxa:
        taxon.present &= taxon.identifier not in absent
    return taxa


def _table(path: Path, folder: Path | zipfile.Path, described: Any, layout: Layout) -> Table | None:
    """One member as a table. Rows are linked by ``id`` or ``taxonID``."""
    fields = [field for field in described.fields if field["index"] is not None]
    places = {shorten_term(field["term"]): field["index"] for field in fields}
    link = described.id_index if described.represents_corefile else described.coreid_index
    terms = {"id": link, **places} if link is not None else places
    found = {x: list(terms.values())[at] for x, at in layout.places(list(terms)).items()}
    if not found:
        return None
    location = described.file_location.strip()
    if ".." in Path(location).parts or Path(location).is_absolute():
        raise DataError(f"{path}: meta.xml names {location}, which lies outside the archive.")
    name, width = f"{path}, {location}", max(terms.values()) + 1
    encoding = "utf-8-sig" if described.file_encoding.lower() in {"utf-8", "utf8"} else None

    def rows() -> Iterator[Row]:
        with (folder / location).open("rb") as file:
            lines = io.TextIOWrapper(file, encoding or described.file_encoding, newline="")
            marks = described.fields_terminated_by, described.fields_enclosed_by
            for number, cells in delimited(name, lines, *marks, skip=described.lines_to_ignore):
                yield number, cells[:width]

    return Table(name, layout, found, [""] * width, rows())
