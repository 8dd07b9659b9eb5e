"""Sites, visits, thresholds and exports."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from lacewing.store import browsing, exporting, seasons, visits
from lacewing.store.database import added, row_of
from lacewing.store.schema import thresholds
from lacewing.store.shapes import (
    Alert,
    Day,
    Effort,
    Limit,
    Search,
    Season,
    Site,
    SiteSettings,
    StoredLimit,
)
from lacewing.web.state import Id, TheStore

router = APIRouter(tags=["seasons"])
_FILES = {"csv": "findings.csv", "coco": "coco.zip", "dwca": "darwin-core.zip"}


@router.get("/sites")
def list_sites(store: TheStore) -> list[Site]:
    """The fields and traps."""
    with store.database.reading() as connection:
        return visits.list_sites(connection)


@router.post("/sites", status_code=201)
def add_site(settings: SiteSettings, store: TheStore) -> Site:
    """Make a field or a trap. Its crop is that of its new photos."""
    return _saved(store, settings, None)


@router.put("/sites/{site_id}")
def change_site(site_id: Id, settings: SiteSettings, store: TheStore) -> Site:
    """Change a site's name, kind or crop."""
    return _saved(store, settings, site_id)


def _saved(store: TheStore, settings: SiteSettings, number: int | None) -> Site:
    store.models.current().scout.told(settings.crop, None)
    with store.database.writing() as connection:
        number = visits.save_site(connection, settings, number)
        return next(site for site in visits.list_sites(connection) if site.id == number)


@router.get("/sites/{site_id}/season")
def season(
    site_id: Id, store: TheStore, since: Day | None = None, until: Day | None = None
) -> Season:
    """Counts and rates by visit, thresholds, positions and next steps."""
    model = store.models.current()
    with store.database.reading() as connection:
        return seasons.season(connection, site_id, since, until, model)


@router.put("/visits/{visit_id}", status_code=204)
def set_effort(visit_id: Id, effort: Effort, store: TheStore) -> None:
    """Say what a visit sampled."""
    with store.database.writing() as connection:
        visits.set_effort(connection, visit_id, effort)


@router.get("/alerts")
def alerts(store: TheStore) -> list[Alert]:
    """The thresholds that each site's latest visit reached."""
    model = store.models.current()
    with store.database.reading() as connection:
        return seasons.alerts(connection, model)


@router.get("/thresholds")
def list_thresholds(store: TheStore) -> list[StoredLimit]:
    """Your own action thresholds. Lacewing has none."""
    with store.database.reading() as connection:
        rows = connection.execute(thresholds.select().order_by(thresholds.c.id))
        return [StoredLimit(**row._asdict()) for row in rows]


@router.post("/thresholds", status_code=201)
def add_threshold(limit: Limit, store: TheStore) -> StoredLimit:
    """Add one. Its name may be a class, a group such as aphids, or a name that you gave."""
    model = store.models.current()
    with store.database.writing() as connection:
        seasons.read_limit(limit, model, [x for x, _ in browsing.labels_in_use(connection)])
        return StoredLimit(
            id=added(connection, thresholds, **limit.model_dump()), **limit.model_dump()
        )


@router.delete("/thresholds/{threshold_id}", status_code=204)
def delete_threshold(threshold_id: Id, store: TheStore) -> None:
    """Remove one."""
    with store.database.writing() as connection:
        row_of(connection, thresholds, threshold_id)
        connection.execute(thresholds.delete().where(thresholds.c.id == threshold_id))


@router.get(
    "/exports/{kind}",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}, "application/zip": {}}}},
)
def export(
    kind: Literal["csv", "coco", "dwca"], search: Annotated[Search, Query()], store: TheStore
) -> Response:
    """The findings of all photos that match, as a table, COCO labels or a Darwin Core archive."""
    with ExitStack() as stack:
        path = stack.enter_context(store.files.scratch()) / _FILES[kind]
        exporting.WRITERS[kind](store, search, path)
        file, held = stack.enter_context(path.open("rb")), stack.pop_all()

    def chunks() -> Iterator[bytes]:
        with held:  # Also when the client goes away.
            yield from iter(lambda: file.read(2**20), b"")

    headers = {
        "Content-Disposition": f'attachment; filename="{path.name}"',
        "Content-Length": str(path.stat().st_size),
    }
    return StreamingResponse(
        chunks(), headers=headers, media_type="text/csv" if kind == "csv" else "application/zip"
    )
