"""``knowledge import``: working out a file's format, and taking in all of it or none."""

import os
import sqlite3
from dataclasses import dataclass
from pathlib import Path

from lacewing.errors import DataError
from lacewing.knowledge.additions import clear_import, open_import
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.importing.darwin_core import archive_taxa, is_archive
from lacewing.knowledge.importing.documents import extract
from lacewing.knowledge.importing.fact_tables import PAIRS, TRIPLES, read_facts
from lacewing.knowledge.importing.globi import GLOBI, read_interactions
from lacewing.knowledge.importing.intake import Intake
from lacewing.knowledge.importing.taxon_tables import TAXA, listed_taxa, read_taxa
from lacewing.knowledge.places import additions_store
from lacewing.knowledge.review import hold
from lacewing.knowledge.store import Store, Writer, transaction
from lacewing.paths import PathName
from lacewing.records import first_few, read_text
from lacewing.tables import NoHeaderError, Table, read_tables

_LAYOUTS = (GLOBI, TRIPLES, *PAIRS, TAXA)
_DOCUMENTS = {".txt", ".md", ".text"}
_LONGEST_DOCUMENT = 10 << 20
_NOT_TEXT = {".pdf", ".doc", ".docx", ".odt", ".rtf"}


@dataclass(frozen=True)
class Imported:
    """``added`` counts facts, new names, taxa described and proposals held for review."""

    number: int
    format: str
    added: dict[str, int]
    notes: tuple[str, ...]


def import_knowledge(
    file: PathName,
    *,
    replace: bool = False,
    additions: PathName | None = None,
) -> Imported:
    """Add a table, GloBI file, Darwin Core archive or text to the user's own knowledge.

    A second import from one path adds to the first, or with ``replace`` takes its place.
    """
    path = Path(file)
    if not path.exists():
        raise DataError(f"{path} does not exist.")
    if path.suffix.lower() in _NOT_TEXT:
        raise DataError(f"{path} is not plain text. Save it as a UTF-8 .txt file.")
    # A file's name need not be valid text, and SQLite stores nothing else.
    origin, name = (os.fsencode(x).decode(errors="replace") for x in (path.resolve(), path.name))
    graph = Graph(additions)
    with transaction(additions_store(additions)) as connection:
        number = open_import(connection, origin)
        before = 0
        if replace:
            before = clear_import(connection, number, reviewed=False)
            # Without the cleared names.
            graph = Graph(Store(additions_store(additions), connection))
        intake = Intake(graph, Writer(connection, number), f"your file {name}")
        kind = _read(path, name, intake, connection, number)
        intake.flush()
        if before and not +intake.added:
            raise DataError(
                f"{path} holds nothing. To remove its facts, use `knowledge forget {number}`."
            )
        connection.execute("UPDATE imports SET format = ? WHERE id = ?", (kind, number))
    left_out = [f"Left out {what}: {count}." for what, count in intake.left_out.items()]
    if new := intake.typed_in:
        intake.notes.append(f"New to the graph: {first_few(new, 10)}.")
    if before:
        intake.notes.append(f"Replaced the {before} facts of the earlier import.")
    return Imported(number, kind, dict(+intake.added), (*intake.notes, *left_out))


def _read(
    path: Path, name: str, intake: Intake, connection: sqlite3.Connection, number: int
) -> str:
    if is_archive(path):
        read_taxa(archive_taxa(path, intake.notes), intake, path)
        return "Darwin Core"
    document = path.suffix.lower() in _DOCUMENTS
    kinds = []
    try:
        for table in read_tables(path, _LAYOUTS, intake.notes):
            if document and len(table.places) < 2:  # A heading in a text, such as "Species".
                break
            _read_table(table, intake, name)
            kinds.append(table.layout.name)
    except NoHeaderError:
        if not document:
            raise
    if kinds:
        return ", ".join(dict.fromkeys(kinds))
    if path.stat().st_size > _LONGEST_DOCUMENT:
        raise DataError(f"{path} is over 10 MB. Import a long text in parts.")
    found = extract(intake.graph, read_text(path), name)
    intake.added["held for review"] = hold(connection, intake.graph, found, number)
    return "text"


def _read_table(table: Table, intake: Intake, name: str) -> None:
    if table.layout is GLOBI:
        read_interactions(table, intake, f"GloBI file {name}")
    elif table.layout is TAXA:
        if len(table.places) == 1 and sum(map(bool, table.header)) > 1:
            raise DataError(
                f"{table.name} has a name column, but none that says anything of the names. "
                "For facts, use the columns: subject, relation, object."
            )
        read_taxa(listed_taxa(table, intake.notes), intake, table.name)
    else:
        read_facts(table, intake, intake.source)
