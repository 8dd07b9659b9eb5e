"""Reading photos back: one in full, pages of them, and the findings that await review."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, bindparam, exists, func, or_, select, tuple_

from lacewing.advice.next_steps import next_steps
from lacewing.errors import NotFoundError
from lacewing.knowledge.taxonomy import CALLS_FOR_ACTION, role_colour
from lacewing.scouting.results import UNKNOWN, Finding, Report
from lacewing.scouting.wording import relation_lines
from lacewing.store.database import row_of
from lacewing.store.models import Loaded
from lacewing.store.schema import (
    DELETED,
    OPEN,
    corrections,
    counts,
    findings,
    photos,
    remarks,
    sites,
)
from lacewing.store.shapes import (
    Change,
    Doubt,
    PhotoCard,
    Search,
    StoredFinding,
    StoredPhoto,
    Tally,
)
from lacewing.store.visits import folded

_RARE = 20_000  # Findings. A commoner name is sooner met by going through the photos in order.
_ANSWER = TypeAdapter(Finding)
_PHOTO = (
    select(photos, sites.c.name.label("site"), *remarks.c["not_assessed", "diagnosis"])
    .select_from(photos.join(sites).join(remarks))
    .where(photos.c.id == bindparam("photo"))
)
_FINDINGS = (
    findings.select().where(findings.c.photo_id == bindparam("photo")).order_by(findings.c.id)
)


def stored_findings(
    connection: Connection, rows: Sequence[Any], named: Callable[[int], str]
) -> list[StoredFinding]:
    """Rows with their corrections. ``named`` gives a model's name."""
    changes = defaultdict(list)
    query = select(corrections).join(findings).order_by(corrections.c.id)
    for x in connection.execute(query.where(findings.c.photo_id.in_({y.photo_id for y in rows}))):
        changes[x.finding_id].append(Change(status=x.status, label=x.label, made_at=x.made_at))
    return [
        StoredFinding(
            id=row.id,
            photo_id=row.photo_id,
            status=row.status,
            label=row.label,
            role=row.role,
            confidence=row.confidence,
            box=row.box,
            colour=role_colour(row.role),
            model=row.model_id and named(row.model_id),
            answer=row.answer and _ANSWER.validate_python(row.answer),
            corrections=changes[row.id],
        )
        for row in rows
    ]


def one_photo(
    connection: Connection, number: int, model: Loaded, named: Callable[[int], str]
) -> StoredPhoto:
    """Its relations and next steps follow the findings as they now stand."""
    if not (photo := connection.execute(_PHOTO, {"photo": number}).first()):
        raise NotFoundError(f"There is no photo {number}.")
    rows = connection.execute(_FINDINGS, {"photo": number}).all()
    found = stored_findings(connection, rows, named)
    standing, meaning = tuple(as_finding(x, model) for x in found), model.scout.meaning
    relations = meaning.relations(standing)
    advice = list(meaning.advice(standing, relations))
    for label in dict.fromkeys(
        x.label for x in found if x.role in CALLS_FOR_ACTION and x.status != DELETED
    ):
        if label not in model.scout.model.taxonomy.names and (entity := model.taxon(label).entity):
            advice += next_steps(meaning.graph, label, entity)
    return StoredPhoto(
        **{x: y for x, y in photo._asdict().items() if x in StoredPhoto.model_fields},
        **_tallies(Counter((x.label, x.role, x.status) for x in rows)),
        model=named(photo.model_id),
        findings=found,
        relations=list(relations),
        relation_lines=relation_lines(Report("", "", findings=standing, relations=relations)),
        advice=advice,
    )


def as_finding(stored: StoredFinding, model: Loaded) -> Finding:
    """What a finding is after review. A deleted one is no more than an unknown."""
    if stored.status == OPEN and stored.answer:
        return stored.answer
    if stored.status == DELETED or stored.label == UNKNOWN:
        return Finding(UNKNOWN, None, None, 0, (), (), stored.box)
    if stored.answer and stored.answer.label == stored.label:
        return replace(stored.answer, confidence=1)
    taxon, path = model.taxon(stored.label), model.scout.model.taxonomy.path(stored.label)
    return Finding(
        stored.label, taxon.rank, stored.role, 1, path, (), stored.box, stage=taxon.stage
    )


