"""AgriNAS's ablation: python benchmarks/search.py DATA SEARCHED STEPS [PLOT.svg].

SEARCHED is a model that `search --adaptive` wrote for DATA. Each network then trains from the same
views for the same STEPS, and is scored on the validation split.
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from few_shot import with_interval
from matplotlib.figure import Figure

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.networks.cells import ACTIVATIONS, EDGES, OPERATIONS
from lacewing.photos.tiles import window_pixels
from lacewing.training.deriving import derive
from lacewing.training.latency import milliseconds
from lacewing.training.recipe import Augment, Plan, Recipe, Search, Stretch
from lacewing.training.recipes import RECIPES, load_recipe


def variants(found: Recipe) -> dict[str, Recipe]:
    """All but one have spatial-time augmentation. The deepest route stands for a fixed network."""
    varied, deepest = Augment(spatial_time=0.3), found.routes[-1]
    fixed = found.changed(routes=[deepest], search=Search(), augment=varied)

    def drawn(seed: int) -> Recipe:
        rng = np.random.default_rng(seed)
        shares = rng.random((2, len(EDGES), len(OPERATIONS) + 1)), rng.random((2, len(ACTIVATIONS)))
        return fixed.changed(routes=[derive(*shares, deepest.depth, found.plan.latencies, None)])

    return {
        "searched": fixed,
        "no spatial-time": fixed.changed(augment=Augment()),
        "adaptive routes": found.changed(augment=varied),
        "exit by confidence": fixed.changed(exits="confidence"),
        "random 1": drawn(1),
        "random 2": drawn(2),
        "MobileNetV3, pretrained": RECIPES["mobile"].changed(augment=varied, size=found.size),
    }


def measured(data: Path, model: Path, split: str = "val") -> tuple[np.ndarray, float]:
    """Whether each photo of a split is named rightly, and the backbone's mean milliseconds."""
    scout, right, times = lacewing.Scout(model), [], []
    for sample in load_dataset(data).splits[split]:
        photo = scout.read(sample.path)
        right.append(scout.find(photo)[0].candidates[0].label == sample.labels[0])
        pixels = window_pixels(photo, WHOLE_PHOTO[0], scout.model.manifest.preprocessing.size)
        times.append(milliseconds(lambda x=pixels: scout.looking.backbone(x), 2))
    return 100.0 * np.array(right), float(np.mean(times))


def main(data: str, searched: str, steps: str, plot: str | None = None) -> None:
    """Print a row for each network, and plot accuracy against time."""
    axes, first = (figure := Figure((6, 3.6), layout="constrained")).subplots(), None
    plan = Plan(backbone=Stretch(steps=int(steps)), views=3000, namer=Stretch(steps=300))
    for name, recipe in variants(load_recipe(Path(searched) / "recipe.yaml")).items():
        with tempfile.TemporaryDirectory() as scratch:
            start = time.monotonic()
            lacewing.train(data, model := Path(scratch) / "m", recipe=recipe.changed(plan=plan))
            took, (right, each) = time.monotonic() - start, measured(Path(data), model)
        first = right if first is None else first
        cells = f"{with_interval(right)} | {with_interval(right - first)} | {each:.2f} | {took:.0f}"
        print(f"| {name} | {cells} |", flush=True)
        axes.errorbar(each, right.mean(), 2 * right.std() / len(right) ** 0.5, fmt="o", label=name)
    if plot:
        axes.set(xlabel="The backbone's milliseconds on one core", ylabel="Validation accuracy, %")
        figure.legend(loc="outside right center", fontsize=8)
        figure.savefig(plot, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main(*sys.argv[1:])
