"""GDMR-Net's parts at equal training time: python benchmarks/ablation.py DATA [SECONDS [NAME...]].

DATA has rotated boxes. Every variant gets the same views and the same seconds for its locator, with
its backbone if that is untrained. Scores are of the validation split, by rotated overlap.
"""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from lacewing.datasets.loading import load_dataset
from lacewing.evaluation.scores import FAINT, Answer, score
from lacewing.geometry.rotated import upright_corners
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.heads import Heads
from lacewing.scouting.naming import Naming
from lacewing.training.budget import Deadline
from lacewing.training.corpus import prepare
from lacewing.training.driver import drive
from lacewing.training.journal import Journal
from lacewing.training.recipe import Plan, Recipe, Stretch
from lacewing.training.run import Run
from lacewing.training.scale import settle
from lacewing.training.stages import carry_out

PYRAMID = {"size": 336, "locator": "pyramid"}
UNTRAINED = {"size": 256, "pretrained": False, "backbone_rate": 1e-3, "rate_decay": 1}
VARIANTS = {
    "pyramid": PYRAMID,
    "graph": PYRAMID | {"graph_parts": 16},
    "BRGAtt": PYRAMID | {"routing_attention": True},
    "both": PYRAMID | {"graph_parts": 16, "routing_attention": True},
    "compact": {"size": 336, "locator": "compact", "rotated": False},
    "resnet18": {"backbone": "resnet18", "size": 384},
    "untrained-resnet18": UNTRAINED | {"backbone": "resnet18"},
    "untrained-cspxnet": UNTRAINED | {"backbone": "cspxnet"},
}


class TimedRun(Run):
    """Gives the locator a fixed time, and keeps the validation photos."""

    seconds: float

    def drive(self, step, share, spare=0):
        """The namer has no limit."""
        deadline = Deadline(time.monotonic() + self.seconds) if step.name != "namer" else Deadline()
        return drive(step, self.journal, deadline, seed=self.recipe.seed, progress=False)

    def _see_held_out(self, viewer, views):
        self.held_out = super()._see_held_out(viewer, views)
        return self.held_out


def scored(run, model, *, soft=False, turned=True) -> str:
    """Rotated mAP50 with its interval. Without ``turned``, every box stays upright."""
    heads, naming, answers = Heads(model.namer, model.locator), Naming(model), []
    for photo in run.held_out:
        regions = photo.regions(heads, run.recipe.changed(soft_merge=soft))
        if not turned or regions.corners is None:
            regions = replace(regions, corners=upright_corners(regions.boxes))
        answers.append(
            Answer(photo.sample, photo.size, naming.findings(regions, photo.size, FAINT))
        )
    found = score(answers, model)
    low, high = found.intervals["map50"]
    return f"{100 * found.map50:.1f} ({100 * low:.0f} to {100 * high:.0f})"


def milliseconds(model) -> float:
    """One core's time for the backbone and the locator on one window."""
    side = model.manifest.preprocessing.size
    backbone = Backbone(model.backbone, model.manifest.backbone)
    heads, pixels, times = (
        Heads(model.namer, model.locator),
        np.zeros((side, side, 3), np.uint8),
        [],
    )
    for _ in range(3):
        start = time.perf_counter()
        heads.locate(backbone(pixels), pixels)
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


def main(data: str, seconds: str = "75", *names: str) -> None:
    """Print a row for each variant."""
    corpus = prepare(load_dataset(Path(data)))
    print("| Variant | Steps | mAP50 | With soft-NMS | Angles ignored | Trained MB | ms |")
    for name in names or VARIANTS:
        recipe = settle(Recipe(**VARIANTS[name]), corpus, None)
        plan = Plan(views=1500 if recipe.pretrained else 300, namer=Stretch(steps=400))
        with tempfile.TemporaryDirectory() as scratch:
            run = TimedRun(
                name, corpus, recipe, Journal(Path(scratch), plan), Deadline(), None, False
            )
            run.seconds = float(seconds)
            outcome = carry_out(run)
        model = outcome.model
        cells = [
            scored(run, model),
            scored(run, model, soft=True),
            scored(run, model, turned=False),
        ]
        size = (len(model.locator) + len(model.backbone) * (not recipe.pretrained)) / 1e6
        cells = [
            name,
            len(outcome.losses["locator" if recipe.pretrained else "backbone"]),
            *cells,
            f"{size:.1f}",
            f"{milliseconds(model):.0f}",
        ]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
