"""``lacewing evaluate``."""

import sys
from typing import Annotated

from typer import Exit, Option

from lacewing.cli.options import (
    Data,
    Device,
    ErrorRate,
    Json,
    ModelFolder,
    Overwrite,
    PageFolder,
    Pairs,
    Thorough,
    Weights,
)


def evaluate(
    data: Data,
    model: ModelFolder = None,
    split: Annotated[
        str | None,
        Option(metavar="NAME", help="train, val or test. By default test, else val, else all."),
    ] = None,
    thorough: Thorough = False,
    stress: Annotated[
        bool, Option("--stress", help="Also score under blur, poor light and small subjects.")
    ] = False,
    error_rate: ErrorRate = None,
    pairs: Pairs = None,
    as_json: Json = False,
    out: PageFolder = None,
    device: Device = "auto",
    weights: Weights = None,
    overwrite: Overwrite = False,
) -> None:
    """Score a model on labelled photos."""
    import lacewing
    from lacewing.cli import display, terminal

    shown = sys.stderr.isatty()
    scores = lacewing.evaluate(
        data,
        model,
        split=split,
        thorough=thorough,
        stress=stress,
        error_rate=error_rate,
        pairs=pairs,
        out=out,
        overwrite=overwrite,
        weights=weights,
        device=device,
        progress=shown,
    )
    terminal.show_notes(scores.notes)
    if as_json:
        print(scores.to_json())
    else:
        display.show_classes(scores)
        display.show_scores(str(data), scores)
        display.show_ranks(scores)
        display.show_conditions(scores)
        terminal.show_page(out)
    raise Exit(1 if scores.unreadable else 0)
