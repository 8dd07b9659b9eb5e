"""Naming beside a fine-tuned ResNet-50: python benchmarks/look_alikes.py DATA MINUTES [--no-peer].

Each gets the same minutes from an empty cache, in turn, and is scored on the test split.
In a set with boxes, a photo is named after its first object.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import timm
import torch
from torchvision.datasets import ImageFolder
from torchvision.transforms import v2

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.evaluation.metrics import bootstrap

BATCH, RATE = 16, 5e-4
FINISH = [v2.ToImage(), v2.ToDtype(torch.float32, scale=True), v2.Normalize([0.45], [0.225])]


def as_class_folders(data: Path, root: Path) -> None:
    """Copy the photos under their first label."""
    for split, samples in load_dataset(data).splits.items():
        for number, sample in enumerate(x for x in samples if x.labels):
            (folder := root / split / sample.labels[0]).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(sample.path, folder / f"{number}{sample.path.suffix}")


def resnet(root: Path, minutes: float) -> np.ndarray:
    """Which test photos timm's ResNet-50 names rightly, after AdamW on all of it at 224 px."""
    start = time.monotonic()
    vary = [v2.RandomResizedCrop(224, (0.5, 1)), v2.RandomHorizontalFlip(), v2.RandomVerticalFlip()]
    train = ImageFolder(root / "train", v2.Compose([*vary, *FINISH]))
    test = ImageFolder(root / "test", v2.Compose([v2.Resize((224, 224)), *FINISH]))
    torch.manual_seed(0)
    network = timm.create_model("resnet50.a1_in1k", True, num_classes=len(train.classes))
    network = network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.05)
    order = torch.utils.data.RandomSampler(train, num_samples=1000 * len(train))
    for photos, labels in torch.utils.data.DataLoader(train, BATCH, sampler=order):
        if (spent := (time.monotonic() - start) / 60 / minutes) >= 1:
            break
        optimiser.param_groups[0]["lr"] = RATE * min(20 * spent, 1, 2 * (1 - spent))
        torch.nn.functional.cross_entropy(network(photos), labels, label_smoothing=0.1).backward()
        optimiser.step()
        optimiser.zero_grad()
    with torch.no_grad():
        batches = torch.utils.data.DataLoader(test, BATCH)
        taken = torch.cat([network.eval()(photos).argmax(dim=1) for photos, _ in batches])
    return np.array(train.classes)[taken] == np.array(test.classes)[test.targets]


def main(data: str, minutes: str, *options: str) -> None:
    """Print both accuracies, and the ratio of the errors."""
    with tempfile.TemporaryDirectory() as scratch:
        root, model = Path(scratch) / "data", Path(scratch) / "model"
        os.environ["LACEWING_CACHE"] = f"{scratch}/cache"
        as_class_folders(Path(data), root)
        recipe = lacewing.train(root, model, minutes=float(minutes)).recipe
        ours = lacewing.evaluate(root, model)
        low, high = ours.intervals["accuracy"]
        plan = f"{recipe.size} px, {recipe.tune} blocks, second look: {recipe.second_look}"
        print(
            f"Lacewing: {ours.accuracy:.1%} ({low:.1%} to {high:.1%}), ECE {ours.ece:.3f}; {plan}"
        )
        if "--no-peer" not in options:
            right = resnet(root, float(minutes))
            low, high = bootstrap(lambda drawn: np.mean(drawn * right), len(right))
            print(f"ResNet-50: {right.mean():.1%} ({low:.1%} to {high:.1%})")
            print(f"Errors, ours over its: {(1 - ours.accuracy) / (1 - right.mean()):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
