"""Training the locator on cached tokens."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from lacewing.arrays import Pixels
from lacewing.geometry.rotated import turns_of
from lacewing.networks.locating_loss import BoxTargets, locating_loss
from lacewing.networks.locator import Locator
from lacewing.networks.pyramid_locator import PyramidLocator
from lacewing.networks.pyramid_loss import pyramid_loss
from lacewing.training.canvas import NO_SUBJECT, Truth
from lacewing.training.feature_cache import load_view
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Recipe
from lacewing.training.viewing import Seen

_EPOCHS = 16


def batch_size(recipe: Recipe) -> int:
    """Views at once: about the same number of cells, whatever the size."""
    return int(np.clip(round(16 * (16 / recipe.grid) ** 2), 2, 16))


def in_parts(batch: int, largest: int, fewest: int) -> tuple[int, int]:
    """The number and size of a batch's parts. Batch normalisation needs two views in each."""
    size = min(largest, max(2, batch // fewest))
    return max(1, batch // size), size


class LocatingStep:
    """Draws among the cached views in which some subject was searched for."""

    name = "locator"

    def __init__(
        self,
        locator: Locator | PyramidLocator,
        seen: Sequence[Seen],
        recipe: Recipe,
        parts: int = 1,
    ) -> None:
        self._locator, self._until = locator, recipe.mosaic_until
        self._views = [view for view in seen if view.truth.searched.any()] or list(seen)
        self._single = [view for view in self._views if not view.truth.composed] or self._views
        self.parts, part = in_parts(batch := batch_size(recipe), batch, parts)
        self._tokens = torch.empty(part, *load_view(seen[0].tokens)[0].shape)
        self.network: nn.Module = locator
        self.groups, self.regime = locator_groups(locator, recipe), recipe.regime
        self.enough = max(300, _EPOCHS * len(self._views) // batch)

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor:
        """The locating loss of a batch of views."""
        pool = self._views if progress < self._until else self._single
        views = [pool[index] for index in rng.integers(len(pool), size=len(self._tokens))]
        pixels = [
            load_view(x.tokens, out=slot)[1] for x, slot in zip(views, self._tokens, strict=True)
        ]
        return locator_loss(self._locator, self._tokens, pixels, [view.truth for view in views])


def locator_groups(locator: Locator | PyramidLocator | None, recipe: Recipe) -> Groups:
    """Its weights, by learning rate."""
    if locator is None:
        return []
    last = locator.classifiers() if isinstance(locator, PyramidLocator) else []
    rest = [weight for weight in locator.parameters() if not any(weight is x for x in last)]
    groups = [(rest, recipe.locator_rate), (last, recipe.classifier_rate or recipe.locator_rate)]
    return [group for group in groups if group[0]]


def locator_loss(
    locator: Locator | PyramidLocator,
    tokens: Tensor,
    pixels: Sequence[Pixels],
    truths: Sequence[Truth],
) -> Tensor:
    """The loss that suits the locator."""
    if isinstance(locator, PyramidLocator):
        found = locator.propose(tokens, torch.from_numpy(np.stack(pixels)))
        return pyramid_loss(locator, found, _pad(truths))
    logits, boxes, turns = locator.propose(tokens)
    return locating_loss(logits, boxes, locator.centres, _pad(truths), turns)


def _pad(truths: Sequence[Truth]) -> BoxTargets:
    most = max(1, *(len(truth.boxes) for truth in truths))

    def padded(arrays: list[np.ndarray], fill: int = 0) -> Tensor:
        block = np.full((len(arrays), most, *arrays[0].shape[1:]), fill, dtype=arrays[0].dtype)
        for row, array in zip(block, arrays, strict=True):
            row[: len(array)] = array
        return torch.from_numpy(block)

    return BoxTargets(
        padded([truth.boxes for truth in truths]),
        padded([truth.subjects for truth in truths], NO_SUBJECT),
        torch.from_numpy(np.stack([truth.searched for truth in truths])).flatten(2),
        padded([truth.labels for truth in truths]),
        padded([turns_of(truth.corners).astype(np.float32) for truth in truths]),
    )
