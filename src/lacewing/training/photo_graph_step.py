"""Training the photo graph on the embeddings of labelled and unlabelled photos."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from lacewing.arrays import Floats, Integers
from lacewing.networks.photo_graph import PhotoGraphNetwork, edge_loss, node_loss
from lacewing.runtime.classifier import SCALE
from lacewing.runtime.packing import pack, unpack
from lacewing.runtime.photo_graph import LINKS, PhotoGraph, links
from lacewing.training.export import HeadGraph
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Recipe, Regime

_MOST_NODES, _BATCH, _RATE, _STEPS = 4000, 96, 2e-3, 300
_NOISE = 2  # The most, in lengths of the learned part.


@dataclass(frozen=True)
class Nodes:
    """A region's core, its class or NO_CLASS, the number of its photo, and that photo's place."""

    cores: Floats
    classes: Integers
    photos: Integers
    places: Floats


class PhotoGraphStep:
    """The namer has all but memorised its own photos, so each is seen through noise.

    Regions of one photo are never linked: a new photo has no such help.
    """

    name, parts = "photo_graph", 1

    def __init__(self, nodes: Nodes, vectors: Floats, recipe: Recipe) -> None:
        assert recipe.photo_graph
        kept = np.random.default_rng(0).permutation(len(nodes.cores))[:_MOST_NODES]
        cores, photos = unpack(pack(nodes.cores[kept])), nodes.photos[kept]
        self._places, self._recipe = nodes.places[kept], recipe
        likeness = np.where(photos[:, None] == photos, -np.inf, cores @ cores.T)
        self._links, self._nearby = map(torch.from_numpy, links(likeness, *[self._places] * 2))
        self._cores, self._classes = torch.from_numpy(cores), torch.from_numpy(nodes.classes[kept])
        self._vectors = torch.from_numpy(vectors[:, : recipe.namer_width])
        self.network: nn.Module = PhotoGraphNetwork(recipe.photo_graph, recipe.namer_width)
        self.groups: Groups = [(list(self.network.parameters()), _RATE)]
        self.regime, self.enough = Regime(), _STEPS
        inputs = {"own": self._cores[:3].clone(), "linked": self._cores[self._links[:3]]}
        inputs["nearby"] = torch.zeros(3, LINKS)
        self._graph = HeadGraph(
            self.network, inputs, ["learned"], {x: {0: "count"} for x in inputs}
        )

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor:
        """The node term of a batch and, in the graph loss, the term of one edge of each node."""
        rows, kind = torch.from_numpy(rng.integers(len(self._cores), size=_BATCH)), self._recipe
        logits = self._logits(rows)
        loss = node_loss(logits, self._classes[rows], kind.graph_loss == "focal")
        if kind.graph_loss == "graph":
            others = self._links[rows, rng.integers(self._links.shape[1], size=_BATCH)]
            loss = loss + kind.edge_weight * edge_loss(logits, self._logits(others))
        return loss

    def _logits(self, rows: Tensor) -> Tensor:
        own = self._cores[rows]
        learned = own[:, : self._vectors.shape[1]]
        length = learned.norm(dim=1, keepdim=True)
        noise = functional.normalize(torch.randn(len(rows), len(self._vectors)) @ self._vectors)
        learned.copy_(
            length
            * functional.normalize(learned + _NOISE * length * noise * torch.rand_like(length))
        )
        moved = self.network(own, self._cores[self._links[rows]], self._nearby[rows].float())
        return torch.as_tensor(SCALE * moved @ self._vectors.T)

    def finish(self) -> PhotoGraph:
        """The exported layer, with the nodes that a new photo is linked to."""
        return PhotoGraph(
            self._graph.export(), self._cores.numpy(), self._places.astype(np.float32)
        )
