"""Findings and scores in the terminal."""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table

from lacewing.cli.terminal import plain, say, say_lines, show_notes, show_page, table_of
from lacewing.knowledge.taxonomy import role_colour
from lacewing.scouting import wording
from lacewing.scouting.results import Report
from lacewing.scouting.scope import classes_by_role
from lacewing.scouting.summary import Summary
from lacewing.scouting.totals import Totals
from lacewing.scouting.wording import NOTHING_FOUND, SILENCE, caption, group_findings

if TYPE_CHECKING:
    from lacewing.evaluation.scores import Scores
    from lacewing.scouting.pipeline import Scout

_CLASSES_LISTED, _NAMES_ADVISED = 30, 5


def show_report(report: Report) -> None:
    """Print one photo's findings, a line for each name."""
    if not wording.has_news(report):
        return
    say(report.photo + ("" if report.seconds is None else f", at {report.seconds:g} s"), "bold")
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
        for group in group_findings(x for x in report.findings if x.counted):
            best, least = group[0], group[-1]
            span = dict.fromkeys(f"{100 * finding.confidence:.0f}" for finding in (least, best))
            table.add_row(
                f"{len(group)} x" if best.box else "photo",
                plain(caption(best)),
                plain(best.role or "", role_colour(best.role)),
                f"{'-'.join(span)}%" if best.named else "",
            )
        Console().print(Padding(table, (0, 0, 0, 2), expand=False))
        for line in wording.relation_lines(report):
            say(f"  {line}", role_colour("natural enemy"))
    if lines := wording.diagnosis_lines(report):
        say("  Diagnosis", "bold")
        say_lines("\n".join(f"    {line}" for line in lines))


def _show_summary(summary: Summary) -> None:
    """Print what the batch shows as a whole, and the next steps."""
    console = Console()
    for heading, lines in summary.parts().items():
        console.print()
        say(heading, "bold")
        for line in lines:
            console.print(Padding(plain(line), (0, 0, 0, 2), expand=False))
    for about, steps in islice(summary.steps().items(), _NAMES_ADVISED):
        console.print()
        say(f"Next steps for {about}", "bold")
        table = Table.grid(Column(width=2), Column(width=11), Column(overflow="fold"))
        for step in steps:
            table.add_row(
                "", step.kind, plain(f"{step.text} ") + plain(wording.credit(step), "dim")
            )
        console.print(table)
    if len(summary.steps()) > _NAMES_ADVISED:
        say("The steps for rarer findings are in the report of --out, and in --json.")
    if summary.advice:
        say(wording.UNREVIEWED, "dim")
    if summary.worded and summary.worded.worded_by:
        console.print()
        say(f"In the words of {summary.worded.worded_by}", "bold")
        say_lines(summary.worded.answer)
    show_notes(summary.worded.notes if summary.worded else ())


def show_totals(totals: Totals, summary: Summary, scout: "Scout", out: Path | None) -> None:
    """Print the batch's counts, and what they do not cover."""
    console, model = Console(), scout.model
    if rows := totals.rows():
        table = table_of("Name", "Role", numbers=("Found", "Photos"))
        for row in rows:
            role = plain(row.role or "", role_colour(row.role))
            table.add_row(plain(row.name), role, str(row.found), str(row.photos))
        console.print(table)
    say(totals.summary(), "bold")
    _show_summary(summary)
    console.print()
    roles = classes_by_role(model).items()
    by_role = (f"{role} ({len(names)})" for role, names in roles)
    known = ", ".join(model.classes if len(model.classes) <= _CLASSES_LISTED else by_role)
    console.print(plain(f"Model {model.manifest.name} knows: {known}."))
    console.print(plain(f"Not assessed: {'; '.join(scout.gaps())}.", "yellow"))
    console.print(plain(" ".join([*model.manifest.limits, SILENCE]), "yellow"))
    show_page(out)


def show_scores(data: str, scores: "Scores") -> None:
    """Print the figures for one set."""
    say(
        f"{data}, {scores.split}: {scores.photos} photos"
        + ", rotated boxes" * bool(scores.rotated),
        "bold",
    )
    for name, value in scores.figures().items():
        interval = scores.intervals.get(name)
        spread = f"  (95%: {interval[0]:.3f} to {interval[1]:.3f})" if interval else ""
        say(f"  {name:<17}{value:.3f}{spread}")


def show_ranks(scores: "Scores") -> None:
    """Print how many things were named at each rank, and how many of those rightly."""
    for rank, row in scores.ranks.items():
        say(f"  Named as {rank}: {row['share']:.0%}, and {row['right']:.0%} of those rightly")


def show_classes(scores: "Scores") -> None:
    """Print the scores of each class."""
    measures = ["precision", "recall", "f1", *["ap50"] * (scores.map50 is not None)]
    table = table_of(
        "Class", numbers=("Cases", "Precision", "Recall", *map(str.upper, measures[2:]))
    )
    for name, row in scores.classes.items():
        table.add_row(plain(name), str(row["count"]), *(f"{row[x]:.3f}" for x in measures))
    Console().print(table)


def show_conditions(scores: "Scores") -> None:
    """Print the main score under each harder condition."""
    for name, found in scores.conditions.items():
        measure, value = next(iter(found.figures().items()))
        low, high = found.intervals[measure]
        say(f"  With {name} (synthetic), {measure} {value:.3f}  (95%: {low:.3f} to {high:.3f})")
