"""Training the embedding's details on episodes, so that a few photos teach a class better."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks.few_shot import by_descent, by_prototypes
from lacewing.networks.namer import Namer
from lacewing.runtime.manifest import Adaptation
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Regime
from lacewing.training.spilling import spilled
from lacewing.training.viewing import Seen

_WAYS, _SHOTS, _QUERIES = 10, 5, 5
_MAP_RATE, _SCALAR_RATE, _STEPS = 2e-4, 1e-2, 600


class EpisodeStep:
    """Each step is one task: a few classes, five regions of each, and others to name from those.

    The embedding's learned part is left out, since it already knows these classes.
    """

    name, parts = "episodes", 1

    def __init__(self, namer: Namer, seen: Sequence[Seen], maml: bool) -> None:
        self._namer, self._maml = namer, maml
        self._pooled = spilled(view.pooled for view in seen)
        labels = np.concatenate([np.where(view.pure, view.labels, -1) for view in seen])
        self._members = [np.flatnonzero(labels == x) for x in np.unique(labels[labels >= 0])]
        self._log_factor = nn.Parameter(torch.tensor(Adaptation().rate if maml else 16.0).log())
        self.network: nn.Module = nn.ModuleList(
            [namer.details, nn.ParameterList([self._log_factor])]
        )
        self.groups: Groups = [
            ([*namer.details.maps], _MAP_RATE),
            ([self._log_factor], _SCALAR_RATE),
        ]
        self.regime, self.enough = Regime(weight_decay=0), _STEPS

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor:
        """The queries' cross-entropy."""
        ways = [self._members[x] for x in rng.permutation(len(self._members))[:_WAYS]]
        size = _SHOTS + _QUERIES
        rows = np.concatenate([rng.choice(x, size, replace=len(x) < size) for x in ways])
        pooled, namer = self._pooled[rows].float(), self._namer
        embedded = torch.cat([namer.whitened(pooled), namer.detailed(pooled)], dim=1)
        shots, queries = torch.split(embedded.view(len(ways), size, -1), [_SHOTS, _QUERIES], 1)
        given = shots, queries.flatten(0, 1), self._log_factor.exp()
        logits = by_descent(*given, Adaptation().steps) if self._maml else by_prototypes(*given)
        return functional.cross_entropy(logits, torch.arange(len(ways)).repeat_interleave(_QUERIES))

    def adaptation(self) -> Adaptation:
        """How ``teach`` is to use what was learned."""
        if self._maml:
            return Adaptation(method="descent", rate=self._log_factor.exp().item())
        return Adaptation()
