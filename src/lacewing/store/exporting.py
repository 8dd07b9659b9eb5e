"""The findings as they stand after review: a table, COCO labels, or a Darwin Core archive."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from sqlalchemy import select

from lacewing.datasets.samples import Sample
from lacewing.datasets.splits import UNSPLIT
from lacewing.datasets.writing import write_labels
from lacewing.errors import ConflictError
from lacewing.knowledge import schema
from lacewing.knowledge.taxonomy import DAMAGE, FOLIAGE, FRUIT
from lacewing.pages import write_page
from lacewing.scouting.table import as_text
from lacewing.store.browsing import filters
from lacewing.store.schema import DELETED, OPEN, findings, photos, sites, visits
from lacewing.store.shapes import Search
from lacewing.store.store import Store

MOST_COCO_PHOTOS = 10_000  # Its archive holds the photos too.
_COLUMNS = (
    *("photo_id", "filename", "site", "kind", "day", "plants", "card_days", "taken_at"),
    *("latitude", "longitude", "crop", "notes", "label", "role", "status"),
)
_TERMS = (
    *("occurrenceID", "basisOfRecord", "eventID", "eventDate", "locality", "decimalLatitude"),
    *("decimalLongitude", "geodeticDatum", "scientificName", "taxonRank", "verbatimIdentification"),
    *("lifeStage", "individualCount", "identificationVerificationStatus", "identificationRemarks"),
    *("samplingProtocol", "occurrenceRemarks", "class", "order", "family"),
)


def _rows(store: Store, search: Search) -> Iterator[Any]:
    """A row for each finding, and one for a photo that has none."""
    columns = (
        *photos.c["digest", "suffix", "filename", "day", "width", "height", "taken_at"],
        *photos.c["latitude", "longitude", "crop", "notes"],
        *findings.c["label", "role", "status", "box", "answer", "model_id"],
        *(photos.c.id.label("photo_id"), sites.c.name.label("site"), sites.c.kind),
        *visits.c["plants", "card_days"],
    )
    joined = photos.join(visits).join(sites, sites.c.id == photos.c.site_id).outerjoin(findings)
    with store.database.reading() as connection:
        chosen = select(photos.c.id).where(*filters(connection, search)).correlate(None)
        query = select(*columns).select_from(joined).where(photos.c.id.in_(chosen))
        ordered = query.order_by(photos.c.id, findings.c.id)
        yield from connection.execute(ordered.execution_options(yield_per=2000))


def _write_table(file: IO[str], header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    table = csv.writer(file)
    table.writerow(header)
    table.writerows(map(as_text, row) for row in rows)


def write_csv(store: Store, search: Search, path: Path) -> None:
    """Deleted findings are in it too, marked so, and each has the model's own answer beside it."""

    def cells(row: Any) -> list[object]:
        said, model = row.answer or {}, row.model_id and store.models.name(row.model_id)
        own = [getattr(row, name) for name in _COLUMNS]
        return [*own, *(row.box or [None] * 4), model, said.get("label"), said.get("confidence")]

    header = [*_COLUMNS, "x1", "y1", "x2", "y2", "model", "model_label", "model_confidence"]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        _write_table(file, header, map(cells, _rows(store, search)))


def _standing(store: Store, search: Search) -> Iterator[tuple[Any, list[Any]]]:
    for _, own in groupby(_rows(store, search), lambda row: row.photo_id):
        rows = list(own)
        yield rows[0], [row for row in rows if row.label and row.status != DELETED]


def write_coco(store: Store, search: Search, path: Path) -> None:
    """A zip of labels and photos. A finding of the whole photo has the whole photo as its box."""
    samples = []
    for photo, rows in _standing(store, search):
        size = [photo.width, photo.height]
        boxes = np.array([row.box or [0, 0, *size] for row in rows]).reshape(-1, 4) / (size * 2)
        turned = [(row.answer or {}).get("corners") for row in rows]
        corners = np.array(turned) / size if turned and all(turned) else None
        file = store.files.photo(photo.digest, photo.suffix)
        samples.append(Sample(file, tuple(row.label for row in rows), boxes, corners=corners))
        if len(samples) > MOST_COCO_PHOTOS:
            raise ConflictError(
                f"COCO takes up to {MOST_COCO_PHOTOS} photos. Choose a site or dates."
            )
    with store.files.scratch() as scratch, ZipFile(path, "w") as archive:
        write_labels(
            scratch, {UNSPLIT: samples}, sorted({y for x in samples for y in x.labels}), "coco"
        )
        for file in sorted(x for x in scratch.rglob("*") if x.is_file()):
            archive.write(file, file.relative_to(scratch))
            file.unlink()


def write_darwin_core(store: Store, search: Search, path: Path) -> None:
    """An occurrence for each organism and photo. Diseases, damage and leaves are no sightings."""
    model = store.models.current()
    graph = model.scout.meaning.graph

    @cache
    def placed(label: str) -> tuple[dict[str, str], str | None]:
        taxon = model.taxon(label)
        known = graph.get(taxon.entity or "")
        if not known or known.kind != schema.TAXON or taxon.role in {DAMAGE, FOLIAGE, FRUIT}:
            return {}, None
        ranks = {x.rank: x.name for x in graph.lineage(known.name) if x.rank in schema.MAIN_RANKS}
        return {} if ranks.get("kingdom") == "Viridiplantae" else ranks, taxon.stage

    def occurrences() -> Iterator[list[object]]:
        for photo, rows in _standing(store, search):
            for label, group in groupby(sorted(rows, key=lambda x: x.label), lambda x: x.label):
                (ranks, stage), own = placed(label), list(group)
                if not ranks:
                    continue
                makers = ", ".join(
                    sorted({store.models.name(x.model_id) for x in own if x.model_id})
                )
                rank, name = [*ranks.items()][-1]
                yield [
                    f"urn:lacewing:{photo.digest[:24]}:{quote(label)}",
                    "MachineObservation",
                    f"{photo.site} {photo.day}",
                    *(photo.day, photo.site, photo.latitude, photo.longitude),
                    None if photo.latitude is None else "WGS84",
                    *(name, rank, label, stage, len(own)),
                    "unverified" if any(x.status == OPEN for x in own) else "verified by a person",
                    f"Lacewing, model {makers}" if makers else "Drawn by a person",
                    f"photo of a {photo.kind}",
                    " ".join((photo.notes or "").split()),
                    *map(ranks.get, ("class", "order", "family")),
                ]

    with store.files.scratch() as scratch, ZipFile(path, "w", ZIP_DEFLATED) as archive:
        with io.TextIOWrapper(
            archive.open("occurrence.csv", "w", force_zip64=True), "utf-8", newline=""
        ) as file:
            _write_table(file, _TERMS, occurrences())
        for name in ("meta.xml", "eml.xml"):
            write_page(scratch / name, f"darwin_core/{name}", terms=_TERMS)
            archive.write(scratch / name, name)


WRITERS = {"csv": write_csv, "coco": write_coco, "dwca": write_darwin_core}
