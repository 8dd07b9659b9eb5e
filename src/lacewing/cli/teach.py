"""``lacewing teach``."""

import sys

from lacewing.cli.options import Data, Json, ModelFolder, ModelOut, Names, Overwrite, Weights


def teach(
    data: Data,
    out: ModelOut,
    model: ModelFolder = None,
    names: Names = None,
    as_json: Json = False,
    weights: Weights = None,
    overwrite: Overwrite = False,
) -> None:
    """Add classes to a model from a few photos each, or improve those it has. It takes seconds."""
    import lacewing
    from lacewing.cli import terminal

    shown = sys.stderr.isatty()
    taught = lacewing.teach(
        data, out, model=model, names=names, weights=weights, overwrite=overwrite, progress=shown
    )
    terminal.show_notes(taught.notes)
    if as_json:
        print(taught.to_json())
        return
    terminal.show_rows(
        ("class", "status", "photos", "named", "right when left out"),
        (
            (
                x.name,
                f"your name for {x.same_as}" if x.same_as else x.status,
                x.photos,
                "in scenes" if x.boxed else "as a whole photo",
                "" if x.right is None else f"{x.right:.0%}",
            )
            for x in taught.classes
        ),
    )
    if taught.old_before is not None:
        terminal.say(
            f"The old classes' stored examples: {taught.old_before:.1%} right before, and "
            f"{taught.old_after:.1%} now."
        )
    terminal.say(f"The new model is in {out}.")
