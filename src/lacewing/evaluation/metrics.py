"""Scores for names and for confidence, and their intervals."""

from collections.abc import Callable

import numpy as np

from lacewing.arrays import Flags, Floats, Integers

_BINS = 10
_RESAMPLES = 300


def class_f1(truth: Integers, predicted: Integers) -> dict[int, float]:
    """F1 of each class that occurs in ``truth``. A prediction of -1 is no class."""
    size = int(max(truth.max(), predicted.max())) + 1
    actual = np.bincount(truth, minlength=size)
    claimed = np.bincount(predicted[predicted >= 0], minlength=size)
    right = np.bincount(truth[truth == predicted], minlength=size)
    return {int(i): float(2 * right[i] / (actual[i] + claimed[i])) for i in np.flatnonzero(actual)}


def reliability(confidence: Floats, right: Flags) -> list[tuple[float, float, int]]:
    """Mean confidence, share right and count, for each occupied tenth of the confidence range."""
    bins = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
    return [
        (
            float(confidence[bins == i].mean()),
            float(right[bins == i].mean()),
            int((bins == i).sum()),
        )
        for i in np.unique(bins)
    ]


def calibration_error(confidence: Floats, right: Flags) -> float | None:
    """Expected calibration error (ECE), or None if there is nothing to judge."""
    gaps = [abs(stated - found) * count for stated, found, count in reliability(confidence, right)]
    return sum(gaps) / len(right) if gaps else None


def bootstrap(score: Callable[[Floats], float], photos: int) -> tuple[float, float]:
    """The 95% interval of a score, which is given how many times each photo was drawn."""
    rng = np.random.default_rng(0)
    shares = np.full(photos, 1 / photos)
    scores = [score(rng.multinomial(photos, shares).astype(float)) for _ in range(_RESAMPLES)]
    low, high = np.nanquantile(scores, [0.025, 0.975])
    return float(low), float(high)
