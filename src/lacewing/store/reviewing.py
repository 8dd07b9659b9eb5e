"""A person's corrections. The model's answer stays beside them."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from lacewing.errors import DataError
from lacewing.knowledge.grafting import same_as
from lacewing.scouting.results import UNKNOWN
from lacewing.store.database import added, now, row_of
from lacewing.store.models import Loaded
from lacewing.store.schema import (
    CONFIRMED,
    DELETED,
    DRAWN,
    OPEN,
    RENAMED,
    corrections,
    counts,
    findings,
    photos,
)
from lacewing.store.shapes import Correction, Drawing
from lacewing.store.visits import folded, recount


def correct(connection: Connection, number: int, correction: Correction, model: Loaded) -> int:
    """Apply one, and give the id of the finding's photo."""
    row, status = row_of(connection, findings, number), correction.status
    if (status == RENAMED) != bool(correction.label):
        raise DataError("A finding is given a label when, and only when, it is renamed.")
    said, label = row.answer or {"label": None}, row.label
    if correction.label:
        label = _spelt(connection, correction.label, model)
    elif status == OPEN and row.answer:
        label = said["label"]
    now_is = _status_after(status, label, said["label"])
    role = said["role"] if label == said["label"] else model.taxon(label).role
    connection.execute(
        findings.update()
        .where(findings.c.id == number)
        .values(status=now_is, label=label, role=role)
    )
    added(
        connection,
        corrections,
        finding_id=number,
        status=now_is,
        label=label,
        box=row.box,
        made_at=now(),
    )
    if label != row.label or DELETED in {now_is, row.status}:
        recount(connection, row_of(connection, photos, row.photo_id).visit_id)
    return int(row.photo_id)


def _status_after(asked: str, label: str, models_label: str | None) -> str:
    """A drawn finding has no label of a model's, and stays drawn unless it is deleted."""
    if asked == DELETED:
        return DELETED
    if models_label is None:
        return DRAWN
    if asked == OPEN:
        return OPEN
    return CONFIRMED if label == models_label else RENAMED


def confirm_all(connection: Connection, photo_id: int, model: Loaded) -> None:
    """Confirm those of a photo's findings that are open and have a name."""
    row_of(connection, photos, photo_id)
    waiting = (
        findings.c.photo_id == photo_id,
        findings.c.status == OPEN,
        findings.c.label != UNKNOWN,
    )
    for number in connection.scalars(select(findings.c.id).where(*waiting)).all():
        correct(connection, number, Correction(status="confirmed"), model)


def draw(connection: Connection, photo_id: int, drawing: Drawing, model: Loaded) -> None:
    """Add a finding that the model missed."""
    photo, label = row_of(connection, photos, photo_id), _spelt(connection, drawing.label, model)
    box = drawing.box and _inside(drawing.box, (photo.width, photo.height))
    shared = {"status": DRAWN, "label": label, "box": box}
    role = model.taxon(label).role
    number = added(connection, findings, photo_id=photo_id, role=role, confidence=1, **shared)
    added(connection, corrections, finding_id=number, made_at=now(), **shared)
    recount(connection, photo.visit_id)


def _inside(box: Sequence[float], size: tuple[int, int]) -> list[float]:
    x1, y1, x2, y2 = (round(min(max(x, 0), y), 1) for x, y in zip(box, size * 2, strict=True))
    if min(x2 - x1, y2 - y1) < 2:
        raise DataError("A box is x1, y1, x2, y2 in pixels, and must cover some of the photo.")
    return [x1, y1, x2, y2]


def _spelt(connection: Connection, label: str, model: Loaded) -> str:
    """A name as it is already in use, so that a capital or a synonym does not split its counts."""
    taxonomy = model.scout.model.taxonomy
    known = [UNKNOWN, *taxonomy.names, *connection.scalars(select(counts.c.label).distinct())]
    if label in known:
        return label
    spellings = (x for x in known if folded(x) == folded(label))
    return next(spellings, None) or same_as(label, model.taxon(label), taxonomy, None) or label
