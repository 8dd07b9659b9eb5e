"""``lacewing compare``."""

import sys
from typing import Annotated

from typer import Argument, Option

from lacewing.cli.options import Data, Groups, Json, Weights


def compare(
    data: Data,
    recipes: Annotated[
        list[str], Argument(metavar="RECIPE...", help="One or two recipes, by name or file.")
    ],
    folds: Annotated[int, Option(metavar="N", help="Folds of the cross-validation.")] = 5,
    seeds: Annotated[int, Option(metavar="N", help="Runs of each recipe on each fold.")] = 1,
    minutes: Annotated[
        float | None, Option(metavar="N", help="For each run. By default, 10.")
    ] = None,
    steps: Annotated[int | None, Option(metavar="N", help="In place of --minutes.")] = None,
    groups: Groups = None,
    as_json: Json = False,
    weights: Weights = None,
) -> None:
    """Cross-validate a recipe, or test whether two differ."""
    import lacewing
    from lacewing.cli import terminal

    found = lacewing.compare(
        data,
        recipes,
        folds=folds,
        seeds=seeds,
        minutes=minutes,
        steps=steps,
        groups=groups,
        weights=weights,
        progress=sys.stderr.isatty(),
    )
    if as_json:
        print(found.to_json())
        return
    rows = [*zip(found.recipes, found.estimates, strict=True)]
    rows += [("second less first", found.difference)] if found.difference else []
    terminal.show_rows(
        ["recipe", found.measure, "deviation", "95% interval"],
        (
            [name, f"{x.mean:.3f}", f"{x.deviation:.3f}", "{:.3f} to {:.3f}".format(*x.interval)]
            for name, x in rows
        ),
    )
    if found.difference:
        verdict = "They differ" if found.difference.p_value < 0.05 else "No difference is shown"
        terminal.say(
            f"{verdict}: p = {found.difference.p_value:.3f} by a paired, corrected t-test."
        )
