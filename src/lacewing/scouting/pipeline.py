"""The one way from a photo to its report."""

import logging
import os
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from lacewing.errors import LacewingError, PhotoError
from lacewing.knowledge.graph import Graph
from lacewing.paths import PathName
from lacewing.photos.discovery import find_photos
from lacewing.photos.reader import network_input, read_photo
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.heads import Heads
from lacewing.runtime.model import STARTER, load_model
from lacewing.runtime.workers import stream
from lacewing.scouting.meaning import Meaning
from lacewing.scouting.naming import Naming
from lacewing.scouting.regions import find_regions
from lacewing.scouting.results import Finding, Report
from lacewing.scouting.scope import unassessed
from lacewing.scouting.summary import Batch, Summary
from lacewing.scouting.thresholds import read_effort, read_thresholds

log = logging.getLogger(__name__)


class Scout:
    """Locates and names what is in photos. It keeps no state between them, so threads may share it.

    ``model`` is a model folder, by default the starter. ``weights`` is a folder with the backbone's
    published weights, for a machine with no network. ``min_presence`` replaces the model's own
    threshold for reporting a box. ``workers`` is the number of photos in work at once, by default
    one for each core. ``additions`` is the folder of the user's own knowledge. ``checklist`` is a
    file of the names expected in a region, and ``thresholds`` a table of action thresholds.
    """

    def __init__(
        self,
        model: PathName | None = None,
        *,
        weights: PathName | None = None,
        min_presence: float | None = None,
        workers: int | None = None,
        additions: PathName | None = None,
        checklist: PathName | None = None,
        thresholds: PathName | None = None,
    ) -> None:
        if min_presence is not None and not 0 <= min_presence <= 1:
            raise LacewingError(f"min_presence must be from 0 to 1, not {min_presence}.")
        self.model = load_model(STARTER if model is None else Path(model))
        manifest = self.model.manifest
        self.meaning = Meaning(self.model, Graph(additions))
        self._thresholds = (
            read_thresholds(Path(thresholds), self.model, self.meaning) if thresholds else []
        )
        self._is_outside = None
        if checklist:
            from lacewing.advice.checklist import Checklist

            self._is_outside = cache(Checklist(self.meaning.graph, Path(checklist)).lacks)
        self._backbone = Backbone(
            self.model.backbone, manifest.backbone, Path(weights) if weights else None
        )
        self._heads = Heads(self.model.namer, self.model.locator)
        self._naming = Naming(self.model)
        default = manifest.calibration.min_presence
        self._min_presence = default if min_presence is None else min_presence
        self._workers = workers

    def run(self, photos: PathName | Iterable[PathName]) -> Generator[Report, None, None]:
        """Stream a report for each photo, in input order. Folders are searched to any depth."""
        paths = [photos] if isinstance(photos, str | os.PathLike) else photos
        return stream(self.look, _photo_files(paths), self._workers)

    def look(self, path: PathName) -> Report:
        """The report on one photo. If it cannot be read, the report's ``error`` says why."""
        manifest = self.model.manifest
        side = manifest.preprocessing.size
        try:
            photo = read_photo(Path(path), at_least=side)
        except PhotoError as error:
            return Report(os.fspath(path), manifest.name, error=str(error))
        tokens = self._backbone(network_input(photo.image, side))
        regions = find_regions(self._heads, tokens, manifest.calibration.merge_overlap)
        size = (photo.width, photo.height)
        findings = tuple(
            map(self._checked, self._naming.findings(regions, size, self._min_presence))
        )
        relations = self.meaning.relations(findings)
        return Report(
            photo=os.fspath(path),
            model=manifest.name,
            width=photo.width,
            height=photo.height,
            taken_at=photo.taken_at,
            location=photo.location,
            findings=findings,
            relations=relations,
            advice=self.meaning.advice(findings, relations),
            not_assessed=unassessed(self.model, size),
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


def _photo_files(paths: Iterable[PathName]) -> Iterator[Path]:
    skipped: Counter[str] = Counter()

    def skip(path: Path) -> None:
        skipped["earlier output folder" if path.is_dir() else f"{path.suffix.lower()} file"] += 1

    for path in paths:
        yield from find_photos(Path(path), skip)
    if skipped:
        kinds = ", ".join(f"{n} {kind}{'s' * (n > 1)}" for kind, n in skipped.most_common())
        log.warning("Passed over, as not photos: %s.", kinds)
