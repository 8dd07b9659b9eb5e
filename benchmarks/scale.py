"""Resuming and Ray beside a plain batch: python benchmarks/scale.py PHOTOS [EMPTY-FILES].

PHOTOS is a folder. The empty files, each of which only gets an error, load the bookkeeping alone.
Memory is that of the command's own process.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from speed import LACEWING

from lacewing.photos.discovery import find_photos


def timed(*arguments: object) -> tuple[float, float]:
    """Seconds and peak MB of one ``scout``."""
    start, peak, command = time.monotonic(), 0, [*LACEWING, "scout", "--json", *map(str, arguments)]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
    if process.returncode > 1:
        sys.exit(f"{command} failed")
    return time.monotonic() - start, peak / 1e6


def main(photos: str, empty_files: str = "200000") -> None:
    """Print a row for each way to run a batch."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for number in range(int(empty_files)):
            (folder := scratch / "empty" / str(number // 1000)).mkdir(parents=True, exist_ok=True)
            (folder / f"{number}.jpg").touch()
        resume, parquet = ["--resume", scratch / "kept"], ["--parquet", scratch / "photos"]
        empty = [scratch / "empty", "--parquet", scratch / "errors"]
        cases = {
            "Plain": [photos],
            "--resume": [photos, *resume],
            "--resume, all done": [photos, *resume],
            "--parquet": [photos, *parquet],
            "--parquet, all done": [photos, *parquet],
            f"--parquet, {empty_files} empty files": empty,
            "The same, all done": empty,
        }
        print(sum(1 for _ in find_photos(Path(photos))), "photos")
        plain = None
        for title, arguments in cases.items():
            seconds, peak = timed(*arguments)
            plain = plain or seconds
            print(f"| {title} | {seconds:.1f} | {seconds / plain:.2f} | {peak:.0f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
