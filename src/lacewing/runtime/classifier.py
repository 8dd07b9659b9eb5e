"""The open set of classes: vectors and examples that live outside the graphs."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from lacewing.arrays import Floats, Integers

SCALE = 16  # From cosines to logits, until calibration finds a better factor.


class Tree(Protocol):
    """A way to choose among the classes rank by rank."""

    def scores(self, classifier: "Classifier", embeddings: Floats) -> Floats:
        """Log probabilities (n, classes), on the scale of cosines."""


@dataclass(frozen=True)
class Classifier:
    """``vectors`` is (classes, width). ``examples`` is (n, width), with each one's class beside it.

    Adding a class is adding rows. Without a ``tree``, the head is flat.
    """

    vectors: Floats
    examples: Floats
    example_classes: Integers
    tree: Tree | None = None

    @cached_property
    def _examples_of(self) -> list[Floats]:
        return [self.examples[self.example_classes == i] for i in range(len(self.vectors))]

    def scores(self, embeddings: Floats) -> Floats:
        """What a calibrated scale turns into logits, shape (n, classes)."""
        if self.tree and len(embeddings):
            return self.tree.scores(self, embeddings)
        return self.cosines(embeddings)

    def cosines(self, embeddings: Floats) -> Floats:
        """How well each embedding fits each class, shape (n, classes)."""
        # Not a matrix product: BLAS would start threads that fight the workers for the cores.
        return np.asarray(np.einsum("nd,kd->nk", embeddings, self.vectors))

    def familiarity(self, embeddings: Floats, classes: Integers) -> Floats:
        """How much each embedding resembles the class given for it, from -1 to 1.

        A softmax says only which class is least unlike. This is the mean of the fit to the class
        and the cosine to its nearest example.
        """
        pairs = zip(embeddings, classes, strict=True)
        nearest = [(self._examples_of[i] * one).sum(axis=1).max(initial=-1) for one, i in pairs]
        return np.asarray(((embeddings * self.vectors[classes]).sum(axis=1) + nearest) / 2)
