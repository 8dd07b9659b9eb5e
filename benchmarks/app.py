"""The app under load: python benchmarks/app.py A-12-MEGAPIXEL.jpg SMALL-PHOTOS [DATABASE].

The clients run on the same cores as the server. The large store is synthetic.
"""

import io
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date, timedelta
from itertools import count, cycle, islice
from pathlib import Path

import httpx
import numpy as np

from lacewing.store import schema
from lacewing.store.shapes import Origin, Told
from lacewing.store.store import Store
from lacewing.store.visits import recount, visit_for

LACEWING = sys.executable, "-m", "lacewing"
PAGES = (
    *("photos", "photos?site_id=1&since=2026-05-01", "photos?q=rust", "photos?q=nothing+like+it"),
    *("photos?label=Meloidae&site_id=3", "photos?unreviewed=true&after=50000", "photos/50000"),
    *("findings", "sites", "sites/1/season", "sites/2/season", "alerts", "models"),
)
SERIAL = count()


def distinct(photo: bytes) -> bytes:
    """Decoders ignore what follows a JPEG, and the store takes it for another photo."""
    return photo + str(next(SERIAL)).encode()


@contextmanager
def served(folder: Path, database: str | None):
    """A client of a new server, and that server's process."""
    options = ["--database", database] if database else []
    command = [*LACEWING, "serve", "--port", "0", "--data", folder, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        url = next(x[0] for line in process.stdout if (x := re.search(r"http\S+", line)))
        try:
            with httpx.Client(base_url=f"{url}api", timeout=60) as client:
                yield client, process
        finally:
            process.terminate()


def timed(act, *arguments, **options) -> float:
    """Seconds."""
    start = time.monotonic()
    act(*arguments, **options)
    return time.monotonic() - start


def send(client: httpx.Client, photo: bytes, **fields: str) -> dict:
    """Upload it as a new one, and give the answer."""
    files = {"photo": ("a.jpg", distinct(photo))}
    return client.post("photos", files=files, data=fields).raise_for_status().json()


def throughput(client: httpx.Client, photos: list[bytes], scratch: Path) -> str:
    """With 16 clients, beside the command line without its start-up."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for number, photo in enumerate(photos):
        (folder / f"{number}.jpg").write_bytes(photo)
    one, every = (
        timed(subprocess.run, [*LACEWING, "scout", x, "--json"], stdout=subprocess.DEVNULL)
        for x in (folder / "0.jpg", folder)
    )
    with ThreadPoolExecutor(16) as pool:
        ours = len(photos) / timed(lambda: list(pool.map(lambda x: send(client, x), photos)))
    return (
        f"{ours:.1f} photos/s, {ours * (every - one) / (len(photos) - 1):.0%} of the command line's"
    )


def fill(store: Store, photo: bytes) -> None:
    """100,000 photos of 20 sites and 180 days, half of them of one site, with ten findings each."""
    first = store.add(io.BytesIO(distinct(photo)), "a.jpg", Origin(), Told())
    answer, rng, model = (
        asdict(first.findings[0].answer),
        np.random.default_rng(0),
        store.models.current(),
    )
    labels, days = model.scout.model.classes, [date(2026, 4, 1) + timedelta(x) for x in range(180)]
    roles, shares = {x: model.taxon(x).role for x in labels}, 1 / np.arange(1, len(labels) + 1)
    with store.database.writing() as connection:
        row = connection.execute(schema.photos.select().limit(1)).one()._asdict()
        numbers = count(10**4)
        for site, day in ((x, y) for x in range(20) for y in days):
            origin = Origin(
                site=f"site {site}" if site else None, plants=20, card_days=3 if site == 1 else None
            )
            site_id, visit_id = visit_for(connection, origin, day)
            own = [*islice(numbers, 15 if site else 271)]
            shared = row | {"site_id": site_id, "visit_id": visit_id, "day": day, "longitude": 5}
            connection.execute(
                schema.photos.insert(),
                [shared | {"id": x, "digest": str(x), "latitude": 52 + x / 1e8} for x in own],
            )
            connection.execute(
                schema.remarks.insert(), [{"photo_id": x, "not_assessed": []} for x in own]
            )
            drawn = rng.choice(labels, 10 * len(own), p=shares / shares.sum()).tolist()
            usual = {"model_id": model.id, "answer": answer, "status": "open", "box": answer["box"]}
            rows = [
                usual | {"photo_id": x, "label": y, "role": roles[y], "confidence": rng.random()}
                for x, y in zip(own * 10, drawn, strict=True)
            ]
            connection.execute(schema.findings.insert(), rows)
            recount(connection, visit_id)
        for name in ("Apple scab", "aphids", "Meloidae"):
            connection.execute(
                schema.thresholds.insert().values(name=name, value=1, unit="per plant")
            )
        if not store.database.is_sqlite:
            connection.exec_driver_sql("ANALYZE")  # As its own daemon would have by now.


def main(large: str, small: str, database: str | None = None) -> None:
    """Print each figure."""
    big, smalls = (
        Path(large).read_bytes(),
        [x.read_bytes() for x in sorted(Path(small).glob("*.jpg"))[:300]],
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "field"
        with Store(folder, database) as store:
            fill(store, smalls[0])
        with served(folder, database) as (client, process):

            def get(page: str) -> None:
                client.get(page).raise_for_status()

            for page in PAGES:
                print(f"{page}: {1000 * np.median([timed(get, page) for _ in range(5)]):.0f} ms")
            times = [timed(send, client, big) for _ in range(40)]
            print(
                f"A large upload, median and 95th percentile: {np.quantile(times, [0.5, 0.95])} s"
            )
            for name, photos in (("Large", [big] * 150), ("Small", smalls)):
                print(f"{name} photos: {throughput(client, photos, Path(scratch))}", flush=True)
            pages, photos = cycle(("photos/50000", "findings", "photos", "sites")), cycle(smalls)
            for done in range(5001):
                get(next(pages)) if done % 5 else send(client, next(photos))
                if done in {500, 2500, 5000}:
                    status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
                    kilobytes = int(re.search(r"VmRSS:\D+(\d+)", status)[1])
                    print(f"After {done} requests: {kilobytes // 1024} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
