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
EFFORT_AT = {FIELD: "plants", TRAP: "card_days"}  # What each kind of site is counted by.
_NOT_COUNTED = {
    "plants": "is a trap, so it has no plants. Name a field.",
    "card_days": "is a field, so it has no trap-days. Name a trap.",
}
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


def origin_faults(connection: Connection, origin: Origin) -> dict[str, str]:
    """The fields of an origin that cannot be used, and why."""
    site = site_named(connection, origin.site) or _new_site(origin)
    faults = {
        field: f"{site.name} {why}"
        for field, why in _NOT_COUNTED.items()
        if getattr(origin, field) is not None and field != EFFORT_AT[site.kind]
    }
    if origin.day and is_future(origin.day):
        faults["day"] = f"{origin.day} is in the future."
    return faults


def check_origin(connection: Connection, origin: Origin) -> None:
    """Refuse one that has faults."""
    if faults := origin_faults(connection, origin):
        raise DataError(" ".join(faults.values()))


def is_future(day: date) -> bool:
    """Tomorrow is not, since it has begun in some time zones."""
    return day > date.today() + timedelta(days=1)


def _new_site(origin: Origin) -> SiteSettings:
    """Unsorted is a field whatever comes first: a trap would count only one photo of each day."""
    if folded(origin.site or "") in {"", folded(UNSORTED)}:
        return SiteSettings(name=UNSORTED)
    kind = origin.kind or (FIELD if origin.card_days is None else TRAP)
    return SiteSettings.model_validate({"name": origin.site, "kind": kind})


def visit_for(connection: Connection, origin: Origin, day: date) -> tuple[int, int]:
    """The ids of a site and of its visit on a day, both made if need be. Effort given is noted."""
    site = site_named(connection, origin.site)
    site_id = site.id if site else save_site(connection, _new_site(origin))
    visit_id = connection.scalar(_VISIT, {"site": site_id, "day": day}) or added(
        connection, visits, site_id=site_id, day=day, photos=0
    )
    if effort := origin.model_dump(include=set(Effort.model_fields), exclude_none=True):
        before = row_of(connection, visits, visit_id)
        if _shows_both_cards(before, origin.card_days):
            old_days = before.card_days or origin.card_days or None
            effort |= {"card_days": old_days, "card_changed": True}
        connection.execute(visits.update().where(visits.c.id == visit_id).values(effort))
    return site_id, visit_id


def _shows_both_cards(visit: Any, card_days: int | None) -> bool:
    """Whether one of a visit's photos and a further one are of the old card and of the new."""
    if not visit.photos or card_days is None:
        return False
    return bool(visit.card_days == 0) != (card_days == 0)


def set_effort(connection: Connection, visit_id: int, effort: Effort) -> None:
    """Change what is given of a visit's effort."""
    site = row_of(connection, sites, row_of(connection, visits, visit_id).site_id)
    if given := effort.model_dump(exclude_unset=True):
        check_origin(connection, Origin(site=site.name, **given))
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
    visit = visits.c.id == visit_id
    if left := connection.scalar(select(func.count()).where(own)):
        latest = select(photos.c.model_id).where(own).order_by(photos.c.id.desc()).limit(1)
        model_id = connection.scalar(latest)
        connection.execute(visits.update().where(visit).values(photos=left, model_id=model_id))
    else:
        connection.execute(visits.delete().where(visit))
