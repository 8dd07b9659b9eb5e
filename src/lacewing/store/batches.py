"""``scout --record``: a batch's reports go into the store as they pass."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from lacewing.errors import LacewingError
from lacewing.paths import PathName
from lacewing.records import describe_faults
from lacewing.runtime.model import STARTER
from lacewing.scouting.results import Report
from lacewing.scouting.thresholds import PLANTS, TRAP_DAYS, read_effort
from lacewing.store.shapes import Origin
from lacewing.store.store import Store
from lacewing.store.visits import check_origin

log = logging.getLogger(__name__)


def record(
    reports: Iterable[Report],
    data: PathName | None = None,
    *,
    model: PathName | None = None,
    site: str | None = None,
    effort: Sequence[str] = (),
    database: str | None = None,
) -> Iterator[Report]:
    """Pass on the reports that ``model`` gave, each once its photo is stored.

    ``effort`` is that of each day's visit: ["20 plants"], or ["7 trap-days"] since a trap's card
    was changed. Video frames and unreadable photos are not stored.
    """
    sampled = read_effort(effort)
    if sampled.keys() - {PLANTS, TRAP_DAYS}:
        log.warning('Only effort such as "20 plants" or "7 trap-days" is recorded.')
    try:
        stated = {"site": site, "plants": sampled.get(PLANTS), "card_days": sampled.get(TRAP_DAYS)}
        origin = Origin.model_validate(stated)
    except ValidationError as error:
        raise LacewingError(f"The visit cannot be recorded: {describe_faults(error)}.") from error
    with Store(data, database) as store:
        with store.database.reading() as connection:
            check_origin(connection, origin)
        number, fresh, seen = store.models.add(Path(model or STARTER)), 0, 0
        for report in reports:
            if not report.error and report.frame is None:
                fresh += store.record(report, number, origin)
                seen += 1
            yield report
        log.info(
            "Recorded %d photos in %s. %d were there already, and stay as they were filed.",
            fresh,
            store.files.folder,
            seen - fresh,
        )
