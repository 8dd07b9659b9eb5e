"""Tables as people save them: any delimiter, title rows above the header, or a workbook."""

import csv
import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import IO

from lacewing.errors import DataError

WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_DELIMITERS = "\t,;|"
_ROWS_ABOVE_HEADER = 50
_LONGEST_CELL, _LONGEST_HEADER, _LONGEST_LINE = 4000, 100_000, 10 << 20  # Characters.
_MOST_CELLS = 20_000_000  # Of a sheet, up to its last row and column. All are held in memory.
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
        rows = ((number, self.by_column(number, cells)) for number, cells in self.whole_rows())
        return ((number, row) for number, row in rows if any(row.values()))

    def whole_rows(self) -> Iterator[Row]:
        """The rows at the header's width, without repeats of the header."""
        width, headings = len(self.header), Counter(x.strip().casefold() for x in self.header)
        for heading in (self.header[place].strip() for place in self.places.values()):
            if heading and headings[heading.casefold()] > 1:
                raise DataError(f"{self.name} has two columns headed {heading!r}. Keep one.")
        for number, cells in self.rows:
            if len(cells) != width:
                if any(cell.strip() for cell in cells[width:]):
                    raise self.fault(number, "it has more cells than the header. Quote its text")
                cells = [*cells, *[""] * (width - len(cells))]
            if cells != self.header:
                yield number, cells

    def by_column(self, number: int, cells: Sequence[str]) -> dict[str, str]:
        """A row's trimmed cells. A column that the table lacks is empty."""
        found = {column: cells[place].strip() for column, place in self.places.items()}
        for column, cell in found.items():
            if len(cell) > _LONGEST_CELL:
                raise self.fault(number, f"its {column} has over {_LONGEST_CELL} characters")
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
        lines = text_lines(path, file)
        top = list(islice(lines, _ROWS_ABOVE_HEADER))
        readings = [(n, mark) for n in range(len(top)) for mark in _DELIMITERS]
        headers = [
            next(csv.reader([top[n][:_LONGEST_HEADER]], delimiter=mark), []) for n, mark in readings
        ]
        if not (best := _best_header(headers, layouts)):
            raise _no_header(path, layouts)
        index, layout, places = best
        line, mark = readings[index]
        quote = '"' if layout.quoted or mark != "\t" or '"' in top[line] else ""
        rows = delimited(path, chain(top, lines), mark, quote, skip=line + 1)
        yield Table(str(path), layout, places, headers[index], rows)


def text_lines(name: object, file: IO[str]) -> Iterator[str]:
    """A file's lines. A small compressed file can hold one that would fill the memory."""
    for number, line in enumerate(iter(partial(file.readline, _LONGEST_LINE), ""), start=1):
        if len(line) == _LONGEST_LINE:
            raise DataError(f"{name}, line {number} is over 10 MB long.")
        yield line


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
    except UnicodeError as error:
        raise DataError(f'{name} is not UTF-8 text. Save it again as "CSV UTF-8".') from error
    except (EOFError, zlib.error) as error:
        raise DataError(f"{name} is damaged or cut short: {error}.") from error
    except (OSError, csv.Error) as error:
        raise DataError(f"{name}: {getattr(error, 'strerror', None) or error}.") from error


def _sheets(path: Path, layouts: Sequence[Layout], notes: list[str]) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            sheets = [book.get_sheet_by_name(x, load_merged_cells=False) for x in book.sheet_names]
    except (CalamineError, OSError) as error:
        raise DataError(f"{path} does not open as a workbook: {error}.") from error
    for sheet in sheets:
        name = f"{path}, sheet {sheet.name}"
        height, width = (last + 1 for last in sheet.end or (-1, -1))
        if height * width > _MOST_CELLS:
            raise DataError(
                f"{name} reaches to row {height} and column {width}. "
                "Delete any stray cell, or save it as CSV."
            )
        values = sheet.to_python(skip_empty_area=False)
        rows = ([_shown(value) for value in row] for row in values)
        top = list(islice(rows, _ROWS_ABOVE_HEADER))
        if best := _best_header(top, layouts):
            index, layout, places = best
            below = enumerate(chain(top[index + 1 :], rows), start=index + 2)
            yield Table(name, layout, places, top[index], below)
        elif any(chain.from_iterable(chain(top, rows))):
            notes.append(f"Sheet {sheet.name} has no header that Lacewing knows, and was left out.")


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
