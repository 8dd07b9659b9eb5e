"""The short report that goes into a model folder."""

import base64
import io
import os
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from lacewing.pages import write_page
from lacewing.training.stages import Outcome


def write_report(path: Path, outcome: Outcome, data: Path, seconds: float) -> None:
    """Write scores, plots, classes and notes. Paths are given from the data folder down."""
    root = f"{data if data.is_dir() else data.parent}{os.sep}"
    write_page(
        path,
        "training.html",
        manifest=outcome.model.manifest,
        plan=outcome.recipe.plan,
        scores=outcome.scores,
        notes=[note.replace(root, "") for note in outcome.notes],
        minutes=seconds / 60,
        plots=_plots(outcome),
    )


def _plots(outcome: Outcome) -> str:
    """The losses and the reliability diagram, as a base64 PNG."""
    panels = len(outcome.losses) + 1
    figure = Figure(figsize=(3.6 * panels, 3.2), dpi=110, layout="tight")
    *curves, diagram = figure.subplots(1, panels)
    for axes, (name, losses) in zip(curves, outcome.losses.items(), strict=True):
        window = max(1, len(losses) // 40)
        smooth = np.convolve(losses, np.ones(window) / window, mode="valid")
        axes.plot(np.arange(window, len(losses) + 1), smooth, color="#2d6a4f")
        axes.set(title=f"Training loss: {name}", xlabel="step", ylim=(0, None))
    diagram.plot([0, 1], [0, 1], color="#999", linestyle=":")
    for name, scores in outcome.scores.items():
        stated, found, count = np.array(scores.reliability).reshape(-1, 3).T
        label = name.replace("$", r"\$")
        diagram.scatter(stated, found, s=6 + 150 * count / count.sum(), alpha=0.7, label=label)
    diagram.set(title="Reliability on validation", xlabel="confidence", ylabel="share right")
    if len(outcome.scores) > 1:
        diagram.legend(fontsize=7, markerscale=0.6)
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return base64.b64encode(picture.getvalue()).decode()
