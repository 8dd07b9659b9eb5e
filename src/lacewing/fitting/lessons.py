"""Fitting what a few photos add to a classifier, without costing it the classes that it has."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lacewing.arrays import Flags, Floats, Integers, softmax
from lacewing.fitting.adapting import adapt, applied, probe
from lacewing.runtime.manifest import Adaptation

_FOLDS = 5
_MASS = 4  # The most photos that an old class's remembered embeddings count as.
_COUNTER_EXAMPLE = 0.3
# In logits, for a new class and then for an old one: its lead among the taught classes, its score
# against all others, the sum of those scores, and a bias.
_USUAL = np.array([4.0, 4, 10, -7, 1, 6, 1, -1])
_SPREAD = np.array([2.0, 3, 5, 3, 2, 5, 3, 2])
_FROM_ONE_PHOTO = 3  # Added to the bias, since so few photos give low scores.
_MOST_LOST = 0.006  # Of the remembered things of each subject.
_NUDGE, _MOST_NUDGES = 0.25, 16


@dataclass(frozen=True)
class Material:
    """The ``fresh`` shots and the remembered embeddings, with the ``logits`` that they have now.

    A class is ``new`` if those say nothing of it. ``groups`` are the rows' photos, and ``subjects``
    their kinds of thing. Only ``judged`` rows count in calibration.
    """

    embeddings: Floats
    classes: Integers
    logits: Floats
    fresh: Flags
    judged: Flags
    groups: Integers
    subjects: Integers
    new: Flags

    def folds(self) -> Iterator[Flags]:
        """The rows of each fold. A class's photos take turns, and an only one is in none."""
        turns = np.arange(len(self.classes))
        for index in np.unique(self.classes[self.fresh]):
            own = self.fresh & (self.classes == index)
            photos, turns[own] = np.unique(self.groups[own], return_inverse=True)
            turns[own] = turns[own] + index if len(photos) > 1 or not self.new[index] else -1
        return ((turns % _FOLDS == fold) & (turns >= 0) for fold in range(_FOLDS))


@dataclass(frozen=True)
class Lesson:
    """``weights`` (classes, width + 1) give logits. ``held_out`` are the logits that each row got
    from weights that had not seen it, if it is ``tested``.
    """

    weights: Floats
    held_out: Floats
    tested: Flags


def fit_lesson(material: Material, how: Adaptation) -> Lesson:
    """Blend a few linear readings as cross-validation favours, then protect the old classes."""
    taught, weights = np.unique(material.classes[material.fresh]), _weights(material)
    embeddings, new = material.embeddings, material.new[taught]
    readings = np.zeros((len(embeddings), len(taught), len(_USUAL) // 2), dtype=np.float32)
    tested = np.zeros(len(embeddings), dtype=bool)
    for held in material.folds():
        vectors = _vectors(material, taught, weights * ~held, how)
        readings[held] = np.stack([applied(x, embeddings[held]) for x in vectors], axis=2)
        tested |= held
    vectors = _vectors(material, taught, weights, how)
    kinds = np.column_stack([new, ~new]).repeat(len(vectors), axis=1)
    evidence, rows = np.tile(readings, 2) * kinds, tested & material.judged
    usual, spread = _USUAL.copy(), _SPREAD.copy()
    usual[3] += np.median(material.logits[material.fresh][:, ~material.new].max(axis=1))
    if not material.new[material.classes[rows]].any():  # Old things alone would only push it down.
        usual[3], spread[:4] = usual[3] + _FROM_ONE_PHOTO, 1e-3
    counted = _weights(material, rows)[rows]
    cases = material.logits[rows], evidence[rows], material.classes[rows], counted
    blend = _blend(*cases, taught, (usual, spread))
    added = np.zeros((len(material.new), vectors.shape[2]), dtype=np.float32)
    added[taught] = np.einsum("tf,ftd->td", kinds * blend, np.tile(vectors, (2, 1, 1)))
    logits = material.logits.copy()
    logits[:, taught] += evidence @ blend
    nudges = _nudges(material, logits, taught)
    added[:, -1] -= nudges
    return Lesson(added, logits - nudges, tested)


def _weights(material: Material, among: Flags | None = None) -> Floats:
    """All the looks at a photo's things of one class count as one."""
    counted = np.ones(len(material.classes)) if among is None else among
    keys = np.column_stack([material.groups, material.classes])
    same = np.unique(keys, axis=0, return_inverse=True)[1]
    old = np.bincount(material.classes, ~material.fresh)[material.classes].clip(min=_MASS)
    shares = np.where(material.fresh, 1 / np.bincount(same, counted)[same].clip(min=1), _MASS / old)
    return np.asarray(shares, dtype=np.float32)


def _vectors(material: Material, taught: Integers, weights: Floats, how: Adaptation) -> Floats:
    """The readings of _USUAL, shape (4, taught classes, width + 1)."""
    rows = np.flatnonzero(weights)
    embeddings, weights = material.embeddings[rows], weights[rows]
    targets = (material.classes[rows, None] == taught).astype(np.float32)
    own = targets.any(axis=1)
    against = probe(embeddings, targets, np.where(own, weights, _COUNTER_EXAMPLE * weights))
    among, bias = np.zeros_like(against), np.zeros_like(against)
    if len(taught) > 1 and own.any():
        among = adapt(embeddings[own], targets[own], weights[own], how)
        among -= among.mean(axis=0)
        among /= max((applied(among, embeddings[own]) * targets[own]).sum(axis=1).mean(), 1e-6)
    bias[:, -1] = 1
    return np.stack([among, against, np.broadcast_to(against.sum(axis=0), against.shape), bias])


def _blend(
    logits: Floats,
    evidence: Floats,
    truth: Integers,
    weights: Floats,
    taught: Integers,
    prior: tuple[Floats, Floats],
) -> Floats:
    """Multinomial regression on ``evidence`` (n, taught, 8) by damped Newton steps."""
    usual, spread = prior
    blend, targets = usual.copy(), truth[:, None] == taught
    for _ in range(40):
        moved = logits.astype(np.float64)
        moved[:, taught] += evidence @ blend
        shares = softmax(moved)[:, taught]
        slope = np.einsum("n,nt,ntf->f", weights, shares - targets, evidence)
        means = np.einsum("nt,ntf->nf", shares, evidence)
        flat = (evidence * np.sqrt(weights[:, None] * shares)[..., None]).reshape(-1, len(blend))
        curvature = flat.T @ flat - (means.T * weights) @ means + np.diag(spread**-2)
        step = np.linalg.solve(curvature, slope + (blend - usual) / spread**2)
        blend -= step / max(1, np.abs(step).max() / 2)
        if np.abs(step).max() < 1e-3:
            break
    return blend


def _nudges(material: Material, logits: Floats, taught: Integers) -> Floats:
    """How far to lower each taught class, so that the others lose next to none of their things."""
    rows = ~material.fresh & ~np.isin(material.classes, taught)
    truth, subjects = material.classes[rows], material.subjects[rows]
    nudges = np.zeros(logits.shape[1])
    was_right = np.where(material.new, -np.inf, material.logits[rows]).argmax(axis=1) == truth
    allowed = np.maximum(1, _MOST_LOST * np.bincount(subjects))
    for _ in range(_MOST_NUDGES):
        best = (logits[rows] - nudges).argmax(axis=1)
        lost = was_right & np.isin(best, taught)
        if not (over := lost & (np.bincount(subjects, lost) > allowed)[subjects]).any():
            break
        nudges[np.unique(best[over])] += _NUDGE
    return nudges
