"""The tree-guided decoder (3.3.2): GPT-2, or a small Transformer of the same make.

The layers bear GPT-2's names and layout, so its published weights load as they are. They are
written out because the graph takes and gives the key-value cache as plain tensors.
"""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from lacewing.knowledge.surroundings import LEVELS
from lacewing.networks.knowledge_attention import KNOWLEDGE_WIDTH, KnowledgeAttention

_GPT2 = {"width": 768, "layers": 12, "heads": 12, "words": 50257, "positions": 1024}
_COMPACT = {"width": 64, "layers": 2, "heads": 2, "words": 1, "positions": 32}
_WORD_SPREAD = 0.13  # That of GPT-2's word embeddings.


class _Dense(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(inputs, outputs).normal_(std=0.02))
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, tokens: Tensor) -> Tensor:
        return tokens @ self.weight + self.bias


class _Block(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.ln_1, self.ln_2 = heads, nn.LayerNorm(width), nn.LayerNorm(width)
        self.attn = nn.ModuleDict(
            {"c_attn": _Dense(width, 3 * width), "c_proj": _Dense(width, width)}
        )
        self.mlp = nn.ModuleDict(
            {"c_fc": _Dense(width, 4 * width), "c_proj": _Dense(4 * width, width)}
        )

    def forward(self, tokens: Tensor, past: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        parts = self.attn["c_attn"](self.ln_1(tokens)).unflatten(1, (3, self.heads, -1))
        parts = parts.permute(1, 2, 0, 3)
        both = torch.cat([past, parts[1:]], dim=2)
        seen = functional.scaled_dot_product_attention(parts[:1], both[:1], both[1:], mask)
        tokens = tokens + self.attn["c_proj"](seen[0].transpose(0, 1).flatten(1))
        wide = functional.gelu(self.mlp["c_fc"](self.ln_2(tokens)), approximate="tanh")
        return tokens + self.mlp["c_proj"](wide), parts[1:]


class Transformer(nn.Module):
    """Tokens have no batch axis. Masks say who sees whom, so that paths can share their start."""

    def __init__(self, width: int, layers: int, heads: int, words: int, positions: int) -> None:
        super().__init__()
        self.wte, self.wpe = nn.Embedding(words, width), nn.Embedding(positions, width)
        nn.init.normal_(self.wpe.weight, std=_WORD_SPREAD)
        self.h, self.ln_f = (
            nn.ModuleList(_Block(width, heads) for _ in range(layers)),
            nn.LayerNorm(width),
        )
        self.no_past = (layers, 2, heads, 0, width // heads)

    def forward(
        self, words: Tensor, added: Tensor, positions: Tensor, past: Tensor, mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The last layer's tokens, and all layers' keys and values. A negative word is none."""
        tokens = self.wte(words.clamp(min=0)) * (words >= 0)[:, None] + added
        tokens = tokens + self.wpe(positions.clamp(max=self.wpe.num_embeddings - 1))
        present = []
        for block, before in zip(self.h, past, strict=True):
            tokens, own = block(tokens, before, mask)
            present.append(own)
        return self.ln_f(tokens), torch.stack(present)


class TreeDecoderNetwork(nn.Module):
    """Turns a region's embedding into a query for one choice. It holds no classes, and no tree.

    ``learned`` is the width of the embedding's learned part. GPT-2 stays frozen, and so does the
    way in which it sees the rest, so that a prompt's keys and values never change in training.
    """

    def __init__(self, learned: int, generic: int, informed: bool, gpt2: Path | None) -> None:
        super().__init__()
        self.learned, self.frozen = learned, gpt2 is not None
        with torch.device("meta" if gpt2 else "cpu"):
            self.body = Transformer(**(_GPT2 if gpt2 else _COMPACT))
        width = self.body.wte.embedding_dim
        self.see, self.own = nn.Linear(generic, width, False), nn.Linear(learned, width, False)
        nn.init.normal_(self.see.weight, std=_WORD_SPREAD)
        nn.init.normal_(self.own.weight, std=_WORD_SPREAD)
        self.narrow = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, learned))
        self.shift = nn.Linear(learned, learned)
        nn.init.zeros_(self.shift.weight)
        nn.init.zeros_(self.shift.bias)
        self.condition = nn.Linear(KNOWLEDGE_WIDTH, width, False) if informed else None
        self.levels = nn.ModuleList(KnowledgeAttention(learned) for _ in range(LEVELS * informed))
        if gpt2:
            published = load_file(gpt2)
            self.body.load_state_dict(
                {x: published[x] for x in self.body.state_dict()}, assign=True
            )
            nn.ModuleList([self.body, self.see]).requires_grad_(False)

    def trained(self) -> list[nn.Module]:
        """The parts that learn."""
        return [x for x in self.children() if any(y.requires_grad for y in x.parameters())]

    def forward(
        self,
        words: Tensor,
        features: Tensor,
        positions: Tensor,
        past: Tensor,
        sees: Tensor,
        among: Tensor,
        conditions: Tensor | None = None,
        levels: Tensor | None = None,
        subgraphs: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        """Queries in the form of embeddings, and the tokens' keys and values.

        ``sees`` (tokens, past) and ``among`` (tokens, tokens) are masks. ``conditions`` is the
        knowledge of the name chosen before (equation 13), and ``levels`` picks the subgraph.
        """
        learned, generic = features[:, : self.learned], features[:, self.learned :]
        added = self.own(learned) + self.see(generic)
        if self.condition and conditions is not None:
            added = added + self.condition(conditions)
        hidden, present = self.body(words, added, positions, past, torch.cat([sees, among], dim=1))
        hidden = self.narrow(hidden)
        if levels is not None and subgraphs is not None:
            for level, attend in enumerate(self.levels):
                informed = attend(hidden, subgraphs[level], conditions)
                hidden = torch.where(levels[:, None] == level, informed, hidden)
        length = torch.linalg.vector_norm(learned, dim=1, keepdim=True)
        query = length * functional.normalize(learned + self.shift(hidden) / self.learned**0.5)
        return torch.cat([query, generic], dim=1), present
