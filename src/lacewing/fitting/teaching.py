"""``teach``: a model and a few labelled photos in, a new model folder out. It needs no PyTorch."""

import json
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from lacewing.datasets.loading import load_dataset
from lacewing.datasets.samples import Dataset, Sample, note_about, photo_digest
from lacewing.datasets.splits import UNSPLIT
from lacewing.errors import DataError, OutputError
from lacewing.fitting.absorbing import Trial, absorb
from lacewing.fitting.extending import extended
from lacewing.fitting.newcomers import channels_for, lift_for, new_label, twins_of
from lacewing.fitting.shots import Look, gather, habits, see
from lacewing.knowledge.grafting import graft
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.spelling import clean
from lacewing.knowledge.taxonomy import Taxon
from lacewing.paths import PathName
from lacewing.runtime.manifest import NamingCalibration
from lacewing.runtime.model import STARTER, Model
from lacewing.scouting.pipeline import Scout
from lacewing.scouting.results import UNKNOWN
from lacewing.staging import check_destination, staged_folder

MOST_CLASSES, MOST_PHOTOS = 300, 5000
_CARRIED = ("heads.safetensors", "gallery.safetensors")
_ENOUGH_PHOTOS = 3


@dataclass(frozen=True, slots=True)
class TaughtClass:
    """``status`` is "new", "improved", or "renamed" from ``same_as``.

    ``right`` is the share of its photos that were named rightly when left out, if that is known.
    """

    name: str
    status: str
    photos: int
    boxed: bool
    right: float | None
    same_as: str | None = None


@dataclass(frozen=True)
class Teaching:
    """What ``teach`` did. The two shares are of the old classes' stored things named rightly."""

    classes: tuple[TaughtClass, ...]
    old_before: float | None
    old_after: float | None
    notes: tuple[str, ...]

    def to_json(self) -> str:
        """What ``teach --json`` prints."""
        return json.dumps(asdict(self))


