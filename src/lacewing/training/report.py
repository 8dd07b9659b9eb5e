"""The short report that goes into a model folder."""

import os
from pathlib import Path

import numpy as np

from lacewing.pages import write_page
from lacewing.training.stages import Outcome


def write_report(path: Path, outcome: Outcome, data: Path, seconds: float) -> None:
    """Write scores, plots, classes and notes. Paths are given from the data folder down."""
    root = f"{data}{os.sep}"
    write_page(
        path,
        "training.html",
        manifest=outcome.model.manifest,
        recipe=outcome.recipe,
        scores=outcome.scores,
        notes=[note.replace(root, "") for note in outcome.notes],
        minutes=seconds / 60,
        losses={name: _curve(some) for name, some in outcome.losses.items() if some},
    )


def _curve(losses: list[float]) -> tuple[list[float], float, int]:
    """Smoothed losses as shares of the highest, that loss, and the number of steps."""
    means = np.array([part.mean() for part in np.array_split(losses, min(len(losses), 60))])
    return (means / max(means.max(), 1e-9)).tolist(), float(means.max()), len(losses)
