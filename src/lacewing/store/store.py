"""The store: one data folder and one database, which the app and ``scout --record`` share."""

import os
import threading
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import BinaryIO, Self

from platformdirs import user_data_path

from lacewing.errors import KnowledgeError, PhotoError, StoreError
from lacewing.paths import PathName
from lacewing.runtime.model import STARTER
from lacewing.runtime.workers import core_count
from lacewing.scouting.results import Report
from lacewing.store import browsing, recording
from lacewing.store.database import Database, row_of
from lacewing.store.files import Files, refuse_bomb, suffix_of
from lacewing.store.models import Loaded, Models
from lacewing.store.recording import PhotoFile
from lacewing.store.schema import photos
from lacewing.store.shapes import Origin, StoredPhoto, Told
from lacewing.store.visits import origin_faults, site_named


def data_folder(named: PathName | None) -> Path:
    """The one named, or ``LACEWING_DATA``, or one among the user's own data."""
    usual = user_data_path("lacewing", appauthor=False) / "field"
    return Path(named or os.environ.get("LACEWING_DATA") or usual).expanduser()


@dataclass(frozen=True, slots=True)
class _Kept:
    """A photo's id, whether it was here already, and what was left out of its origin."""

    id: int
    duplicate: bool
    left_out: tuple[str, ...] = ()


class Store:
    """Threads and processes may share one. ``database`` is a PostgreSQL URL, in place of SQLite."""

    def __init__(
        self,
        data: PathName | None = None,
        database: str | None = None,
        *,
        weights: PathName | None = None,
    ) -> None:
        self.files = Files(data_folder(data))
        self.database = Database(self.files.folder, database)
        self.database.bring_up_to_date()
        self.models = Models(self.database, self.files, weights)
        self.cores = threading.Semaphore(core_count())  # Held while pixels are in memory.
        starter = self.models.add(STARTER)
        if not any(model.in_use for model in self.models.listed()):
            self.models.use(starter)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.close()

    def add(self, source: BinaryIO, filename: str, origin: Origin, told: Told) -> StoredPhoto:
        """Scout a photo's bytes and keep both. If it is here already, nothing changes.

        A crop, day or effort that cannot be used is left out, since the photo may be the only copy.
        """
        model = self.models.current()
        with self.files.received(source) as (path, digest):
            with self.database.reading() as connection:
                known = recording.photo_with(connection, digest)
                site = site_named(connection, origin.site)
            if known:
                return self.photo(known, model).model_copy(update={"duplicate": True})
            refuse_bomb(path)
            crop, left_out = told.crop or (site.crop if site else None), []
            try:
                model.scout.told(crop, None)
            except KnowledgeError as error:
                crop, left_out = None, [f"crop: {error}"]
            told = Told(crop=crop, notes=told.notes or None)
            report = self._scouted(path, model, told)
            kept = self._keep(path, _file(path, digest, filename), report, model.id, origin, told)
        outcome = {"duplicate": kept.duplicate, "left_out": [*left_out, *kept.left_out]}
        return self.photo(kept.id, model).model_copy(update=outcome)

    def record(self, report: Report, model_id: int, origin: Origin | None = None) -> bool:
        """Keep a still photo that has been scouted by one of ``models``. False if it was here."""
        found, path = report.diagnosis, Path(report.photo)
        told = Told(crop=found.crop, notes=found.notes) if found else Told()
        with path.open("rb") as source, self.files.received(source) as (copy, digest):
            file = _file(copy, digest, path.name)
            return not self._keep(copy, file, report, model_id, origin or Origin(), told).duplicate

    def _keep(
        self, path: Path, file: PhotoFile, report: Report, model_id: int, origin: Origin, told: Told
    ) -> _Kept:
        """The file is safe before its row is written, so a row never lacks its photo."""
        self.files.keep(path, file.digest, file.suffix)
        with self.database.writing() as connection:
            if known := recording.photo_with(connection, file.digest):
                return _Kept(known, duplicate=True)
            if not self.files.photo(file.digest, file.suffix).exists():
                raise StoreError("The photo was deleted just now. Send it again.")
            faults = origin_faults(connection, origin)
            usable = origin.model_copy(update=dict.fromkeys(faults))
            number = recording.add_photo(connection, file, report, model_id, usable, told)
        left_out = tuple(f"{field}: {why}" for field, why in faults.items())
        return _Kept(number, duplicate=False, left_out=left_out)

    def _scouted(self, path: Path, model: Loaded, told: Told) -> Report:
        with self.cores:
            report = model.scout.look(path, crop=told.crop or None, notes=told.notes or None)
        if report.error:
            raise PhotoError(report.error)
        return report

    def photo(self, number: int, model: Loaded | None = None) -> StoredPhoto:
        """A photo with its findings."""
        model = model or self.models.current()
        with self.database.reading() as connection:
            return browsing.one_photo(connection, number, model, self.models.name)

    def file_of(self, number: int) -> tuple[str, str]:
        """A photo's digest and suffix."""
        with self.database.reading() as connection:
            row = row_of(connection, photos, number)
        return row.digest, row.suffix

    def tell(self, number: int, told: Told) -> None:
        """Change what is given of its crop and notes, and scout a photo again."""
        model = self.models.current()
        with self.database.reading() as connection:
            row = row_of(connection, photos, number)
        told = Told(crop=row.crop, notes=row.notes).model_copy(
            update=told.model_dump(exclude_unset=True)
        )
        report = self._scouted(self.files.photo(row.digest, row.suffix), model, told)
        with self.database.writing() as connection:
            recording.answer_again(connection, number, report, model.id, told)

    def remove(self, number: int) -> None:
        """Delete a photo with its findings and corrections."""
        with self.database.writing() as connection:
            row = recording.remove_photo(connection, number)
        with self.database.writing() as connection:  # The file goes only once its row surely has.
            if not recording.photo_with(connection, row.digest):
                self.files.forget(row.digest, row.suffix)


def _file(path: Path, digest: str, name: str) -> PhotoFile:
    """Of a sender's name for a file, only the printable end is kept."""
    shown = "".join(filter(str.isprintable, PureWindowsPath(name).name))[-200:]
    return PhotoFile(digest, suffix_of(path), shown or "photo")
