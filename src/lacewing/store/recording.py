"""Putting a photo and its report into the tables, and changing or removing it."""

from dataclasses import asdict, dataclass
from datetime import date
from typing import Any

import numpy as np
from sqlalchemy import Connection, bindparam, func, select

from lacewing.geometry.boxes import overlap
from lacewing.scouting.results import Finding, Report
from lacewing.scouting.wording import diagnosis_lines
from lacewing.store.database import added, now, row_of
from lacewing.store.schema import OPEN, corrections, findings, photos, remarks, sites, visits
from lacewing.store.shapes import Origin, Told
from lacewing.store.visits import (
    EFFORT_AT,
    check_origin,
    count_in,
    folded,
    is_future,
    recount,
    visit_for,
)

_BY_DIGEST = select(photos.c.id).where(photos.c.digest == bindparam("digest"))
_SAME_THING = 0.5
_UNSET_CLOCK = 2000  # A camera whose clock was never set gives this year or an earlier one.


@dataclass(frozen=True, slots=True)
class PhotoFile:
    """A photo's SHA-256, the extension of its true format, and the name that it came under."""

    digest: str
    suffix: str
    filename: str


def photo_with(connection: Connection, digest: str) -> int | None:
    """The id of the photo that has these bytes."""
    number: int | None = connection.scalar(_BY_DIGEST, {"digest": digest})
    return number


def add_photo(
    connection: Connection,
    file: PhotoFile,
    report: Report,
    model_id: int,
    origin: Origin,
    told: Told,
) -> int:
    """Add a photo and its findings to its visit, and give its id."""
    day = origin.day or _day_taken(report)
    site_id, visit_id = visit_for(connection, origin, day)
    number = added(
        connection,
        photos,
        **asdict(file),
        **_told(file.filename, told),
        **(asdict(report.location) if report.location else {}),
        visit_id=visit_id,
        site_id=site_id,
        day=day,
        width=report.width,
        height=report.height,
        taken_at=report.taken_at and report.taken_at.isoformat(),
        received_at=now(),
        model_id=model_id,
    )
    _add_answers(connection, number, model_id, report, list(report.findings))
    count_in(connection, visit_id, model_id, [(x.label, x.role) for x in report.findings])
    return number


def _day_taken(report: Report) -> date:
    taken = report.taken_at.date() if report.taken_at else date.min
    return taken if taken.year > _UNSET_CLOCK and not is_future(taken) else date.today()


def _told(filename: str, told: Told) -> dict[str, object]:
    return told.model_dump() | {"words": folded(f"{filename} {told.crop or ''} {told.notes or ''}")}


def _add_answers(
    connection: Connection, photo_id: int, model_id: int, report: Report, found: list[Finding]
) -> None:
    diagnosis = None
    if report.diagnosis:
        diagnosis = asdict(report.diagnosis) | {"lines": diagnosis_lines(report)}
        del diagnosis["finding"]  # Corrections change the list.
    remark = {"photo_id": photo_id, "not_assessed": report.not_assessed, "diagnosis": diagnosis}
    connection.execute(remarks.insert(), remark)
    shared = {"photo_id": photo_id, "model_id": model_id, "status": OPEN}
    rows = [
        shared
        | {
            "answer": asdict(x),
            "label": x.label,
            "role": x.role,
            "confidence": x.confidence,
            "box": x.box,
        }
        for x in found
    ]
    if rows:
        connection.execute(findings.insert(), rows)


def answer_again(
    connection: Connection, number: int, report: Report, model_id: int, told: Told
) -> None:
    """Replace a photo's findings by a new report's, except those that a person has touched."""
    photo, own = row_of(connection, photos, number), findings.c.photo_id == number
    untouched = findings.c.id.not_in(select(corrections.c.finding_id))
    connection.execute(findings.delete().where(own, untouched))
    connection.execute(remarks.delete().where(remarks.c.photo_id == number))
    kept = connection.scalars(select(findings.c.box).where(own)).all()
    fresh = [x for x in report.findings if not any(same_place(x.box, box) for box in kept)]
    _add_answers(connection, number, model_id, report, fresh)
    values = _told(photo.filename, told) | {"model_id": model_id}
    connection.execute(photos.update().where(photos.c.id == number).values(values))
    recount(connection, photo.visit_id)


def same_place(one: Any, other: Any, least: float = _SAME_THING) -> bool:
    """Whether two boxes are of one thing. None is the whole photo."""
    if one is None or other is None:
        return one is other
    return bool(overlap(np.array([one]), np.array([other]))[0, 0] >= least)


def move_photo(connection: Connection, number: int, origin: Origin) -> None:
    """File a photo under another site or day."""
    photo = row_of(connection, photos, number)
    site = row_of(connection, sites, photo.site_id)
    given = {"site": site.name, "kind": site.kind} | origin.model_dump(exclude_none=True)
    origin, day = Origin(**given), origin.day or photo.day
    check_origin(connection, origin)
    site_id, visit_id = visit_for(connection, origin, day)
    left = row_of(connection, visits, photo.visit_id)
    if left.photos == 1:  # The visit goes with its last photo, and hands its effort on.
        column = EFFORT_AT[row_of(connection, sites, site_id).kind]
        effort = {column: func.coalesce(visits.c[column], getattr(left, column))}
        connection.execute(visits.update().where(visits.c.id == visit_id).values(effort))
    place = {"site_id": site_id, "visit_id": visit_id, "day": day}
    connection.execute(photos.update().where(photos.c.id == number).values(place))
    for visit in {visit_id, photo.visit_id}:
        recount(connection, visit)


def remove_photo(connection: Connection, number: int) -> Any:
    """Remove a photo's rows, and give the one that it had."""
    photo, own = row_of(connection, photos, number), findings.c.photo_id == number
    connection.execute(
        corrections.delete().where(corrections.c.finding_id.in_(select(findings.c.id).where(own)))
    )
    connection.execute(findings.delete().where(own))
    connection.execute(remarks.delete().where(remarks.c.photo_id == number))
    connection.execute(photos.delete().where(photos.c.id == number))
    recount(connection, photo.visit_id)
    return photo
