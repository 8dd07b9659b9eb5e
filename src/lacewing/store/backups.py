"""A backup is one zip: the tables as lines of JSON, the photos and the models. Format 1.

It does not depend on the kind of database, so it also moves a store between the two.
"""

import json
import re
import shutil
import zlib
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from sqlalchemy import JSON, Column, Connection, Date, DateTime, MetaData, Table, func, select

from lacewing.errors import OutputError, StoreError
from lacewing.paths import PathName
from lacewing.staging import staged_file
from lacewing.store.database import REVISION, Database, migrate
from lacewing.store.files import Files, flush
from lacewing.store.schema import metadata, models, photos
from lacewing.store.store import data_folder

_FORMAT, _ABOUT = 1, "backup.json"
_FILE = re.compile(r"photos/[0-9a-f]{2}/[0-9a-f]{64}\.[a-z]+|models/[0-9a-f]{24}/\w[\w.-]*")


def backup(out: PathName, data: PathName | None = None, database: str | None = None) -> int:
    """Write a new zip file, and give its number of photos. The app may be running."""
    folder, target = data_folder(data), Path(out)
    if target.exists():
        raise OutputError(f"{target} already exists. Name a new file.")
    if not (folder / "models").is_dir():
        raise StoreError(f"{folder} holds no store. Name its folder with --data.")
    with closing(Database(folder, database)) as source:
        if source.revision() is None:
            raise StoreError(
                "That database holds no store. If it is in PostgreSQL, give --database."
            )
        source.bring_up_to_date()
        with staged_file(target) as partial, source.reading() as connection:
            partial.touch(0o600)  # As private as the data folder: it has positions and notes.
            with ZipFile(partial, "w") as archive:
                _write(connection, Files(folder), archive)
            flush(partial)
            return _photo_count(connection)


def _write(connection: Connection, files: Files, archive: ZipFile) -> None:
    archive.writestr(_ABOUT, json.dumps({"format_version": _FORMAT, "revision": REVISION}))
    for table in metadata.sorted_tables:
        _dump(connection, table, archive)
    paths = [files.photo(*row) for row in connection.execute(select(*photos.c["digest", "suffix"]))]
    for digest in connection.scalars(select(models.c.digest)):
        paths += files.model(digest).iterdir()
    for path in paths:
        archive.write(path, path.relative_to(files.folder).as_posix())


def _photo_count(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(photos)).scalar_one()


def _dump(connection: Connection, table: Table, archive: ZipFile) -> None:
    entry = ZipInfo(f"tables/{table.name}.jsonl")
    entry.compress_type = ZIP_DEFLATED
    query = table.select().order_by(*table.primary_key).execution_options(yield_per=2000)
    with archive.open(entry, "w", force_zip64=True) as file:
        for row in connection.execute(query):
            file.write(json.dumps(row._asdict(), default=str).encode() + b"\n")


def restore(file: PathName, data: PathName | None = None, database: str | None = None) -> int:
    """Fill a new store from a backup, and give its number of photos. It replaces nothing."""
    files = Files(data_folder(data))
    with closing(Database(files.folder, database)) as target:
        if target.revision():
            raise OutputError(
                "There is a store here already. Name a new folder, or an empty database."
            )
        try:
            with ZipFile(file) as archive, target.writing() as connection:
                _read(archive, connection, files)
                return _photo_count(connection)
        except (BadZipFile, KeyError, ValueError, TypeError, zlib.error) as error:
            raise StoreError(f"{file} is no whole backup of Lacewing ({error}).") from error


def _read(archive: ZipFile, connection: Connection, files: Files) -> None:
    """The tables are made as they were at the backup's revision, filled, and then upgraded."""
    about, then = json.loads(archive.read(_ABOUT)), MetaData()
    if about["format_version"] > _FORMAT:
        raise StoreError(f"{archive.filename} is from a later Lacewing. Upgrade Lacewing.")
    migrate(connection, about["revision"])
    then.reflect(connection)
    for table in then.sorted_tables:
        if table.name != "alembic_version":
            _load(connection, table, archive)
    for name in filter(_FILE.fullmatch, archive.namelist()):
        with staged_file(files.folder / name) as partial:
            with archive.open(name) as source, partial.open("wb") as copy:
                shutil.copyfileobj(source, copy)
            flush(partial)
    migrate(connection, REVISION)


def _load(connection: Connection, table: Table, archive: ZipFile) -> None:
    for column in table.c:
        if isinstance(column.type, JSON):
            column.type.none_as_null = True
    with archive.open(f"tables/{table.name}.jsonl") as file:
        rows = ({x: _value(table.c[x], y) for x, y in json.loads(line).items()} for line in file)
        while some := [*islice(rows, 2000)]:
            connection.execute(table.insert(), some)
    if connection.dialect.name == "postgresql" and "id" in table.c:
        sequence = func.pg_get_serial_sequence(table.name, "id")
        connection.execute(select(func.setval(sequence, func.max(table.c.id))))


def _value(column: Column[Any], value: Any) -> object:
    if value is not None and isinstance(column.type, Date | DateTime):
        return column.type.python_type.fromisoformat(value)
    return value
