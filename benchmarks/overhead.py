"""The tree-guided parts' cost in time: python benchmarks/overhead.py PHOTOS FLAT MODEL...

FLAT has the flat head, and is timed without its relater. All look at each photo in turn.
"""

import sys
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import numpy as np

import lacewing
from lacewing.photos.discovery import find_photos
from lacewing.runtime.model import load_model


def main(photos: str, flat: str, *models: str) -> None:
    """Print each model's mean time on one core, and its ratio to the plain one's."""
    bare = replace(load_model(Path(flat)), relater=None)
    with patch("lacewing.scouting.pipeline.load_model", return_value=bare):
        scouts = {"plain": lacewing.Scout()}
    scouts |= {name: lacewing.Scout(name) for name in models}
    times = {name: [] for name in scouts}
    for photo in islice(find_photos(Path(photos)), 100):
        for name, scout in scouts.items():
            start = time.thread_time()
            scout.look(photo)
            times[name].append(time.thread_time() - start)
    for name, own in times.items():
        print(f"{name}: {1000 * np.mean(own):.1f} ms, {sum(own) / sum(times['plain']):.3f} times")


if __name__ == "__main__":
    main(*sys.argv[1:])
