"""One SQLite file of knowledge. The built-in facts and a user's additions each have one."""

import sqlite3
import threading
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from operator import attrgetter
from pathlib import Path
from typing import Any

from lacewing.errors import KnowledgeError
from lacewing.knowledge.schema import Entity, Fact, Side, opposite
from lacewing.knowledge.spelling import name_key

FORMAT_VERSION = 1
OWN, COMMON, SYNONYM = range(3)  # Sorts of name.
_APPLICATION = 0x4C574B47
_HEAD, _TAIL = 3, 5  # A misspelt name is taken to have its start or its end right.
_LAST = "\U0010ffff"
_TABLES = (
    "imports (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT UNIQUE, format TEXT, date TEXT)",
    "sources (id INTEGER PRIMARY KEY, text TEXT, import INTEGER, UNIQUE (import, text))",
    "entities (name TEXT, kind TEXT, rank TEXT, parent TEXT, role TEXT, guild TEXT, ncbi INTEGER,"
    " source TEXT, inherits INTEGER, import INTEGER, UNIQUE (name, import))",
    "names (key TEXT, backwards TEXT, name TEXT, entity TEXT, sort INTEGER, import INTEGER,"
    " UNIQUE (entity, name, import))",
    "facts (subject TEXT, relation TEXT, object TEXT, source INTEGER, subject_stage TEXT,"
    " object_stage TEXT, method TEXT, import INTEGER,"
    " UNIQUE (subject, relation, object, subject_stage, object_stage, import))",
    "proposals (id INTEGER PRIMARY KEY AUTOINCREMENT, subject TEXT, relation TEXT, object TEXT,"
    " source TEXT, evidence TEXT, verdict TEXT, import INTEGER,"
    " UNIQUE (subject, relation, object))",
)
_COLUMNS = attrgetter(*"name kind rank parent role guild ncbi source inherits".split())  # noqa: SIM905
_INDEXES = {
    "children": "entities (parent)",
    "keys": "names (key)",
    "endings": "names (backwards)",
    "objects": "facts (object, relation)",
    "relations": "facts (relation) WHERE relation = 'shows symptom'",
}


