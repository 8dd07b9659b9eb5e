"""A table of the crop and the notes for each photo of a batch."""

import logging
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path, PurePath, PureWindowsPath

from lacewing.advice.field_notes import FieldNotes
from lacewing.errors import DataError, LacewingError, PhotoError
from lacewing.knowledge.spelling import clean
from lacewing.records import first_few
from lacewing.tables import Layout, read_tables

_COLUMNS = {
    "photo": "file, file name, image, path",
    "crop": "",
    "notes": "field notes, comment, remark, observation",
}
_LAYOUTS = [Layout("notes", _COLUMNS, ("photo", other)) for other in ("notes", "crop")]

log = logging.getLogger(__name__)


class NotesTable:
    """A row names its photo by the end of its path, with or without the extension.

    ``usual`` fills empty cells and serves photos without a row. ``check`` refuses a bad crop.
    """

    def __init__(self, path: Path, usual: FieldNotes, check: Callable[[str], object]) -> None:
        self._path, self._usual = path, usual
        self._rows: dict[str, dict[tuple[str, ...], FieldNotes]] = defaultdict(dict)
        self._takers: dict[tuple[str, ...], Path] = {}
        for table in read_tables(path, _LAYOUTS, []):
            for number, row in table:
                try:
                    if not (parts := _parts(PureWindowsPath(row["photo"]))):
                        raise DataError("it names no photo")
                    notes = FieldNotes(row["crop"] or usual.crop, row["notes"] or usual.text)
                    if self._rows[parts[-1]].setdefault(parts, notes) != notes:
                        raise DataError(f"{row['photo']} has another row. Join the two")
                    if row["crop"]:
                        check(row["crop"])
                except LacewingError as error:
                    raise table.fault(number, error) from error
        if not self._rows:
            raise DataError(f"{path} lists no photo.")

    def __call__(self, photo: Path) -> FieldNotes:
        """A photo's notes. Cameras reuse names, so a row that fits two photos serves only one."""
        for spelling in (whole := photo.absolute(), whole.with_suffix("")):
            own = _parts(spelling)
            rows = self._rows.get(own[-1], {})
            if fitting := [parts for parts in rows if own[-len(parts) :] == parts]:
                key = max(fitting, key=len)
                if (other := self._takers.setdefault(key, whole)) != whole:
                    raise PhotoError(f"its row of {self._path} also fits {other}. Add the folders")
                return rows[key]
        return self._usual

    def warn_of_unused(self) -> None:
        """Name the rows that no photo has taken."""
        every = (parts for rows in self._rows.values() for parts in rows)
        if unused := ["/".join(parts) for parts in every if parts not in self._takers]:
            log.warning("Rows of %s that fit no photo: %s.", self._path, first_few(unused, 5))


def _parts(path: PurePath) -> tuple[str, ...]:
    return tuple(clean(x).casefold() for x in path.parts if x not in {path.anchor, ".."})
