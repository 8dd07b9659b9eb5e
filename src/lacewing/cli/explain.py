"""``lacewing explain``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lacewing.cli.options import Json, ModelFolder, Overwrite, PageFolder, Weights


def explain(
    photo: Annotated[Path, Argument(help="One photo.")],
    model: ModelFolder = None,
    out: PageFolder = None,
    label: Annotated[
        str | None, Option(metavar="CLASS", help="Explain this class, not each finding's best.")
    ] = None,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="The training folder, to show similar photos.")
    ] = None,
    as_json: Json = False,
    weights: Weights = None,
    overwrite: Overwrite = False,
) -> None:
    """Show what the model looked at, and the most similar training photos.

    Without --out or --json, the page goes into the new folder NAME-explained.
    """
    import lacewing
    from lacewing.cli import terminal

    out = out or (None if as_json else Path(f"{photo.stem}-explained"))
    found = lacewing.explain(
        photo, out, model=model, label=label, data=data, weights=weights, overwrite=overwrite
    )
    if as_json:
        print(found.to_json())
        return
    for number, one in enumerate(found.evidence, start=1):
        terminal.say(f"{number}. {one.finding.label}", "bold")
        for other in one.similar:
            terminal.say(f"   {other.similarity:.2f}  {other.photo} ({other.label})")
    terminal.show_page(out)
