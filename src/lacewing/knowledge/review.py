"""Extracted and predicted facts. They lie outside the graph until a person accepts them."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from lacewing.errors import KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.importing.intake import Intake
from lacewing.knowledge.places import additions_store
from lacewing.knowledge.schema import Fact
from lacewing.knowledge.store import Writer, transaction
from lacewing.paths import PathName


@dataclass(frozen=True, slots=True)
class Proposal:
    """A possible fact. ``evidence`` is the sentence that it came from, or its confidence."""

    subject: str
    relation: str
    object: str
    source: str
    evidence: str
    number: int | None = None


def hold(
    connection: sqlite3.Connection, graph: Graph, proposals: Iterable[Proposal], number: int
) -> int:
    """Keep proposals for review, and count them. A known or rejected one is not asked again."""
    rows = [
        (one.subject, one.relation, one.object, one.source, one.evidence, number)
        for one in proposals
        if not graph.stated("subject", [one.subject], [one.relation], [one.object])
    ]
    query = (
        "INSERT OR IGNORE INTO proposals (subject, relation, object, source, evidence, import)"
        " VALUES (?, ?, ?, ?, ?, ?)"
    )
    return connection.executemany(query, rows).rowcount if rows else 0


def list_proposals(additions: PathName | None = None) -> list[Proposal]:
    """All that awaits review."""
    return waiting(Graph(additions))


def waiting(graph: Graph, name: str | None = None) -> list[Proposal]:
    """What awaits review: all of it, or that on one entity."""
    query = (
        "SELECT subject, relation, object, source, evidence, id FROM proposals"
        " WHERE verdict IS NULL AND coalesce(? IN (subject, object), 1) ORDER BY id"
    )
    return [Proposal(*row) for row in graph.added.rows(query, name)] if graph.added else []


def review_proposals(
    accept: Iterable[int] = (),
    reject: Iterable[int] = (),
    additions: PathName | None = None,
) -> None:
    """Accept and reject proposals by number. Rejecting an accepted one takes its fact out again."""
    verdicts = dict.fromkeys(accept, "accepted")
    for number in reject:
        if verdicts.setdefault(number, "rejected") == "accepted":
            raise KnowledgeError(f"Proposal {number} cannot be both accepted and rejected.")
    graph = Graph(additions)
    with transaction(additions_store(additions)) as connection:
        for number, verdict in verdicts.items():
            found = connection.execute(
                "UPDATE proposals SET verdict = ? WHERE id = ?"
                " RETURNING subject, relation, object, import, source",
                (verdict, number),
            ).fetchall()
            if not found:
                raise KnowledgeError(f"There is no proposal {number}, so nothing was changed.")
            subject, relation, other, origin, source = found[0]
            connection.execute(
                "DELETE FROM facts WHERE (subject, relation, object, import) = (?, ?, ?, ?)",
                found[0][:4],
            )
            if verdict == "accepted":
                intake = Intake(graph, Writer(connection, origin), source)
                for name in (subject, other):
                    if not graph.get(name):
                        intake.scientific(name, {})
                intake.state(Fact(subject, relation, other, f"{source}, {schema.REVIEWED}"))
                intake.flush()
