"""The three small fits behind calibration. Each stays modest when it has few cases."""

import numpy as np

from lacewing.arrays import Flags, Floats, Integers, sigmoid, softmax


def fit_scale(cosines: Floats, truth: Integers) -> float:
    """The inverse temperature with the least cross-entropy.

    As in Platt scaling, n cases support a target of only (n + 1) / (n + 2), so a flawless
    validation split does not make the model certain.
    """
    count, classes = cosines.shape
    doubt = 1 / (count + 2)
    target = (1 - doubt) * cosines[np.arange(count), truth]
    target += doubt * (cosines.sum(axis=1) - cosines[np.arange(count), truth]) / max(classes - 1, 1)
    low, high = 1.0, 100.0
    for _ in range(20):  # The loss is convex, so bisect on its slope.
        scale = (low * high) ** 0.5
        slope = ((softmax(scale * cosines) * cosines).sum(axis=1) - target).sum()
        low, high = (low, scale) if slope > 0 else (scale, high)
    return float(scale)


def fit_logistic(evidence: Floats, outcome: Flags, prior: Floats) -> Floats:
    """Logistic regression by damped Newton steps, with a unit Gaussian prior around ``prior``."""
    weights = prior.astype(np.float64)
    for _ in range(50):
        chance = sigmoid(evidence @ weights)
        slope = evidence.T @ (chance - outcome) + weights - prior
        curvature = (evidence.T * (chance * (1 - chance))) @ evidence + np.eye(len(prior))
        step = np.linalg.solve(curvature, slope)
        weights = weights - step / max(1, np.abs(step).max())
    return weights


def lower_bound(values: Floats, rate: float) -> float:
    """A level that about ``rate`` of fresh values fall below.

    Where the values are too few to show that quantile, it lies below them all, the further the
    fewer they are.
    """
    if (reach := rate * (len(values) + 1)) >= 1:
        return float(np.quantile(values, rate, method="weibull"))
    spread = max(float(values.std()), 0.15 / len(values) ** 0.5)
    return float(values.min() + 0.5 * spread * np.log(reach))
