"""The imports that make up a user's additions: listing them, and taking one out again."""

import sqlite3
from dataclasses import dataclass
from datetime import date

from lacewing.errors import KnowledgeError
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.places import additions_store
from lacewing.knowledge.store import transaction
from lacewing.paths import PathName


@dataclass(frozen=True)
class Import:
    """One file's share of the additions."""

    number: int
    path: str
    format: str
    date: str
    facts: int


def list_imports(additions: PathName | None = None) -> list[Import]:
    """Every import, the oldest first."""
    if not (store := Graph(additions).added):
        return []
    facts = dict(store.rows("SELECT import, count(*) FROM facts GROUP BY import"))
    rows = store.rows("SELECT * FROM imports ORDER BY id")
    return [Import(*row, facts=facts.get(row[0], 0)) for row in rows]  # type: ignore[misc]


def forget_import(number: int, additions: PathName | None = None) -> None:
    """Remove all that an import brought, but for names that other imports' facts use."""
    with transaction(additions_store(additions)) as connection:
        if not connection.execute("DELETE FROM imports WHERE id = ?", (number,)).rowcount:
            raise KnowledgeError(f"There is no import {number}. `knowledge imports` lists them.")
        clear_import(connection, number)


def open_import(connection: sqlite3.Connection, path: str, kind: str = "") -> int:
    """The number under which a path's rows are stored."""
    query = (
        "INSERT INTO imports (path, format, date) VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET date = excluded.date RETURNING id"
    )
    return int(connection.execute(query, (path, kind, date.today().isoformat())).fetchall()[0][0])


def clear_import(connection: sqlite3.Connection, number: int, *, reviewed: bool = True) -> int:
    """Delete an import's rows, and count its facts. A name that other facts use stays.

    Without ``reviewed``, a person's verdicts on its proposals stay too, with the accepted facts.
    """
    if reviewed:
        connection.execute("DELETE FROM proposals WHERE import = ?", (number,))
    connection.execute("DELETE FROM proposals WHERE import = ? AND verdict IS NULL", (number,))
    facts = connection.execute(
        "DELETE FROM facts WHERE import = :n AND (subject, relation, object) NOT IN"
        " (SELECT subject, relation, object FROM proposals WHERE import = :n)",
        {"n": number},
    ).rowcount
    connection.execute(
        "DELETE FROM sources WHERE import = ? AND id NOT IN (SELECT source FROM facts)", (number,)
    )
    used = connection.execute(
        """WITH RECURSIVE used(name) AS (
            SELECT name FROM entities AS own WHERE import = :n
                AND NOT EXISTS (SELECT 1 FROM entities WHERE name = own.name AND import != :n)
                AND (EXISTS (SELECT 1 FROM facts WHERE subject = own.name)
                    OR EXISTS (SELECT 1 FROM facts WHERE object = own.name)
                    OR EXISTS (SELECT 1 FROM entities WHERE parent = own.name AND import != :n))
            UNION SELECT parent FROM entities JOIN used USING (name) WHERE import = :n)
        SELECT name FROM used""",
        {"n": number},
    )
    kept = [(name, number) for (name,) in used]
    # Import 0 holds such names, bare of the roles and other names that the import gave them.
    connection.executemany(
        "UPDATE OR IGNORE entities SET import = 0, role = NULL WHERE name = ? AND import = ?", kept
    )
    connection.executemany(
        "UPDATE OR IGNORE names SET import = 0 WHERE entity = ? AND import = ? AND sort = 0", kept
    )
    for table in ("entities", "names"):
        connection.execute(f"DELETE FROM {table} WHERE import = ?", (number,))  # noqa: S608
    return facts
