"""Training the locator: on cached tokens, or on pixels together with its backbone."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from lacewing.arrays import Pixels
from lacewing.errors import PhotoError
from lacewing.geometry.rotated import turns_of
from lacewing.networks.convolutional import Convolutional
from lacewing.networks.locating_loss import BoxTargets, locating_loss
from lacewing.networks.locator import Locator
from lacewing.networks.pyramid_locator import PyramidLocator
from lacewing.networks.pyramid_loss import pyramid_loss
from lacewing.runtime.workers import stream
from lacewing.training.canvas import NO_SUBJECT, Truth
from lacewing.training.feature_cache import load_view
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Recipe
from lacewing.training.viewing import Seen
from lacewing.training.views import Views

_EPOCHS = 16
_FROM_SCRATCH = 300  # Passes over the photos.


def batch_size(recipe: Recipe) -> int:
    """Views at once: about the same number of cells, whatever the size."""
    return int(np.clip(round(16 * (16 / recipe.grid) ** 2), 2, 16))


class LocatingStep:
    """Draws among the cached views in which some subject was searched for."""

    name = "locator"

    def __init__(
        self, locator: Locator | PyramidLocator, seen: Sequence[Seen], recipe: Recipe
    ) -> None:
        self._locator, self._until = locator, recipe.mosaic_until
        self._views = [view for view in seen if view.truth.searched.any()] or list(seen)
        self._single = [view for view in self._views if not view.truth.composed] or self._views
        self._tokens = torch.empty(batch_size(recipe), *load_view(seen[0].tokens)[0].shape)
        self.network: nn.Module = locator
        self.groups, self.regime = _groups(locator, recipe), recipe.regime
        self.enough = max(300, _EPOCHS * len(self._views) // len(self._tokens))

    def losses(self, rng: Generator, progress: float) -> Iterator[Tensor]:
        """The locating loss of a batch of views."""
        pool = self._views if progress < self._until else self._single
        views = [pool[index] for index in rng.integers(len(pool), size=len(self._tokens))]
        pixels = [
            load_view(x.tokens, out=slot)[1] for x, slot in zip(views, self._tokens, strict=True)
        ]
        yield _loss(self._locator, self._tokens, pixels, [view.truth for view in views])


class DetectingStep:
    """Trains an untrained backbone too, on views drawn afresh. A large batch goes in parts."""

    name = "locator"

    def __init__(
        self,
        backbone: Convolutional,
        locator: PyramidLocator,
        views: Views,
        recipe: Recipe,
        batch: int | None,
    ) -> None:
        self._backbone, self._locator, self._views = backbone, locator, views
        self._until, self._part = recipe.mosaic_until, max(2, batch_size(recipe) // 2)
        self._parts = max(1, (batch or 0) // self._part)
        self.network: nn.Module = nn.ModuleList([backbone, locator])
        own = (list(backbone.parameters()), recipe.backbone_rate or recipe.locator_rate)
        self.groups: Groups = [own, *_groups(locator, recipe)]
        self.regime = recipe.regime
        self.enough = max(300, _FROM_SCRATCH * views.photos // (self._part * self._parts))

    def losses(self, rng: Generator, progress: float) -> Iterator[Tensor]:
        """The locating loss of each part of a batch."""

        def draw(seed: int) -> tuple[Pixels, Truth] | None:
            try:
                return self._views.varied(np.random.default_rng(seed), progress < self._until)
            except PhotoError:
                return None  # It is reported when the namer's views are made.

        for _ in range(self._parts):
            drawn = [x for x in stream(draw, rng.integers(2**62, size=self._part).tolist()) if x]
            if pixels := [view for view, _ in drawn]:
                tokens = self._backbone.batch(torch.from_numpy(np.stack(pixels)[..., :3]))
                yield _loss(self._locator, tokens, pixels, [x for _, x in drawn]) / self._parts


def _groups(locator: Locator | PyramidLocator, recipe: Recipe) -> Groups:
    last = locator.classifiers() if isinstance(locator, PyramidLocator) else []
    rest = [weight for weight in locator.parameters() if not any(weight is x for x in last)]
    groups = [(rest, recipe.locator_rate), (last, recipe.classifier_rate or recipe.locator_rate)]
    return [group for group in groups if group[0]]


def _loss(
    locator: Locator | PyramidLocator,
    tokens: Tensor,
    pixels: Sequence[Pixels],
    truths: Sequence[Truth],
) -> Tensor:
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
