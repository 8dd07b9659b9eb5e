"""The tree above a model's classes. It need not be Linnaean, and any rank may be missing."""

from collections.abc import Mapping, Sequence

import numpy as np

from lacewing.arrays import Flags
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


class Taxonomy:
    """Paths and membership for the given classes. A name with no entry is a root."""

    def __init__(self, classes: Sequence[str], taxa: Mapping[str, Taxon]) -> None:
        self._taxa = taxa
        paths = [self.path(name) for name in classes]
        self._members: dict[str, list[int]] = {}
        for index, path in enumerate(paths):
            for name in path:
                self._members.setdefault(name, []).append(index)
        self._class_count = len(classes)

    def __getitem__(self, name: str) -> Taxon:
        return self._taxa.get(name) or Taxon()

    def path(self, name: str) -> tuple[str, ...]:
        """The names from the root down to ``name``."""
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
        flags = np.zeros(self._class_count, dtype=bool)
        flags[self._members[name]] = True
        return flags
