"""Tables as people save them: any delimiter, title rows above the header, or a workbook."""

import csv
import gzip
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

from lacewing.errors import DataError

WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_DELIMITERS = "\t,;|"
_ROWS_ABOVE_HEADER = 50
_NOT_A_HEADING = re.compile(r"^\w+:(?=\w)|[\W_]+")  # A prefix such as "dwc:", and punctuation.

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Layout:
    """A kind of table. ``columns`` gives the other headings of each column, between commas.

    A layout that is not ``quoted`` takes quotation marks in a tab-separated file as plain text.
    """

    name: str
    columns: Mapping[str, str]
    required: tuple[str, ...]
    quoted: bool = True

    def places(self, header: Sequence[str]) -> dict[str, int]:
        """Where each of its columns is in a header, or nothing if a required one is missing."""
        cells = [_heading(cell) for cell in header]
        found = {}
        for column, others in self.columns.items():
            headings = map(_heading, [column, *filter(None, others.split(","))])
            if heading := next((heading for heading in headings if heading in cells), None):
                found[column] = cells.index(heading)
        return found if set(self.required) <= set(found) else {}


@dataclass(frozen=True)
class Table:
    """The rows under a header, each with its number as a spreadsheet shows it."""

    name: str
    layout: Layout
    places: Mapping[str, int]
    header: Sequence[str]
    rows: Iterable[Row]

    def __iter__(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row that is not blank, by column."""
        rows = ((number, self.by_column(cells)) for number, cells in self.whole_rows())
        return ((number, row) for number, row in rows if any(row.values()))

    def whole_rows(self) -> Iterator[Row]:
        """The rows at the header's width, without repeats of the header."""
        width = len(self.header)
        for number, cells in self.rows:
            if len(cells) != width:
                if any(cell.strip() for cell in cells[width:]):
                    raise self.fault(number, "it has more cells than the header. Quote its text")
                cells = [*cells, *[""] * (width - len(cells))]
            if cells != self.header:
                yield number, cells

    def by_column(self, cells: Sequence[str]) -> dict[str, str]:
        """A row's trimmed cells. A column that the table lacks is empty."""
        found = {column: cells[place].strip() for column, place in self.places.items()}
        return dict.fromkeys(self.layout.columns, "") | found

    def fault(self, number: int, reason: object) -> DataError:
        """The error for a bad row."""
        return DataError(f"{self.name}, row {number}: {str(reason).rstrip('.')}.")


class NoHeaderError(DataError):
    """No row of a file is the header of a known layout."""


def read_tables(path: Path, layouts: Sequence[Layout], notes: list[str]) -> Iterator[Table]:
    """The table of a text file, which may be gzipped, or of each sheet of a workbook."""
    if path.suffix.lower() in WORKBOOKS:
        tables = list(_sheets(path, layouts, notes))
        if not tables:
            raise _no_header(path, layouts)
        yield from tables
        return
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    with reading(path), opener(path, "rt", encoding="utf-8-sig", newline="") as file:
        top = list(islice(file, _ROWS_ABOVE_HEADER))
        readings = [(n, mark) for n in range(len(top)) for mark in _DELIMITERS]
        headers = [next(csv.reader([top[n]], delimiter=mark), []) for n, mark in readings]
        if not (best := _best_header(headers, layouts)):
            raise _no_header(path, layouts)
    index, layout, places = best
    line, mark = readings[index]
    quote = '"' if layout.quoted or mark != "\t" or '"' in top[line] else ""
    with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
        rows = delimited(path, file, mark, quote, skip=line + 1)
        yield Table(str(path), layout, places, headers[index], rows)


def delimited(
    name: object, lines: Iterable[str], mark: str, quote: str, skip: int
) -> Iterator[Row]:
    """The numbered rows of a text table, after ``skip`` lines."""
    lines = islice(lines, skip, None)
    rows: Iterable[list[str]] = (
        csv.reader(lines, delimiter=mark, quotechar=quote, skipinitialspace=True, strict=True)
        if quote
        else (line.rstrip("\r\n").split(mark) for line in lines)
    )
    number = skip
    with reading(name):
        try:
            for number, cells in enumerate(rows, start=skip + 1):
                yield number, cells
        except csv.Error as error:
            raise DataError(
                f"{name}, row {number + 1}: {error}. Is a quotation mark missing?"
            ) from error


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Turn the ways in which reading text fails into messages."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise DataError(f'{name} is not UTF-8 text. Save it again as "CSV UTF-8".') from error
    except (OSError, EOFError, csv.Error) as error:
        raise DataError(f"{name}: {getattr(error, 'strerror', None) or error}.") from error


def _sheets(path: Path, layouts: Sequence[Layout], notes: list[str]) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            sheets = {
                name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                for name in book.sheet_names
            }
    except (CalamineError, OSError) as error:
        raise DataError(f"{path} does not open as a workbook: {error}.") from error
    for name, values in sheets.items():
        rows = [[_shown(value) for value in row] for row in values]
        if best := _best_header(rows[:_ROWS_ABOVE_HEADER], layouts):
            index, layout, places = best
            below = enumerate(rows[index + 1 :], start=index + 2)
            yield Table(f"{path}, sheet {name}", layout, places, rows[index], below)
        elif any(chain.from_iterable(rows)):
            notes.append(f"Sheet {name} has no header that Lacewing knows, and was left out.")


def _shown(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _best_header(
    rows: Sequence[Sequence[str]], layouts: Sequence[Layout]
) -> tuple[int, Layout, dict[str, int]] | None:
    """The first layout that some row fits, and the first row with the most of its columns."""
    for layout in layouts:
        places = [layout.places(row) for row in rows]
        if any(places):
            best = max(range(len(rows)), key=lambda index: len(places[index]))
            return best, layout, places[best]
    return None


@lru_cache(maxsize=10_000)
def _heading(cell: str) -> str:
    return _NOT_A_HEADING.sub("", cell.strip()).casefold().removesuffix("s")


def _no_header(path: Path, layouts: Sequence[Layout]) -> NoHeaderError:
    wanted = "; or ".join(", ".join(layout.required) for layout in layouts)
    return NoHeaderError(f"{path} has no header row with the columns: {wanted}.")
