"""Teaching from five photos: python benchmarks/few_shot.py DATA MODELS [options].

The starter has learned pests15, coffee and beans, so they are taught to a model of its other
sources, which is trained into the folder MODELS once for each method. Its old classes stay in, and
compete. In a set with boxes, a photo is named after its first object.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
import yaml

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.datasets.samples import Sample
from lacewing.evaluation.evaluate import answer
from lacewing.evaluation.metrics import bootstrap
from lacewing.fitting.teaching import teach_on
from lacewing.runtime.backbone import Backbone
from lacewing.training.recipe import Plan, Stretch
from lacewing.training.recipes import load_recipe

STARTER = Path(__file__).parents[1] / "starter"
SETS = ("pests15", "coffee", "beans")
PLAN = Plan(views=5000, namer=Stretch(steps=1000), locator=Stretch(steps=1000))


def base_model(data: Path, models: Path, method: str) -> Path:
    """A model that has seen none of SETS."""
    if not (folder := models / method).exists():
        listed = yaml.safe_load((STARTER / "sources.yaml").read_text(encoding="utf-8"))
        listed["sources"] = [x for x in listed["sources"] if x["name"] not in SETS]
        models.mkdir(exist_ok=True)
        (sources := models / "sources.yaml").write_text(yaml.safe_dump(listed), encoding="utf-8")
        changes = {"plan": PLAN, "few_shot": method, "reasoning": None, "co_occurrence": False}
        recipe = load_recipe(STARTER / "recipe.yaml").changed(**changes)
        lacewing.train(data, folder, sources=sources, recipe=recipe)
    return folder


def draws(data: Path, model: Path, options: argparse.Namespace) -> np.ndarray:
    """Whether each photo is named rightly (2, draws, photos): among all classes, and the taught."""
    dataset, rows = load_dataset(data), []
    pool, asked = (
        [Sample(x.path, x.labels[:1]) for x in dataset.splits[split] if x.labels]
        for split in ("train", options.split)
    )
    names = sorted({sample.labels[0] for sample in pool})
    for seed in range(options.draws):
        order = [pool[x] for x in np.random.default_rng(seed).permutation(len(pool))]
        shots = [y for x in names for y in [z for z in order if z.labels[0] == x][: options.shots]]
        with tempfile.TemporaryDirectory() as scratch:
            teach_on(replace(dataset, splits={"train": shots}), Path(scratch) / "taught", model)
            answers = answer(lacewing.Scout(Path(scratch) / "taught"), asked, progress=False)[0]
        ranked = [[y.label for x in one.findings[:1] for y in x.candidates] for one in answers]
        among = [[x for x in some if x in names] for some in ranked]
        truths = [list(sample.labels) for sample in asked]
        rows.append([[x[:1] == y for x, y in zip(z, truths, strict=True)] for z in (ranked, among)])
    return np.transpose(rows, (1, 0, 2))


def main() -> None:
    """Print a row for each set and method, with its paired difference from the first method."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("models", type=Path)
    parser.add_argument("--methods", nargs="+", default=["probe"])
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--split", default="test")
    parser.add_argument("--draws", type=int, default=10)
    parser.add_argument("--shots", type=int, default=5)
    options = parser.parse_args()
    models = {x: base_model(options.data, options.models, x) for x in options.methods}
    tokens, plain = {}, Backbone.__call__

    def remembered(backbone: Backbone, pixels: np.ndarray) -> np.ndarray:
        if (key := pixels.tobytes()) not in tokens:
            tokens[key] = plain(backbone, pixels)
        return tokens[key]

    for name in options.sets:
        first = None
        tokens.clear()
        for method, model in models.items():
            with patch.object(Backbone, "__call__", remembered):
                right, among = 100 * draws(options.data / name, model, options).mean(axis=1)
            first = right if first is None else first
            cells = " | ".join(map(with_interval, (right, right - first, among)))
            print(f"| {name} | {method} | {cells} |", flush=True)


def with_interval(values: np.ndarray) -> str:
    """The mean over photos, and its 95% interval."""
    low, high = bootstrap(lambda drawn: np.mean(drawn * values), len(values))
    return f"{values.mean():.1f} ({low:.1f} to {high:.1f})"


if __name__ == "__main__":
    main()
