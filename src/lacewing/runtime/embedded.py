"""The knowledge graph as a model's networks see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lacewing.arrays import Floats


@dataclass(frozen=True)
class EmbeddedKnowledge:
    """A unit row of ``vectors`` for each of the taxonomy's ``names``, the classes first.

    ``subgraphs`` (levels, entities, width) has what knowledge attention reads at each level. Rows
    of zeros fill it up, and let a query attend to nothing.
    """

    names: Sequence[str]
    vectors: Floats
    subgraphs: Floats

    @cached_property
    def _rows(self) -> dict[str | None, int]:
        return {name: row for row, name in enumerate(self.names)}

    def of(self, names: Sequence[str | None]) -> Floats:
        """Shape (n, width). The root, which is None, has zeros."""
        rows = np.array([self._rows.get(name, -1) for name in names], dtype=np.int64)
        return np.asarray(self.vectors[rows] * (rows >= 0)[:, None])
