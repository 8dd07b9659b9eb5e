"""The open set of classes: vectors and examples that live outside the graphs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from lacewing.arrays import Floats, Integers

SCALE = 16  # From cosines to logits, until calibration finds a better factor.
NO_CLASS = -1


class Tree(Protocol):
    """A way to choose among the classes rank by rank."""

    def scores(self, classifier: "Classifier", embeddings: Floats) -> Floats:
        """Log probabilities (n, trained classes), on the scale of cosines."""


@dataclass(frozen=True)
class Labelled:
    """Embeddings (n, width), each with its class or NO_CLASS."""

    embeddings: Floats
    classes: Integers


@dataclass(frozen=True)
class Lessons:
    """What ``teach`` has added. A class's score is that of its base, plus a linear term.

    ``bases`` (classes,) are trained classes, or NO_CLASS. ``weights`` (classes, width + 1) read
    the whole embedding, details included, and end in a bias. ``examples`` are cores.
    """

    bases: Integers
    weights: Floats
    examples: Labelled

    def familiarity(self, core: Floats, index: int) -> float:
        """How much a core resembles what a class was taught from."""
        return likeness(core, self.examples.embeddings[self.examples.classes == index])


def likeness(core: Floats, examples: Floats) -> float:
    """The mean of the cosines to some examples as a whole and to the nearest, or -1 without any."""
    if not len(examples):
        return -1
    cosines = (examples * core).sum(axis=1)
    return float(cosines.sum() / np.linalg.norm(examples.sum(axis=0)) + cosines.max()) / 2


@dataclass(frozen=True)
class Classifier:
    """``vectors`` has a row for each trained class. ``examples`` have each one's class beside them.

    Both cover only an embedding's core, without its details. Without a ``tree`` the head is flat.
    """

    vectors: Floats
    examples: Floats
    example_classes: Integers
    tree: Tree | None = None
    taught: Lessons | None = None

    @cached_property
    def bases(self) -> Integers:
        """For each class, the trained class whose score it starts from."""
        return self.taught.bases if self.taught else np.arange(len(self.vectors))

    @cached_property
    def _examples_of(self) -> list[Floats]:
        return [self.examples[self.example_classes == i] for i in range(len(self.vectors))]

    def core(self, embeddings: Floats) -> Floats:
        """The unit part of embeddings, without their details."""
        return embeddings[..., : self.vectors.shape[1]]

    def scores(self, embeddings: Floats) -> Floats:
        """What a calibrated scale turns into logits, shape (n, classes)."""
        core = self.core(embeddings)
        scores = self.tree.scores(self, core) if self.tree and len(core) else self.cosines(core)
        if not self.taught:
            return scores
        added = np.einsum("nd,kd->nk", embeddings, self.taught.weights[:, :-1])
        based = scores[:, self.bases] * (self.bases != NO_CLASS)
        return np.asarray(based + added + self.taught.weights[:, -1])

    def cosines(self, core: Floats) -> Floats:
        """How well each embedding's core fits each trained class, shape (n, trained classes)."""
        # Not a matrix product: BLAS would start threads that fight the workers for the cores.
        return np.asarray(np.einsum("nd,kd->nk", core, self.vectors))

    def contrast(self, index: int) -> Floats:
        """The direction that sets a class apart from the others. A lone one has its examples'."""
        if len(self.bases) == 1:
            return np.asarray(self.examples.mean(axis=0))
        rows = self.vectors
        if self.taught:
            rows = self.taught.weights[:, :-1].copy()
            self.core(rows)[:] += self.vectors[self.bases] * (self.bases != NO_CLASS)[:, None]
        return np.asarray(rows[index] - np.delete(rows, index, axis=0).mean(axis=0))

    def familiarity(self, embeddings: Floats, classes: Integers) -> Floats:
        """How much each embedding resembles what its class was trained on, from -1 to 1.

        A softmax says only which class is least unlike. This is the mean of the fit to the class
        and the cosine to its nearest example.
        """
        core, bases = self.core(embeddings), self.bases[classes]
        pairs = zip(core, bases, strict=True)
        nearest = [(self._examples_of[i] * one).sum(axis=1).max(initial=-1) for one, i in pairs]
        return np.where(bases == NO_CLASS, -1, ((core * self.vectors[bases]).sum(1) + nearest) / 2)
