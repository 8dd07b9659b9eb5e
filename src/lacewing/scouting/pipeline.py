"""The one way from a photo to its report."""

import hashlib
import os
from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from lacewing.advice.field_notes import FieldNotes
from lacewing.arrays import Floats
from lacewing.errors import LacewingError, PhotoError
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.places import additions_store, builtin_store
from lacewing.paths import PathName
from lacewing.photos.reader import Photo, read_photo
from lacewing.runtime.containment import model_files
from lacewing.runtime.devices import AUTO, choose_gpu
from lacewing.runtime.model import STARTER, load_model
from lacewing.scouting.depth import with_distances
from lacewing.scouting.heat import class_activation
from lacewing.scouting.jobs import Job, Seen, work_through
from lacewing.scouting.looking import Looking
from lacewing.scouting.meaning import Meaning
from lacewing.scouting.naming import Naming
from lacewing.scouting.notes_table import NotesTable
from lacewing.scouting.regions import Regions
from lacewing.scouting.results import Finding, Report
from lacewing.scouting.scope import unassessed
from lacewing.scouting.sources import shots, watched
from lacewing.scouting.summary import Batch, Summary
from lacewing.scouting.thresholds import read_effort, read_thresholds
from lacewing.scouting.tracking import thumbnail

if TYPE_CHECKING:
    from lacewing.scouting.diagnosing import Diagnosing

_SMALLEST_TILE, _MOST_HEAT_MAPS = 32, 25


