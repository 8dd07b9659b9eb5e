"""What runs on each core or GPU of the cluster: an ordinary ``Scout``."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pyarrow as pa
import ray

from lacewing.cluster.results import Results
from lacewing.cluster.storage import Place, fetch
from lacewing.errors import LacewingError
from lacewing.knowledge.places import additions_store
from lacewing.runtime.containment import model_files
from lacewing.runtime.model import STARTER
from lacewing.runtime.workers import stream
from lacewing.scouting.pipeline import Scout
from lacewing.scouting.results import Report

_DOWNLOADS = 4  # At once, so that a worker does not wait for each.


@dataclass(frozen=True)
class Parcel:
    """A scout's options and the files that they name, which the nodes need not have."""

    options: Mapping[str, Any]
    files: Mapping[str, bytes]

    @staticmethod
    def of(options: Mapping[str, Any]) -> "Parcel":
        """Read the model, the user's knowledge and any checklist."""
        model = Path(options.get("model") or STARTER)
        paths = {f"model/{x.name}": x for x in model_files(model)}
        if (store := additions_store(options.get("additions"))).exists():
            paths[f"additions/{store.name}"] = store
        moved = {"model": "model", "additions": "additions"}
        if checklist := options.get("checklist"):
            moved["checklist"] = f"checklist/{Path(checklist).name}"
            paths[moved["checklist"]] = Path(checklist)
        return Parcel({**options, **moved}, {name: x.read_bytes() for name, x in paths.items()})

    def unpack(self, folder: Path, workers: int | None) -> Scout:
        """The same scout, on this node."""
        for name, content in self.files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
        named = {
            x: folder / self.options[x]
            for x in ("model", "additions", "checklist")
            if self.options.get(x)
        }
        return Scout(**{**self.options, **named, "workers": workers})


class Worker:
    """Scouts a batch of photos into one Parquet file. ``how`` is given to ``Scout.run``."""

    def __init__(
        self,
        parcel: "ray.ObjectRef[Parcel]",
        places: Sequence[Place],
        results: Results,
        how: Mapping[str, Any],
        workers: int | None,
    ) -> None:
        self._parcel, self._places, self._results, self._how = parcel, places, results, how
        self._workers, self._folder = workers, tempfile.TemporaryDirectory(prefix="lacewing-")
        self._scout: Scout | None = None

    def __call__(self, batch: pa.Table) -> dict[str, list[Any]]:
        """How many photos it did, or else a ``fault`` that doing it again would not mend."""
        try:
            if not self._scout:  # Not before, since Ray would only start a failed worker again.
                parcel = ray.get(self._parcel)
                self._scout = parcel.unpack(Path(self._folder.name), self._workers)
            self._results.write([*self._reports(self._scout, batch.to_pylist())])
        except LacewingError as error:
            return {"photos": [0], "fault": [str(error)]}
        return {"photos": [len(batch)], "fault": [""]}

    def _reports(self, scout: Scout, rows: list[dict[str, Any]]) -> Iterator[Report]:
        for place in (self._places[x] for x in dict.fromkeys(row["place"] for row in rows)):
            if not place.scheme and not Path(place.path).exists():
                raise LacewingError(f"A node has no {place.path}. Every node must see the photos.")
        names: dict[str, str] = {}
        with tempfile.TemporaryDirectory(dir=self._folder.name) as scratch:

            def local(number: int) -> Path:
                row, folder = rows[number], Path(scratch, str(number))
                path = fetch(self._places[row["place"]], row["path"], row["sidecars"], folder)
                names[str(path)] = row["photo"]
                return path

            for report in scout.run(stream(local, range(len(rows)), _DOWNLOADS), **self._how):
                yield replace(report, photo=names[report.photo])
