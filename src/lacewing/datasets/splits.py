"""Recognising a user's splits, and holding photos out where there are none."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from lacewing.datasets.samples import Sample

UNSPLIT = "all"
_SPELLINGS = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["val", "valid", "validation"], "val"),
    **dict.fromkeys(["test", "testing"], "test"),
}
_HELD_OUT = 0.15
IN_TWO_SPLITS = "Photos in two splits, kept in the earlier of train, val and test"


def split_named(name: str) -> str | None:
    """The split that a folder name or a key stands for."""
    return _SPELLINGS.get(name.casefold())


def first_split(*splits: str) -> str:
    """Where a photo of several splits stays. One that is trained on cannot also be scored."""
    return min(splits, key=("train", "val", "test", UNSPLIT).index)


def rarest(labels: Iterable[str], counts: Counter[str]) -> str:
    """The class by which a photo is stratified."""
    return min(sorted(labels), key=counts.__getitem__, default="")


def hold_out(
    samples: Sequence[Sample], identity: Callable[[Sample], Hashable]
) -> tuple[list[Sample], list[Sample]]:
    """Training and validation photos, stratified by each photo's rarest class.

    Photos of one ``identity`` stay together, and no class loses its last training photo. The choice
    does not depend on a seed, so that runs can be compared.
    """
    counts = Counter(label for sample in samples for label in set(sample.labels))
    copies: dict[Hashable, list[Sample]] = defaultdict(list)
    for sample in samples:
        copies[identity(sample)].append(sample)
    strata: dict[str, list[list[Sample]]] = defaultdict(list)
    for key in sorted(copies, key=lambda key: hashlib.sha256(repr(key).encode()).digest()):
        labels = {label for sample in copies[key] for label in sample.labels}
        strata[rarest(labels, counts)].append(copies[key])
    held: set[Sample] = set()
    for groups in strata.values():
        for group in groups[: min(len(groups) - 1, max(1, round(_HELD_OUT * len(groups))))]:
            needed = Counter(label for sample in group for label in set(sample.labels))
            if all(counts[label] > count for label, count in needed.items()):
                counts.subtract(needed)
                held.update(group)
    return [s for s in samples if s not in held], [s for s in samples if s in held]
