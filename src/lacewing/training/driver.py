"""The one training loop. It owns the schedule, the budget, checkpoints and progress."""

import math
from typing import Protocol

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from lacewing.errors import LacewingError
from lacewing.progress import progress_bar
from lacewing.training.budget import Deadline
from lacewing.training.checkpoints import restore_checkpoint, save_checkpoint
from lacewing.training.journal import Journal
from lacewing.training.recipe import Stretch

CHECKPOINT_STEPS = 100
_WARM_UP = 30


class Step(Protocol):
    """What differs between one training and another. ``name`` is its entry in the plan."""

    name: str
    network: nn.Module
    learning_rate: float
    enough: int

    def loss(self, rng: Generator) -> Tensor:
        """The loss of a batch drawn with ``rng``."""


def rate_factor(done: int, steps: int) -> float:
    """Warm up, hold, and fall to zero over the second half.

    The first half does not depend on ``steps``. So the driver can wait until half of the time has
    gone before it fixes ``steps``, and the run is still the one that ``steps`` describes.
    """
    return min((done + 1) / _WARM_UP, 1) * min(2 * (1 - done / steps), 1)


def drive(
    step: Step, journal: Journal, deadline: Deadline, *, seed: int, progress: bool
) -> list[float]:
    """Train for the planned steps or, with none planned, up to ``step.enough``. Returns losses."""
    network = step.network.train()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    checkpoint = journal.folder / f"{step.name}.safetensors"
    losses = restore_checkpoint(checkpoint, network, optimiser)
    planned: Stretch | None = getattr(journal.plan, step.name)
    stretch, halfway = planned or Stretch(steps=step.enough), deadline.share(0.49)
    with progress_bar(
        f"Training {step.name}", planned.steps if planned else None, shown=progress
    ) as advance:
        advance(len(losses))
        while (done := len(losses)) < (stretch.stop or stretch.steps):
            if done and not planned and (halfway.passed or 2 * done >= stretch.steps):
                planned = stretch = Stretch(steps=min(2 * done, stretch.steps))
                journal.settle(**{step.name: stretch})
                advance(0, stretch.steps)
            if done and deadline.passed:
                stretch = Stretch(steps=stretch.steps, stop=done)
                break
            optimiser.param_groups[0]["lr"] = step.learning_rate * rate_factor(done, stretch.steps)
            losses.append(_descend(step, optimiser, np.random.default_rng([seed, done])))
            if len(losses) % CHECKPOINT_STEPS == 0:
                save_checkpoint(checkpoint, network, optimiser, losses)
            advance(1)
    save_checkpoint(checkpoint, network, optimiser, losses)
    journal.settle(**{step.name: stretch})
    network.eval()
    return losses


def _descend(step: Step, optimiser: torch.optim.Optimizer, rng: Generator) -> float:
    torch.default_generator.manual_seed(int(rng.integers(2**62)))  # Dropout resumes exactly too.
    loss = step.loss(rng)
    if not math.isfinite(value := loss.item()):
        raise LacewingError(f"The {step.name} diverged. Lower {step.name}_rate in the recipe.")
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()
    return value
