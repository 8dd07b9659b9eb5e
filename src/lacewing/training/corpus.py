"""A data set made ready to learn from: its classes, subjects and order of photos."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.groups import linked, original_name, sharing
from lacewing.datasets.pairs import Pair
from lacewing.datasets.samples import Dataset, Sample, note_about
from lacewing.datasets.splits import UNSPLIT, hold_out
from lacewing.errors import DataError
from lacewing.fitting.audit import rare_classes
from lacewing.fitting.copies import survey
from lacewing.geometry.boxes import NO_BOXES
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.runtime.finder import Finder

_CROWD = 8


@dataclass(frozen=True)
class Corpus:
    """Training and validation photos, each ordered so that any first part covers all classes.

    ``focus`` is the ``finder``'s window round each photo's subject, for a second look.
    ``unusual`` are the held-out photos whose subject it finds strange.
    """

    dataset: Dataset
    train: list[Sample]
    val: list[Sample]
    digests: dict[Sample, int]
    notes: tuple[str, ...]
    focus: Mapping[Sample, Floats] = field(default_factory=dict)
    finder: Finder | None = None
    unusual: frozenset[Sample] = frozenset()
    pairs: tuple[Pair, ...] = ()
    unlabelled: tuple[Sample, ...] = ()
    teacher: Path | None = None

    @cached_property
    def classes(self) -> list[str]:
        """The class names, in the order of their indices."""
        return sorted({label for sample in self.train for label in sample.labels})

    @cached_property
    def taxonomy(self) -> Taxonomy:
        """The tree above them."""
        return Taxonomy(self.classes, self.dataset.taxa)

    @cached_property
    def class_index(self) -> dict[str, int]:
        """Each class's index."""
        return {name: index for index, name in enumerate(self.classes)}

    @cached_property
    def subjects(self) -> list[str]:
        """The kinds of thing that have boxes. The locator has one channel for each."""
        return sorted({self.subject(sample) for sample in self.train if self.is_boxed(sample)})

    @cached_property
    def class_subjects(self) -> dict[str, str]:
        """The kind of thing that each class is."""
        return {label: self.subject(sample) for sample in self.train for label in sample.labels}

    @cached_property
    def names_photos(self) -> bool:
        """Whether some labels name whole photos."""
        return not all(map(self.is_boxed, self.train))

    @cached_property
    def is_crowded(self) -> bool:
        """Whether the usual photo holds so many things that it is their number that users want."""
        return bool(np.median([len(sample.labels) for sample in self.train]) >= _CROWD)

    @cached_property
    def held_out(self) -> list[Sample]:
        """The photos that calibrate: those of validation, then the unrelated ones."""
        return [*self.val, *(Sample(path, (), NO_BOXES) for path in self.dataset.unrelated)]

    def subject(self, sample: Sample) -> str:
        """The kind of thing that a photo's source labels."""
        return self.dataset.sources[sample.source].subject

    def is_boxed(self, sample: Sample) -> bool:
        """Whether we know where a photo's things are."""
        return sample.boxes is not None or self.dataset.sources[sample.source].cutouts


def prepare(
    dataset: Dataset, plots: Mapping[Sample, str] | None = None, *, progress: bool = False
) -> Corpus:
    """Check the photos in brief, and choose those to learn from and to calibrate on.

    The test split is never opened. Photos of one of the ``plots`` stay in one split.
    """
    train = [*dataset.splits.get("train", []), *dataset.splits.get(UNSPLIT, [])]
    val = dataset.splits.get("val", [])
    if not any(sample.labels for sample in train):
        raise DataError("There are no labelled training photos. Is the `train` folder missing?")
    samples, plots = [*train, *val], plots or {}
    found = survey([sample.path for sample in samples], progress=progress)
    digests = dict(zip(samples, found.digests, strict=True))
    notes = [*dataset.notes, *(f"Left out {samples[n].path}: {x}" for n, x in found.errors.items())]
    unread = {samples[place] for place in found.errors}
    train, val = ([x for x in some if x not in unread] for some in (train, val))
    if not any(sample.labels for sample in train):
        raise DataError(" ".join(["No labelled training photo was read.", *notes[:3]]))
    twins = [(samples[one], samples[other]) for one, other in found.copies]
    differing = [f"{x.path} and {y.path}" for x, y in twins if {*x.labels} != {*y.labels}]
    notes += note_about("Copies with different labels, which `data check` shows", differing)
    copy_of = dict(zip(samples, linked(len(samples), found.copies), strict=True))
    trained = {copy_of[sample] for sample in train}
    copies = [sample.path for sample in val if copy_of[sample] in trained]
    notes += note_about("Validation photos that are copies of training photos, left out", copies)
    val = [sample for sample in val if copy_of[sample] not in trained]
    shared = {plots.get(x) for x in train} & {plots.get(x) for x in val}
    notes += note_about("Groups in both training and validation", sorted(filter(None, shared)))
    validated = {sample.source for sample in val if sample.labels}
    if lacking := [sample for sample in train if sample.source not in validated]:
        kins = dict(zip(samples, kin(samples, found.copies, plots), strict=True))
        # By the file and not its place, so that the choice holds when photos are added.
        kept, held = hold_out(lacking, lambda sample: found.digests[kins[sample]])
        train = [sample for sample in train if sample.source in validated] + kept
        val += held
        notes.append(f"No validation split, so {len(held)} training photos are held out as one.")
    known = {label for sample in train for label in sample.labels}
    strangers = sorted({label for sample in val for label in sample.labels} - known)
    notes += note_about("Classes with no training photo, left out", strangers)
    val = [sample for sample in val if known.issuperset(sample.labels)]
    if not any(sample.labels for sample in val):
        raise DataError(
            "Too few photos to calibrate on. Some class needs two that are not copies of each "
            "other, nor of one group."
        )
    notes += note_about("Classes with few photos, which need more", rare_classes(train, known))
    return Corpus(dataset, _interleave(train), _interleave(val), digests, tuple(notes))


def kin(
    samples: Sequence[Sample], copies: Sequence[tuple[int, int]], plots: Mapping[Sample, str]
) -> list[int]:
    """For each photo, the first of those that must share its split."""
    related = [*sharing(map(original_name, samples)), *sharing(map(plots.get, samples))]
    return linked(len(samples), [*copies, *related])


def _interleave(samples: Sequence[Sample]) -> list[Sample]:
    """One photo of each class, then a second of each, and so on, each class evenly spread."""
    shuffled = [samples[i] for i in np.random.default_rng(0).permutation(len(samples))]
    totals = Counter(sample.labels[:1] for sample in samples)
    seen: Counter[tuple[str, ...]] = Counter()
    position = {}
    for sample in shuffled:
        position[sample] = seen[sample.labels[:1]] / totals[sample.labels[:1]]
        seen[sample.labels[:1]] += 1
    return sorted(shuffled, key=position.__getitem__)
