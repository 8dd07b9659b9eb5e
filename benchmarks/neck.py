"""Swin-AARNet's ablation on a frozen backbone: python benchmarks/neck.py DATA [STEPS [SEEDS]].

Each variant trains its neck and one linear layer on the same cached activations at 112 px, of the
subject's crop if a trial favours that. Scores are that layer's, in PyTorch, on validation.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import torch

from lacewing.datasets.loading import load_dataset
from lacewing.evaluation.metrics import bootstrap
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.networks.attention_neck import attention_neck
from lacewing.runtime.weights import DINOV2_SMALL, fetch_weights
from lacewing.training.budget import Deadline
from lacewing.training.corpus import prepare
from lacewing.training.driver import drive
from lacewing.training.feature_cache import ActivationCache
from lacewing.training.head_set import HeadSet
from lacewing.training.journal import Journal
from lacewing.training.recipe import Plan, Recipe, Stretch
from lacewing.training.scale import settle
from lacewing.training.subjects import with_first_look
from lacewing.training.tuning_step import TuningStep
from lacewing.training.views import Views

VARIANTS = {
    "plain": ((), True),
    "DWAblock": (("dwa",), True),
    "GSA": (("gsa",), True),
    "both": (("dwa", "gsa"), True),
    "both, started as in the paper": (("dwa", "gsa"), False),
}


def main(data: str, steps: str = "300", seeds: str = "3") -> None:
    """Print a row for each variant, with its paired difference from the plain one."""
    recipe = Recipe(size=112, layers=(12,), tune=0, neck=("dwa",), views_per_photo=2, guard=False)
    corpus = prepare(load_dataset(Path(data)))
    corpus = with_first_look(corpus, recipe, None, None, Deadline(), False)
    recipe = settle(recipe, corpus, None)
    heads = HeadSet(recipe, 0, corpus.taxonomy, source=fetch_weights(DINOV2_SMALL))
    views, cache = Views(corpus, recipe), ActivationCache(heads.frozen_fingerprint())
    photos = [views.window(x, corpus.focus.get(x, WHOLE_PHOTO[0]))[0] for x in corpus.val]
    truth = np.array([corpus.class_index[x.labels[0]] for x in corpus.val])
    norm = {name: x.clone() for name, x in heads.trunk.as_maps.state_dict().items()}
    print("| Neck | Weights | Accuracy | Seeds | Less plain |")
    right = {}
    for name, (parts, identity) in VARIANTS.items():
        runs = []
        for seed in range(int(seeds)):
            torch.manual_seed(seed)
            heads.trunk.as_maps.load_state_dict(norm)
            heads.trunk.neck = attention_neck(recipe.widths[-1], parts, identity)
            step = TuningStep(heads, views, recipe, cache, Plan(), torch.device("cpu"))
            plan = Stretch(steps=int(steps))
            with tempfile.TemporaryDirectory() as scratch:
                journal = Journal(Path(scratch), Plan(backbone=plan))
                drive(step, journal, Deadline(), seed=seed, progress=False)
            with torch.no_grad():
                logits = step.logits(step.tokens(photos), [WHOLE_PHOTO] * len(photos))
            runs.append(logits.argmax(dim=1).numpy() == truth)
        right[name] = np.mean(runs, axis=0)
        weights = sum(x.numel() for x in heads.trunk.neck.parameters())
        each = ", ".join(f"{100 * run.mean():.1f}" for run in runs)
        gain = interval(right[name] - right["plain"])
        print(f"| {name} | {weights:,} | {interval(right[name])} | {each} | {gain} |", flush=True)


def interval(by_photo: np.ndarray) -> str:
    """The mean in points, with its bootstrap interval."""
    low, high = bootstrap(lambda drawn: 100 * np.mean(drawn * by_photo), len(by_photo))
    return f"{100 * by_photo.mean():.1f} ({low:.1f} to {high:.1f})"


if __name__ == "__main__":
    main(*sys.argv[1:])
