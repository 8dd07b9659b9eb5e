"""Looking at the photos that teach: each in a few ways, and the small ones inside a scene too."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from lacewing.arrays import Flags, Floats, Integers, sigmoid, softmax
from lacewing.datasets.samples import Sample
from lacewing.errors import PhotoError
from lacewing.evaluation.sweeps import sweep
from lacewing.geometry.boxes import WHOLE_PHOTO, overlap
from lacewing.photos.reader import Photo
from lacewing.photos.tiles import stretched
from lacewing.runtime.classifier import SCALE
from lacewing.runtime.model import Model
from lacewing.scouting.pipeline import Scout
from lacewing.scouting.regions import Regions

_VIEWS = {8: 3, 40: 2}  # For a class of up to so many photos. With more, one view is enough.
_PLAIN, _MIRRORED, _TURNED, _IN_A_SCENE = range(4)  # A look's number.
_MOST_BOXES = 30  # Of a photo.
_FAINT = 0.04
_MIDDLE = np.array([0.1, 0.1, 0.9, 0.9])
_QUARTERS = np.array([[0, 0, 1, 1], [1, 0, 2, 1], [0, 1, 1, 2], [1, 1, 2, 2]]) / 2


@dataclass(frozen=True)
class Shots:
    """A row for each look at a thing. ``photos`` numbers its photo.

    A row is ``judged`` if scouting would name the thing from such a look, and ``plain`` if the
    photo is also as it came.
    """

    embeddings: Floats
    labels: list[str]
    photos: Integers
    judged: Flags
    plain: Flags


@dataclass(frozen=True, slots=True)
class Habit:
    """The locator's channel for a class, and the log odds of its box in each photo that has one."""

    subject: int | None
    odds: Sequence[float]


@dataclass(frozen=True, slots=True)
class Look:
    """Where a photo lies in a picture, and what was found there. ``given`` are its own boxes'."""

    photo: int
    number: int
    place: Floats
    regions: Regions
    given: Floats | None = None


