"""``lacewing scout``."""

from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from lacewing.cli.options import Json, ModelFolder, Overwrite, Weights
from lacewing.errors import LacewingError


def scout(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Photos, or folders of them.")],
    model: ModelFolder = None,
    as_json: Json = False,
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="Also write annotated pictures, findings.csv and report.html."),
    ] = None,
    min_presence: Annotated[
        float | None,
        Option(metavar="P", min=0, max=1, help="Report boxes at least this likely to be real."),
    ] = None,
    weights: Weights = None,
    overwrite: Overwrite = False,
) -> None:
    """Locate and name what is in photos.

    Exit status: 0 if all photos were read, 1 if some were not, 2 for a bad call.
    """
    import lacewing
    from lacewing.scouting.totals import Totals

    if not any(path.exists() for path in paths):
        raise LacewingError(f"{paths[0]} does not exist.")
    scouting = lacewing.Scout(model, weights=weights, min_presence=min_presence)
    found = scouting.run(paths)
    if (first := next(found, None)) is None:
        raise LacewingError(f"There are no photos in {', '.join(map(str, paths))}.")
    reports = chain([first], found)
    totals = Totals()
    if not as_json:
        from lacewing.cli import display

    def pass_on(report: "lacewing.Report") -> "lacewing.Report":
        totals.add(report)
        if as_json:
            print(report.to_json(), flush=True)
        else:
            display.show_report(report)
        return report

    if out:
        lacewing.write_outputs(map(pass_on, reports), out, scouting, overwrite=overwrite)
    else:
        for report in reports:
            pass_on(report)
    if not as_json:
        display.show_totals(totals, scouting.model, out)
    raise Exit(1 if totals.unreadable else 0)
