"""Graph convolution and attention over linked photos, and their losses (KG-LLM, 3.4.3, 3.4.4)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_HEADS, _WIDTH = 4, 128
_FOCUS = 2


def _layer(kind: str) -> nn.Module:
    from torch_geometric.nn import GATConv, GCNConv, TransformerConv  # It takes seconds to load.

    heads = 1 if kind == "self-attention" else _HEADS
    layer: nn.Module
    if kind == "convolution":  # Every node has as many links, so the mean is the normalisation.
        layer = GCNConv(_WIDTH, _WIDTH, normalize=False, aggr="mean")
    elif kind == "graph-attention":
        layer = GATConv(_WIDTH, _WIDTH // heads, heads, add_self_loops=False)
    else:
        layer = TransformerConv(_WIDTH, _WIDTH // heads, heads, root_weight=False)
    return layer


class PhotoGraphNetwork(nn.Module):
    """It moves only the first ``learned`` values of a core, so a stranger stays strange."""

    def __init__(self, kind: str, learned: int) -> None:
        super().__init__()
        self._learned = learned
        self.enter, self.layer = nn.Linear(learned + 2, _WIDTH), _layer(kind)
        self.leave = nn.Linear(_WIDTH, learned)
        nn.init.zeros_(self.leave.weight)
        nn.init.zeros_(self.leave.bias)
        self.pull = nn.Parameter(torch.zeros(()))

    def forward(self, own: Tensor, linked: Tensor, nearby: Tensor) -> Tensor:
        """Cores (n, width), their links' (n, m, width) and flags (n, m), to new learned parts."""
        stars = torch.cat([own[:, None], linked], dim=1)
        learned, likeness = stars[..., : self._learned], (stars * own[:, None]).sum(2, keepdim=True)
        marks = [4 * likeness - 2, functional.pad(nearby, (1, 0))[..., None]]
        nodes = self.enter(torch.cat([8 * learned, *marks], dim=2)).flatten(0, 1)
        sources = torch.arange(nodes.shape[0])
        edges = torch.stack([sources, sources - sources % stars.shape[1]])
        heard = self.layer(nodes, edges).view(-1, stars.shape[1], _WIDTH)[:, 0].relu()
        moved: Tensor = (
            learned[:, 0] + self.leave(heard) / 8 + self.pull * learned[:, 1:].mean(dim=1)
        )
        return functional.normalize(moved) * learned[:, 0].square().sum(dim=1, keepdim=True).sqrt()


def node_loss(logits: Tensor, labels: Tensor, focal: bool) -> Tensor:
    """Equation 20, or the focal loss. A node labelled -1 has no label."""
    entropy = functional.cross_entropy(logits, labels, ignore_index=-1, reduction="none")
    weighed = entropy * (1 - (-entropy).exp()) ** _FOCUS if focal else entropy
    return weighed.sum() / (labels >= 0).sum().clamp(min=1)


def edge_loss(one: Tensor, other: Tensor) -> Tensor:
    """Equation 21, as a mean over the edges, from the logits at their two ends."""
    return (one.softmax(dim=1) - other.softmax(dim=1)).square().sum(dim=1).mean()
