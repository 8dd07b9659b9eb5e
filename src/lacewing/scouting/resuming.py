"""A file of the reports so far, so that a batch which was stopped carries on where it was."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import TypeAdapter

from lacewing.advice.differential import Diagnosis
from lacewing.errors import OutputError
from lacewing.scouting.results import Report

_FORMAT = 1
_OURS = 0x4C574B52  # SQLite's application id: any other database is left alone.
_COMMIT_SECONDS = 1
_REPORT = TypeAdapter(Report)
_REPORT.rebuild(_types_namespace={"Diagnosis": Diagnosis})


class KeptReports:
    """Each photo's last report, under a ``stamp`` that stands for all that went into it."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection, self._path, self._committed = connection, path, time.monotonic()

    def owns(self, path: Path) -> bool:
        """Whether a file is this one or its journal, which may lie among the photos."""
        named = path.name.removesuffix("-journal") == self._path.name
        return named and path.parent.samefile(self._path.parent)

    def get(self, photo: str, stamp: str) -> Report | None:
        """The report, unless the photo or a setting has changed since."""
        query = "SELECT report FROM reports WHERE photo = ? AND stamp = ?"
        row = self._connection.execute(query, (ascii(photo), stamp)).fetchone()
        return _REPORT.validate_python(json.loads(row[0])) if row else None

    def put(self, report: Report, stamp: str) -> None:
        """Keep a report. A kill loses those of the last second, which are then made again."""
        row = ascii(report.photo), stamp, report.to_json()  # A file's name need not be Unicode.
        self._connection.execute("REPLACE INTO reports VALUES (?, ?, ?)", row)
        if time.monotonic() > self._committed + _COMMIT_SECONDS:
            self._connection.commit()
            self._committed = time.monotonic()


@contextmanager
def kept_reports(path: Path) -> Iterator[KeptReports]:
    """Open or make the file, for this run alone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=0, check_same_thread=False)) as connection:
            _claim(connection, path)
            try:
                yield KeptReports(connection, path)
            finally:
                connection.commit()
    except sqlite3.Error as error:
        busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        reason = "another run is using it" if busy else error
        raise OutputError(f"Reports cannot be kept in {path}: {reason}.") from error


def _claim(connection: sqlite3.Connection, path: Path) -> None:
    connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    owner, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and (owner, version) != (_OURS, _FORMAT):
        raise OutputError(f"{path} is no file of reports that this Lacewing keeps. Name a new one.")
    connection.execute(f"PRAGMA application_id = {_OURS}")
    connection.execute(f"PRAGMA user_version = {_FORMAT}")
    connection.execute("CREATE TABLE IF NOT EXISTS reports (photo TEXT PRIMARY KEY, stamp, report)")
    connection.commit()
