"""Results in the terminal. Names are printed as text, never as markup or control codes."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from lacewing.runtime.model import Model
from lacewing.scouting.results import Report
from lacewing.scouting.scope import classes_by_role, unassessed
from lacewing.scouting.totals import Totals
from lacewing.scouting.wording import NOTHING_FOUND, SILENCE, caption, group_findings, role_style

if TYPE_CHECKING:
    from lacewing.evaluation.scores import Scores

_CLASSES_LISTED = 30
_CONTROL_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _text(words: str, style: str = "") -> Text:
    return Text(_CONTROL_CODES.sub("?", words), style)


def say(words: str, style: str = "", *, stderr: bool = False) -> None:
    """Print one line."""
    Console(stderr=stderr).print(_text(words, style), soft_wrap=True)


def show_notes(notes: Iterable[str]) -> None:
    """Print what was repaired or left out."""
    for note in notes:
        say(f"Note: {note}", "yellow", stderr=True)


def show_report(report: Report) -> None:
    """Print one photo's findings, a line for each name."""
    say(report.photo, "bold")
    if report.error:
        say(f"  Error: {report.error}", "red")
    elif not report.findings:
        say(f"  {NOTHING_FOUND}", "dim")
    else:
        table = Table.grid(
            Column(justify="right", width=5),
            Column(width=44, overflow="fold"),
            Column(width=13),
            Column(justify="right", width=9),
            padding=(0, 1),
        )
        for group in group_findings(report.findings):
            best, least = group[0], group[-1]
            span = dict.fromkeys(f"{100 * finding.confidence:.0f}" for finding in (least, best))
            table.add_row(
                f"{len(group)} x" if best.box else "photo",
                _text(caption(best)),
                _text(best.role or "", role_style(best.role)),
                f"{'-'.join(span)}%" if best.named else "",
            )
        Console().print(Padding(table, (0, 0, 0, 2), expand=False))


def show_totals(totals: Totals, model: Model, out: Path | None) -> None:
    """Print the batch's counts, and what they do not cover."""
    console = Console()
    if rows := totals.rows():
        table = _table("Name", "Role", numbers=("Found", "Photos"))
        for row in rows:
            role = _text(row.role or "", role_style(row.role))
            table.add_row(_text(row.name), role, str(row.found), str(row.photos))
        console.print(table)
    say(totals.summary(), "bold")
    roles = classes_by_role(model).items()
    by_role = (f"{role} ({len(names)})" for role, names in roles)
    known = ", ".join(model.classes if len(model.classes) <= _CLASSES_LISTED else by_role)
    console.print(_text(f"Model {model.manifest.name} knows: {known}."))
    console.print(_text(f"Not assessed: {'; '.join(unassessed(model))}.", "yellow"))
    console.print(_text(" ".join([*model.manifest.limits, SILENCE]), "yellow"))
    if out:
        say(f"The report is in {out / 'report.html'}.")


def show_scores(data: str, scores: "Scores") -> None:
    """Print the figures for one set."""
    say(f"{data}, {scores.split}: {scores.photos} photos", "bold")
    for name, value in scores.figures().items():
        interval = scores.intervals.get(name)
        spread = f"  (95%: {interval[0]:.3f} to {interval[1]:.3f})" if interval else ""
        say(f"  {name:<17}{value:.3f}{spread}")


def show_classes(scores: "Scores") -> None:
    """Print the score of each class."""
    measure = "f1" if scores.map50 is None else "ap50"
    table = _table("Class", numbers=("Cases", measure.upper()))
    for name, row in scores.classes.items():
        table.add_row(_text(name), str(row["count"]), f"{row[measure]:.3f}")
    Console().print(table)


def _table(*words: str, numbers: tuple[str, ...]) -> Table:
    columns = [Column(title, overflow="fold") for title in words]
    return Table(*columns, *(Column(title, justify="right") for title in numbers), box=box.SIMPLE)