class Store:
    """Reads a file. Threads may share it. Through a transaction's ``connection`` it sees that."""

    def __init__(self, path: Path, connection: sqlite3.Connection | None = None) -> None:
        self._path, self._lock = path, threading.Lock()
        with _explained(path):
            self._connection = connection or _connect(path)
        if not connection:
            weakref.finalize(self, self._connection.close)

    def rows(self, query: str, *values: object) -> list[Any]:
        """The rows of any query."""
        with self._lock, _explained(self._path):
            return self._connection.execute(query, values).fetchall()

    def entities(self, name: str) -> list[Entity]:
        """What each import says of an entity, the latest first."""
        found = self.rows("SELECT * FROM entities WHERE name = ? ORDER BY import DESC", name)
        if not found:
            return []
        names = self.rows("SELECT name, sort FROM names WHERE entity = ? ORDER BY rowid", name)
        common, synonyms = (
            tuple(text for text, sort in names if sort == wanted) for wanted in (COMMON, SYNONYM)
        )
        return [Entity(*row[:8], bool(row[8]), common, synonyms) for row in found]  # type: ignore[call-arg]

    def named(self, key: str) -> list[tuple[str, str, int]]:
        """The name, entity and sort of each name that has this key."""
        return self.rows("SELECT name, entity, sort FROM names WHERE key = ?", key)

    def alike(self, key: str) -> list[tuple[str, str, str]]:
        """The key, name and entity of names of about this length, with its start or its end."""
        head, tail = key[:_HEAD], key[::-1][: min(_TAIL, len(key) // 2 + 1)]
        return self.rows(
            "SELECT key, name, entity FROM names WHERE (key BETWEEN ? AND ?"
            " OR backwards BETWEEN ? AND ?) AND abs(length(key) - ?) <= 2",
            *(head, head + _LAST, tail, tail + _LAST, len(key)),
        )

    def children(self, parents: Sequence[str], limit: int) -> list[str]:
        """The entities directly below any of these."""
        query = f"SELECT name FROM entities WHERE parent IN ({_marks(parents)}) LIMIT ?"  # noqa: S608
        return [name for (name,) in self.rows(query, *parents, limit)]

    def facts(
        self,
        side: Side,
        names: Sequence[str] | None,
        relations: Sequence[str] | None,
        others: Sequence[str] | None = None,
        limit: int = -1,
    ) -> list[Fact]:
        """Facts with one of ``names`` at that end and ``others`` at the other. None is any."""
        wanted = {side: names, "relation": relations, opposite(side): others}
        given = {column: values for column, values in wanted.items() if values is not None}
        where = " AND ".join(f"{column} IN ({_marks(values)})" for column, values in given.items())
        found = self.rows(
            "SELECT facts.rowid, subject, relation, object, text, subject_stage, object_stage,"  # noqa: S608
            f" method FROM facts JOIN sources ON id = source WHERE {where or 1} LIMIT ?",
            *(value for values in given.values() for value in values),
            limit,
        )
        return [Fact(*(cell or None for cell in row[1:])) for row in sorted(found)]  # type: ignore[arg-type]


class Writer:
    """Adds one import's rows inside a transaction."""

    def __init__(self, connection: sqlite3.Connection, number: int = 0) -> None:
        self._connection, self._number = connection, number
        known = connection.execute("SELECT text, id FROM sources WHERE import = ?", (number,))
        self._sources: dict[str, int] = dict(known)

    def add_entities(self, entities: Sequence[Entity]) -> None:
        """Store entities and their names. What a later one leaves unsaid is kept."""
        self._connection.executemany(
            "INSERT INTO entities VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
            " rank = coalesce(excluded.rank, rank), parent = coalesce(excluded.parent, parent),"
            " role = coalesce(excluded.role, role), guild = coalesce(excluded.guild, guild),"
            " ncbi = coalesce(excluded.ncbi, ncbi)",
            ((*_COLUMNS(entity), self._number) for entity in entities),
        )
        self._connection.executemany(
            "INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?, ?)",
            (
                (key := name_key(name), key[::-1], name, entity.name, sort, self._number)
                for entity in entities
                for sort, names in enumerate([(entity.name,), entity.common, entity.synonyms])
                for name in names
            ),
        )

    def add_facts(self, facts: Iterable[Fact]) -> int:
        """Store facts, and count the new ones. A repeated fact keeps its first source."""
        rows = [
            (
                *(fact.subject, fact.relation, fact.object, self._source(fact.source)),
                *(fact.subject_stage or "", fact.object_stage or "", fact.method, self._number),
            )
            for fact in facts
        ]
        query = "INSERT OR IGNORE INTO facts VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        return self._connection.executemany(query, rows).rowcount

    def _source(self, text: str) -> int:
        if text not in self._sources:
            query = "INSERT INTO sources (text, import) VALUES (?, ?)"
            self._sources[text] = (
                self._connection.execute(query, (text, self._number)).lastrowid or 0
            )
        return self._sources[text]


@contextmanager
def transaction(path: Path, *, shared: bool = True) -> Iterator[sqlite3.Connection]:
    """Change a file wholly or not at all, making it if need be.

    A ``shared`` file keeps a write-ahead log, so that others go on reading during a long import.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with _explained(path), closing(_connect(path, create=True, shared=shared)) as connection:
        connection.execute("PRAGMA cache_size = -600000")  # At most 600 MB, taken as needed.
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection


def _connect(path: Path, *, create: bool = False, shared: bool = True) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    if create and not connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        connection.executescript(
            f"PRAGMA journal_mode = {'WAL' if shared else 'MEMORY'}; BEGIN IMMEDIATE;"
            + "".join(f"CREATE TABLE IF NOT EXISTS {table};" for table in _TABLES)
            + "".join(f"CREATE INDEX IF NOT EXISTS {x} ON {on};" for x, on in _INDEXES.items())
            + f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {FORMAT_VERSION};"
            "COMMIT"
        )
    (application,), (version,) = (
        connection.execute(f"PRAGMA {name}").fetchone()
        for name in ("application_id", "user_version")
    )
    if application == _APPLICATION and version <= FORMAT_VERSION:
        return connection
    connection.close()
    if application != _APPLICATION:
        raise KnowledgeError(f"{path} is not a Lacewing knowledge file.")
    raise KnowledgeError(
        f"{path} has format {version}, and this Lacewing reads up to {FORMAT_VERSION}. "
        "Upgrade Lacewing."
    )


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        busy = " Another import is running: wait for it." if "locked" in str(error) else ""
        raise KnowledgeError(f"{path}: {error}.{busy}") from error


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
