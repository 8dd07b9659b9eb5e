"""What ``scout --out`` writes: annotated pictures, findings.csv, summary.json and report.html."""

import csv
import json
import logging
import tempfile
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lacewing.datasets.splits import UNSPLIT
from lacewing.errors import OutputError, PhotoError
from lacewing.knowledge.taxonomy import role_colour
from lacewing.pages import write_page
from lacewing.paths import PathName
from lacewing.photos.thumbnails import picture_address
from lacewing.photos.video import is_live
from lacewing.runtime.workers import stream
from lacewing.scouting import wording
from lacewing.scouting.labels import as_sample
from lacewing.scouting.pictures import annotate
from lacewing.scouting.pipeline import Scout
from lacewing.scouting.results import Report
from lacewing.scouting.scope import classes_by_role
from lacewing.scouting.summary import Batch, Summary
from lacewing.scouting.table import COLUMNS, table_rows
from lacewing.staging import staged_folder

if TYPE_CHECKING:
    from lacewing.advice.language_model import LanguageModel

PREVIEWS = 500  # More embedded pictures than this make a page that browsers labour to open.
_PREVIEW_SIZE = (640, 640)
log = logging.getLogger(__name__)


def write_outputs(
    reports: Iterable[Report],
    out: PathName,
    scout: Scout,
    *,
    labels: str | None = None,
    heat_maps: bool = False,
    batch: Batch | None = None,
    language_model: "LanguageModel | None" = None,
    overwrite: bool = False,
) -> Summary:
    """Write the folder ``out`` from the reports that ``scout`` gave. It appears only when whole.

    ``labels`` names a format in which to write the photos' boxes too, with copies of the photos.
    ``heat_maps`` paints class activation maps on the pictures. The reports are added to ``batch``.
    """
    if labels:
        from lacewing.datasets.writing import format_named, write_labels

        format_named(labels)
    samples, heating = [], scout if heat_maps else None
    batch, target = batch or scout.batch(), Path(out).resolve()
    with (
        staged_folder(Path(out), overwrite=overwrite) as folder,
        tempfile.TemporaryFile("w+", encoding="utf-8", dir=folder) as entries,
        # The byte order mark makes Excel read the names as UTF-8.
        (folder / "findings.csv").open(
            "w", encoding="utf-8-sig", errors="replace", newline=""
        ) as file,
        closing(
            stream(lambda item: _draw(*item, folder, heating), enumerate(reports, start=1))
        ) as drawn,
    ):
        (folder / "pictures").mkdir()
        table = csv.DictWriter(file, COLUMNS)
        table.writeheader()
        for report, picture, preview in drawn:
            if Path(report.photo).resolve().is_relative_to(target):
                raise OutputError(f"{report.photo} lies inside {out}, which would be replaced.")
            batch.add(report)
            table.writerows(table_rows(report, picture))
            if labels and report.frame is None and not report.error:
                samples.append(as_sample(report))
            if not wording.has_news(report):
                continue
            shown = {"preview": preview, "relation_lines": wording.relation_lines(report)}
            shown["diagnosis_lines"] = wording.diagnosis_lines(report)
            print(json.dumps(report.to_dict() | shown), file=entries)
        if labels:
            used = [label for sample in samples for label in sample.labels]
            classes = list(dict.fromkeys([*scout.model.classes, *used]))
            for note in write_labels(folder / "labels", {UNSPLIT: samples}, classes, labels).notes:
                log.warning("Note: %s", note)
        summary = batch.summary(language_model)
        (folder / "summary.json").write_text(summary.to_json(), encoding="utf-8")
        entries.seek(0)  # The totals head the page, so its photos wait on disk.
        write_page(
            folder / "report.html",
            "scouting.html",
            manifest=scout.model.manifest,
            totals=batch.totals,
            summary=summary,
            colour=role_colour,
            roles=classes_by_role(scout.model),
            unassessed=scout.gaps(),
            reports=map(json.loads, entries),
            previews=PREVIEWS,
            wording=wording,
        )
    return summary


def _draw(
    number: int, report: Report, folder: Path, heating: Scout | None
) -> tuple[Report, str | None, str | None]:
    """The report, its picture's name, and a preview's address."""
    if report.error or is_live(report.photo) or not wording.has_news(report):
        return report, None, None
    try:
        named = [x for x in report.findings if x.named and report.frame is None]
        picture = annotate(report, heating.heat_maps(Path(report.photo), named) if heating else ())
    except PhotoError as error:
        return replace(report, error=f"scouted, but could not be drawn: {error}"), None, None
    # Cameras reuse file names, so the number keeps two photos apart.
    name = f"pictures/{number:05}-{Path(report.photo).stem[:50]}.jpg"
    picture.save(folder / name, quality=85)
    if number > PREVIEWS:
        return report, name, None
    picture.thumbnail(_PREVIEW_SIZE)
    return report, name, picture_address(picture)
