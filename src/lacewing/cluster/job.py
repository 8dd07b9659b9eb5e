"""``scout --parquet``: list the photos, leave out those that are done, and share out the rest."""

import hashlib
import json
import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any

import pyarrow as pa
from pyarrow import compute

from lacewing.cluster.connecting import connected
from lacewing.cluster.results import Results
from lacewing.cluster.storage import Place, listing, place_of
from lacewing.errors import LacewingError
from lacewing.paths import PathName
from lacewing.progress import progress_bar
from lacewing.runtime.devices import AUTO, CPU, named
from lacewing.scouting.pipeline import Scout

_LISTED = pa.schema(
    {
        "photo": pa.large_string(),  # A plain column holds only 2 GB.
        "place": pa.int32(),
        "path": pa.large_string(),
        "sidecars": pa.list_(pa.string()),
    }
)
_MOST_IN_A_FILE, _FILES_OF_A_WORKER = 500, 4
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Scouted:
    """Counts of photos: all that the folder now has, those of this run, and the unreadable."""

    photos: int
    new: int
    unreadable: int

    def to_json(self) -> str:
        """What ``scout --parquet --json`` prints."""
        return json.dumps(asdict(self))


def scout_to_parquet(
    photos: PathName | Iterable[PathName],
    out: PathName,
    *,
    cluster: str | None = None,
    crop: str | None = None,
    notes: str | None = None,
    fps: float = 5,
    seconds: float | None = None,
    progress: bool = False,
    **options: Any,
) -> Scouted:
    """Scout folders or URIs on Ray, into the folder or URI ``out``. The same call carries on.

    ``cluster`` is Ray's address. Without one it uses the Ray that the program has started, or else
    this machine alone. The ``options`` are those of ``Scout``.
    """
    how: dict[str, Any] = {"crop": crop, "notes": notes, "fps": fps, "seconds": seconds}
    here: dict[str, Any] = options | {"device": CPU}
    scout = Scout(**here)
    scout.run([], **how)  # What the workers would refuse is refused now.
    sources = [photos] if isinstance(photos, str | os.PathLike) else photos
    places, results = [place_of(os.fspath(x)) for x in sources], Results(place_of(os.fspath(out)))
    if not (listed := _listed(places, results.place)).num_rows:
        raise LacewingError(f"There are no photos in {', '.join(x.address() for x in places)}.")
    settings = scout.fingerprint, crop, notes, float(fps), float(seconds or 0)
    results.claim(hashlib.sha256(ascii(settings).encode()).hexdigest())
    done = results.read(["photo"])["photo"].combine_chunks()
    left = listed.filter(compute.invert(compute.is_in(listed["photo"], done)))
    if len(done):
        log.info("%d of the %d photos are done already.", len(listed) - len(left), len(listed))
    if len(left):
        with connected(cluster):
            _share_out(left, places, results, options, how, progress)
    rows = results.read(["photo", "error"])
    if lost := compute.sum(compute.invert(compute.is_in(left["photo"], rows["photo"]))).as_py():
        raise LacewingError(
            f"{lost} photos did not arrive: every node must see {results.place.address()}."
        )
    every, unread = (len(x["photo"].unique()) for x in (rows, rows.drop_null()))
    return Scouted(every, len(left), unread)


def _listed(places: Sequence[Place], out: Place) -> pa.Table:
    """Each photo once, in Arrow's memory, which holds millions."""
    own = out.address() + "/"

    def rows() -> Iterator[dict[str, object]]:
        for number, place in enumerate(places):
            for path, sidecars in listing(place):
                if path != path.encode(errors="replace").decode():
                    raise LacewingError(f"The name {path!r} is not UTF-8. Rename the file.")
                if not (photo := place.address(path)).startswith(own):
                    yield {"photo": photo, "place": number, "path": path, "sidecars": sidecars}

    found = rows()
    chunks = iter(lambda: list(islice(found, 50_000)), [])
    table = pa.Table.from_batches((pa.RecordBatch.from_pylist(x, _LISTED) for x in chunks), _LISTED)
    return table.take(compute.index_in(table["photo"].unique(), table["photo"]))


def _share_out(
    left: pa.Table,
    places: Sequence[Place],
    results: Results,
    options: dict[str, Any],
    how: dict[str, Any],
    progress: bool,
) -> None:
    import ray

    from lacewing.cluster.worker import Parcel, Worker

    resources = ray.cluster_resources()
    gpus = int(resources.get("GPU", 0)) if named(options.get("device", AUTO)) != CPU else 0
    workers = gpus or max(1, int(resources.get("CPU", 1)))
    size = min(_MOST_IN_A_FILE, -(-len(left) // (_FILES_OF_A_WORKER * workers)))
    # Each block is one task and one file, whichever worker gets it and however often.
    blocks = [left.take([*range(x, min(x + size, len(left)))]) for x in range(0, len(left), size)]
    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    counts = ray.data.from_arrow(blocks).map_batches(
        Worker,
        fn_constructor_args=(
            ray.put(Parcel.of(options)),
            places,
            results,
            how,
            None if gpus else 1,
        ),
        batch_size=None,
        batch_format="pyarrow",
        compute=ray.data.ActorPoolStrategy(
            min_size=1, max_size=(most := min(workers, len(blocks))), initial_size=most
        ),
        num_cpus=1,
        num_gpus=1 if gpus else 0,
    )
    with progress_bar("Scouting", len(left), shown=progress) as advance:
        try:
            for row in counts.iter_rows():
                if row["fault"]:
                    raise LacewingError(row["fault"])
                advance(row["photos"])
        except (ray.exceptions.RayError, OSError) as error:
            raise LacewingError(
                f"The cluster stopped: {str(error).strip().splitlines()[-1]} "
                "What is done is kept, and the same command carries on."
            ) from error
