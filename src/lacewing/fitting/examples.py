"""What is kept of each class's training embeddings."""

import numpy as np

from lacewing.arrays import Floats, Integers
from lacewing.runtime.packing import pack, unpack

_ROUNDS = 8
_MOST_READ = 2000


def choose_examples(embeddings: Floats, classes: Integers, most: int) -> tuple[Floats, Integers]:
    """Up to ``most`` unit examples for each class: the centres of a spherical k-means."""
    rng = np.random.default_rng(0)
    examples, owners = [], []
    for index in np.unique(classes):
        members = embeddings[rng.permutation(np.flatnonzero(classes == index))[:_MOST_READ]]
        centres = members[:most].copy()
        for _ in range(_ROUNDS):
            nearest = (members @ centres.T).argmax(axis=1)
            centres = np.eye(len(centres), dtype=np.float32)[nearest].T @ members + 1e-3 * centres
            centres /= np.linalg.norm(centres, axis=1, keepdims=True)
        examples.append(centres)
        owners += [index] * len(centres)
    # Calibration must see what is stored.
    return unpack(pack(np.concatenate(examples))), np.array(owners)


def whitening(vectors: Floats, classes: Integers, shrinkage: float = 0.2) -> Floats:
    """The matrix (width, width) that evens out variation within classes.

    After it, a direction in which no class varies stands out, as in a Mahalanobis distance. The
    fewer the vectors, the more the estimate is shrunk towards the identity. The last columns are
    the directions that vary most.
    """
    residuals = vectors.astype(np.float64)
    for index in np.unique(classes):
        residuals[classes == index] -= residuals[classes == index].mean(axis=0)
    count, width = residuals.shape
    variances, axes = np.linalg.eigh(residuals.T @ residuals / count)
    floor = (shrinkage + width / count) * variances.mean() + 1e-9
    return np.asarray(axes * np.sqrt(floor / (variances + floor)), dtype=np.float32)


def typical_examples(embeddings: Floats, classes: Integers, count: int) -> Floats:
    """For each of ``count`` classes, the member nearest to its mean. Without any it is zero."""
    typical = np.zeros((count, embeddings.shape[1]), dtype=np.float32)
    for index in np.unique(classes):
        members = embeddings[classes == index]
        typical[index] = members[(members @ members.mean(axis=0)).argmax()]
    return typical
