"""A GCN that turns the graph round a model's names into embeddings (tree-guided, 3.3.3)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.knowledge.surroundings import EDGE_KINDS, LEVELS
from lacewing.networks.knowledge_attention import KNOWLEDGE_WIDTH

_LAYERS = 3  # From a class to its entity, its family and what attacks that.


class GraphEncoder(nn.Module):
    """Each kind of edge has its own weights in each direction.

    A node starts from its role, its level and a fixed random mark. Nothing is learned for one node
    alone, so what it becomes depends on its place in the graph.
    """

    start: Tensor

    def __init__(self, roles: Tensor, levels: Tensor) -> None:
        super().__init__()
        marks = torch.randn(len(roles), KNOWLEDGE_WIDTH) / 2
        kinds = [functional.one_hot(roles), functional.one_hot(levels, LEVELS)]
        self.register_buffer("start", torch.cat([marks, *(2.0 * x for x in kinds)], dim=1))
        self.enter = nn.Linear(self.start.shape[1], KNOWLEDGE_WIDTH)
        self.layers = nn.ModuleList(
            nn.Linear((1 + 2 * EDGE_KINDS) * KNOWLEDGE_WIDTH, KNOWLEDGE_WIDTH)
            for _ in range(_LAYERS)
        )

    def forward(self, edges: Tensor) -> Tensor:
        """Edges (n, 3) of a kind and two nodes, to a unit embedding for each node."""
        kinds, one, other = edges.T
        sources, channels = torch.cat([one, other]), 2 * EDGE_KINDS
        slots = torch.cat([other * channels + 2 * kinds, one * channels + 2 * kinds + 1])
        counts = torch.bincount(slots, minlength=len(self.start) * channels).clamp(min=1)
        nodes = self.enter(self.start)
        for layer in self.layers:
            sums = nodes.new_zeros(len(counts), KNOWLEDGE_WIDTH)
            means = sums.index_add(0, slots, nodes.index_select(0, sources)) / counts[:, None]
            nodes = nodes + torch.tanh(layer(torch.cat([nodes, means.view(len(nodes), -1)], dim=1)))
        return functional.normalize(nodes - nodes.mean(dim=0))
