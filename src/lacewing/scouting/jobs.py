"""A batch as jobs for the workers: each photo or frame, its notes, and any report that is kept."""

import hashlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lacewing.advice.field_notes import FieldNotes
from lacewing.arrays import Floats
from lacewing.errors import PhotoError
from lacewing.paths import file_stamp
from lacewing.photos.sidecars import DEPTH, INFRARED, find_sidecar
from lacewing.photos.video import Frame
from lacewing.runtime.workers import stream
from lacewing.scouting.notes_table import NotesTable
from lacewing.scouting.results import Report
from lacewing.scouting.tracking import tracked

if TYPE_CHECKING:
    from lacewing.scouting.resuming import KeptReports

Seen = tuple[Report, Floats | None]  # With a frame's thumbnail, for tracking.


@dataclass(frozen=True, slots=True)
class Job:
    """``told`` is an error if a table is unclear about it. ``stamp`` is what to keep it under."""

    shot: Path | Frame
    told: FieldNotes | PhotoError | None
    stamp: str | None = None
    kept: Report | None = None


def work_through(
    rounds: Iterable[Iterable[Path | Frame]],
    told: FieldNotes | NotesTable | None,
    see: Callable[[Job], Seen],
    workers: int,
    keeping: tuple[Path, str] | None,
) -> Generator[Report, None, None]:
    """Each round is finished before the next is asked for, which may be a long wait.

    ``keeping`` is the file in which to keep reports, and what stands for the scout's settings.
    """
    if keeping:
        from lacewing.scouting.resuming import kept_reports
    with kept_reports(keeping[0]) if keeping else nullcontext() as kept:
        for found in rounds:
            jobs = _with_notes(found, told)
            jobs = _with_kept(jobs, kept, keeping[1]) if kept and keeping else jobs
            with closing(stream(lambda job: (job, see(job)), jobs, workers)) as done:
                yield from tracked(_kept(done, kept))
    if isinstance(told, NotesTable):
        told.warn_of_unused()


def _kept(done: Iterable[tuple[Job, Seen]], kept: "KeptReports | None") -> Iterator[Seen]:
    for job, (report, view) in done:
        if kept and job.stamp and not report.error:
            kept.put(report, job.stamp)
        yield report, view


def _with_notes(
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


def _with_kept(jobs: Iterable[Job], kept: "KeptReports", settings: str) -> Iterator[Job]:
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
