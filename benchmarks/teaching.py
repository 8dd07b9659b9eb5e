"""Twelve lady beetles taught to the starter: python benchmarks/teaching.py DATA [SPLIT].

It times the command, and scores the starter's own sets before and after.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import lacewing

SETS = ("plantdoc", "pests15", "rice-pests", "tomatoes", "beans", "coffee", "ladybirds")


def main(data: str, split: str = "test") -> None:
    """Print the time, and a row for each set."""
    beetles, known = Path(data) / "lady-beetles", lacewing.Scout().model.classes
    names = sorted(x.name for x in (beetles / "train").iterdir() if x.name not in known)[::2][:12]
    with tempfile.TemporaryDirectory() as scratch:
        own, model = Path(scratch) / "data", Path(scratch) / "model"
        for name in names:
            for part, most in (("train", 5), (split, None)):
                (folder := own / part / name).mkdir(parents=True)
                for photo in sorted((beetles / part / name).iterdir())[:most]:
                    shutil.copyfile(photo, folder / photo.name)
        start = time.monotonic()
        subprocess.run([sys.executable, "-m", "lacewing", "teach", own, "--out", model], check=True)
        print(f"Taught in {time.monotonic() - start:.1f} s")
        print(f"New classes: {lacewing.evaluate(own, model, split=split).figures()}")
        strangers = lacewing.Scout(model).run(Path(data) / "not-crops" / split)
        print(f"Everyday scenes named: {sum(any(y.named for y in x.findings) for x in strangers)}")
        for name in SETS:
            scores = (lacewing.evaluate(Path(data) / name, x, split=split) for x in (None, model))
            before, after = (100 * (x.map50 or x.accuracy) for x in scores)
            print(f"| {name} | {before:.1f} | {after:.1f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
