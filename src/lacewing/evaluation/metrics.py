"""Scores for names and for confidence, and their intervals."""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from lacewing.arrays import Flags, Floats, Integers

_BINS = 10
_RESAMPLES = 300
RECALLS = np.linspace(0, 1, 101)


def class_rates(truth: Integers, predicted: Integers, weights: Floats) -> Floats:
    """Precision, recall and F1 (3, classes). -1 is no class, and one never true gets NaN."""
    size = int(max(truth.max(), predicted.max())) + 1
    hit = (truth == predicted) & (truth >= 0)
    actual, claimed, right = (
        np.bincount(x[rows], weights[rows], size)
        for x, rows in ((truth, truth >= 0), (predicted, predicted >= 0), (truth, hit))
    )
    rates = [right / claimed.clip(1e-9), right / actual.clip(1e-9)]
    return np.where(actual > 0, [*rates, 2 * right / (actual + claimed).clip(1e-9)], np.nan)


def ranking_curves(scores: Floats, true: Flags) -> tuple[Floats, Floats, float, float]:
    """One class against the rest: the best true positive rate up to each false positive rate of
    RECALLS, the best precision from each recall on, the area under the ROC curve, and AP.
    """
    order = np.argsort(-scores, kind="stable")
    ends = np.flatnonzero(np.diff(scores[order], append=-np.inf))  # Ties fall together.
    hits = np.cumsum(true[order])[ends]
    recall, precision = hits / hits[-1], hits / (ends + 1)
    alarms = (ends + 1 - hits) / max(len(true) - hits[-1], 1)
    roc = np.r_[0, alarms], np.r_[0, recall]
    best = np.maximum.accumulate(precision[::-1])[::-1]
    return (
        np.interp(RECALLS, *roc),
        best[np.searchsorted(recall, RECALLS).clip(max=len(best) - 1)],
        float(np.trapezoid(roc[1], roc[0])),
        float(np.diff(roc[1]) @ precision),
    )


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


def mean_by_photo(photos: Integers, values: Floats, drawn: Floats) -> float:
    """The mean of some cases' values, each counted as often as its photo was drawn."""
    total = drawn[photos].sum()
    return float(drawn[photos] @ values / total) if total else float("nan")


def means_with_intervals(
    scores: Mapping[str, tuple[Integers, Floats]], photos: int
) -> tuple[dict[str, float], dict[str, tuple[float, float]]]:
    """Each score's mean and its interval, from its cases' photos and values."""
    means = {name: partial(mean_by_photo, *cases) for name, cases in scores.items()}
    return (
        {name: mean(np.ones(photos)) for name, mean in means.items()},
        {name: bootstrap(mean, photos) for name, mean in means.items()},
    )


def bootstrap(score: Callable[[Floats], float], photos: int) -> tuple[float, float]:
    """The 95% interval of a score, which is given how many times each photo was drawn."""
    rng = np.random.default_rng(0)
    shares = np.full(photos, 1 / photos)
    scores = [score(rng.multinomial(photos, shares).astype(float)) for _ in range(_RESAMPLES)]
    low, high = np.nanquantile(scores, [0.025, 0.975])
    return float(low), float(high)
