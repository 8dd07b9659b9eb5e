"""Finding copies: python benchmarks/copies.py DATA... [--scale].

It plants copies of 300 photos of each set, and counts those found. Pairs among the set's own photos
count as alarms, though some are true copies. --scale times the whole check on composed photos.
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

import lacewing
from lacewing.datasets.groups import linked
from lacewing.datasets.loading import load_dataset
from lacewing.fitting.copies import survey
from lacewing.photos.reader import read_photo
from lacewing.runtime.workers import stream

PLANTED = 300
TURNS = {
    "upright": lambda image, rng: image,
    "right angle": lambda image, rng: image.rotate(90 * int(rng.integers(1, 4)), expand=True),
    "any angle": lambda image, rng: image.rotate(rng.uniform(5, 355), Image.Resampling.BILINEAR),
    "any angle, larger canvas": lambda image, rng: image.rotate(
        rng.uniform(5, 355), Image.Resampling.BILINEAR, expand=True
    ),
}


def plant(data: Path, scratch: Path) -> None:
    """Each copy is turned, perhaps mirrored, rescaled by 0.5 to 1.5, and compressed again."""
    rng, photos = np.random.default_rng(0), [x.path for x in load_dataset(data).samples]
    own, chosen = len(photos), rng.permutation(len(photos))[:PLANTED]
    for number, place in enumerate(chosen):
        image = [*TURNS.values()][number % len(TURNS)](read_photo(photos[place]).image, rng)
        image = ImageOps.scale(image, rng.uniform(0.5, 1.5))
        photos.append(scratch / f"{number}.jpg")
        (ImageOps.mirror(image) if rng.random() < 0.5 else image).save(photos[-1], quality=70)
    firsts = np.array(linked(len(photos), survey(photos).copies))
    found = firsts[chosen] == firsts[own:]
    kinds = [f"{found[kind :: len(TURNS)].mean():.1%}" for kind in range(len(TURNS))]
    alarms = (firsts[:own] != np.arange(own)).sum()
    print(f"| {data.name} | {found.mean():.1%} | {' | '.join(kinds)} | {alarms} of {own} |")


def scale(scratch: Path) -> None:
    """One photo in a hundred is a turned copy."""

    def compose(number: int) -> None:
        copy = number % 100 == 99
        noise = np.random.default_rng(number - 98 * copy).integers(256, size=(9, 12, 3), dtype="u1")
        image = Image.fromarray(noise).resize((160, 120))
        image.rotate(40 * copy).save(scratch / str(number % 2) / f"{number}.jpg")

    done = 0
    for name in "01":
        (scratch / name).mkdir()
    for count in (10_000, 100_000):
        list(stream(compose, range(done, done := count)))
        start = time.perf_counter()
        audit = lacewing.check_data(scratch, quick=True)
        seconds = time.perf_counter() - start
        print(f"{count} photos: {seconds:.0f} s, {len(audit.repeated)} of {count // 100} copies")


if __name__ == "__main__":
    print(f"| Set | Found | {' | '.join(TURNS)} | Alarms |")
    for argument in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            scale(Path(folder)) if argument == "--scale" else plant(Path(argument), Path(folder))
