"""Training the namer on pooled regions, and taking the classifier from it."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from lacewing.fitting.examples import choose_examples, whitening
from lacewing.networks.namer import Namer
from lacewing.runtime.classifier import Classifier
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Regime
from lacewing.training.viewing import Seen

_BATCH = 256
_DROPOUT = 0.6
_SCALE = 16
_CHUNK = 4096
_PURE = 0.8  # A blend is drawn by its share, and is no example of either class.


class NamingStep:
    """Cosine softmax over the classes, with rare classes drawn more often."""

    name = "namer"

    def __init__(self, namer: Namer, seen: Sequence[Seen], classes: int, rate: float) -> None:
        self._namer = namer
        self._pooled = torch.cat([view.pooled for view in seen])
        self._labels = np.concatenate([view.labels for view in seen])
        shares = np.concatenate([view.shares for view in seen])
        self._pure = shares > _PURE
        # A photo's many leaves are not many independent examples.
        counts = np.array([len(view.labels) for view in seen])
        weights = np.repeat(counts, counts) ** -0.5 * shares
        weights /= np.sqrt(np.bincount(self._labels, weights))[self._labels]
        self._shares = np.cumsum(weights / weights.sum())[:-1]
        sample = self._pooled[:: len(self._pooled) // _CHUNK + 1].float()
        namer.mean.copy_(sample.mean(dim=0))
        namer.spread.copy_(sample.std(dim=0, correction=0) + 0.02)
        # One class has nothing to be told from: its direction stays zero, and its examples judge.
        start = 0.05 * torch.randn(classes, namer.project.out_features) * (classes > 1)
        self._directions = nn.Parameter(start)
        self.network: nn.Module = nn.ModuleList([namer, nn.ParameterList([self._directions])])
        self.groups: Groups = [(list(self.network.parameters()), rate)]
        self.regime = Regime()
        self.enough = int(np.clip(15 * len(self._labels) / _BATCH, 300, 2500)) if classes > 1 else 1

    def losses(self, rng: Generator, done: int, progress: float) -> Iterator[Tensor]:
        """Cross-entropy of a batch of regions."""
        rows = np.searchsorted(self._shares, rng.random(_BATCH))
        inputs = self._namer.standardise(self._pooled[rows].float())
        inputs *= torch.from_numpy(rng.random(inputs.shape, dtype=np.float32) > _DROPOUT)
        learned = functional.normalize(self._namer.project(inputs / (1 - _DROPOUT)))
        logits = _SCALE * learned @ functional.normalize(self._directions).T
        yield functional.cross_entropy(logits, torch.from_numpy(self._labels[rows]))

    @torch.no_grad()
    def finish(self, examples_per_class: int) -> Classifier:
        """Set the namer's whitening, and return the classes."""
        namer, labels = self._namer, self._labels[self._pure]
        chunks = torch.split(self._pooled[torch.from_numpy(self._pure)], _CHUNK)
        generic = torch.cat([namer.generic(chunk.float()) for chunk in chunks]).numpy()
        namer.whitening.copy_(torch.from_numpy(whitening(generic, labels)))
        embeddings = torch.cat([namer.embed(chunk.float()) for chunk in chunks]).numpy()
        examples, owners = choose_examples(embeddings, labels, examples_per_class)
        return Classifier(namer.class_vectors(self._directions).numpy(), examples, owners)