def teach(
    data: PathName,
    out: PathName,
    *,
    model: PathName | None = None,
    names: PathName | None = None,
    weights: PathName | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> Teaching:
    """Add the classes of ``data`` to a model, by default the starter, or improve those it has.

    ``data`` is class folders or labelled boxes, of which the training split is used. ``names`` is a
    table that links classes to the knowledge graph. The model itself is never changed.
    """
    dataset = load_dataset(Path(data))
    return teach_on(
        dataset,
        Path(out),
        model,
        names=names,
        weights=weights,
        overwrite=overwrite,
        progress=progress,
    )


def teach_on(
    dataset: Dataset,
    out: Path,
    model: PathName | None,
    *,
    names: PathName | None = None,
    weights: PathName | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> Teaching:
    """The same, from labelled photos that have been read."""
    source = Path(model or STARTER).resolve()
    if out.resolve().is_relative_to(source) or source.is_relative_to(out.resolve()):
        raise OutputError(f"{out} would change the model that is taught from. Name a new folder.")
    check_destination(out, overwrite=overwrite)
    samples, scout = _samples(dataset), Scout(model, weights=weights)
    old, graph = scout.model, scout.meaning.graph
    if not old.locator and any(sample.boxes is not None for sample in samples):
        raise DataError("This model names whole photos, so teach it from class folders.")
    every = sorted({label for sample in samples for label in sample.labels})
    linked, notes = link_classes(
        graph, [x for x in every if names or x not in old.classes], Path(names) if names else None
    )
    looks, errors = see(scout, samples, progress)
    photos = Counter(x for look in looks if not look.number for x in {*samples[look.photo].labels})
    if unread := [name for name in every if not photos[name]]:
        raise DataError(" ".join([f"No photo of {unread[0]!r} could be read.", *errors[:3]]))
    grown, classes, trial = _grown(scout, samples, looks, linked, photos)
    with staged_folder(out, overwrite=overwrite) as folder:
        _described(grown, out.resolve().name, dataset, samples, classes).save(folder)
        for file in (name for name in _CARRIED if (source / name).exists()):
            shutil.copyfile(source / file, folder / file)
    notes += [
        *dataset.notes,
        *note_about("Photos left out", errors),
        *_cautions(old, classes, trial),
    ]
    return Teaching(classes, trial.old_before, trial.old_after, tuple(notes))


def _grown(
    scout: Scout,
    samples: Sequence[Sample],
    looks: Sequence[Look],
    linked: Mapping[str, Taxon],
    photos: Mapping[str, int],
) -> tuple[Model, tuple[TaughtClass, ...], Trial]:
    """The scout's model with the classes of ``photos``, which counts each one's readable photos."""
    old = scout.model
    added = [name for name in sorted(photos) if name not in old.classes]
    twins = twins_of(old, added, linked, samples, looks)
    fresh = [name for name in added if name not in twins]
    found = habits(
        old, samples, looks, {x: channels_for(old, linked.get(x, Taxon())) for x in fresh}
    )
    known = {label.name: label for label in old.manifest.labels}
    labels = [
        known[twins[x]].model_copy(update={"name": x})
        if x in twins
        else new_label(old, x, found[x], samples, photos[x])
        for x in added
    ]
    taxa = graft(scout.meaning.graph, old.manifest.taxa, old.classes, linked, fresh)
    grown = extended(old, labels, taxa, twins)
    channels = {x.name: n for n, x in enumerate(old.manifest.calibration.subjects)}
    boxed = {x.name: channels[x.subject] for x in grown.manifest.labels if x.boxed}
    lifts = {name: lift_for(found[name]) for name in fresh}
    grown, trial = absorb(grown, gather(old, samples, looks, boxed), lifts, old.manifest.adaptation)
    statuses = dict.fromkeys(fresh, "new") | dict.fromkeys(twins, "renamed")
    classes = tuple(
        TaughtClass(
            name,
            statuses.get(name, "improved"),
            photos[name],
            name in boxed,
            trial.classes.get(name),
            twins.get(name),
        )
        for name in sorted(photos)
    )
    return grown, classes, trial


def _samples(dataset: Dataset) -> list[Sample]:
    splits = dataset.splits
    samples = [x for x in (*splits.get("train", []), *splits.get(UNSPLIT, [])) if x.labels]
    if not samples:
        raise DataError("There are no labelled training photos. Is the `train` folder missing?")
    spellings = {UNKNOWN: UNKNOWN}
    for name in sorted({label for sample in samples for label in sample.labels}):
        if (other := spellings.setdefault(clean(name).casefold(), name)) == UNKNOWN:
            raise DataError(
                f"{name!r} is what a model says when it has no name. Rename that class."
            )
        if other != name:
            raise DataError(f"{other!r} and {name!r} are one name. Put their photos together.")
    if len(samples) > MOST_PHOTOS or len(spellings) - 1 > MOST_CLASSES:
        raise DataError(
            f"teach takes up to {MOST_CLASSES} classes and {MOST_PHOTOS} photos at once. With "
            "more, `lacewing train` does better."
        )
    return samples


def _described(
    model: Model,
    name: str,
    dataset: Dataset,
    samples: Sequence[Sample],
    taught: Sequence[TaughtClass],
) -> Model:
    manifest, counts = model.manifest, {x.name: x.photos for x in taught}
    calibration = manifest.calibration
    if not calibration.photo and calibration.taught and any(x.boxes is None for x in samples):
        whole = NamingCalibration(scale=calibration.subjects[0].naming.scale)
        calibration = calibration.model_copy(update={"photo": whole})
    changes = {
        "name": name,
        "labels": tuple(
            x.model_copy(update={"photos": x.photos + counts.get(x.name, 0)})
            for x in manifest.labels
        ),
        "calibration": calibration,
        "sources": (*manifest.sources, *(x for x in dataset.sources if x not in manifest.sources)),
        "taught_from": (*manifest.taught_from, manifest.name),
        "scores": {},
    }
    digests = np.array([photo_digest(sample.path) for sample in samples], dtype=np.int64)
    return replace(
        model,
        manifest=manifest.model_copy(update=changes),
        trained_on=np.union1d(model.trained_on, digests),
    )


def _cautions(old: Model, classes: Sequence[TaughtClass], trial: Trial) -> list[str]:
    new = [x for x in classes if x.status == "new"]
    few = [x.name for x in new if x.photos < _ENOUGH_PHOTOS]
    whole = [x.name for x in new if old.locator and not x.boxed]
    notes = note_about("Classes with under three photos, which will often be only a candidate", few)
    notes += note_about(
        "Classes that the locator misses, named mainly when they fill a photo", whole
    )
    higher = [x.name for x in new if x.name in old.taxonomy.names]
    notes += note_about(
        'Names above classes of the model, which now also mean "none of those"', higher
    )
    return notes + [
        f"{name!r} is mostly taken for {other!r}. If they are one thing, give them one name. If "
        "not, add photos that show the difference."
        for name, other in trial.mistaken_for.items()
    ]
