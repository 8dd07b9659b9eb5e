"""Darwin Core archives. Members are read where they lie, and nothing is unpacked."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from dwca.descriptors import DataFileDescriptor, shorten_term

from lacewing.errors import DataError
from lacewing.knowledge.importing.taxon_tables import TAXA, Listed, listed_taxa
from lacewing.records import parse_xml
from lacewing.tables import Layout, Row, Table, delimited, text_lines

_LARGEST = 1 << 30  # Bytes of one table, unpacked. Its rows are held in memory.
_MOST_COLUMNS = 10_000  # And the most lines above a table's rows.
# zipfile raises RuntimeError at a password or an unknown compression, and ValueError at an offset.
_UNOPENED = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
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
    except _UNOPENED as error:
        raise DataError(f"{path} does not open as a Darwin Core archive: {error}.") from error


def _taxa(path: Path, root: Path | zipfile.Path, notes: list[str]) -> list[Listed]:
    folders = [root, *(inner for inner in root.iterdir() if inner.is_dir())]
    if not (folder := next((f for f in folders if (f / "meta.xml").is_file()), None)):
        raise DataError(f"{path} has no meta.xml, so it is no Darwin Core archive.")
    meta = parse_xml((folder / "meta.xml").read_bytes(), f"{path}, meta.xml")
    cores, extensions = (
        [_described(path, section) for section in meta.findall(tag)]
        for tag in ("core", "extension")
    )
    if not (core := _table(path, folder, cores[0], TAXA) if cores else None):
        raise DataError(f"{path} has no scientificName in its core table.")

    def extension_rows(layout: Layout) -> Iterator[tuple[str, str]]:
        for extension in extensions:
            for _, row in _table(path, folder, extension, layout) or ():
                yield row["id"], row[layout.required[1]]

    taxa = list(listed_taxa(core, notes, extension_rows(_VERNACULARS)))
    statuses = [(key, x.lower() in {"absent", "excluded"}) for key, x in extension_rows(_RANGES)]
    absent = {key for key, gone in statuses if gone} - {key for key, gone in statuses if not gone}
    for taxon in taxa:
        taxon.present &= taxon.identifier not in absent
    return taxa


def _described(path: Path, section: Element) -> Any:
    """What meta.xml says of one member. The library checks none of it."""
    fault = f"{path}: a <{section.tag}> of meta.xml"
    encoding = section.attrib.setdefault("encoding", "UTF-8")
    try:
        "x".encode(encoding)
        described = DataFileDescriptor.make_from_metafile_section(section)
        numbers = [described.id_index, described.coreid_index, described.lines_to_ignore]
    except (AttributeError, TypeError) as error:
        raise DataError(f"{fault} lacks its file, or the index of its id.") from error
    except (LookupError, ValueError) as error:
        raise DataError(f"{fault} has a faulty attribute: {error}.") from error
    numbers += [field["index"] for field in described.fields]
    if not all(0 <= (number or 0) < _MOST_COLUMNS for number in numbers):
        raise DataError(f"{fault} has an index or count outside 0 to {_MOST_COLUMNS}.")
    if not (described.file_location and all(field["term"] for field in described.fields)):
        raise DataError(f"{fault} has an empty location, or a field with no term.")
    mark, quote = described.fields_terminated_by, described.fields_enclosed_by
    if not mark or (quote and len(mark + quote) != 2):
        raise DataError(f"{fault} must part and enclose its fields with single characters.")
    return described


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
            text = io.TextIOWrapper(file, encoding or described.file_encoding, newline="")
            lines = text_lines(name, text)
            marks = described.fields_terminated_by, described.fields_enclosed_by
            for number, cells in delimited(name, lines, *marks, skip=described.lines_to_ignore):
                yield number, cells[:width]

    return Table(name, layout, found, [""] * width, rows())
