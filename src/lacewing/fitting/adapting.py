"""Ways to get class vectors from a few embeddings, in NumPy (KG-LLM, 3.4).

Each takes embeddings (n, width), one-hot targets (n, classes) and a weight for each row, which
should add up to about one for each photo. It gives vectors (classes, width + 1) that end in a bias.
"""

import numpy as np

from lacewing.arrays import Floats, softmax
from lacewing.runtime.manifest import Adaptation

_RIDGE = 0.15


def adapt(embeddings: Floats, targets: Floats, weights: Floats, how: Adaptation) -> Floats:
    """By a model's own method."""
    if how.method == "probe":
        return probe(embeddings, targets, weights)
    shares = targets * weights[:, None]
    shares /= shares.sum(axis=0).clip(min=1e-9)
    if how.method == "prototypes":
        means = shares.T @ embeddings
        means /= np.linalg.norm(means, axis=1, keepdims=True).clip(min=1e-9)
        return np.pad(means, ((0, 0), (0, 1)))
    each = shares.sum(axis=1)
    centre, vectors = each @ embeddings / each.sum(), np.zeros_like(shares.T @ embeddings)
    for _ in range(how.steps):
        misses = softmax((embeddings - centre) @ vectors.T) - targets
        vectors -= how.rate * (misses * each[:, None]).T @ (embeddings - centre)
    return np.column_stack([vectors, -vectors @ centre])


def probe(embeddings: Floats, targets: Floats, weights: Floats) -> Floats:
    """A linear probe by ridge regression. A row with no target is a counter-example of all."""
    centre, usual = (np.average(x, axis=0, weights=weights) for x in (embeddings, targets))
    given, wanted = (x * np.sqrt(weights)[:, None] for x in (embeddings - centre, targets - usual))
    ridge = _RIDGE * np.eye(min(given.shape), dtype=given.dtype)
    if len(given) < given.shape[1]:
        vectors = (given.T @ np.linalg.solve(given @ given.T + ridge, wanted)).T
    else:
        vectors = np.linalg.solve(given.T @ given + ridge, given.T @ wanted).T
    return np.column_stack([vectors, usual - vectors @ centre])


def applied(vectors: Floats, embeddings: Floats) -> Floats:
    """Scores (n, classes)."""
    return np.asarray(embeddings @ vectors[:, :-1].T + vectors[:, -1])
