"""Labels that the other photos speak against."""

import numpy as np

from lacewing.arrays import Floats, Integers

_RIDGE = 0.3
_MARGIN = 0.4  # By which another class's score must lead, where 1 is a perfect fit.
_FEWEST = 4  # A class with fewer cases has too little to be judged by.
_AT_ONCE = 4096


def left_out_scores(vectors: Floats, labels: Integers) -> tuple[Floats, Floats, Integers]:
    """Each row's score for its own class and for the best other one, and which that is.

    They are those of a ridge regression that was fitted on all the other rows.
    """
    centred = vectors - vectors.mean(axis=0)
    scatter = (centred.T @ centred).astype(np.float64)
    ridge = _RIDGE * np.trace(scatter) / min(centred.shape) + 1e-9
    inverse = np.linalg.inv(scatter + ridge * np.eye(len(scatter))).astype(np.float32)
    sums = np.zeros((labels.max() + 1, centred.shape[1]), dtype=np.float32)
    np.add.at(sums, labels, centred)
    own, other, rivals = [], [], []
    for rows in np.array_split(np.arange(len(labels)), 1 + len(labels) // _AT_ONCE):
        solved, mine = centred[rows] @ inverse, (np.arange(len(rows)), labels[rows])
        leverage = (solved * centred[rows]).sum(axis=1) + 1 / len(labels)
        scores = solved @ sums.T + np.bincount(labels) / len(labels)
        scores[mine] -= leverage
        scores /= (1 - leverage[:, None]).clip(min=1e-6)
        own.append(scores[mine])
        scores[mine] = -np.inf
        other.append(scores.max(axis=1))
        rivals.append(scores.argmax(axis=1))
    return np.concatenate(own), np.concatenate(other), np.concatenate(rivals)


def suspects(embeddings: Floats, labels: Integers, most: int) -> list[tuple[int, int]]:
    """The most doubtful rows first, each with the nearest row of the class that it looks like."""
    own, other, rivals = left_out_scores(embeddings, labels)
    doubts = np.where(np.bincount(labels)[labels] >= _FEWEST, other - own, 0)
    found = []
    for row in np.argsort(-doubts)[: min(most, int((doubts > _MARGIN).sum()))].tolist():
        members = np.flatnonzero(labels == rivals[row])
        found.append((row, int(members[(embeddings[members] @ embeddings[row]).argmax()])))
    return found
