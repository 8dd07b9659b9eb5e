"""Field notes aligned with the knowledge graph, and reasoned over with the photo (KG-LLM, 3.4).

Every candidate is judged from its own facts by the same weights, so it needs no list of classes.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.advice.dossiers import ABSENCE, DENIED, EMPTY, STATED, SYMPTOM
from lacewing.runtime.sentences import WIDTH

_MOST_EVIDENCE = 3  # In log odds, either way.
_DROPOUT, _NEVER = 0.1, -1e4
_MATCHES = 5
# For a clause that is stated or denied: the cosine to the best symptom and to all, the words shared
# with the best, and the cosine and the words of what the symptoms rule out.
_FIRST_WEIGHTS = [[0.0] * _MATCHES, [0.8, 0.6, 0.25, -0.1, -0.3], [-0.3, -0.1, -0.15, 0.2, 0.2]]


class Attention(nn.Module):
    """Multi-head attention with a bias (..., heads, queries, keys), which also masks."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self._heads, self.norm = heads, nn.LayerNorm(width)
        self.ask, self.offer = nn.Linear(width, width), nn.Linear(width, 2 * width)
        self.out = nn.Sequential(nn.Linear(width, width), nn.Dropout(_DROPOUT))

    def forward(self, readers: Tensor, read: Tensor, bias: Tensor) -> Tensor:
        """The readers, with what they have read added."""
        parts = self.ask(self.norm(readers)), *self.offer(self.norm(read)).chunk(2, dim=-1)
        queries, keys, values = (
            x.unflatten(-1, (self._heads, -1)).transpose(-2, -3) for x in parts
        )
        weights = (queries @ keys.transpose(-1, -2) / keys.shape[-1] ** 0.5 + bias).softmax(dim=-1)
        return readers + torch.as_tensor(self.out((weights @ values).transpose(-2, -3).flatten(-2)))


def _perceptron(given: int, hidden: int, made: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(given, hidden), nn.GELU(), nn.Dropout(_DROPOUT), nn.Linear(hidden, made)
    )


def _mean(tokens: Tensor, real: Tensor) -> Tensor:
    return (tokens * real[..., None]).sum(dim=-2) / real.sum(dim=-1, keepdim=True).clamp(min=1)


class Reasoner(nn.Module):
    """It starts as a weighted sum of how well each clause matches, and learns what that misses."""

    def __init__(self, layers: int, heads: int, width: int, rules: Sequence[float]) -> None:
        super().__init__()
        self.enter = nn.Sequential(nn.Dropout(3 * _DROPOUT), nn.Linear(WIDTH, width))
        self.stances, self.kinds = nn.Embedding(4, width), nn.Embedding(5, width)
        self.matched, self.closeness = nn.Linear(_MATCHES, width), nn.Linear(2, heads)
        self.encode, self.gather = (
            _perceptron(width, width, width),
            _perceptron(width, width, width),
        )
        self.text_to_graph, self.graph_to_text = Attention(width, heads), Attention(width, heads)
        self.align = nn.ModuleList(Attention(width, heads) for _ in range(layers))
        self.feed = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(width), _perceptron(width, 4 * width, width))
            for _ in range(layers)
        )
        self.settle, self.joint = nn.LayerNorm(width), _perceptron(3 * width + 2, width, 1)
        self.joint[-1].weight.data.zero_()  # type: ignore[operator]
        self.plain = nn.Parameter(torch.tensor(_FIRST_WEIGHTS))
        self.rules = nn.Parameter(torch.tensor(rules))

    def forward(
        self,
        clauses: Tensor,
        stances: Tensor,
        nodes: Tensor,
        kinds: Tensor,
        shared: Tensor,
        photo: Tensor,
        priors: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """The log odds (cases, candidates) that the notes' wording adds, and the rules' weights.

        ``clauses`` is (cases, clauses, 384) and ``nodes`` (cases, candidates, nodes, 384), with
        their ``stances`` and ``kinds``, of which 0 is padding. ``shared`` (cases, candidates,
        clauses, nodes) is the rarity of the words in common. ``photo`` (cases, 384) reads as one
        more clause, and ``priors`` are its log probabilities.
        """
        texts = torch.cat([photo[:, None], clauses], dim=1)
        stances = functional.pad(stances, (1, 0), value=STATED + DENIED)
        shared = functional.pad(shared, (0, 0, 1, 0))
        cosines = texts[:, None] @ nodes.transpose(-1, -2)
        symptoms = (kinds == SYMPTOM).float()
        gists = functional.normalize(_mean(nodes, symptoms), dim=-1)
        best, words = ((x * symptoms[:, :, None]).amax(dim=-1) for x in (cosines, shared))
        absences = (kinds == ABSENCE)[:, :, None]
        ruled_out = ((x * absences).amax(dim=-1) for x in ((cosines - 0.3).relu(), shared))
        matches = torch.stack([best, gists @ texts.transpose(1, 2), words, *ruled_out], dim=-1)
        plain = (
            4 * functional.embedding(stances[:, 1:], self.plain)[:, None] * matches[:, :, 1:]
        ).sum((2, 3))

        text = (self.enter(8 * texts) + self.stances(stances))[:, None] + self.matched(4 * matches)
        said, real = (stances != EMPTY)[:, None].expand_as(best).float(), (kinds != EMPTY).float()
        graph = self.encode(self.enter(8 * nodes) + self.kinds(kinds))
        graph = graph + self.gather(_mean(graph, real))[:, :, None]  # To the entity, and back.
        bias = self.closeness(4 * torch.stack([cosines, shared], dim=-1)).permute(0, 1, 4, 2, 3)
        text, graph = (
            self.text_to_graph(text, graph, bias + _masking(real)),
            self.graph_to_text(graph, text, bias.transpose(-1, -2) + _masking(said)),
        )
        tokens, mask = torch.cat([text, graph], dim=2), _masking(torch.cat([said, real], dim=2))
        for align, feed in zip(self.align, self.feed, strict=True):
            tokens = align(tokens, tokens, mask)
            tokens = tokens + feed(tokens)
        tokens, count = self.settle(tokens), texts.shape[1]
        pooled = [
            tokens[:, :, 0],
            _mean(tokens[:, :, :count], said),
            _mean(tokens[:, :, count:], real),
        ]
        joint = self.joint(torch.cat([*pooled, best[..., :1], priors.exp()[..., None]], dim=-1))
        evidence, present = plain + joint[..., 0], symptoms.amax(dim=-1)
        evidence = evidence - _mean(evidence[..., None], present)
        return _MOST_EVIDENCE * (evidence / _MOST_EVIDENCE).tanh(), 1 * self.rules


def _masking(real: Tensor) -> Tensor:
    return _NEVER * (1 - real[:, :, None, None])
