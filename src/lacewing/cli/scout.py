"""``lacewing scout``."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

from typer import Argument, Exit, Option

from lacewing.cli.options import (
    FORMAT_NAMES,
    DatabaseUrl,
    Device,
    ErrorRate,
    Json,
    LlmName,
    LlmSeconds,
    LlmUrl,
    ModelFolder,
    Overwrite,
    Thorough,
    Weights,
    language_model,
)
from lacewing.errors import LacewingError

Item = TypeVar("Item")


def scout(
    paths: Annotated[
        list[str],
        Argument(
            metavar="PATH...", help="Photos, videos, folders, a stream's address or camera:0."
        ),
    ],
    model: ModelFolder = None,
    thorough: Thorough = False,
    error_rate: ErrorRate = None,
    crop: Annotated[
        str | None, Option(metavar="NAME", help="The crop in the photos. It adds a diagnosis.")
    ] = None,
    notes: Annotated[
        str | None, Option(metavar="TEXT", help='What you saw. It adds a diagnosis, even if "".')
    ] = None,
    notes_table: Annotated[
        Path | None, Option(metavar="FILE", help="Those for each photo: photo, crop, notes.")
    ] = None,
    as_json: Json = False,
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="Also write annotated pictures, tables and report.html."),
    ] = None,
    labels: Annotated[
        str | None, Option(metavar="FORMAT", help=f"With --out, write labels too: {FORMAT_NAMES}.")
    ] = None,
    heat_maps: Annotated[
        bool, Option("--heat-maps", help="With --out, paint what speaks for each name.")
    ] = False,
    tile: Annotated[
        int | None, Option(metavar="PX", help="Tiles of this side, in place of the model's own.")
    ] = None,
    max_distance: Annotated[
        float | None, Option(metavar="M", help="Drop what a depth map shows to be further away.")
    ] = None,
    fps: Annotated[
        float, Option(metavar="N", help="Frames to look at in each second of video.")
    ] = 5,
    seconds: Annotated[
        float | None, Option(metavar="N", help="Stop each video or stream after this long.")
    ] = None,
    min_presence: Annotated[
        float | None,
        Option(metavar="P", min=0, max=1, help="Report boxes at least this likely to be real."),
    ] = None,
    thresholds: Annotated[
        Path | None, Option(metavar="FILE", help="Your action thresholds: name, threshold, unit.")
    ] = None,
    effort: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help='What the photos sample, for thresholds: "20 plants".'),
    ] = None,
    checklist: Annotated[
        Path | None, Option(metavar="FILE", help="Flag what is not on this regional list.")
    ] = None,
    record: Annotated[
        Path | None, Option(metavar="DIR", help="Also keep it all in the app's data folder.")
    ] = None,
    site: Annotated[
        str | None, Option(metavar="NAME", help="With --record, the field or trap.")
    ] = None,
    database: DatabaseUrl = None,
    resume: Annotated[
        Path | None,
        Option(metavar="FILE", help="Keep reports here, and reuse them. --out needs none."),
    ] = None,
    watch: Annotated[
        bool, Option("--watch", help="Go on to new photos as they arrive, until Ctrl-C.")
    ] = False,
    parquet: Annotated[
        str | None, Option(metavar="DIR|URI", help="Scout on Ray, into this folder of Parquet.")
    ] = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="With --parquet, a Ray cluster, or auto.")
    ] = None,
    device: Device = "auto",
    llm: LlmUrl = None,
    llm_model: LlmName = "default",
    llm_seconds: LlmSeconds = 30,
    weights: Weights = None,
    overwrite: Overwrite = False,
) -> None:
    """Locate and name what is in photos, and say what to do next.

    Exit status: 0 if all photos were read, 1 if some were not, 2 for a bad call.
    """
    import lacewing
    from lacewing.photos.video import is_live
    from lacewing.staging import remove_leftovers

    live = watch or any(map(is_live, paths))
    if (labels or heat_maps) and not out:
        raise LacewingError(f"{'--labels' if labels else '--heat-maps'} needs --out.")
    if site and not record:
        raise LacewingError("--site needs --record.")
    if cluster and not parquet:
        raise LacewingError("--cluster needs --parquet.")
    settings: dict[str, Any] = {
        "model": model,
        "weights": weights,
        "error_rate": error_rate,
        "min_presence": min_presence,
        "checklist": checklist,
        "thorough": thorough,
        "tile": tile,
        "max_distance": max_distance,
        "device": device,
    }
    how: dict[str, Any] = {"crop": crop, "notes": notes, "fps": fps, "seconds": seconds}
    if parquet:
        if any([out, record, resume, watch, notes_table, thresholds, effort]):
            raise LacewingError(
                "--parquet writes only each photo's report. Leave out --out, --record, --resume, "
                "--watch, --notes-table, --thresholds and --effort."
            )
        _to_parquet(paths, parquet, cluster, settings | how, as_json)
    if not (live or any(Path(path).exists() for path in paths)):
        raise LacewingError(f"{paths[0]} does not exist.")
    scouting = lacewing.Scout(**settings, thresholds=thresholds)
    batch, wording = scouting.batch(effort or ()), language_model(llm, llm_model, llm_seconds)
    journal = _journal_of(out, overwrite) if out and not resume else None
    found = scouting.run(
        paths, **how, notes_table=notes_table, resume=resume or journal, watch=watch
    )
    reports: Iterator[lacewing.Report] = _until_stopped(found) if live else found
    if (first := next(reports, None)) is None:
        _discard(journal)
        raise LacewingError(f"There are no photos in {', '.join(map(str, paths))}.")
    reports = chain([first], reports)
    if out and journal:  # Holding the journal, this is the only run that writes there.
        remove_leftovers(out)
    if record:
        reports = lacewing.record(
            reports, record, model=model, site=site, effort=effort or (), database=database
        )
    if not as_json:
        from lacewing.cli import display

    def pass_on(report: "lacewing.Report") -> "lacewing.Report":
        if as_json:
            print(report.to_json(), flush=True)
        else:
            display.show_report(report)
        return report

    if out:
        summary = lacewing.write_outputs(
            map(pass_on, reports),
            out,
            scouting,
            batch=batch,
            heat_maps=heat_maps,
            labels=labels,
            language_model=wording,
            overwrite=overwrite,
        )
    else:
        for report in reports:
            batch.add(pass_on(report))
        summary = batch.summary(None if as_json else wording)
    _discard(journal)
    if as_json:  # Standard output has only the photos' lines.
        for checked in summary.thresholds:
            print(f"{checked}.", file=sys.stderr)
    else:
        display.show_totals(batch.totals, summary, scouting, out)
    raise Exit(1 if batch.totals.unreadable else 0)


def _journal_of(out: Path, overwrite: bool) -> Path:
    """Where the reports wait until ``out`` is whole."""
    from lacewing.staging import check_destination

    check_destination(out, overwrite=overwrite)
    return out.resolve().with_name(f".{out.resolve().name}.reports")


def _discard(journal: Path | None) -> None:
    if journal:
        journal.unlink(missing_ok=True)


def _to_parquet(
    paths: list[str], out: str, cluster: str | None, options: dict[str, Any], as_json: bool
) -> NoReturn:
    import lacewing

    done = lacewing.scout_to_parquet(paths, out, cluster=cluster, progress=True, **options)
    said = f"Scouted {done.new} photos. The folder has {done.photos}, {done.unreadable} unreadable."
    print(done.to_json() if as_json else said)
    raise Exit(1 if done.unreadable else 0)


def _until_stopped(reports: Iterator[Item]) -> Iterator[Item]:
    """Ctrl-C is how a live stream or a watch ends, and its totals are still wanted."""
    with suppress(KeyboardInterrupt):
        yield from reports
