"""The tree above a model's classes. It need not be Linnaean, and any rank may be missing."""

from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

import numpy as np
from pydantic import field_validator

from lacewing.arrays import Flags, Floats
from lacewing.errors import DataError
from lacewing.records import Record

DAMAGE, FOLIAGE, FRUIT = "pest damage", "foliage", "fruit"  # Roles that only a sight can have.
CALLS_FOR_ACTION = {"pest", DAMAGE, "disease"}
_COLOURS = {
    "pest": "#d7301f",
    DAMAGE: "#d7301f",
    "disease": "#c26a00",
    "pathogen": "#c26a00",
    "natural enemy": "#1878c8",
    FRUIT: "#9c42b8",
    FOLIAGE: "#2b8a4b",
    "crop": "#2b8a4b",
}


def role_colour(role: str | None) -> str:
    """A role's colour."""
    return _COLOURS.get(role or "", "#66707a")


class Taxon(Record):
    """A class, or a name above classes. A role is never inherited: most flies are no pests.

    ``entity`` is what it is in the knowledge graph. For damage, that is the pest.
    """

    rank: str = "class"
    parent: str | None = None
    role: str | None = None
    common_name: str | None = None
    stage: str | None = None
    entity: str | None = None

    @field_validator("parent", mode="before")
    @classmethod
    def _one_parent(cls, parent: object) -> object:
        if isinstance(parent, list):
            raise ValueError(f"a name has one parent, not {' and '.join(map(str, parent))}")
        return parent


_UNPLACED = Taxon()


class Taxonomy:
    """Paths and membership for the given classes. A name with no entry is a child of the root.

    A class may lie above others, where some labels stop at a genus or family. ``names`` are the
    classes and then all that lies above them.
    """

    def __init__(self, classes: Sequence[str], taxa: Mapping[str, Taxon]) -> None:
        self.classes, self._taxa = list(classes), taxa
        self._paths: dict[str, tuple[str, ...]] = {}
        self._paths |= {name: self.path(name) for name in (*classes, *taxa)}
        paths = [self._paths[name] for name in classes]
        self.names = list(dict.fromkeys([*classes, *(name for path in paths for name in path)]))
        self._members: dict[str, list[int]] = {}
        self._heights: dict[str, int] = {}
        for index, path in enumerate(paths):
            for height, name in enumerate(reversed(path)):
                self._members.setdefault(name, []).append(index)
                self._heights[name] = max(height, self._heights.get(name, 0))
        numbers = {name: number for number, name in enumerate(self.names)}
        votes = [(index, numbers[name]) for index, path in enumerate(paths) for name in path]
        self._voters, self._voted = np.array(votes, dtype=np.int64).reshape(-1, 2).T

    def __getitem__(self, name: str) -> Taxon:
        return self._taxa.get(name) or _UNPLACED

    def path(self, name: str) -> tuple[str, ...]:
        """The names from the root down to ``name``."""
        if known := self._paths.get(name):
            return known
        path = [name]
        while parent := self[path[-1]].parent:
            if parent in path:
                raise DataError(f"The taxonomy has a cycle: {' > '.join([*path, parent])}.")
            if parent not in self._taxa:
                raise DataError(f"The taxonomy lacks {parent!r}, the parent of {path[-1]!r}.")
            path.append(parent)
        return tuple(reversed(path))

    def members(self, name: str) -> Flags:
        """Which classes are ``name`` or lie below it, shape (classes,)."""
        flags = np.zeros(len(self.classes), dtype=bool)
        flags[self._members[name]] = True
        return flags

    def height(self, name: str) -> int:
        """The most steps from a name down to a class."""
        return self._heights.get(name, 0)

    def is_specific(self, name: str) -> bool:
        """Whether a name is a class, or lies just above classes and rules some others out."""
        telling = len(self._members[name]) < len(self.classes)
        return not self.height(name) or (telling and self.height(name) == 1)

    def agree(self, name: str, label: str) -> bool:
        """Whether one lies within the other. A label that stops at a genus refutes no species."""
        return name in self.path(label) or label in self.path(name)

    def as_labelled(self, name: str, label: str) -> str:
        """A class, or ``label`` if it lies within that."""
        return label if label in self.path(name) else name

    def majority(self, probabilities: Floats) -> list[tuple[str, float]]:
        """The names whose classes hold over half of the probability, from the root down."""
        shares = np.bincount(self._voted, probabilities[self._voters])
        found = [(self.names[x], float(shares[x])) for x in np.flatnonzero(shares > 0.500001)]
        return sorted(found, key=lambda pair: -self._heights[pair[0]])

    def deepest(
        self, names: Sequence[tuple[str, float]], bars: Sequence[float]
    ) -> tuple[str, float] | None:
        """The last of a path's names that reaches its height's bar. The last holds above too."""
        sure = (x for x in reversed(names) if x[1] >= bars[min(self.height(x[0]), len(bars) - 1)])
        return next(sure, None)


def one_parent_each(links: Iterable[tuple[str, str | None]], what: object) -> dict[str, str | None]:
    """Each name's parent, if the links make a tree."""
    parents: dict[str, str | None] = {}
    for name, parent in links:
        if (earlier := parents.setdefault(name, parent)) != parent:
            both = " and ".join(repr(x) if x else "the root" for x in (earlier, parent))
            raise DataError(f"{what}: {name!r} has two parents, {both}. Keep one.")
    try:
        TopologicalSorter({name: [parent] for name, parent in parents.items() if parent}).prepare()
    except CycleError as error:
        raise DataError(
            f"{what}: the taxonomy has a cycle: {' > '.join(error.args[1])}."
        ) from error
    return parents