class Scout:
    """Locates and names what is in photos. It keeps no state between them, so threads may share it.

    ``model`` is a model folder, by default the starter. ``weights`` is a folder with the backbone's
    published weights, for a machine with no network. ``min_presence`` replaces the model's own
    threshold for reporting a box. ``workers`` is the number of photos in work at once, by default
    one for each core. ``additions`` is the folder of the user's own knowledge. ``checklist`` is a
    file of the names expected in a region, and ``thresholds`` a table of action thresholds.
    ``thorough`` adds closer looks, and ``tile`` sets the side of the windows in pixels.
    ``max_distance`` drops what a depth map shows to be more metres away. ``error_rate`` is the
    share of names that may be wrong: the lower it is, the more of them back off to a higher rank.
    ``device`` is auto, cpu, cuda or cuda:N.
    """

    def __init__(
        self,
        model: PathName | None = None,
        *,
        weights: PathName | None = None,
        error_rate: float | None = None,
        min_presence: float | None = None,
        thorough: bool = False,
        tile: int | None = None,
        max_distance: float | None = None,
        workers: int | None = None,
        device: str = AUTO,
        additions: PathName | None = None,
        checklist: PathName | None = None,
        thresholds: PathName | None = None,
    ) -> None:
        if min_presence is not None and not 0 <= min_presence <= 1:
            raise LacewingError(f"min_presence must be from 0 to 1, not {min_presence}.")
        if error_rate is not None and not 0 < error_rate <= 0.5:
            raise LacewingError(
                f"The error rate must be above 0 and up to 0.5, such as 0.05, not {error_rate:g}."
            )
        if max_distance is not None and not max_distance > 0:
            raise LacewingError(f"max_distance must be above zero, not {max_distance}.")
        folder, self._farthest = Path(weights) if weights else None, max_distance
        self.model = load_model(STARTER if model is None else Path(model), folder)
        if tile is not None and (tile < _SMALLEST_TILE or not self.model.locator):
            raise LacewingError(
                f"Tiles need a model with boxes, and {_SMALLEST_TILE} pixels or more."
            )
        manifest = self.model.manifest
        self.meaning = Meaning(self.model, Graph(additions))
        self._thresholds = (
            read_thresholds(Path(thresholds), self.model, self.meaning) if thresholds else []
        )
        self._is_outside = None
        if checklist:
            from lacewing.advice.checklist import Checklist

            self._is_outside = cache(Checklist(self.meaning.graph, Path(checklist)).lacks)
        self.looking = Looking(
            self.model,
            folder,
            thorough=thorough,
            tile=tile,
            workers=workers,
            gpu=choose_gpu(device),
        )
        self._naming = Naming(self.model, error_rate)
        default = manifest.calibration.min_presence
        self._min_presence = default if min_presence is None else min_presence
        self._weights = folder
        self._settings = error_rate, min_presence, thorough, tile, max_distance
        self._files = [
            *model_files(Path(model or STARTER).absolute()),
            additions_store(additions).absolute(),
            *([Path(checklist).absolute()] if checklist else []),
        ]

    @cached_property
    def fingerprint(self) -> str:
        """Stands for all that a report depends on, besides its photo and what is said of it."""
        from importlib.metadata import version

        digest = hashlib.sha256(
            repr((version("lacewing"), builtin_store().name, self._settings)).encode()
        )
        for path in filter(Path.is_file, self._files):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    @cached_property
    def _diagnosing(self) -> "Diagnosing":
        from lacewing.scouting.diagnosing import Diagnosing

        return Diagnosing(self.model, self.meaning.graph, self._weights)

    def run(
        self,
        photos: PathName | Iterable[PathName],
        *,
        crop: str | None = None,
        notes: str | None = None,
        notes_table: PathName | None = None,
        fps: float = 5,
        seconds: float | None = None,
        resume: PathName | None = None,
        watch: bool = False,
    ) -> Generator[Report, None, None]:
        """Stream a report for each photo, in input order. Folders are searched to any depth.

        A video file, a stream's address or ``camera:0`` gives ``fps`` reports for each of its first
        ``seconds``, in which things are tracked. With a ``crop``, ``notes``, or a table of those
        for each photo, a report has a diagnosis. Empty notes ask for one from the photo alone.
        ``resume`` is a file in which reports are kept, and from which they come while their photos
        and the settings are the same. With ``watch`` it goes on to photos as they arrive, for ever.
        """
        if not (fps > 0 and (seconds is None or seconds > 0)):
            raise LacewingError("--fps and --seconds must be above zero.")
        sources = [photos] if isinstance(photos, str | os.PathLike) else photos
        told: FieldNotes | NotesTable | None = self.told(crop, notes)
        if notes_table:
            usual = FieldNotes(crop or "", notes or "")
            told = NotesTable(Path(notes_table), usual, self._diagnosing.crop)
        rounds = watched(sources) if watch else [sources]
        found = (shots(x, fps, seconds) for x in rounds)
        keeping = (Path(resume), self.fingerprint) if resume else None
        return work_through(found, told, self._see, self.looking.workers, keeping)

    def look(self, path: PathName, *, crop: str | None = None, notes: str | None = None) -> Report:
        """The report on one photo. If it cannot be read, the report's ``error`` says why."""
        return replace(self._see(Job(Path(path), self.told(crop, notes)))[0], photo=os.fspath(path))

    def told(self, crop: str | None, notes: str | None) -> FieldNotes | None:
        """What a user has said, if anything. An unknown crop and overlong notes are refused."""
        if crop is None and notes is None:
            return None
        told = FieldNotes((crop or "").strip(), notes or "")
        if told.crop:
            self._diagnosing.crop(told.crop)
        return told

    def read(self, path: Path) -> Photo:
        """A photo, with as many of its pixels as this model needs."""
        infrared = self.model.manifest.preprocessing.infrared
        return read_photo(path, at_least=self.looking.least_side, infrared=infrared)

    def find(self, photo: Photo) -> tuple[Finding, ...]:
        """Locate and name: the first half of a report."""
        size = (photo.width, photo.height)
        return self._naming.findings(self._regions(photo), size, self._min_presence)

    def heat_maps(self, path: Path, findings: Sequence[Finding]) -> list[tuple[Floats, Floats]]:
        """Class activation maps of the first few of a photo's findings, each with its window."""
        if not (named := findings[:_MOST_HEAT_MAPS]):
            return []
        sights = self.looking.sights(self.read(path), [x.box for x in named])
        classes = [self.model.classes.index(x.candidates[0].label) for x in named]
        return [
            (class_activation(self.model, self.looking.heads, sight, index), sight.window)
            for sight, index in zip(sights, classes, strict=True)
        ]

    def gaps(self, size: tuple[int, int] | None = None) -> tuple[str, ...]:
        """What an answer does not rule out, for a photo of some size or for any."""
        far = () if self._farthest is None else (f"anything over {self._farthest:g} m away",)
        return (*unassessed(self.model, size, self.looking.closeness(size)), *far)

    def _regions(self, photo: Photo) -> Regions:
        return self.looking.regions(photo, partial(self._naming.likely, self._min_presence))

    def _see(self, job: Job) -> Seen:
        if job.kept:
            return job.kept, None
        shot, told, name = job.shot, job.told, self.model.manifest.name
        if isinstance(shot, Path):
            blank = Report(str(shot), name)
        else:
            blank = Report(shot.source, name, frame=shot.number, seconds=shot.seconds)
        try:
            if isinstance(told, PhotoError):
                raise told
            if isinstance(shot, Path):
                return self._report(blank, self.read(shot), shot, told), None
            if not shot.photo or self.model.manifest.preprocessing.infrared:
                raise PhotoError(shot.error or "this model needs infrared, which a video lacks")
            return self._report(blank, shot.photo, None, told), thumbnail(shot.photo.image)
        except PhotoError as error:
            return replace(blank, error=str(error)), None

    def _report(
        self, blank: Report, photo: Photo, path: Path | None, told: FieldNotes | None
    ) -> Report:
        size, diagnosis = (photo.width, photo.height), None
        readings = self._naming.readings(self._regions(photo), self._min_presence)
        if told:
            readings, diagnosis = self._diagnosing.weigh(readings, told)
        found, order = self._naming.named(readings, size)
        near = with_distances(found, path, size, self._farthest)
        if diagnosis and diagnosis.finding is not None:
            main, boxes = found[order.index(diagnosis.finding)].box, [x.box for x in near]
            diagnosis = replace(diagnosis, finding=boxes.index(main) if main in boxes else None)
        findings = tuple(map(self._checked, near))
        relations = self.meaning.relations(findings)
        return replace(
            blank,
            width=photo.width,
            height=photo.height,
            taken_at=photo.taken_at,
            location=photo.location,
            findings=findings,
            relations=relations,
            advice=self.meaning.advice(findings, relations),
            not_assessed=self.gaps(size),
            diagnosis=diagnosis,
        )

    def batch(self, effort: Sequence[str] = ()) -> Batch:
        """A tally to add reports to. ``effort`` says what they sample, such as ["20 plants"]."""
        return Batch(self.model, self.meaning, self._thresholds, read_effort(effort))

    def summarise(self, reports: Iterable[Report], effort: Sequence[str] = ()) -> Summary:
        """What some reports show together."""
        batch = self.batch(effort)
        for report in reports:
            batch.add(report)
        return batch.summary()

    def _checked(self, finding: Finding) -> Finding:
        if not (self._is_outside and finding.named):
            return finding
        outside = self._is_outside(finding.label, self.meaning.entity(finding.label))
        return replace(finding, outside_checklist=outside)
