"""Printing. Names are printed as text, never as markup or control codes."""

import re
from collections.abc import Iterable
from pathlib import Path

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

_CONTROL_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def plain(words: str, style: str = "") -> Text:
    """Text that cannot steer the terminal."""
    return Text(_CONTROL_CODES.sub("?", words), style)


def say(words: str, style: str = "", *, stderr: bool = False) -> None:
    """Print one line."""
    Console(stderr=stderr).print(plain(words, style), soft_wrap=True)


def show_notes(notes: Iterable[str]) -> None:
    """Print what was repaired or left out."""
    for note in notes:
        say(f"Note: {note}", "yellow", stderr=True)


def show_page(out: Path | None) -> None:
    """Say where a command's page is, if it wrote one."""
    if out:
        say(f"The report is in {out / 'report.html'}.")


def say_lines(lines: str) -> None:
    """Print text of several lines, each wrapped at its own indent."""
    console = Console()
    for line in lines.split("\n"):
        indent = len(line) - len(line.lstrip())
        text = plain(line.lstrip())
        if console.is_terminal:
            console.print(Padding(text, (0, 0, 0, indent), expand=False))
        else:
            console.print(plain(line), soft_wrap=True)


def table_of(*words: str, numbers: tuple[str, ...] = ()) -> Table:
    """An empty table with columns of words, then of numbers."""
    columns = [Column(title, overflow="fold") for title in words]
    return Table(*columns, *(Column(title, justify="right") for title in numbers), box=box.SIMPLE)


def show_rows(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """Print a table of words."""
    table = table_of(*map(str.capitalize, columns))
    for row in rows:
        table.add_row(*(plain(str(cell)) for cell in row))
    Console().print(table)
