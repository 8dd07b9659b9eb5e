"""Attention among a photo's findings, biased by the graph, and the relation head (tree-guided)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.geometry.neighbours import LAYOUT
from lacewing.knowledge.ecology import KINDS
from lacewing.networks.knowledge_attention import KNOWLEDGE_WIDTH

_HIDDEN, _ABSENT = 64, -1e4
# How alike the kinds are, for equation 15: whether two things meet, share a resource, or do harm.
_MEANINGS = [[1, 0, 0, 0], [0, 1, 0, 1.5], [0, 1, 1, 0.5], [0, 1, 0.5, 0]]


class CoOccurrence(nn.Module):
    """A finding attends to its partners, or to none of them. Nearer ones weigh more.

    One head knows the finding and is biased by the graph: its weights are the relations'
    strengths. The other does not know it, and guesses it from its partners alone.
    """

    def __init__(self) -> None:
        super().__init__()
        width = KNOWLEDGE_WIDTH
        self.query, self.key = nn.Linear(width, width), nn.Linear(width, width)
        self.bias = nn.Parameter(torch.tensor([-2.0, 2, 2, -2]))
        self.trust = nn.Parameter(2 * torch.eye(len(KINDS)))
        self.head = nn.Sequential(
            nn.Linear(4 * width + LAYOUT + len(KINDS), _HIDDEN),
            nn.GELU(),
            nn.Linear(_HIDDEN, len(KINDS)),
        )
        self.telling, self.suggests = nn.Linear(width, 1), nn.Linear(width, width, bias=False)
        nn.init.zeros_(self.suggests.weight)

    def forward(
        self, own: Tensor, partners: Tensor, layouts: Tensor, priors: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Knowledge (n, width) and (n, m, width), layouts (n, m, 3) and the graph's kinds (n, m).

        A negative kind marks an empty place. Returns weights (n, m), the kinds' logits (n, m, 4),
        and leanings (n, width), whose product with a class's knowledge shifts its log odds.
        """
        own, partners = own * KNOWLEDGE_WIDTH**0.5, partners * KNOWLEDGE_WIDTH**0.5
        stated = (priors[..., None] == torch.arange(len(KINDS))).float()
        near = torch.where(priors < 0, _ABSENT, -layouts[..., 0])
        queries, keys = self.query(own)[:, None], self.key(partners)
        fits = queries * keys
        weights = _or_none(fits.mean(dim=2) + stated @ self.bias + near)
        around = (weights[..., None] * partners).sum(dim=1, keepdim=True).expand_as(partners)
        pairs = [own[:, None].expand_as(partners), partners, fits, around, layouts, stated]
        logits = self.head(torch.cat(pairs, dim=2)) + stated @ self.trust
        heeded = _or_none(self.telling(partners)[..., 0] + near)
        return weights, logits, self.suggests((heeded[..., None] * partners).sum(dim=1))


def _or_none(logits: Tensor) -> Tensor:
    return functional.pad(logits, (1, 0)).softmax(dim=1)[:, 1:]


def relation_loss(weights: Tensor, logits: Tensor, kinds: Tensor, alignment: float) -> Tensor:
    """Cross-entropy, equation 15 on the expected kind, and attention that goes where it should.

    ``kinds`` (n, m) is negative for an empty place. Attention belongs on what a finding eats or
    competes with, or else on nothing.
    """
    known, meanings = kinds >= 0, functional.normalize(torch.tensor(_MEANINGS))
    logits, truth = logits[known], kinds[known]
    alike = functional.cosine_similarity(logits.softmax(dim=1) @ meanings, meanings[truth])
    acting = (kinds == KINDS.index("predation")) | (kinds == KINDS.index("competition"))
    rightly = torch.where(acting.any(dim=1), (weights * acting).sum(dim=1), 1 - weights.sum(dim=1))
    attention = -rightly.clamp(min=1e-6).log().mean()
    return functional.cross_entropy(logits, truth) + alignment * (1 - alike).mean() + attention / 4
