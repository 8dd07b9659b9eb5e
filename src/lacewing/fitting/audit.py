"""``data check``: what is wrong with a set of labelled photos, before anything learns from it."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.groups import linked, read_groups
from lacewing.datasets.loading import load_dataset
from lacewing.datasets.samples import Sample
from lacewing.evaluation.sweeps import sweep
from lacewing.fitting.copies import survey
from lacewing.fitting.suspects import suspects
from lacewing.geometry.boxes import WHOLE_PHOTO, area
from lacewing.pages import write_page
from lacewing.paths import PathName
from lacewing.photos.reader import read_photo
from lacewing.photos.thumbnails import picture_address, thumbnail
from lacewing.photos.tiles import window_pixels
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.model import STARTER, load_model
from lacewing.staging import check_destination, staged_folder

_MOST_SUSPECTS, _SETS_SHOWN, _PHOTOS_SHOWN, _THUMBNAIL = 200, 100, 6, 200
_RARE, _SMALLER_BY = 5, 20
_SMALLEST_JUDGED = 1 / 12  # Of the side. One look at a photo does not show less.

Box = tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """A photo, or a box in it in fractions, with its split and its labels."""

    photo: str
    split: str
    labels: tuple[str, ...]
    box: Box | None = None


@dataclass(frozen=True)
class Audit:
    """Each field is described in docs/checking.md."""

    photos: int
    classes: dict[str, dict[str, int]]
    rare: tuple[str, ...]
    unreadable: dict[str, str]
    across_splits: list[tuple[Entry, ...]]
    conflicting: list[tuple[Entry, ...]]
    repeated: list[tuple[Entry, ...]]
    divided_groups: tuple[str, ...]
    suspect: list[tuple[Entry, ...]] | None
    notes: tuple[str, ...]

    @property
    def faulty(self) -> bool:
        """Whether something is surely wrong, and not only worth a look."""
        faults = self.unreadable, self.across_splits, self.conflicting, self.divided_groups
        return any(faults)

    def counts(self) -> dict[str, int]:
        """How many there are of each finding that was looked for, under its title."""
        found = {
            "Unreadable photos": self.unreadable,
            "Sets of copies across splits": self.across_splits,
            "Sets of copies with different labels": self.conflicting,
            "Other sets of copies": self.repeated,
            "Groups across splits": self.divided_groups,
            "Suspect labels": self.suspect,
            "Rare classes": self.rare,
        }
        return {title: len(some) for title, some in found.items() if some is not None}

    def to_json(self) -> str:
        """What ``data check --json`` prints."""
        return json.dumps(asdict(self))


def check_data(
    data: PathName,
    out: PathName | None = None,
    *,
    groups: PathName | None = None,
    quick: bool = False,
    weights: PathName | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> Audit:
    """Check labelled photos and, with ``out``, write a page into that new folder.

    ``quick`` does not look for suspect labels, which takes a pass of the backbone for each photo.
    """
    if out:
        check_destination(Path(out), overwrite=overwrite)
    dataset = load_dataset(Path(data))
    split = {sample: name for name, samples in dataset.splits.items() for sample in samples}
    samples, homes = list(split), defaultdict(set)
    for sample, group in (read_groups(Path(groups), samples) if groups else {}).items():
        homes[group].add(split[sample])
    found = survey([sample.path for sample in samples], progress=progress)
    clusters = defaultdict(list)
    for sample, first in zip(samples, linked(len(samples), found.copies), strict=True):
        clusters[first].append(Entry(str(sample.path), split[sample], (*sorted({*sample.labels}),)))
    sets = [tuple(some) for some in clusters.values() if len(some) > 1]
    across = [some for some in sets if len({x.split for x in some}) > 1]
    conflicting = [some for some in sets if len({x.labels for x in some}) > 1]
    readable = {x: split[x] for n, x in enumerate(samples) if n not in found.errors and x.labels}
    classes: dict[str, Counter[str]] = defaultdict(Counter)
    for sample, name in readable.items():
        for label in set(sample.labels):
            classes[label][name] += 1
    audit = Audit(
        photos=len(samples),
        classes={label: dict(classes[label]) for label in sorted(classes)},
        rare=tuple(rare_classes([x for x in readable if split[x] not in {"val", "test"}], classes)),
        unreadable={str(samples[place].path): why for place, why in found.errors.items()},
        across_splits=across,
        conflicting=conflicting,
        repeated=[some for some in sets if len({(x.split, x.labels) for x in some}) == 1],
        divided_groups=tuple(sorted(group for group in homes if len(homes[group]) > 1)),
        suspect=None if quick else _suspects(readable, weights, progress),
        notes=dataset.notes,
    )
    if out:
        with staged_folder(Path(out), overwrite=overwrite) as folder:
            (folder / "check.json").write_text(audit.to_json(), encoding="utf-8")
            shown = {"sets_shown": _SETS_SHOWN, "photos_shown": _PHOTOS_SHOWN}
            values = {"data": str(data), "splits": list(dataset.splits), "picture": _picture}
            write_page(folder / "report.html", "check.html", audit=audit, **values, **shown)
    return audit


def rare_classes(train: Sequence[Sample], classes: Iterable[str]) -> list[str]:
    """Those with under five training photos, or under a twentieth of the commonest class's."""
    counts = Counter(label for sample in train for label in set(sample.labels))
    least = max(_RARE, max(counts.values(), default=0) / _SMALLER_BY)
    return sorted(label for label in classes if counts[label] < least)


def _suspects(
    split: dict[Sample, str], weights: PathName | None, progress: bool
) -> list[tuple[Entry, ...]]:
    names = sorted({label for sample in split for label in sample.labels})
    if len(names) < 2:
        return []
    model = load_model(STARTER)
    backbone = Backbone(model.backbone, model.manifest.backbone, Path(weights) if weights else None)
    heads, size = model.heads(), model.manifest.preprocessing.size

    def embed(sample: Sample) -> Floats:
        pixels = window_pixels(read_photo(sample.path, at_least=size), WHOLE_PHOTO[0], size)
        boxes = WHOLE_PHOTO if sample.boxes is None else sample.boxes.astype(np.float32)
        return model.classifier.core(heads.embed(backbone(pixels), boxes))

    embeddings = sweep("Checking labels", embed, split, shown=progress)
    cases = [(sample, row) for sample in split for row in range(len(sample.labels))]
    labels = np.searchsorted(names, [sample.labels[row] for sample, row in cases])

    def entry(sample: Sample, row: int) -> Entry:
        box = None if sample.boxes is None else tuple(sample.boxes[row].tolist())
        return Entry(str(sample.path), split[sample], (sample.labels[row],), box)

    areas = np.concatenate([area(WHOLE_PHOTO if x.boxes is None else x.boxes) for x in split])
    rows = np.flatnonzero(areas**0.5 >= _SMALLEST_JUDGED)
    if len(set(labels[rows])) < 2:
        return []
    pairs = suspects(np.concatenate(embeddings)[rows], labels[rows], _MOST_SUSPECTS)
    return [tuple(entry(*cases[rows[row]]) for row in pair) for pair in pairs]


def _picture(entry: Entry) -> str:
    window = np.array(entry.box or WHOLE_PHOTO[0])
    return picture_address(thumbnail(Path(entry.photo), window, _THUMBNAIL))
