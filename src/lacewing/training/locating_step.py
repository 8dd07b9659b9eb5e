"""Training the locator on cached tokens."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from lacewing.networks.locating_loss import BoxTargets, locating_loss
from lacewing.networks.locator import Locator
from lacewing.training.canvas import NO_SUBJECT, Truth
from lacewing.training.feature_cache import load_tokens
from lacewing.training.viewing import Seen

BATCH = 16
_EPOCHS = 16


class LocatingStep:
    """Draws among the views in which some subject was searched for."""

    name = "locator"

    def __init__(self, locator: Locator, seen: Sequence[Seen], rate: float) -> None:
        self._locator = locator
        self._views = [view for view in seen if view.truth.searched.any()] or list(seen)
        self._tokens = torch.empty(BATCH, *load_tokens(self._views[0].tokens).shape)
        self.network: nn.Module = locator
        self.learning_rate = rate
        self.enough = max(300, _EPOCHS * len(self._views) // BATCH)

    def loss(self, rng: Generator) -> Tensor:
        """The locating loss of a batch of views."""
        views = [self._views[index] for index in rng.integers(len(self._views), size=BATCH)]
        for view, slot in zip(views, self._tokens, strict=True):
            load_tokens(view.tokens, out=slot)
        logits, boxes = self._locator(self._tokens)
        targets = _pad([view.truth for view in views])
        return locating_loss(logits, boxes, self._locator.centres, targets)


def _pad(truths: Sequence[Truth]) -> BoxTargets:
    most = max(1, *(len(truth.boxes) for truth in truths))
    boxes = np.zeros((len(truths), most, 4), dtype=np.float32)
    subjects = np.full((len(truths), most), NO_SUBJECT)
    for row, truth in enumerate(truths):
        boxes[row, : len(truth.boxes)] = truth.boxes
        subjects[row, : len(truth.boxes)] = truth.subjects
    searched = torch.from_numpy(np.stack([truth.searched for truth in truths])).flatten(2)
    return BoxTargets(torch.from_numpy(boxes), torch.from_numpy(subjects), searched)
