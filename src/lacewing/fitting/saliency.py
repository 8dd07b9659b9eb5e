"""Learning what a set's subject looks like, with no box to learn from."""

import numpy as np

from lacewing.arrays import Floats

_ROUNDS, _SHRINKAGE = 5, 0.3


def fit_saliency(cells: Floats) -> Floats:
    """From cells (photos, cells, width), weights and a bias that give about 1 on the subject.

    People put the subject in the middle more often than at the rim. A linear discriminant learns
    that difference, then learns again from the cells that it scored highest and lowest.
    """
    grid, width = round(cells.shape[1] ** 0.5), cells.shape[2]
    offsets = np.abs((np.arange(grid) + 0.5) / grid - 0.5)
    outwards = np.tile(np.maximum(offsets[:, None], offsets).ravel(), (len(cells), 1))
    covariance = np.cov(cells.reshape(-1, width).T)
    covariance += np.eye(width) * (_SHRINKAGE * np.trace(covariance) / width + 1e-6)
    subject, ground = outwards < 0.2, outwards > 0.4
    for _ in range(_ROUNDS):
        # Each photo counts alike, however large its subject.
        shares = (x / x.sum(axis=1, keepdims=True).clip(min=1) for x in (subject, ground))
        on, off = (np.tensordot(x.astype(np.float32), cells, 2) / max(x.sum(), 1) for x in shares)
        weights = np.linalg.solve(covariance, on - off).astype(np.float32)
        weights /= weights @ (on - off) + 1e-9
        scores = cells @ weights - weights @ off
        peaks = scores.max(axis=1, keepdims=True)
        subject, ground = scores > 0.6 * peaks, scores < 0.3 * peaks
    return np.append(weights, -(weights @ off)).astype(np.float32)
