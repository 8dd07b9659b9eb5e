"""The one training loop. It owns the schedule, the budget, checkpoints and progress."""

import math
import time
from collections.abc import Iterator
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
from lacewing.training.optimising import PROBE, Descent, Groups
from lacewing.training.recipe import Regime, Stretch

CHECKPOINT_STEPS = 100


class Step(Protocol):
    """What differs between one training and another. ``name`` is its entry in the plan."""

    name: str
    network: nn.Module
    groups: Groups
    regime: Regime
    enough: int

    def losses(self, rng: Generator, progress: float) -> Iterator[Tensor]:
        """The losses of the parts of one batch, drawn with ``rng``. They are added up."""


def drive(
    step: Step, journal: Journal, deadline: Deadline, *, seed: int, progress: bool
) -> list[float]:
    """Train for the planned steps or, with none planned, up to ``step.enough``. Returns losses."""
    descent = Descent(step.network.train(), step.groups, step.regime)
    checkpoint = journal.folder / f"{step.name}.safetensors"
    losses = restore_checkpoint(checkpoint, descent, descent.optimiser)
    planned: Stretch | None = getattr(journal.plan, step.name)
    stretch, halfway = planned or Stretch(steps=step.enough), deadline.share(0.49)
    with progress_bar(
        f"Training {step.name}", planned.steps if planned else None, shown=progress
    ) as advance:
        advance(len(losses))
        pace = 0.0
        while (done := len(losses)) < (stretch.stop or stretch.steps):
            if not planned and (steps := _settled(step, done, pace, halfway, deadline)):
                planned = stretch = Stretch(steps=min(steps, step.enough))
                journal.settle(**{step.name: stretch})
                advance(0, stretch.steps)
            if done and deadline.earlier(pace).passed:
                stretch = Stretch(steps=stretch.steps, stop=done)
                break
            start = time.monotonic()
            losses.append(
                _gradients(step, np.random.default_rng([seed, done]), done / stretch.steps)
            )
            descent.step(done, stretch.steps)
            pace = time.monotonic() - start
            if len(losses) % CHECKPOINT_STEPS == 0:
                save_checkpoint(checkpoint, descent, descent.optimiser, losses)
            advance(1)
    save_checkpoint(checkpoint, descent, descent.optimiser, losses)
    journal.settle(**{step.name: stretch})
    descent.finish()
    return losses


def _settled(
    step: Step, done: int, pace: float, halfway: Deadline, deadline: Deadline
) -> int | None:
    """The number of steps that the budget allows, once the schedule has to know it."""
    if step.regime.restarts:
        fitting = min(deadline.left / pace, step.enough) if pace else 0
        return done + max(1, int(0.9 * fitting)) if done >= PROBE and pace else None
    return 2 * done if done and (halfway.passed or 2 * done >= step.enough) else None


def _gradients(step: Step, rng: Generator, progress: float) -> float:
    torch.default_generator.manual_seed(int(rng.integers(2**62)))  # Dropout resumes exactly too.
    total = 0.0
    for loss in step.losses(rng, progress):
        if not math.isfinite(total := total + loss.item()):
            raise LacewingError(f"The {step.name} diverged. Lower {step.name}_rate in the recipe.")
        torch.autograd.backward(loss)
    return total
