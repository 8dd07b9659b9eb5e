"""KG-LLM's two ablations: python benchmarks/photo_graph.py DATA MODEL [SOURCES].

MODEL was trained on DATA, and lends its gallery as the graph's nodes. Each variant learns for the
same steps with five seeds, and is scored on the validation split's labelled boxes or photos.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from few_shot import with_interval
from tree import learn

import lacewing
from lacewing.arrays import softmax
from lacewing.datasets.loading import load_collection, load_dataset
from lacewing.fitting.curves import fit_scale
from lacewing.runtime.gallery import load_gallery
from lacewing.runtime.workers import stream
from lacewing.training.photo_graph_step import Nodes, PhotoGraphStep
from lacewing.training.recipe import Recipe

ATTENTIONS = ("convolution", "self-attention", "multi-head", "graph-attention")
VARIANTS = [
    *((x, "graph") for x in ATTENTIONS),
    *((ATTENTIONS[-1], x) for x in ("cross-entropy", "focal")),
]
SEEDS = 5


def main(data: str, model: str, sources: str | None = None) -> None:
    """Print a row for each variant, with its paired difference from no graph."""
    scout, gallery = lacewing.Scout(model), load_gallery(Path(model))
    classifier, classes = scout.model.classifier, scout.model.classes
    dataset = load_collection(Path(data), Path(sources)) if sources else load_dataset(Path(data))
    val = [x for x in dataset.splits["val"] if x.labels and {*x.labels} <= {*classes}]

    def embed(sample):
        photo = scout.read(sample.path)
        if sample.boxes is None:
            return scout.looking.regions(photo).photo
        return scout.looking.embeddings(photo, sample.boxes)

    cores = classifier.core(np.concatenate([*stream(embed, val)]))
    truth = np.array([classes.index(label) for sample in val for label in sample.labels])
    photos = np.repeat(np.arange(len(val)), [len(sample.labels) for sample in val])

    def scored(embeddings: np.ndarray) -> np.ndarray:
        scores = classifier.scores(embeddings)
        loss = -np.log(softmax(fit_scale(scores, truth) * scores)[np.arange(len(truth)), truth])
        each = 100 * (scores.argmax(axis=1) == truth), loss
        return np.array([np.bincount(photos, x) / np.bincount(photos) for x in each])

    owners = np.unique(gallery.photos, return_inverse=True)[1]
    nodes = Nodes(gallery.embeddings, gallery.classes, owners, np.full((len(owners), 2), np.nan))
    plain = scored(cores)
    print(f"| none | | {with_interval(plain[0])} | | {plain[1].mean():.3f} |")
    for kind, loss in VARIANTS:
        runs = []
        for seed in range(SEEDS):
            torch.manual_seed(seed)
            step = PhotoGraphStep(
                nodes, classifier.vectors, Recipe(photo_graph=kind, graph_loss=loss)
            )
            runs.append(scored(learn(step, step.enough, seed).finish().refined(cores, None)))
        right, losses = np.mean(runs, axis=0)
        cells = f"{with_interval(right)} | {with_interval(right - plain[0])} | {losses.mean():.3f}"
        print(f"| {kind} | {loss} | {cells} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
