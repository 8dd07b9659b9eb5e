"""``lacewing search`` and ``export``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from lacewing.cli.options import (
    Data,
    Device,
    Json,
    Minutes,
    ModelOut,
    Names,
    Overwrite,
    Seed,
    Steps,
    Weights,
)
from lacewing.cli.train import command_start, show_outcome


def search(
    data: Data,
    out: ModelOut,
    milliseconds: Annotated[
        float | None,
        Option("--ms", metavar="N", help="The backbone's most time on a core of this machine."),
    ] = None,
    adaptive: Annotated[
        bool,
        Option("--adaptive", help="Let each photo's complexity choose its depth and operations."),
    ] = False,
    recipe: Annotated[
        str, Option(metavar="NAME|FILE", help="search, agrinas, or a recipe file.")
    ] = "search",
    minutes: Minutes = None,
    steps: Steps = None,
    seed: Seed = None,
    names: Names = None,
    device: Device = "auto",
    overwrite: Overwrite = False,
) -> None:
    """Find a small network for your photos, and train it. Run it again to carry on."""
    started = command_start()
    import lacewing

    outcome = lacewing.search(
        data,
        out,
        recipe=recipe,
        milliseconds=milliseconds,
        adaptive=adaptive or None,
        minutes=minutes,
        steps=steps,
        seed=seed,
        names=names,
        device=device,
        overwrite=overwrite,
        progress=True,
        started=started,
    )
    show_outcome(outcome, out)


def export(
    out: ModelOut,
    model: Annotated[Path | None, Argument(help="A model folder. By default, the starter.")] = None,
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Labelled photos, on which to distil it into a small one."),
    ] = None,
    unlabelled: Annotated[
        Path | None, Option(metavar="DIR", help="Photos for it to label, besides or instead.")
    ] = None,
    student: Annotated[
        str,
        Option(metavar="NAME|DIR", help="mobile, search, a recipe file, or a model from `search`."),
    ] = "mobile",
    prune: Annotated[
        float | None, Option(metavar="P", help="The share of mobile's channels to remove.")
    ] = None,
    int8: Annotated[bool, Option(help="Quantise the student, calibrated on your photos.")] = True,
    tolerance: Annotated[
        float | None,
        Option(
            metavar="POINTS", min=0, help="What may be lost: 3 of accuracy, or a tenth of mAP50."
        ),
    ] = None,
    minutes: Minutes = None,
    steps: Steps = None,
    as_json: Json = False,
    weights: Weights = None,
    device: Device = "auto",
    overwrite: Overwrite = False,
) -> None:
    """Write a model for a device: self-contained, with one ONNX file, and distilled to be small."""
    started = command_start()
    import lacewing
    from lacewing.cli import terminal

    done = lacewing.export(
        model,
        out,
        data=data,
        unlabelled=unlabelled,
        student=student,
        prune=prune,
        int8=int8,
        tolerance=tolerance,
        minutes=minutes,
        steps=steps,
        weights=weights,
        device=device,
        overwrite=overwrite,
        progress=True,
        started=started,
    )
    terminal.show_notes(done.notes)
    if as_json:
        print(done.to_json())
        return
    terminal.show_rows(
        ("", f"validation {done.measure or 'score'}", "megabytes", "milliseconds a photo"),
        (
            (
                name,
                "not measured" if x.score is None else f"{x.score:.1%}",
                x.megabytes,
                x.milliseconds,
            )
            for name, x in (("before", done.before), ("after", done.after))
        ),
    )
    terminal.say(
        f"{out / 'model.onnx'} has {done.file_megabytes} MB, and agrees with the folder in "
        f"{done.parity:.0%} of its answers. {out / 'example.py'} runs it."
    )
