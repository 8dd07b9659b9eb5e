"""``lacewing data``."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from lacewing.cli.options import FORMAT_NAMES, Data, Overwrite, Rotated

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
