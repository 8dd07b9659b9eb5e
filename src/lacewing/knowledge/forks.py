"""A taxonomy as the choices that lead to each class. A name with one child asks for none."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from lacewing.arrays import Floats
from lacewing.knowledge.taxonomy import Taxonomy

OUTSIDE = -1


@dataclass(frozen=True)
class Fork:
    """A choice among ``branches``, below the name ``under`` or the root.

    ``above`` are the forks before it, and ``chosen`` is the branch that the last of those took.
    """

    under: str | None
    above: tuple[int, ...]
    chosen: str | None
    branches: tuple[str, ...]
    nodes: tuple[int, ...]


class Forks:
    """Parents come before their children. A *node* is a class's index or, after those, a fork's.

    ``branch_of`` (forks, classes) is the node that leads towards each class, or OUTSIDE. A class
    that has others below it is also a branch of its own fork, which stands for "none of those".
    """

    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy, count = taxonomy, len(taxonomy.classes)
        self._forks: list[Fork] = []
        self.routes: list[tuple[int, ...]] = [()] * count
        paths, rows = [taxonomy.path(name) for name in taxonomy.classes], []
        waiting: list[tuple[list[int], int, tuple[int, ...], str | None]] = []
        if count > 1:
            waiting.append((list(range(count)), 0, (), None))
        for number, (members, depth, above, chosen) in enumerate(waiting):
            while len(groups := _by_name(paths, members, depth)) == 1:
                depth += 1
            row, nodes = np.full(count, OUTSIDE, dtype=np.int32), []
            for name, group in groups.items():
                nodes.append(group[0] if len(group) == 1 else count + len(waiting))
                row[group], self.routes[group[0]] = nodes[-1], (*above, number)
                if len(group) > 1:
                    waiting.append((group, depth + 1, (*above, number), name))
            under = paths[members[0]][depth - 1] if depth else None
            self._forks.append(Fork(under, above, chosen, tuple(groups), tuple(nodes)))
            rows.append(row)
        self.branch_of = np.array(rows, dtype=np.int32).reshape(-1, count)

    def __len__(self) -> int:
        return len(self._forks)

    def __getitem__(self, number: int) -> Fork:
        return self._forks[number]

    def totals(self, number: int, values: Floats) -> Floats:
        """Values (n, classes), summed for each branch of a fork. Shape (n, branches)."""
        sums = np.zeros((len(self.routes) + len(self) + 1, len(values)))
        np.add.at(sums, self.branch_of[number], values.T)
        return sums[[*self[number].nodes]].T

    @property
    def node_names(self) -> list[str | None]:
        """Each node's name. The root has none."""
        return [*self.taxonomy.classes, *(fork.under for fork in self._forks)]


def _by_name(paths: list[tuple[str, ...]], members: list[int], depth: int) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for member in members:
        groups[paths[member][min(depth, len(paths[member]) - 1)]].append(member)
    return groups
