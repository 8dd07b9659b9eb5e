"""What a worker is handed: a photo or frame, what was said of it, and any report that is kept."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lacewing.advice.field_notes import FieldNotes
from lacewing.errors import PhotoError
from lacewing.paths import file_stamp
from lacewing.photos.sidecars import DEPTH, INFRARED, find_sidecar
from lacewing.photos.video import Frame
from lacewing.scouting.notes_table import NotesTable
from lacewing.scouting.results import Report

if TYPE_CHECKING:
    from lacewing.scouting.resuming import KeptReports


@dataclass(frozen=True, slots=True)
class Job:
    """``told`` is an error if a table is unclear about it. ``stamp`` is what to keep it under."""

    shot: Path | Frame
    told: FieldNotes | PhotoError | None
    stamp: str | None = None
    kept: Report | None = None


def with_notes(
    found: Iterable[Path | Frame], told: FieldNotes | NotesTable | None
) -> Iterator[Job]:
    """In input order, so that it is always the same photo which takes an ambiguous row."""
    if not isinstance(told, NotesTable):
        yield from (Job(shot, told) for shot in found)
        return
    for shot in found:
        try:
            yield Job(shot, told(shot if isinstance(shot, Path) else Path(shot.source)))
        except PhotoError as error:
            yield Job(shot, error)


def with_kept(jobs: Iterable[Job], kept: "KeptReports", settings: str) -> Iterator[Job]:
    """A frame's report is never kept, since its tracks depend on the frames before."""
    for job in jobs:
        if not isinstance(job.shot, Path):
            yield job
            continue
        if kept.owns(job.shot):
            continue
        sidecars = (find_sidecar(job.shot, marks) for marks in (DEPTH, INFRARED))
        inputs = settings, job.told, [file_stamp(x) for x in (job.shot, *sidecars) if x]
        stamp = hashlib.sha256(ascii(inputs).encode()).hexdigest()[:32]
        report = kept.get(str(job.shot), stamp)
        yield replace(job, kept=report) if report else replace(job, stamp=stamp)
