"""The tree-guided paper's ablation: python benchmarks/tree.py DATA MODEL [options].

MODEL was trained on DATA, and lends its backbone and its views. Each head learns from the same
cached features for the same steps, and is scored through the runtime on the validation split's
labelled boxes or photos. Seeds are averaged, and differences from the flat head are paired.
"""

import argparse
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from lacewing.arrays import softmax
from lacewing.datasets.loading import load_collection, load_dataset
from lacewing.evaluation.metrics import bootstrap, class_rates
from lacewing.fitting.curves import fit_scale
from lacewing.knowledge.ecology import Ecology
from lacewing.knowledge.graph import Graph
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.model import load_model
from lacewing.training.budget import Deadline
from lacewing.training.canvas import sample_boxes
from lacewing.training.corpus import prepare
from lacewing.training.driver import drive
from lacewing.training.feature_cache import FeatureCache, load_view
from lacewing.training.head_set import HeadSet
from lacewing.training.held_out import see_held_out
from lacewing.training.journal import Journal
from lacewing.training.knowledge_step import KnowledgeStep
from lacewing.training.naming_step import NamingStep
from lacewing.training.recipe import Plan, Stretch
from lacewing.training.recipes import load_recipe
from lacewing.training.subjects import with_first_look
from lacewing.training.train import linked
from lacewing.training.viewing import Viewer
from lacewing.training.views import Views

FLAT = {"head": "flat", "knowledge_attention": None, "path_weight": 0, "embedding_weight": 0}
INFORMED = {"head": "decoder", "knowledge_attention": "map"}
ESA = {"path_weight": 1, "embedding_weight": 0.5}
VARIANTS = {
    "flat": {},
    "hierarchical": {"head": "hierarchical"},
    "decoder": {"head": "decoder"},
    "knowledge": INFORMED,
    "esa": INFORMED | ESA,
    "flat-esa": ESA,
    "language-model": INFORMED | ESA | {"head": "language-model"},
}


def learn(step, steps: int, seed: int):
    """The step, after training."""
    with tempfile.TemporaryDirectory() as scratch:
        journal = Journal(Path(scratch), Plan.model_validate({step.name: Stretch(steps=steps)}))
        drive(step, journal, Deadline(), seed=seed, progress=False)
    return step


class Bench:
    """A model's training views and validation regions, pooled once for every head."""

    def __init__(self, data: Path, folder: Path, sources: Path | None) -> None:
        model, recipe = load_model(folder), load_recipe(folder / "recipe.yaml")
        corpus = linked(prepare(load_collection(data, sources) if sources else load_dataset(data)))
        self.corpus = corpus = with_first_look(corpus, recipe, None, None, Deadline(), False)
        self.recipe = recipe.changed(tune=0, neck=(), **FLAT)
        step = KnowledgeStep(corpus.taxonomy, Ecology(Graph()), [], [], 0)
        self.knowledge = learn(step, step.enough, 0).knowledge()
        namer = self.heads(VARIANTS["decoder"])[0].namer
        cache = FeatureCache(Backbone(model.backbone, model.manifest.backbone), with_pixels=False)
        viewer, views = Viewer(cache, namer, corpus.names_photos, True), Views(corpus, recipe)
        self.seen = viewer.see("Views", views.__getitem__, recipe.plan.views, lambda _: False)[0]
        val = see_held_out(corpus.val, (), viewer, views, Deadline())[0]
        boxes = [torch.tensor(sample_boxes(x.sample, corpus), dtype=torch.float) for x in val]
        tokens = (load_view(x.views[0].tokens)[0] for x in val)
        self.pooled = torch.cat([*map(namer.pool, tokens, boxes)])
        self.photos = np.repeat(np.arange(len(val)), [*map(len, boxes)])
        self.truth = np.array([corpus.class_index[y] for x in val for y in x.sample.labels])

    def heads(self, settings: dict):
        """Fresh heads, and their recipe."""
        recipe = self.recipe.changed(**settings)
        return HeadSet(recipe, 0, self.corpus.taxonomy, self.knowledge), recipe

    def run(self, settings: dict, steps: int, seed: int) -> np.ndarray:
        """Each validation region's calibrated probabilities, among its subject's classes."""
        torch.manual_seed(seed)
        heads, recipe = self.heads(settings)
        width = len(heads.namer.average)  # Without RoI-aligned cells, it is only the end.
        seen = [replace(view, pooled=view.pooled[:, -width:]) for view in self.seen]
        classifier = learn(NamingStep(heads, seen, recipe), steps, seed).finish()
        scores = classifier.scores(heads.embed(self.pooled[:, -width:]).numpy())
        subjects = np.array([self.corpus.class_subjects[x] for x in self.corpus.classes])
        logits = fit_scale(scores, self.truth) * scores
        return softmax(np.where(subjects[self.truth, None] == subjects, logits, -np.inf))

    def measures(self, runs: np.ndarray, drawn: np.ndarray) -> np.ndarray:
        """Accuracy, macro F1 and H-Acc by node in points, severity in ranks, and log loss."""
        paths = [set(self.corpus.taxonomy.path(name)) for name in self.corpus.classes]
        depths, weights, rows = (
            np.array([len(paths[x]) for x in self.truth]),
            drawn[self.photos],
            [],
        )
        for run in runs:
            best, mean = run.argmax(axis=1), partial(np.average, weights=weights)
            shared = np.array(
                [len(paths[x] & paths[y]) for x, y in zip(best, self.truth, strict=True)]
            )
            wrong, f1 = best != self.truth, np.nanmean(class_rates(self.truth, best, weights)[2])
            loss = -np.log(run[np.arange(len(run)), self.truth].clip(min=1e-6))
            severity = mean((depths - shared) * wrong) / mean(wrong)
            rows.append(
                [100 * mean(~wrong), 100 * f1, 100 * mean(shared / depths), severity, mean(loss)]
            )
        return np.mean(rows, axis=0)


def main() -> None:
    """Print a row for each head."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--sources", type=Path)
    parser.add_argument("--steps", type=int, default=400)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--heads", nargs="+", choices=VARIANTS, default=list(VARIANTS)[:-1])
    options = parser.parse_args()
    bench, flat = Bench(options.data, options.model, options.sources), None
    count = bench.photos.max() + 1
    print("| Head | Accuracy | Less flat | Macro F1 | H-Acc | Severity | Less flat | Log loss |")
    for name in options.heads:
        runs = [bench.run(VARIANTS[name], options.steps, seed) for seed in range(options.seeds)]
        ours = partial(bench.measures, runs)
        flat = flat or ours
        accuracy, f1, by_node, severity, loss = ours(np.ones(count))
        low, high = bootstrap(lambda drawn, ours=ours: ours(drawn)[0], count)
        gains = [paired(ours, flat, column, count) for column in (0, 3)]
        cells = f"{accuracy:.1f} ({low:.1f} to {high:.1f}) | {gains[0]} | {f1:.1f} | {by_node:.1f}"
        print(f"| {name} | {cells} | {severity:.2f} | {gains[1]} | {loss:.3f} |", flush=True)


def paired(ours, flat, column: int, count: int) -> str:
    """One measure's difference, with its interval."""
    low, high = bootstrap(gain := lambda drawn: (ours(drawn) - flat(drawn))[column], count)
    return f"{gain(np.ones(count)):.2f} ({low:.2f} to {high:.2f})"


if __name__ == "__main__":
    main()