def see(scout: Scout, samples: Sequence[Sample], progress: bool) -> tuple[list[Look], list[str]]:
    """The looks, and why any photo could not be read."""
    counts = Counter(label for sample in samples for label in {*sample.labels})
    manifest = scout.model.manifest
    side, tiled = manifest.preprocessing.size, manifest.preprocessing.tile < 1

    def views(sample: Sample) -> int:
        fewest = min(counts[label] for label in sample.labels)
        return next((x for most, x in _VIEWS.items() if fewest <= most and not tiled), 1)

    def looks(numbers: range) -> list[Look | str]:
        found: list[Look | str] = []
        scene, placed = Image.new("RGB", (side, side), "grey"), []
        for number, quarter in zip(numbers, _QUARTERS, strict=False):
            sample = samples[number]
            try:
                photo = scout.read(sample.path)
                found += [_look(scout, photo, sample, number, x) for x in range(views(sample))]
            except PhotoError as error:
                found.append(f"{sample.path}: {error}")
                continue
            if sample.boxes is None and views(sample) > 1:
                small = stretched(photo.image, WHOLE_PHOTO[0], (side // 2, side // 2))
                scene.paste(small, tuple((side * quarter[:2]).astype(int).tolist()))
                placed.append((number, quarter))
        if placed and scout.model.locator and not manifest.preprocessing.infrared:
            regions = scout.looking.regions(Photo(scene, side, side, None, None))
            found += [Look(number, _IN_A_SCENE, quarter, regions) for number, quarter in placed]
        return found

    # Neighbours in a scene should be of different classes.
    scenes = math.ceil(len(samples) / len(_QUARTERS))
    fours = [range(start, len(samples), scenes) for start in range(scenes)]
    results = [x for some in sweep("Looking", looks, fours, shown=progress) for x in some]
    return [x for x in results if isinstance(x, Look)], [x for x in results if isinstance(x, str)]


def _look(scout: Scout, photo: Photo, sample: Sample, number: int, view: int) -> Look:
    """The photo as it is, mirrored and closer, or turned about its diagonal."""
    boxes = None if sample.boxes is None else sample.boxes[:_MOST_BOXES]

    def changed(image: Image.Image) -> Image.Image:
        if view == _TURNED:
            return image.transpose(Image.Transpose.TRANSPOSE)
        if view == _PLAIN:
            return image
        if boxes is None:
            image = image.crop(tuple((_MIDDLE * np.tile(image.size, 2)).tolist()))
        return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)

    photo = replace(
        photo, image=changed(photo.image), infrared=photo.infrared and changed(photo.infrared)
    )
    if view == _TURNED:
        photo = replace(photo, width=photo.height, height=photo.width)
    regions = scout.looking.regions(photo)
    if boxes is None:
        return Look(number, view, WHOLE_PHOTO[0], regions)
    if view == _MIRRORED:
        boxes = boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [1, 0, 1, 0]
    elif view == _TURNED:
        boxes = boxes[:, [1, 0, 3, 2]]
    return Look(number, view, boxes, regions, _embedded(scout, photo, regions, boxes))


def _embedded(scout: Scout, photo: Photo, regions: Regions, boxes: Floats) -> Floats:
    """As the locator frames each labelled thing, or as its label does if the locator misses it."""
    overlaps = np.hstack([overlap(boxes, regions.boxes), np.full((len(boxes), 1), 0.5)])
    found = np.vstack([regions.embeddings, regions.photo])[overlaps.argmax(axis=1)]
    if (missed := overlaps.argmax(axis=1) == len(regions.boxes)).any():
        found[missed] = scout.looking.embeddings(photo, boxes[missed])
    return np.asarray(found)


def _odds(model: Model, regions: Regions) -> Floats:
    presences = np.array([x.presence for x in model.manifest.calibration.subjects]).reshape(-1, 4)
    return np.asarray((regions.evidence * presences[regions.subjects]).sum(axis=1))


def _main_box(model: Model, look: Look, subject: int | None, box: int = 0) -> int | None:
    """The row of a subject's boldest box: in the photo's place, or on one of its labelled boxes."""
    regions, odds = look.regions, _odds(model, look.regions)
    if look.given is None:
        centres = (regions.boxes[:, :2] + regions.boxes[:, 2:]) / 2
        sides = regions.boxes[:, 2:] - regions.boxes[:, :2]
        extent = look.place[2:] - look.place[:2]
        inside = (
            (centres > look.place[:2]) & (centres < look.place[2:]) & (sides < 1.2 * extent)
        ).all(1)
    else:
        inside = overlap(regions.boxes, look.place[[box]])[:, 0] >= 0.4
    rows = np.flatnonzero(inside & (regions.subjects == subject) & (sigmoid(odds) >= _FAINT))
    return int(rows[odds[rows].argmax()]) if len(rows) else None


def habits(
    model: Model,
    samples: Sequence[Sample],
    looks: Sequence[Look],
    channels: Mapping[str, list[int]],
) -> dict[str, Habit]:
    """For each class, the one of its possible ``channels`` that finds it best."""
    subjects = [x.name for x in model.manifest.calibration.subjects]
    members = np.array([[x.subject == name for x in model.manifest.labels] for name in subjects])
    odds: dict[tuple[str, int], list[float]] = defaultdict(list)
    votes: dict[tuple[str, int], float] = defaultdict(float)
    for look in (x for x in looks if x.number == _PLAIN):
        things = look.regions.photo if look.given is None else look.given
        # An insect's photo often has a fine leaf in it, but is not a photo of a leaf.
        likeness = (
            softmax(SCALE * model.classifier.scores(things))
            @ members.reshape(-1, len(model.classes)).T
        )
        for box, label in enumerate(samples[look.photo].labels[: len(things)]):
            for channel in channels.get(label, ()):
                votes[label, channel] += 0.01 * likeness[box, channel]
                if (row := _main_box(model, look, channel, box)) is not None:
                    own = float(_odds(model, look.regions)[row])
                    odds[label, channel].append(own)
                    votes[label, channel] += sigmoid(np.array(own)) * (0.2 + likeness[box, channel])
    best = {x: max(some, key=lambda y: votes[x, y], default=None) for x, some in channels.items()}
    return {x: Habit(y, odds[x, y] if y is not None else ()) for x, y in best.items()}


def gather(
    model: Model, samples: Sequence[Sample], looks: Sequence[Look], boxed: Mapping[str, int]
) -> Shots:
    """``boxed`` has the channel of each class that is named by its boxes."""
    rows = []
    for look in looks:
        labels, regions = samples[look.photo].labels, look.regions
        if look.given is not None:
            rows += [(x, label, look, True) for x, label in zip(look.given, labels, strict=False)]
            continue
        row = _main_box(model, look, boxed.get(labels[0]))
        if row is not None:
            rows.append((regions.embeddings[row], labels[0], look, True))
        if (look.place == WHOLE_PHOTO[0]).all():
            rows.append((regions.photo[0], labels[0], look, row is None))
    return Shots(
        embeddings=np.array([embedding for embedding, _, _, _ in rows], dtype=np.float32),
        labels=[label for _, label, _, _ in rows],
        photos=np.array([look.photo for _, _, look, _ in rows]),
        judged=np.array([judged for _, _, _, judged in rows]),
        plain=np.array([judged and look.number == _PLAIN for _, _, look, judged in rows]),
    )
