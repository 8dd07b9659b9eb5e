"""Tiled scouting beside YOLO26s through SAHI at 640 px, in one run, and merging beside torchvision.

python benchmarks/tiles.py PHOTO MODEL
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import timeit
from pathlib import Path

import numpy as np
from speed import HERE, LACEWING, copies, measure, peer_python

from lacewing.geometry.merging import merge
from lacewing.geometry.rotated import corners_of, enclosing_boxes


def time_merging(count: int = 5000) -> None:
    """Five proposals for each of a thousand 30-pixel things on a 12 MP photo."""
    import torch
    from torchvision.ops import nms

    rng = np.random.default_rng(0)
    things = np.repeat(
        rng.uniform((0, 0, 25, 15, -2), (4000, 3000, 45, 25, 2), (count // 5, 5)), 5, 0
    )
    rows = things + rng.normal(0, (2, 2, 2, 2, 0.1), things.shape)
    corners, scores = corners_of(rows[:, :2], rows[:, 2:4], rows[:, 4]), rng.random(count)
    boxes = enclosing_boxes(corners)
    jobs = {
        "torchvision": lambda: nms(torch.from_numpy(boxes), torch.from_numpy(scores), 0.5),
        "upright": lambda: merge(boxes, scores, 0.5),
        "soft": lambda: merge(boxes, scores, 0.5, soft=True),
        "rotated": lambda: merge(boxes, scores, 0.5, corners=corners),
    }
    times = {name: statistics.median(timeit.repeat(job, number=1)) for name, job in jobs.items()}
    for name, seconds in times.items():
        print(f"{name}: {1000 * seconds:.0f} ms ({seconds / times['torchvision']:.1f}x)")


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path, help="a 9 MP photo")
    parser.add_argument("model", type=Path, help="a model that tiles it")
    parser.add_argument("--peer", type=Path, default=Path(".venv-peer"), help="its environment")
    options = parser.parse_args()
    python = peer_python(options.peer)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "sahi"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(YOLO_OFFLINE="1", YOLO_CONFIG_DIR=scratch)
        photos = copies(options.photo, 5, Path(scratch) / "photos")
        commands = {
            "YOLO26s, SAHI": [python, HERE / "peer_tiles.py", Path(scratch) / "yolo26s.pt", photos],
            "Lacewing": [*LACEWING, "scout", "--json", "--model", options.model, photos],
        }
        timings = {name: measure(*command) for name, command in commands.items()}
    each = {name: (x.answers[-1] - x.answers[0]) / 4 for name, x in timings.items()}
    # Lacewing has several photos in work at once, so its start-up is charged to it.
    each["Lacewing"] = timings["Lacewing"].answers[-1] / 5
    for name, seconds in each.items():
        lead = each["YOLO26s, SAHI"] / seconds
        print(f"{name}: {seconds:.2f} s a photo ({lead:.1f}x), {timings[name].memory:.0f} MB")
    time_merging()


if __name__ == "__main__":
    main()
