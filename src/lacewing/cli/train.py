"""``lacewing train``."""

import os
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from lacewing.cli.options import (
    Data,
    Device,
    Groups,
    Minutes,
    ModelOut,
    Names,
    Overwrite,
    Pairs,
    RecipeName,
    Rotated,
    Seed,
    Steps,
    Weights,
)

if TYPE_CHECKING:
    from lacewing.training.stages import Outcome

_START_AND_EXIT = 2  # Seconds: Python's own, and unloading PyTorch.


def command_start() -> float:
    """The moment from which --minutes counts. Take it before PyTorch is imported."""
    return time.monotonic() - _START_AND_EXIT


def train(
    data: Data,
    out: ModelOut,
    recipe: RecipeName = "default",
    backbone: Annotated[
        str | None,
        Option(metavar="NAME|DIR", help="Replaces the recipe's: a timm name, or a folder."),
    ] = None,
    minutes: Minutes = None,
    steps: Steps = None,
    seed: Seed = None,
    sources: Annotated[
        Path | None, Option(metavar="FILE", help="Joins several sets inside DATA, with a taxonomy.")
    ] = None,
    names: Names = None,
    taxonomy: Annotated[
        Path | None,
        Option(metavar="FILE", help="Your own tree above the classes: columns name and parent."),
    ] = None,
    pairs: Pairs = None,
    groups: Groups = None,
    unlabelled: Annotated[
        Path | None, Option(metavar="DIR", help="More photos for the photo graph of kg-llm.")
    ] = None,
    rotated: Rotated = False,
    device: Device = "auto",
    weights: Weights = None,
    overwrite: Overwrite = False,
) -> None:
    """Learn your own classes from labelled photos.

    If it is interrupted, run the same command again and it carries on.
    """
    started = command_start()
    import lacewing

    outcome = lacewing.train(
        data,
        out,
        recipe=recipe,
        backbone=backbone,
        minutes=minutes,
        steps=steps,
        seed=seed,
        sources=sources,
        names=names,
        taxonomy=taxonomy,
        pairs=pairs,
        groups=groups,
        unlabelled=unlabelled,
        rotated=rotated,
        weights=weights,
        device=device,
        overwrite=overwrite,
        progress=True,
        started=started,
    )
    show_outcome(outcome, out)


def show_outcome(outcome: "Outcome", out: Path) -> None:
    """Print a run's notes and scores. Of several processes, only the first does."""
    if os.environ.get("RANK", "0") != "0":
        return
    from lacewing.cli import display, terminal

    terminal.show_notes(outcome.notes)
    for source, scores in outcome.scores.items():
        display.show_scores(source, scores)
    terminal.say(f"The model is in {out}, and its report in {out / 'report.html'}.")
