"""Opening SQLite or PostgreSQL, bringing it up to date, and transactions."""

import errno
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from lacewing.errors import DiskFullError, NotFoundError, StoreError

REVISION = "1"  # The last migration.
_PATIENCE = 60  # Seconds to wait for another process that is writing.
_WRITERS = 7_412_003  # PostgreSQL's advisory lock.


class Database:
    """Writers take turns. Each reader sees one moment's state."""

    def __init__(self, folder: Path, url: str | None) -> None:
        try:
            address = (
                make_url(url)
                if url
                else URL.create("sqlite", database=str(folder / "lacewing.sqlite"))
            )
        except (ArgumentError, ValueError) as error:
            raise StoreError(
                "The database's address should be like postgresql://user@host/name."
            ) from error
        self.is_sqlite, self._turn = address.get_backend_name() == "sqlite", threading.Lock()
        if self.is_sqlite:
            self._engine = create_engine(
                address, connect_args={"timeout": _PATIENCE}, pool_size=8, max_overflow=-1
            )
            event.listen(self._engine, "connect", _set_up_sqlite)
        elif address.get_backend_name() in {"postgresql", "postgres"}:
            self._engine = create_engine(
                address.set(drivername="postgresql+psycopg"), pool_pre_ping=True
            )
        else:
            raise StoreError("The database must be SQLite or PostgreSQL.")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that changes nothing."""
        with self._connected() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on the disk when the block ends."""
        with self._turn, self._connected() as connection:
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT pg_advisory_xact_lock({_WRITERS})"
            )
            yield connection
            connection.commit()

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            codes = {getattr(error.orig, x, None) for x in ("sqlite_errorname", "sqlstate")}
            if codes & {"SQLITE_FULL", "53100"}:
                raise DiskFullError from error
            raise StoreError(f"The database failed: {str(error.orig).splitlines()[0]}") from error

    def revision(self) -> str | None:
        """The last migration that it has had, or None if it is new."""
        with self.reading() as connection:
            if not inspect(connection).has_table("alembic_version"):
                return None
            return str(connection.scalar(text("SELECT version_num FROM alembic_version")))

    def bring_up_to_date(self) -> None:
        """Run the migrations that it lacks, all or none."""
        if self.revision() != REVISION:
            with self.writing() as connection:
                migrate(connection, REVISION)

    def close(self) -> None:
        """Let go of the connections."""
        self._engine.dispose()


def migrate(connection: Connection, revision: str) -> None:
    """Upgrade within the connection's transaction."""
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "lacewing.store:migrations")
    try:
        command.upgrade(settings, revision)
    except util.CommandError as error:
        raise StoreError("This data was stored by a later Lacewing. Upgrade Lacewing.") from error


def _set_up_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # The driver would begin no transaction for a read or a DDL.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def row_of(connection: Connection, table: Table, number: int) -> Any:
    """The row with an id."""
    row = connection.execute(table.select().where(table.c.id == number)).first()
    if row is None:
        raise NotFoundError(f"There is no {table.name.removesuffix('s')} {number}.")
    return row


def added(connection: Connection, table: Table, **values: object) -> int:
    """Insert a row, and give its id."""
    return int(connection.execute(table.insert().returning(table.c.id), values).scalar_one())


def now() -> datetime:
    """UTC, as the tables hold it."""
    return datetime.now(UTC).replace(tzinfo=None)


@contextmanager
def on_disk() -> Iterator[None]:
    """Turn a lack of room into its message."""
    try:
        yield
    except OSError as error:
        if error.errno in {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}:
            raise DiskFullError from error
        raise