def _tallies(found: Counter[tuple[str, str | None, str]]) -> dict[str, Any]:
    standing: Counter[tuple[str, str | None]] = Counter()
    for (label, role, status), count in found.items():
        if status != DELETED:
            standing[label, role] += count
    return {
        "found": [
            Tally(label=label, role=role, colour=role_colour(role), count=count)
            for (label, role), count in standing.most_common()
        ],
        "unreviewed": sum(count for (_, _, status), count in found.items() if status == OPEN),
    }


def filters(connection: Connection, search: Search) -> list[ColumnElement[bool]]:
    """A search as conditions on the photos."""
    conditions: list[ColumnElement[bool]] = []
    if search.site_id:
        conditions.append(photos.c.site_id == search.site_id)
    if search.since:
        conditions.append(photos.c.day >= search.since)
    if search.until:
        conditions.append(photos.c.day <= search.until)
    if search.unreviewed:
        conditions.append(
            exists().where(findings.c.photo_id == photos.c.id, findings.c.status == OPEN)
        )
    totals = dict(labels_in_use(connection)) if search.label or search.q else {}

    def showing(labels: list[str]) -> ColumnElement[bool]:
        having = select(findings.c.photo_id).where(
            findings.c.label.in_(labels), findings.c.status != DELETED
        )
        if sum(totals.get(label, 0) for label in labels) < _RARE:
            return photos.c.id.in_(having)
        return having.where(findings.c.photo_id == photos.c.id).exists()

    if search.label:
        conditions.append(showing([search.label]))
    for word in folded(search.q or "").split():
        places = select(sites.c.id).where(sites.c.key.contains(word, autoescape=True))
        ways = [photos.c.words.contains(word, autoescape=True), photos.c.site_id.in_(places)]
        if labels := [label for label in totals if word in folded(label)]:
            ways.append(showing(labels))
        conditions.append(or_(*ways))
    return conditions


def labels_in_use(connection: Connection) -> list[tuple[str, int]]:
    """Each name that some finding has, and how many have it."""
    query = select(counts.c.label, func.sum(counts.c.total)).group_by(counts.c.label)
    return [(label, total) for label, total in connection.execute(query)]


def page(connection: Connection, search: Search) -> list[PhotoCard]:
    """The latest day first, and within a day the last to arrive."""
    query = select(*photos.c["id", "filename", "site_id", "day"]).where(
        *filters(connection, search)
    )
    if search.after:
        last = row_of(connection, photos, search.after)
        query = query.where(tuple_(photos.c.day, photos.c.id) < (last.day, last.id))
    rows = connection.execute(
        query.order_by(photos.c.day.desc(), photos.c.id.desc()).limit(search.limit)
    ).all()
    keys = findings.c["photo_id", "label", "role", "status"]
    grouped = (
        select(*keys, func.count().label("found"))
        .where(findings.c.photo_id.in_([x.id for x in rows]))
        .group_by(*keys)
    )
    found: dict[int, Counter[tuple[str, str | None, str]]] = defaultdict(Counter)
    for row in connection.execute(grouped):
        found[row.photo_id][row.label, row.role, row.status] = row.found
    names = {x.id: x.name for x in connection.execute(select(sites.c.id, sites.c.name))}
    return [PhotoCard(**x._asdict(), site=names[x.site_id], **_tallies(found[x.id])) for x in rows]


def doubts(
    connection: Connection, skip: int, limit: int, named: Callable[[int], str]
) -> list[Doubt]:
    """The open findings, the least certain first."""
    query = (
        select(findings, photos.c.width, photos.c.height)
        .join(photos)
        .where(findings.c.status == OPEN)
    )
    rows = connection.execute(
        query.order_by(findings.c.confidence, findings.c.id).offset(skip).limit(limit)
    ).all()
    found = stored_findings(connection, rows, named)
    return [
        Doubt(finding=x, width=y.width, height=y.height) for x, y in zip(found, rows, strict=True)
    ]
