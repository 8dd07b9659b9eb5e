"""``lacewing data``."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Exit, Option, Typer

from lacewing.cli.options import (
    FORMAT_NAMES,
    Data,
    Groups,
    Json,
    Overwrite,
    PageFolder,
    RecipeName,
    Rotated,
    Weights,
)

data = Typer(no_args_is_help=True, help="Work on labelled photos.")


@data.command()
def convert(
    data: Data,
    to: Annotated[str, Option(metavar="FORMAT", help=f"{FORMAT_NAMES}.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new folder, for the labels and photos.")],
    rotated: Rotated = False,
    overwrite: Overwrite = False,
) -> None:
    """Write labels in another format."""
    import lacewing
    from lacewing.cli import terminal

    done = lacewing.convert(data, out, to, rotated=rotated, overwrite=overwrite)
    terminal.show_notes(done.notes)
    terminal.say(f"{done.objects} objects in {done.photos} photos are in {out}.")


@data.command()
def check(
    data: Data,
    out: PageFolder = None,
    groups: Groups = None,
    quick: Annotated[
        bool, Option("--quick", help="Do not look for suspect labels, which takes the longest.")
    ] = False,
    as_json: Json = False,
    weights: Weights = None,
    overwrite: Overwrite = False,
) -> None:
    """Find copies, conflicting and suspect labels, rare classes and unreadable photos.

    Exit status: 1 if photos are unreadable, copied across splits or labelled in two ways.
    """
    import lacewing
    from lacewing.cli import terminal

    shown = sys.stderr.isatty()
    audit = lacewing.check_data(
        data, out, groups=groups, quick=quick, weights=weights, overwrite=overwrite, progress=shown
    )
    terminal.show_notes(audit.notes)
    if as_json:
        print(audit.to_json())
    else:
        terminal.say(f"{audit.photos} photos in {len(audit.classes)} classes.", "bold")
        terminal.show_rows(["finding", "count"], audit.counts().items())
        terminal.show_page(out)
        if not out and any(audit.counts().values()):
            terminal.say("Add --out DIR for a page that shows them side by side.")
    raise Exit(int(audit.faulty))


@data.command()
def preview(
    data: Data,
    out: Annotated[Path, Option(metavar="DIR", help="A new folder, for report.html.")],
    recipe: RecipeName = "default",
    rotated: Rotated = False,
    overwrite: Overwrite = False,
) -> None:
    """Show each augmentation on your own photos."""
    import lacewing
    from lacewing.cli import terminal

    lacewing.preview_augmentations(data, out, recipe=recipe, rotated=rotated, overwrite=overwrite)
    terminal.show_page(out)
