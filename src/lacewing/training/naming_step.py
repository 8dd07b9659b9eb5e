"""Training the namer on pooled regions, and taking the classifier from it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from lacewing.arrays import Floats
from lacewing.fitting.examples import choose_examples, typical_examples, whitening
from lacewing.networks.tree_loss import Choices
from lacewing.runtime.classifier import SCALE, Classifier
from lacewing.runtime.decoding import HierarchicalSoftmax, TreeDecoder
from lacewing.runtime.prompts import Prompts
from lacewing.training.decoding_pass import DecodingPass
from lacewing.training.head_set import HeadSet
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Recipe, Regime
from lacewing.training.spilling import spilled
from lacewing.training.viewing import Seen

_BATCH = 256
_DECODED = {"decoder": 96, "language-model": 16}  # Regions of a batch.
_DROPOUT = 0.6
_CHUNK = 4096


class NamingStep:
    """Cosine softmax down the taxonomy, with rare classes drawn more often.

    For the flat head, the ranks' cross-entropies add up to the plain one over the classes.
    """

    name, parts = "namer", 1

    def __init__(
        self, heads: HeadSet, seen: Sequence[Seen], recipe: Recipe, weights: Path | None = None
    ) -> None:
        self._heads, self._recipe, self._weights, namer = heads, recipe, weights, heads.namer
        self._pooled = spilled(view.pooled for view in seen)
        self._labels = np.concatenate([view.labels for view in seen])
        shares = np.concatenate([view.shares for view in seen])
        self._pure = torch.from_numpy(np.flatnonzero(np.concatenate([x.pure for x in seen])))
        # A photo's many leaves are not many independent examples.
        counts = np.array([len(view.labels) for view in seen])
        drawn = np.repeat(counts, counts) ** -0.5 * shares
        drawn /= np.sqrt(np.bincount(self._labels, drawn))[self._labels]
        self._shares = np.cumsum(drawn / drawn.sum())[:-1]
        sample = self._pooled[:: len(self._pooled) // _CHUNK + 1].float()
        namer.average.copy_(sample.mean(dim=0))
        namer.spread.copy_(sample.std(dim=0, correction=0) + 0.02)
        self._shots = self._whiten()
        # One class has nothing to be told from: its direction stays zero, and its examples judge.
        nodes = heads.classes + len(heads.forks) * (recipe.head == "hierarchical")
        self._directions = nn.Parameter(0.05 * torch.randn(nodes, namer.width) * (nodes > 1))
        self._decoding, parts = None, [namer, nn.ParameterList([self._directions])]
        if heads.decoder:
            prompts = Prompts(heads.forks, self._shots, heads.decoder.frozen, weights)
            self._decoding = DecodingPass(heads.decoder, heads.forks, prompts, heads.attended)
            parts += heads.decoder.trained()
        self.network: nn.Module = nn.ModuleList(parts)
        self.groups: Groups = [(list(self.network.parameters()), recipe.namer_rate)]
        self.regime = Regime()
        self.enough = int(np.clip(15 * len(self._labels) / _BATCH, 300, 2500)) if nodes > 1 else 1

    def _whiten(self) -> Floats:
        """Set the namer's whitening. Returns each class's shot, which has no learned part."""
        namer, labels = self._heads.namer, self._labels[self._pure.numpy()]
        generic = namer.generic(self._pooled[self._pure, -namer.layer_width :].float())
        namer.whitening.copy_(torch.from_numpy(whitening(generic.numpy(), labels)))
        self._whiten_details()
        shots = typical_examples(namer.whitened(generic).numpy(), labels, self._heads.classes)
        return np.pad(shots, ((0, 0), (namer.width, 0)))

    def _whiten_details(self) -> None:
        namer, rows = self._heads.namer, self._pure[:: len(self._pure) // _CHUNK + 1]
        blocks = namer.details.blocks(self._pooled[rows, -namer.project.in_features :].float())
        for block, centre, map_ in zip(
            blocks, namer.details.centres, namer.details.maps, strict=True
        ):
            matrix = whitening(block.numpy(), self._labels[rows.numpy()])
            centre.copy_(block.mean(dim=0))
            map_.data.copy_(torch.from_numpy(matrix[:, -map_.shape[1] :]))

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor:
        """The loss of a batch of regions. A decoder's is added to that of the direct reading."""
        namer, loss = self._heads.namer, self._heads.loss
        rows = np.searchsorted(self._shares, rng.random(_BATCH))
        pooled, labels = self._pooled[rows].float(), torch.from_numpy(self._labels[rows])
        kept = (
            torch.from_numpy(rng.integers(256, size=pooled.shape, dtype=np.uint8)) >= 256 * _DROPOUT
        )
        learned = namer.learn(
            namer.standardise(pooled) * kept / (1 - _DROPOUT), self._heads.subgraphs
        )
        embeddings, choices = namer.joined(learned, pooled), loss.choices(labels)
        if not len(choices.rows):
            return 0 * embeddings.sum()
        total = self._loss(embeddings.index_select(0, choices.rows), choices)
        if self._decoding:
            choices = loss.choices(labels[: _DECODED[self._recipe.head]])
            own = embeddings.index_select(0, choices.rows)
            total = total + self._loss(self._decoding.queries(own, choices.forks), choices)
        return total

    def _loss(self, queries: Tensor, choices: Choices) -> Tensor:
        loss, learned = (
            self._heads.loss,
            functional.normalize(queries[:, : self._heads.namer.width]),
        )
        logits = SCALE * learned @ functional.normalize(self._directions).T
        shares = loss.by_nodes if self._recipe.head == "hierarchical" else loss.by_classes
        entropy, structure = loss.terms(shares(logits, choices), choices)
        return entropy + structure

    @torch.no_grad()
    def finish(self) -> Classifier:
        """The classes, and how they are chosen."""
        heads, chunks = self._heads, torch.split(self._pure, _CHUNK)
        core = heads.namer.core_width
        embeddings = torch.cat([heads.embed(self._pooled[x])[:, :core] for x in chunks]).numpy()
        labels, most = self._labels[self._pure.numpy()], self._recipe.examples_per_class
        vectors, of_forks = np.split(
            heads.namer.class_vectors(self._directions).numpy(), [heads.classes]
        )
        tree: HierarchicalSoftmax | TreeDecoder | None = None
        if len(of_forks):
            tree = HierarchicalSoftmax(heads.forks, of_forks)
        elif graph := heads.decoder_graph():
            worded = heads.language_model, self._weights
            tree = TreeDecoder(heads.forks, graph, self._shots, heads.attended, *worded)
        return Classifier(vectors, *choose_examples(embeddings, labels, most), tree)
