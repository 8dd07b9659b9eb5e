"""Learning from confirmed findings. The new model takes over only if it is no worse."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from sqlalchemy import Connection, select

from lacewing.datasets.samples import Dataset, Sample, Source
from lacewing.datasets.splits import rarest
from lacewing.errors import ConflictError
from lacewing.fitting.teaching import MOST_PHOTOS, teach_on
from lacewing.runtime.model import Model
from lacewing.runtime.workers import stream
from lacewing.scouting.pipeline import Scout
from lacewing.scouting.results import UNKNOWN
from lacewing.store.recording import same_place
from lacewing.store.schema import DELETED, VOUCHED, findings, photos
from lacewing.store.shapes import Trial
from lacewing.store.store import Store

_EVERY = 4  # One photo in so many of each name is held out, starting with its second.
_OF_A_NAME, _HELD_OUT = 60, 400  # The most photos to use, the latest first.
_LOOSELY = 0.3  # A box drawn with a finger is not exact.


@dataclass(frozen=True)
class _Reviewed:
    """A photo, and the rows of its reviewed findings."""

    path: Path
    rows: list[Any]

    @property
    def labels(self) -> set[str]:
        return {row.label for row in self.rows if row.status != DELETED}


def learn(store: Store) -> tuple[Trial, bool]:
    """Teach, compare and maybe switch. Returns the trial, and whether the new model took over.

    It always starts from the model that was first put in, so that no mistake is built upon.
    """
    current = store.models.current()
    base_id, base = store.models.base_of(current.id)
    known = store.models.get(base_id).scout.model
    with store.database.writing() as connection:
        taught, held = _split(connection, store, _reviewed(connection, known, current.scout.model))
    samples = _samples(taught)
    if not samples or not any(photo.labels for photo in held):
        raise ConflictError(
            "There is too little to learn from. Confirm or rename findings of one name in at least "
            "two photos: one is kept back to test the new model. Five or more are better."
        )
    with store.files.scratch() as scratch:
        dataset = Dataset({"train": samples}, (Source(name="reviewed photos"),), store.files.folder)
        folder = scratch / "learned"
        teach_on(dataset, folder, base, weights=store.models.weights)
        scouts = current.scout, Scout(folder, weights=store.models.weights)
        before, after = (sum(stream(partial(_right, scout), held)) for scout in scouts)
        names = sorted({label for sample in samples for label in sample.labels})
        trial = Trial(
            findings=sum(len(x.rows) for x in held), before=before, after=after, taught=names
        )
        number = store.models.add(folder, base_id, trial)
    # Someone may have chosen another model meanwhile, with which this was not compared.
    if takes_over := after >= before and store.models.current().id == current.id:
        store.models.use(number)
    return trial, takes_over


def _reviewed(connection: Connection, base: Model, current: Model) -> dict[int, list[Any]]:
    """By photo, the reviewed findings that a model can learn from or be judged by."""
    columns = (
        *findings.c["photo_id", "status", "label", "box"],
        *photos.c["digest", "suffix", "width", "height", "held_out"],
    )
    query = select(*columns).join(photos).where(findings.c.status.in_([*VOUCHED, DELETED]))
    # Confirming that a thing is "Insecta" or unknown does not say what it is.
    names = {UNKNOWN, *base.taxonomy.names, *current.taxonomy.names}
    vague, by_photo = names - {*base.classes, *current.classes}, defaultdict(list)
    for row in connection.execute(query.order_by(findings.c.photo_id)):
        if (row.status == DELETED or row.label not in vague) and (base.locator or not row.box):
            by_photo[row.photo_id].append(row)
    return by_photo


def _split(
    connection: Connection, store: Store, by_photo: Mapping[int, list[Any]]
) -> tuple[list[_Reviewed], list[_Reviewed]]:
    """The photos to teach and those to judge by, the latest first. None ever changes sides."""
    every = {
        number: _Reviewed(store.files.photo(rows[0].digest, rows[0].suffix), rows)
        for number, rows in by_photo.items()
    }
    totals = Counter(label for photo in every.values() for label in photo.labels)
    taught: list[_Reviewed] = []
    held: list[_Reviewed] = []
    seen: Counter[tuple[str, bool]] = Counter()
    for number, photo in sorted(every.items(), key=lambda pair: pair[1].rows[0].held_out is None):
        name, held_out = rarest(photo.labels, totals), photo.rows[0].held_out
        if held_out is None and photo.labels:
            held_out = seen[name, False] > (_EVERY - 1) * seen[name, True]
            settled = photos.update().where(photos.c.id == number).values(held_out=held_out)
            connection.execute(settled)
        elif held_out is None:  # Its findings are all deleted, so it can only judge.
            held_out = True
        seen[name, held_out] += 1
        (held if held_out else taught).append(photo)
    return taught[::-1], held[::-1][:_HELD_OUT]


def _samples(reviewed: Sequence[_Reviewed]) -> list[Sample]:
    samples, used = [], Counter[str]()
    for photo in reviewed:
        if all(used[label] >= _OF_A_NAME for label in photo.labels):
            continue
        used.update(photo.labels)
        rows = [row for row in photo.rows if row.status != DELETED]
        samples += [Sample(photo.path, (row.label,)) for row in rows if not row.box]
        if boxed := [row for row in rows if row.box]:
            boxes = np.array([x.box for x in boxed]) / ([rows[0].width, rows[0].height] * 2)
            samples.append(Sample(photo.path, tuple(x.label for x in boxed), boxes))
    return samples[:MOST_PHOTOS]


def _right(scout: Scout, photo: _Reviewed) -> int:
    """How many reviewed findings a model has as its likeliest name, or rightly leaves out."""
    found, right = scout.look(photo.path).findings, 0
    for row in photo.rows:
        there = [x for x in found if x.named and same_place(x.box, row.box, _LOOSELY)]
        if row.status == DELETED:
            right += not any(x.label == row.label for x in there)
            continue
        there = there or [x for x in found[:1] if x.named and None in (x.box, row.box)]
        right += any(
            row.label in scout.model.taxonomy.path(x.candidates[0].label) for x in there[:1]
        )
    return right
