"""Attention from a photo's features to the knowledge graph (tree-guided, equations 10 to 13)."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

KNOWLEDGE_WIDTH = 32


class KnowledgeAttention(nn.Module):
    """Graph embeddings are the keys and values. It starts as the identity."""

    def __init__(self, width: int, heads: int = 1) -> None:
        super().__init__()
        self.heads, inner = heads, heads * KNOWLEDGE_WIDTH
        self.query = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, inner))
        self.key = nn.Linear(KNOWLEDGE_WIDTH, inner, bias=False)
        self.value = nn.Linear(KNOWLEDGE_WIDTH, inner, bias=False)
        self.offset = nn.Sequential(nn.Linear(KNOWLEDGE_WIDTH, inner), nn.Tanh())  # Phi.
        self.mu = nn.Parameter(torch.full((1,), 0.5))
        self.out = nn.Linear(inner, width, bias=False)
        nn.init.zeros_(self.out.weight)

    def forward(
        self, features: Tensor, subgraph: Tensor, condition: Tensor | None = None
    ) -> Tensor:
        """Features (..., width) and one level's entities (n, KNOWLEDGE_WIDTH). The shape stays.

        ``condition`` is the knowledge of the path chosen so far. Before there is one, a query is
        offset by the knowledge that it first attends to.
        """
        entities = subgraph * KNOWLEDGE_WIDTH**0.5  # From unit length to unit spread.
        keys, values = (x(entities).unflatten(1, (self.heads, -1)) for x in (self.key, self.value))

        # Not matrix products: ONNX Runtime cannot quantise those by a constant of three axes.
        def weights(queries: Tensor) -> Tensor:
            fits = torch.einsum("nhd,khd->hnk", torch.unflatten(queries, 1, (self.heads, -1)), keys)
            return torch.softmax(fits / KNOWLEDGE_WIDTH**0.5, dim=-1)

        queries = self.query(features).flatten(0, -2)
        known = weights(queries).mean(dim=0) @ subgraph if condition is None else condition
        offset = self.mu * self.offset(known * KNOWLEDGE_WIDTH**0.5)
        attended = torch.einsum("hnk,khd->nhd", weights(queries + offset), values)
        added: Tensor = self.out(attended.flatten(1))
        return features + added.reshape(features.shape)


class InformedBlock(nn.Module):
    """A Swin block, then attention to its stage's level of the graph."""

    subgraph: Tensor

    def __init__(self, block: nn.Module, width: int, heads: int, subgraph: Tensor) -> None:
        super().__init__()
        self.block, self.attention = block, KnowledgeAttention(width, heads)
        self.register_buffer("subgraph", subgraph.clone())

    def forward(self, cells: Tensor) -> Tensor:
        """Maps are (photos, rows, columns, width)."""
        informed: Tensor = self.attention(self.block(cells), self.subgraph)
        return informed


def inform_stages(stages: Sequence[nn.Module], subgraphs: Tensor) -> None:
    """Put knowledge attention into every block of timm's Swin. Early stages get the high ranks."""
    for stage, subgraph in zip(stages, subgraphs, strict=False):
        for blocks in [x for name, x in stage.named_modules() if name.endswith("blocks")]:
            for name, block in list(blocks.named_children()):
                sizes = getattr(block, "dim", 0), block.get_submodule("attn").num_heads
                assert isinstance(sizes[1], int)
                setattr(blocks, name, InformedBlock(block, sizes[0], sizes[1], subgraph))
