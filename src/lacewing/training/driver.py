"""The one training loop. It owns the schedule, the budget, checkpoints and progress."""

import math
import time
from typing import Protocol

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from lacewing.errors import LacewingError
from lacewing.progress import progress_bar
from lacewing.training import processes
from lacewing.training.budget import Deadline
from lacewing.training.checkpoints import restore_checkpoint, save_checkpoint
from lacewing.training.journal import Journal
from lacewing.training.optimising import PROBE, Descent, Groups
from lacewing.training.recipe import Regime, Stretch

CHECKPOINT_STEPS = 100
_WINDOW = 20  # Steps whose mean loss is judged.


class Step(Protocol):
    """What differs between one training and another. ``name`` is its entry in the plan.

    A batch has so many ``parts``, which go through one by one or are shared among processes.
    """

    name: str
    network: nn.Module
    groups: Groups
    regime: Regime
    enough: int
    parts: int

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor | None:
        """That of the run's part of that ``number``, drawn with ``rng``, if it has any."""


def drive(
    step: Step, journal: Journal, deadline: Deadline, *, seed: int, progress: bool
) -> list[float]:
    """Train for the planned steps or, with none planned, up to ``step.enough``. Returns losses.

    A run that diverges stops, goes back to the weights of its lowest loss, and leaves a note.
    """
    processes.align(step.network)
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
            loss = _gradients(step, seed, done, stretch.steps)
            if _diverged(losses, loss):
                descent.finish(diverged=True)
                processes.align(step.network)
                journal.notes.append(_divergence(step.name, losses))
                journal.settle(**{step.name: stretch})
                return losses
            losses.append(loss)
            if len(losses) % _WINDOW == 0 and _best_step(losses) == len(losses):
                descent.remember()
            descent.step(done, stretch.steps)
            pace = processes.agreed(time.monotonic() - start)
            if len(losses) % CHECKPOINT_STEPS == 0:
                save_checkpoint(checkpoint, descent, descent.optimiser, losses)
            advance(1)
    save_checkpoint(checkpoint, descent, descent.optimiser, losses)
    journal.settle(**{step.name: stretch})
    descent.finish(diverged=False)
    processes.align(step.network)
    return losses


def _settled(
    step: Step, done: int, pace: float, halfway: Deadline, deadline: Deadline
) -> int | None:
    """The number of steps that the budget allows, once the schedule has to know it."""
    if step.regime.cosine:
        fitting = min(deadline.left / pace, step.enough) if pace else 0
        return done + max(1, int(0.9 * fitting)) if done >= PROBE and pace else None
    return 2 * done if done and (halfway.passed or 2 * done >= step.enough) else None


def _gradients(step: Step, seed: int, done: int, steps: int) -> float:
    """Each part has its own seed, so any number of processes gives the same sum."""
    total = 0.0
    for part in processes.own_share(step.parts):
        rng = np.random.default_rng([seed, number := done * step.parts + part])
        # Dropout resumes exactly too.
        torch.default_generator.manual_seed(int(rng.integers(2**62)))
        if (loss := step.loss(rng, number, done / steps)) is not None:
            total += loss.item() / step.parts
            torch.autograd.backward(loss / step.parts)
    return processes.add_up(step.network, total)


def _means(losses: list[float]) -> list[float]:
    """The mean of the first few losses, then of each whole window."""
    whole = np.reshape(losses[: len(losses) // _WINDOW * _WINDOW], (-1, _WINDOW))
    return [float(np.mean(losses[:PROBE] or [0])), *whole.mean(axis=1).tolist()]


def _best_step(losses: list[float]) -> int:
    return _WINDOW * int(np.argmin(_means(losses)))


def _diverged(losses: list[float], loss: float) -> bool:
    """Whether the loss is no number, or has tripled from its best and undone its progress."""
    if not math.isfinite(loss):
        return True
    if not losses or len(losses) % _WINDOW:
        return False
    means = _means(losses)
    return means[-1] > max(3 * min(means), 0.9 * means[0])


def _divergence(name: str, losses: list[float]) -> str:
    advice = f"Lower {name}_rate in the recipe."
    # A backbone's first weights are worth keeping. A head's are noise.
    if not (best := _best_step(losses)) and name != "backbone":
        raise LacewingError(f"The {name} diverged before it learned anything. {advice}")
    return (
        f"The {name} diverged at step {len(losses)} and kept the weights of step {best}. {advice}"
    )
