"""TreePathLoss and the ESA loss's terms for one thing (tree-guided, equations 9 and 14).

Neither has a gradient as printed, so both are taken in expectation.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from lacewing.arrays import Floats
from lacewing.knowledge.forks import OUTSIDE, Forks

_STOPS_SHORT = 0.5  # How often a labeller who has a name for the genus gives a species just that.


@dataclass(frozen=True)
class Choices:
    """Every choice on some labels' paths: whose it is, how many came before, and its fork."""

    rows: Tensor
    depths: Tensor
    forks: Tensor
    labels: Tensor


class TreeLoss:
    """``knowledge`` (nodes, width) has a unit embedding for each of the forks' nodes."""

    def __init__(
        self, forks: Forks, knowledge: Floats | None, path_weight: float, embedding_weight: float
    ) -> None:
        self._weights, self._classes = (path_weight, embedding_weight), len(forks.routes)
        self._knowledge = None if knowledge is None else torch.from_numpy(knowledge)
        self._nodes = self._classes + len(forks)
        # What lies outside a fork goes to a spare last node.
        self._branches = torch.from_numpy(forks.branch_of).long() % (self._nodes + 1)
        depth = max(map(len, forks.routes))
        routes = [[*route, *[OUTSIDE] * (depth - len(route))] for route in forks.routes]
        self._routes = torch.tensor(routes, dtype=torch.long)
        taxonomy = forks.taxonomy
        self._inner = torch.from_numpy(np.array([*map(taxonomy.height, taxonomy.classes)]) > 0)

    def choices(self, labels: Tensor) -> Choices:
        """Those on the true paths, since each step learns from the true one before it."""
        rows, depths = torch.nonzero(self._routes[labels] != OUTSIDE, as_tuple=True)
        return Choices(rows, depths, self._routes[labels[rows], depths], labels[rows])

    def by_classes(self, logits: Tensor, choices: Choices) -> Tensor:
        """Each branch's share (choices, nodes), as the sum over the classes (choices, classes)."""
        branches = self._branches[choices.forks]
        inside = logits.masked_fill(branches == self._nodes, -torch.inf).softmax(dim=1)
        return logits.new_zeros(len(logits), self._nodes + 1).scatter_add(1, branches, inside)[
            :, :-1
        ]

    def by_nodes(self, logits: Tensor, choices: Choices) -> Tensor:
        """The same, from a logit for each node (choices, nodes)."""
        offered = torch.zeros(len(logits), self._nodes + 1, dtype=torch.bool)
        offered.scatter_(1, self._branches[choices.forks], True)
        return logits.masked_fill(~offered[:, :-1], -torch.inf).softmax(dim=1)

    def terms(self, shares: Tensor, choices: Choices) -> tuple[Tensor, Tensor]:
        """The mean cross-entropy of all ranks, and the mean weighted path and embedding terms.

        A label that stops at a genus is right for any of its species too, though less so than for
        the genus's other members. Otherwise one species would swallow them all.
        """
        count, true = int(choices.rows.max()) + 1, self._branches[choices.forks, choices.labels]
        right = shares.gather(1, true[:, None])[:, 0]
        vague = (true == choices.labels) & self._inner[choices.labels]
        right = (right + vague * _STOPS_SHORT * (1 - right)).clamp(min=1e-20).log()
        logs, deltas = torch.zeros(2, count, self._routes.shape[1])
        logs = logs.index_put((choices.rows, choices.depths), right)
        deltas[choices.rows, choices.depths] = 1.0 + choices.depths
        path = (functional.normalize(deltas, p=1) * (1 - logs.cumsum(dim=1).exp())).sum()
        structure = self._weights[0] * path
        if self._knowledge is not None and self._weights[1]:
            alike = ((shares @ self._knowledge) * self._knowledge[true]).sum(dim=1)
            structure = structure + self._weights[1] * (2 * (1 - alike) * ~vague).sum()
        return -right.sum() / count, structure / count
