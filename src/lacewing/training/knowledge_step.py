"""Training the graph's embeddings, and on them the co-occurrence attention. It needs no pixels."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from lacewing.datasets.pairs import Pair
from lacewing.datasets.samples import Sample
from lacewing.geometry.neighbours import LAYOUT
from lacewing.knowledge.ecology import Ecology
from lacewing.knowledge.surroundings import EDGE_KINDS, LEVELS, surroundings
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.networks.co_occurrence import CoOccurrence, relation_loss
from lacewing.networks.graph_encoder import GraphEncoder
from lacewing.networks.knowledge_attention import KNOWLEDGE_WIDTH
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.training.company import Company, Meetings, neighbourhoods
from lacewing.training.export import HeadGraph
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Regime

_RATE, _STEPS, _BATCH = 1e-2, 400, 128
_HIDDEN_EDGES = np.array([0.1, 0.5, 0.1, 0.1])  # By kind. Attacks must be guessed without theirs.
_KEYS = 48  # Entities of each level, the nearest first.


class KnowledgeStep:
    """The GCN learns to tell where hidden edges lead, and from the relater's losses too.

    ``samples`` show what is found together. Without any there is no relater.
    """

    name, parts = "knowledge", 1

    def __init__(
        self,
        taxonomy: Taxonomy,
        ecology: Ecology,
        samples: Sequence[Sample],
        pairs: Sequence[Pair],
        alignment: float,
    ) -> None:
        self._taxonomy, self._alignment = taxonomy, alignment
        self._around = around = surroundings(taxonomy, ecology.graph)
        roles = np.unique([node.role or "" for node in around.nodes], return_inverse=True)[1]
        self._encoder = GraphEncoder(torch.from_numpy(roles), torch.from_numpy(around.levels))
        self._edges, self._relater = torch.from_numpy(around.edges), CoOccurrence()
        self._leads = nn.Linear(KNOWLEDGE_WIDTH, EDGE_KINDS * KNOWLEDGE_WIDTH)
        self._meetings = Meetings(around.nodes, taxonomy, ecology, pairs) if samples else None
        self._neighbours = neighbourhoods(samples, taxonomy)
        self._usual = nn.Parameter(torch.zeros(len(taxonomy.classes)))
        parts = [self._encoder, self._relater, self._leads, nn.ParameterList([self._usual])]
        self.network: nn.Module = nn.ModuleList(parts)
        self.groups: Groups = [(list(self.network.parameters()), _RATE)]
        self.regime, self.enough = Regime(weight_decay=0.01, clip=1), _STEPS

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor:
        """The sum of the three tasks' losses."""
        hidden = torch.from_numpy(
            rng.random(len(self._edges)) < _HIDDEN_EDGES[self._around.edges[:, 0]]
        )
        nodes = self._encoder(self._edges[~hidden])
        loss: Tensor = 0 * nodes.sum()
        if len(asked := self._edges[hidden][rng.permutation(int(hidden.sum()))[: 2 * _BATCH]]):
            kinds, one, other = asked.T
            leads = self._leads(_rows(nodes, one)).unflatten(1, (EDGE_KINDS, -1))
            logits = 8 * leads[torch.arange(len(kinds)), kinds] @ nodes.T
            loss = loss + functional.cross_entropy(logits, other) / 4
        if self._meetings and (met := self._meetings.draw(rng, _BATCH)):
            weights, logits, _ = self._attend(nodes, met)
            loss = loss + relation_loss(
                weights, logits, torch.from_numpy(met.kinds), self._alignment
            )
        if self._neighbours:
            seen = self._neighbours.take(rng.integers(len(self._neighbours.own), size=_BATCH))
            shifts = self._attend(nodes, seen)[2] @ nodes[: len(self._taxonomy.classes)].T
            guesses = self._usual + shifts
            loss = loss + functional.cross_entropy(guesses, torch.from_numpy(seen.own)) / 2
        return loss

    def _attend(self, nodes: Tensor, company: Company) -> tuple[Tensor, Tensor, Tensor]:
        own, partners = (_rows(nodes, torch.from_numpy(x)) for x in (company.own, company.partners))
        layouts, priors = map(torch.from_numpy, (company.layouts, company.priors))
        return self._relater.forward(own, partners, layouts, priors)

    @torch.no_grad()
    def knowledge(self) -> EmbeddedKnowledge:
        """The embeddings, from the whole graph."""
        nodes, names = self._encoder(self._edges).numpy(), self._taxonomy.names
        subgraphs = np.zeros((LEVELS, _KEYS + 1, KNOWLEDGE_WIDTH), dtype=np.float32)
        for level, subgraph in enumerate(subgraphs):
            own = nodes[self._around.levels == level][:_KEYS]
            subgraph[: len(own)] = own
        return EmbeddedKnowledge(names, nodes[: len(names)], subgraphs)

    def relater(self) -> bytes | None:
        """The exported co-occurrence attention, if it had anything to learn from."""
        if not (self._meetings or self._neighbours):
            return None
        inputs = {
            "own": torch.randn(3, KNOWLEDGE_WIDTH) / 6,
            "partners": torch.randn(3, 5, KNOWLEDGE_WIDTH) / 6,
            "layouts": torch.rand(3, 5, LAYOUT),
            "priors": torch.randint(-1, 4, (3, 5)),
        }
        varying = {name: {0: "count", 1: "most"} for name in inputs} | {"own": {0: "count"}}
        return HeadGraph(
            self._relater, inputs, ["strengths", "logits", "leanings"], varying
        ).export()


def _rows(nodes: Tensor, numbers: Tensor) -> Tensor:
    """Plain indexing adds up its gradients in an order that varies from run to run."""
    return functional.embedding(numbers.clamp(min=0), nodes)
