"""What ``scout --out`` writes: annotated pictures, findings.csv and report.html."""

import base64
import csv
import io
import json
import tempfile
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from lacewing.errors import OutputError, PhotoError
from lacewing.pages import write_page
from lacewing.runtime.workers import stream
from lacewing.scouting import wording
from lacewing.scouting.pictures import annotate
from lacewing.scouting.pipeline import PathName, Scout
from lacewing.scouting.results import Report
from lacewing.scouting.scope import classes_by_role, unassessed
from lacewing.scouting.table import COLUMNS, table_rows
from lacewing.scouting.totals import Totals
from lacewing.staging import staged_folder

PREVIEWS = 500  # More embedded pictures than this make a page that browsers labour to open.
_PREVIEW_SIZE = (640, 640)


def write_outputs(
    reports: Iterable[Report], out: PathName, scout: Scout, *, overwrite: bool = False
) -> None:
    """Write the folder ``out`` from the reports that ``scout`` gave. It appears only when whole."""
    totals, target = Totals(), Path(out).resolve()
    with (
        staged_folder(Path(out), overwrite=overwrite) as folder,
        tempfile.TemporaryFile("w+", encoding="utf-8", dir=folder) as entries,
        # The byte order mark makes Excel read the names as UTF-8.
        (folder / "findings.csv").open(
            "w", encoding="utf-8-sig", errors="replace", newline=""
        ) as file,
        closing(stream(lambda item: _draw(*item, folder), enumerate(reports, start=1))) as drawn,
    ):
        (folder / "pictures").mkdir()
        table = csv.DictWriter(file, COLUMNS)
        table.writeheader()
        for report, picture, preview in drawn:
            if Path(report.photo).resolve().is_relative_to(target):
                raise OutputError(f"{report.photo} lies inside {out}, which would be replaced.")
            totals.add(report)
            table.writerows(table_rows(report, picture))
            print(json.dumps(report.to_dict() | {"preview": preview}), file=entries)
        entries.seek(0)  # The totals head the page, so its photos wait on disk.
        write_page(
            folder / "report.html",
            "scouting.html",
            manifest=scout.model.manifest,
            totals=totals,
            roles=classes_by_role(scout.model),
            unassessed=unassessed(scout.model),
            reports=map(json.loads, entries),
            previews=PREVIEWS,
            wording=wording,
        )


def _draw(number: int, report: Report, folder: Path) -> tuple[Report, str | None, str | None]:
    """The report, its picture's name, and a base64 preview."""
    if report.error:
        return report, None, None
    try:
        picture = annotate(report)
    except PhotoError as error:
        return replace(report, error=f"scouted, but could not be drawn: {error}"), None, None
    # Cameras reuse file names, so the number keeps two photos apart.
    name = f"pictures/{number:05}-{Path(report.photo).stem[:50]}.jpg"
    picture.save(folder / name, quality=85)
    if number > PREVIEWS:
        return report, name, None
    picture.thumbnail(_PREVIEW_SIZE)
    preview = io.BytesIO()
    picture.save(preview, "JPEG", quality=75)
    return report, name, base64.b64encode(preview.getvalue()).decode()
