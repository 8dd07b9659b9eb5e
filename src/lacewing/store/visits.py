"""Sites and their visits, and each visit's counts, which are kept up as findings change."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from lacewing.errors import ConflictError, DataError
from lacewing.knowledge.spelling import clean
from lacewing.store.database import added, row_of
from lacewing.store.schema import DELETED, FIELD, TRAP, counts, findings, photos, sites, visits
from lacewing.store.shapes import Effort, Origin, Site, SiteSettings

UNSORTED = "Unsorted"
_SITE = sites.select().where(sites.c.key == bindparam("key"))
_VISIT = select(visits.c.id).where(
    visits.c.site_id == bindparam("site"), visits.c.day == bindparam("day")
)
_OF_VISIT = counts.select().where(counts.c.visit_id == bindparam("visit"))
_RECOUNT = counts.update().where(
    counts.c.visit_id == bindparam("visit"), counts.c.label == bindparam("name")
)
_ONE_MORE = (
    visits.update().where(visits.c.id == bindparam("visit")).values(photos=visits.c.photos + 1)
)


def folded(text: str) -> str:
    """The same for any case and spacing."""
    return clean(text).casefold()


def site_named(connection: Connection, name: str | None) -> Any:
    """A site's row, or None."""
    return connection.execute(_SITE, {"key": folded(name or "") or folded(UNSORTED)}).first()


def list_sites(connection: Connection) -> list[Site]:
    """By name."""
    totals = func.coalesce(func.sum(visits.c.photos), 0).label("photos")
    query = select(
        *sites.c["id", "name", "kind", "crop"], totals, func.max(visits.c.day).label("last_day")
    )
    rows = connection.execute(query.outerjoin(visits).group_by(sites.c.id).order_by(sites.c.key))
    return [Site(**row._asdict()) for row in rows]


def save_site(connection: Connection, settings: SiteSettings, number: int | None = None) -> int:
    """Make a site, or change the settings that are given."""
    values = settings.model_dump(exclude_unset=bool(number))
    values["key"] = folded(settings.name) or folded(UNSORTED)
    if number:
        row_of(connection, sites, number)
    if (other := site_named(connection, settings.name)) and other.id != number:
        raise ConflictError(f"There is already a site called {other.name}.")
    if not number:
        return added(connection, sites, **values)
    connection.execute(sites.update().where(sites.c.id == number).values(values))
    return number


def visit_for(connection: Connection, origin: Origin, day: date) -> tuple[int, int]:
    """The ids of a site and of its visit on a day, both made if need be. Effort given is noted."""
    if day > date.today() + timedelta(days=1):
        raise DataError(f"{day} is in the future.")
    if site := site_named(connection, origin.site):
        site_id = site.id
    else:
        kind = origin.kind or (FIELD if origin.card_days is None else TRAP)
        name = (origin.site or "").strip() or UNSORTED
        site_id = save_site(connection, SiteSettings.model_validate({"name": name, "kind": kind}))
    visit_id = connection.scalar(_VISIT, {"site": site_id, "day": day}) or added(
        connection, visits, site_id=site_id, day=day, photos=0
    )
    if effort := origin.model_dump(include=set(Effort.model_fields), exclude_none=True):
        before = row_of(connection, visits, visit_id)
        if (
            before.photos
            and before.card_days != origin.card_days
            and 0 in (before.card_days, origin.card_days)
            and origin.card_days is not None
        ):
            # The old card and the new one, on one day.
            effort |= {
                "card_days": before.card_days or origin.card_days or None,
                "card_changed": True,
            }
        connection.execute(visits.update().where(visits.c.id == visit_id).values(effort))
    return site_id, visit_id


def set_effort(connection: Connection, visit_id: int, effort: Effort) -> None:
    """Change what is given of a visit's effort."""
    row_of(connection, visits, visit_id)
    if given := effort.model_dump(exclude_unset=True):
        connection.execute(visits.update().where(visits.c.id == visit_id).values(given))


def count_in(
    connection: Connection, visit_id: int, model_id: int, found: Sequence[tuple[str, str | None]]
) -> None:
    """Add a new photo, whose findings have these labels and roles, to its visit's counts."""
    connection.execute(_ONE_MORE, {"visit": visit_id, "model_id": model_id})
    before = {row.label: row for row in connection.execute(_OF_VISIT, {"visit": visit_id})}
    roles, fresh, changed = dict(found), [], []
    for label, count in Counter(label for label, _ in found).items():
        if old := before.get(label):
            sums = {
                "total": old.total + count,
                "photos": old.photos + 1,
                "most": max(old.most, count),
            }
            changed.append({"visit": visit_id, "name": label, **sums})
        else:
            sums = {"total": count, "photos": 1, "most": count}
            fresh.append({"visit_id": visit_id, "label": label, "role": roles[label], **sums})
    for statement, rows in ((counts.insert(), fresh), (_RECOUNT, changed)):
        if rows:
            connection.execute(statement, rows)


def recount(connection: Connection, visit_id: int) -> None:
    """Work out a visit's counts afresh. One with no photo left goes."""
    own = photos.c.visit_id == visit_id
    each = (
        select(
            photos.c.visit_id,
            findings.c.label,
            func.max(findings.c.role).label("role"),
            func.count().label("found"),
        )
        .join_from(photos, findings)
        .where(own, findings.c.status != DELETED)
        .group_by(photos.c.visit_id, photos.c.id, findings.c.label)
        .subquery()
    )
    sums = func.max(each.c.role), func.sum(each.c.found), func.count(), func.max(each.c.found)
    by_name = select(*each.c["visit_id", "label"], *sums).group_by(*each.c["visit_id", "label"])
    connection.execute(counts.delete().where(counts.c.visit_id == visit_id))
    connection.execute(counts.insert().from_select(list(counts.c), by_name))
    left, model_id = connection.execute(
        select(func.count(), func.max(photos.c.model_id)).where(own)
    ).one()
    change = visits.update().values(photos=left, model_id=model_id) if left else visits.delete()
    connection.execute(change.where(visits.c.id == visit_id))
