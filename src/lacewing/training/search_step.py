"""The bi-level search (AgriNAS, 1 to 5): weights on half of the photos, shares on the rest."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks import cells
from lacewing.networks.adaptive import Complexity
from lacewing.networks.backbone import IMAGENET, Standardise
from lacewing.networks.locator import Locator
from lacewing.networks.namer import Namer
from lacewing.networks.supernet import Supernet
from lacewing.training import deriving
from lacewing.training.augmenting import View
from lacewing.training.corpus import Corpus
from lacewing.training.latency import Latencies
from lacewing.training.locating_step import locator_loss
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Recipe, Regime
from lacewing.training.tuning_step import tuning_batch
from lacewing.training.viewing import named_regions
from lacewing.training.views import Views

_WEIGHTS_FIRST = 30  # Steps. Untrained convolutions would lose to whatever has no weights.
_EPOCHS, _OVERRUN = 50, 2.0
Weights = dict[str, Tensor]
Loss = Callable[[Weights], Tensor]


def architecture_gradient(
    training: Loss,
    validation: Loss,
    weights: Weights,
    slopes: Sequence[Tensor],
    alphas: Sequence[Tensor],
    xi: float,
) -> list[Tensor]:
    """Equation 4, from the training loss's ``slopes`` at ``weights``. A ``xi`` of 0 is first order.

    The second derivative is a central difference of two gradients, as in DARTS.
    """

    def moved(by: float, along: Sequence[Tensor]) -> Weights:
        pairs = zip(weights.items(), along, strict=True)
        return {name: (x + by * y).detach().requires_grad_() for (name, x), y in pairs}

    ahead = moved(-xi, slopes)
    wanted = [*alphas, *(ahead.values() if xi else ())]
    found = torch.autograd.grad(validation(ahead), wanted, materialize_grads=True)
    direct, onward = found[: len(alphas)], found[len(alphas) :]
    if not xi:
        return list(direct)
    reach = 0.01 / (float(torch.cat([x.flatten() for x in onward]).norm()) + 1e-12)
    above, below = (
        torch.autograd.grad(training(moved(x, onward)), alphas) for x in (reach, -reach)
    )
    return [x - xi * (y - z) / (2 * reach) for x, y, z in zip(direct, above, below, strict=True)]


class _Task(nn.Module):
    """The supernet with throw-away heads. It gives the loss of some views."""

    def __init__(self, corpus: Corpus, recipe: Recipe, depth: int) -> None:
        super().__init__()
        width, self._names_photos = cells.MAP_WIDTH, corpus.names_photos
        self.standardise, self.supernet = Standardise(IMAGENET), Supernet(depth)
        self._pool, self.names = (
            Namer(width, width, recipe.grid, 1).summary,
            nn.Linear(3 * width, len(corpus.classes)),
        )
        self.locator = (
            Locator(width, recipe.grid, len(corpus.subjects), recipe.locator_width, 0)
            if corpus.subjects
            else None
        )

    def forward(self, views: Sequence[View], *choices: Tensor) -> Tensor:
        pixels, truths = [x[0] for x in views], [x[1] for x in views]
        found = (
            self.supernet(self.standardise(_stacked(views)), *choices).flatten(2).transpose(1, 2)
        )
        tokens = torch.cat([found.mean(dim=1, keepdim=True), found], dim=1)
        loss = (
            locator_loss(self.locator, tokens, pixels, truths) if self.locator else 0 * tokens.sum()
        )
        regions = [named_regions(truth, 0, self._names_photos) for truth in truths]
        pooled = torch.cat(
            [self._pool(x, torch.from_numpy(y[0])) for x, y in zip(tokens, regions, strict=True)]
        )
        labels = torch.from_numpy(np.concatenate([x[1] for x in regions]))
        return loss + functional.cross_entropy(self.names(pooled), labels) if len(labels) else loss


def _stacked(views: Sequence[View]) -> Tensor:
    return torch.from_numpy(np.stack([pixels[..., :3] for pixels, _ in views]))


class SearchStep:
    """Whole photos are searched at half size. The driver moves weights and shares together."""

    name, parts = "search", 1

    def __init__(self, corpus: Corpus, recipe: Recipe, latencies: Latencies) -> None:
        self._settings, self._latencies = recipe.search, latencies
        settings, adaptive = recipe.search, recipe.search.adaptive
        recipe = recipe if corpus.subjects else recipe.changed(size=max(64, recipe.side // 32 * 16))
        self._halves = [Views(corpus, recipe, slice(first, None, 2)) for first in (0, 1)]
        self._batch, self._task = tuning_batch(recipe), _Task(corpus, recipe, settings.depth)
        self._depths, self._allowed = (
            deriving.depths(settings.depth, adaptive),
            torch.from_numpy(deriving.allowed(adaptive)),
        )
        self._counts = torch.tensor([*map(cells.cells_by_stage, self._depths)])
        self._complexity = Complexity()
        self._complexity.fit(_stacked(self._halves[0].some(200)))
        shapes = (len(cells.EDGES), len(cells.OPERATIONS) + 1), (len(cells.ACTIVATIONS),)
        self._alphas = [nn.Parameter(1e-3 * torch.randn(len(self._depths), 2, *x)) for x in shapes]
        self._times = torch.tensor([[*own.values(), 0] for own in latencies.operations])
        self.network: nn.Module = nn.ModuleList([self._task, nn.ParameterList(self._alphas)])
        self.groups: Groups = [
            (list(self._task.parameters()), recipe.backbone_rate),
            (self._alphas, settings.rate),
        ]
        self.regime = Regime(weight_decay=0.01)
        self.enough = max(300, _EPOCHS * len(corpus.train) // (2 * self._batch))
        self._xi = recipe.backbone_rate * 10 * (settings.order == 2)  # Adam's steps are the longer.
        self.derive()  # A budget that nothing can meet is refused now.

    def _shares(self) -> tuple[Tensor, Tensor]:
        operations = self._alphas[0].masked_fill(~self._allowed[:, None, None], -torch.inf)
        return operations.softmax(dim=-1), self._alphas[1].softmax(dim=-1)

    def _loss(self, views: Sequence[View], seed: int, weights: Weights) -> Tensor:
        torch.default_generator.manual_seed(seed)  # A difference needs the same dropout twice.
        routes = self._complexity.route(_stacked(views)).clamp(max=len(self._depths) - 1)
        choices = (x.index_select(0, routes) for x in (*self._shares(), self._counts))
        return torch.as_tensor(torch.func.functional_call(self._task, weights, (views, *choices)))

    def _penalty(self) -> Tensor:
        """Equation 5, and by how much each route's expected time is over the budget."""
        shares, budget = self._shares()[0], self._settings.milliseconds
        entropy = -(shares * shares.clamp(min=1e-12).log()).sum(dim=-1).mean()
        cell = torch.tensor(self._latencies.cells) + (shares * self._times[:, None]).sum(dim=(2, 3))
        expected = self._latencies.fixed + (cell * self._counts).sum(dim=1)
        overrun = (expected / budget - 1).relu().mean() if budget else 0
        return self._settings.entropy_weight * entropy + _OVERRUN * overrun

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor:
        """The training loss, rebuilt so that its gradient is the weights' and the shares' own."""
        training, validation = (
            partial(
                self._loss, half.some(self._batch, number * self._batch), int(rng.integers(2**62))
            )
            for half in self._halves
        )
        weights: Weights = dict(self._task.named_parameters())
        loss, moving = training(weights), list(weights.values())
        slopes = list(torch.autograd.grad(loss, moving, materialize_grads=True))
        total = loss.detach()
        if number >= _WEIGHTS_FIRST:
            slopes += architecture_gradient(
                training, validation, weights, slopes, self._alphas, self._xi
            )
            moving, total = [*moving, *self._alphas], total + (x := self._penalty()) - x.detach()
        return total + sum(
            ((x - x.detach()) * y).sum() for x, y in zip(moving, slopes, strict=True)
        )

    @torch.no_grad()
    def derive(self) -> tuple[cells.Route, ...]:
        """The architecture of each route."""
        operations, activations = (shares.numpy() for shares in self._shares())
        return tuple(
            deriving.derive(x, y, depth, self._latencies, self._settings.milliseconds)
            for x, y, depth in zip(operations, activations, self._depths, strict=True)
        )
