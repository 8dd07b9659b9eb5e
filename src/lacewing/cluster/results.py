"""A folder of Parquet files, with a row for each report."""

import hashlib
import json
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, is_dataclass
from datetime import datetime
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import pyarrow as pa
from pyarrow import fs, parquet

from lacewing.advice.differential import Diagnosis
from lacewing.cluster.storage import Place
from lacewing.errors import OutputError
from lacewing.scouting.results import Report

_FORMAT = 1
_SETTINGS = "_lacewing.json"  # Readers of Parquet pass over names that start with _ or a dot.
# A time is text as in the JSON, since a column cannot mix times with and without a zone.
_SCALARS = {
    str: pa.string(),
    datetime: pa.string(),
    int: pa.int64(),
    float: pa.float64(),
    bool: pa.bool_(),
}


@cache
def report_schema() -> pa.Schema:
    """The columns, which follow the fields of a ``Report``."""
    return pa.schema(_arrow_type(Report))


def _arrow_type(kind: Any) -> pa.DataType:
    if is_dataclass(kind):
        fields = get_type_hints(kind, localns={"Diagnosis": Diagnosis})
        return pa.struct([(name, _arrow_type(x)) for name, x in fields.items()])
    if (origin := get_origin(kind)) is Literal:
        return pa.string()
    if origin in {Union, UnionType}:
        return _arrow_type(next(x for x in get_args(kind) if x is not NoneType))
    return pa.list_(_arrow_type(get_args(kind)[0])) if origin is tuple else _SCALARS[kind]


@dataclass(frozen=True)
class Results:
    """Each file appears whole, under a name that stands for its photos.

    So work that is done again after a worker's death replaces its own file, and doubles nothing.
    """

    place: Place

    def claim(self, settings: str) -> None:
        """Start the folder, or check that what is in it came from the same ``settings``."""
        system, own = self.place.system, f"{self.place.path}/{_SETTINGS}"
        wanted = {"format_version": _FORMAT, "settings": settings}
        if system.get_file_info(own).is_file:
            with system.open_input_stream(own) as file:
                if file.read() != json.dumps(wanted).encode():
                    raise OutputError(
                        f"{self.place.address()} holds the results of another model, other "
                        "settings or another version of Lacewing. Name a new folder."
                    )
            return
        if system.get_file_info(self.place.path).is_file or self._files():
            raise OutputError(f"{self.place.address()} holds other files. Name a new folder.")
        if not self.place.scheme:
            system.create_dir(self.place.path)
        self._put(_SETTINGS, pa.py_buffer(json.dumps(wanted).encode()))

    def write(self, reports: Sequence[Report]) -> None:
        """Add one file."""
        table = pa.Table.from_pylist([x.to_dict() for x in reports], report_schema())
        parquet.write_table(table, content := pa.BufferOutputStream(), compression="zstd")
        photos = hashlib.sha256(json.dumps([*dict.fromkeys(x.photo for x in reports)]).encode())
        self._put(f"part-{photos.hexdigest()[:32]}.parquet", content.getvalue())

    def read(self, columns: list[str]) -> pa.Table:
        """Some columns of text, of all the rows so far."""
        schema = pa.schema(dict.fromkeys(columns, pa.large_string()))
        if not (parts := [x.path for x in self._files() if x.extension == "parquet"]):
            return schema.empty_table()
        return parquet.read_table(
            parts, schema=schema, filesystem=self.place.system, partitioning=None
        )

    def _files(self) -> list[fs.FileInfo]:
        found = self.place.system.get_file_info(
            fs.FileSelector(self.place.path, allow_not_found=True)
        )
        return [x for x in found if not x.base_name.startswith(".")]

    def _put(self, name: str, content: pa.Buffer) -> None:
        """An object appears when its upload ends. A file on a disk has to be renamed."""
        place, target = self.place, f"{self.place.path}/{name}"
        whole = place.scheme in {"s3", "gs", "gcs"}
        partial = target if whole else f"{place.path}/.{uuid.uuid4().hex}.partial"
        with place.system.open_output_stream(partial) as file:
            file.write(content)
        if not whole:
            place.system.move(partial, target)
