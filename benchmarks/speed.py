"""Lacewing beside Ultralytics YOLO26n in one run: first answer, photos a second and memory.

Each is timed from outside, as a process that prints a line for each photo. Linux or macOS.
"""

import argparse
import compileall
import importlib.util
import os
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
LACEWING = [sys.executable, "-m", "lacewing"]
API = """import sys, lacewing
for report in lacewing.Scout().run(sys.argv[1]):
    print(report.to_json(), flush=True)"""
SHRINK = """import sys, PIL.Image
photo = PIL.Image.open(sys.argv[1])
photo.thumbnail((500, 500))
photo.save(sys.argv[2])"""
WARM_UP = 6


@dataclass(frozen=True)
class Timing:
    """Seconds from the start to each answer and to the exit, and peak memory in MB."""

    answers: list[float]
    total: float
    memory: float

    @property
    def rate(self) -> float:
        """Photos a second, once under way."""
        return (len(self.answers) - 1 - WARM_UP) / (self.answers[-1] - self.answers[WARM_UP])


def measure(*command: object) -> Timing:
    """Run a command to its end."""
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE) as process:
        answers = [time.perf_counter() - start for line in process.stdout if b'"photo"' in line]
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return Timing(answers, time.perf_counter() - start, usage.ru_maxrss / unit)


def copies(photo: Path, count: int, folder: Path) -> Path:
    """A folder in which a photo appears so many times. Neither program caches results."""
    folder.mkdir()
    for number in range(count):
        (folder / f"{number:05}.jpg").symlink_to(photo.resolve())
    return folder


def peer_python(environment: Path) -> Path:
    """The peer's interpreter, with Ultralytics installed if need be."""
    python = environment.absolute() / "bin/python"
    if not (environment / "bin/yolo").exists():
        venv.create(environment, with_pip=True)
        packages = ["ultralytics", "onnx", "onnxruntime", "onnxslim"]
        subprocess.run([python, "-m", "pip", "install", "--quiet", *packages], check=True)
    return python


def prepare_peer(environment: Path, scratch: Path) -> dict[str, list[object]]:
    """Ultralytics' commands."""
    peer = [peer_python(environment), HERE / "peer.py"]
    for size in "ns":
        measure(*peer, scratch / f"yolo26{size}.pt", "prepare")
    return {
        "YOLO26n": [*peer, scratch / "yolo26n.pt"],
        "YOLO26n, ONNX": [*peer, scratch / "yolo26n.onnx"],
        "YOLO26s, ONNX": [*peer, scratch / "yolo26s.onnx"],
    }


def compare(commands: dict[str, list[object]], folders: list[Path], rounds: int) -> None:
    """Print medians over rounds in which the programs take turns, and each lead on YOLO26n."""
    runs = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            one, large, small = (measure(*command, folder) for folder in folders)
            runs[name].append((one.answers[0], large.rate, small.rate, large.memory))
    medians = {name: list(map(statistics.median, zip(*x, strict=True))) for name, x in runs.items()}
    print("| Program | First answer, s | Large photos/s | 500 px photos/s | Peak MB |")
    print("|---|---|---|---|---|")
    for name, figures in medians.items():
        pairs = zip(figures, medians["YOLO26n"], (-1, 1, 1, -1), strict=True)
        cells = [f"{ours:.3g} ({(ours / peer) ** sign:.2f}x)" for ours, peer, sign in pairs]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path, help="a 12 MP JPEG")
    parser.add_argument("--peer", type=Path, default=Path(".venv-peer"), help="its environment")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--soak", action="store_true", help="also memory at 100 and 10,000 photos")
    options = parser.parse_args()
    # As pip has done for the peer, and does for any install that is not editable.
    compileall.compile_dir(Path(importlib.util.find_spec("lacewing").origin).parent, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ.update(YOLO_OFFLINE="1", YOLO_CONFIG_DIR=name, ORT_DISABLE_TELEMETRY="1")
        small = scratch / "small.jpg"
        # In a process of its own: a child's peak memory starts from its parent's.
        measure(sys.executable, "-c", SHRINK, options.photo, small)
        scout = [*LACEWING, "scout", "--json"]
        measure(*scout, small)  # The first use prepares the backbone.
        commands = {"lacewing scout": scout, "Scout().run": [sys.executable, "-c", API]}
        folders = [
            copies(options.photo, 1, scratch / "one"),
            copies(options.photo, 46, scratch / "large"),
            copies(small, 66, scratch / "small"),
        ]
        if options.rounds:
            compare(commands | prepare_peer(options.peer, scratch), folders, options.rounds)
        helping = statistics.median(measure(*LACEWING, "--help").total for _ in range(5))
        print(f"--help: {helping:.2f} s")
        for count in (100, 10_000) if options.soak else ():
            soak = measure(*scout, copies(small, count, scratch / str(count)))
            print(f"{count} photos: {soak.memory:.0f} MB at peak, {soak.rate:.1f} a second")


if __name__ == "__main__":
    main()
