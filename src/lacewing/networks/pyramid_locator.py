"""GDMR-Net's detector (3.3, 3.4) as a locator: the pyramid, and a decoupled head on each level."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from lacewing.networks.blocks import convolution
from lacewing.networks.levels import Levels
from lacewing.networks.locator import cell_centres
from lacewing.networks.pyramid import Pyramid
from lacewing.networks.turns import likeliest_turns

BINS = 16  # An edge lies from -1 to 14 cells from a cell's centre, which a tiny box can miss.


@dataclass(frozen=True)
class Proposals:
    """What the loss reads, with the cells of all levels along the second axis.

    ``logits`` is (photos, cells, subjects), ``edges`` (photos, cells, subjects, 4, BINS),
    ``classes`` (photos, cells, classes), ``turns`` (photos, cells, subjects, angles + 1), and
    ``graph`` each level's class logits (photos, classes).
    """

    logits: Tensor
    edges: Tensor
    classes: Tensor | None
    turns: Tensor | None
    graph: list[Tensor]


class _Head(nn.Module):
    """One branch scores and one boxes, since the two want different features."""

    def __init__(self, width: int, depth: int, scores: int, subjects: int, angles: int) -> None:
        super().__init__()
        outputs = {"scores": scores, "edges": subjects * 4 * BINS}
        outputs |= {"turns": subjects * (angles + 1)} if angles else {}
        self.branches = nn.ModuleDict(
            {
                name: nn.Sequential(*(convolution(width, width, 3) for _ in range(depth)))
                for name in outputs
            }
        )
        self.predict = nn.ModuleDict({name: nn.Linear(width, n) for name, n in outputs.items()})
        starts = {"scores": torch.tensor(-4.5), "turns": torch.tensor(-2.0)}
        starts["edges"] = -0.7 * (torch.arange(BINS) - 2).abs().repeat(subjects * 4)
        with torch.no_grad():
            for name, layer in self.predict.items():
                layer.get_parameter("bias").copy_(starts[name])

    def forward(self, cells: Tensor) -> dict[str, Tensor]:
        return {
            name: self.predict[name](branch(cells).flatten(2).transpose(1, 2))
            for name, branch in self.branches.items()
        }


class PyramidLocator(nn.Module):
    """Like the compact locator it knows subjects and no classes when it runs.

    ``classes`` only adds training signals: for the graph features, and with ``dense_classes`` the
    paper's class score in every cell, which a backbone that is being trained needs.
    """

    centres: Tensor
    strides: Tensor

    def __init__(
        self,
        levels: Levels,
        pyramid: Pyramid,
        widths: list[int],
        *,
        subjects: int,
        classes: int,
        dense_classes: bool,
        head_depth: int,
        angles: int,
    ) -> None:
        super().__init__()
        self.levels, self.pyramid, self.subjects, self.angles = levels, pyramid, subjects, angles
        scores = subjects + classes * dense_classes
        self.heads = nn.ModuleList(_Head(x, head_depth, scores, subjects, angles) for x in widths)
        self.graph_classes = nn.ModuleList(nn.Linear(x, classes) for x in widths if pyramid.graphs)
        self.sides = [2 * levels.grid, levels.grid, levels.grid // 2]
        strides = torch.cat([torch.full((side**2, 1), 1 / side) for side in self.sides])
        self.register_buffer(
            "centres", torch.cat([*map(cell_centres, self.sides)]), persistent=False
        )
        self.register_buffer("strides", strides, persistent=False)

    def classifiers(self) -> list[nn.Parameter]:
        """The last layers that score, to which the paper gives their own learning rate."""
        layers = [head.get_submodule("predict.scores") for head in self.heads]
        return [weight for layer in (*layers, self.graph_classes) for weight in layer.parameters()]

    def propose(self, tokens: Tensor, pixels: Tensor | None) -> Proposals:
        """Everything that training needs."""
        maps, summaries = self.pyramid(self.levels(tokens, pixels))
        levels = [head(level) for head, level in zip(self.heads, maps, strict=True)]
        joined = {name: torch.cat([level[name] for level in levels], dim=1) for name in levels[0]}
        scores = joined["scores"]
        return Proposals(
            scores[..., : self.subjects],
            torch.unflatten(joined["edges"], 2, (self.subjects, 4, BINS)),
            scores[..., self.subjects :] if scores.shape[2] > self.subjects else None,
            torch.unflatten(joined["turns"], 2, (self.subjects, -1)) if self.angles else None,
            [classify(x) for classify, x in zip(self.graph_classes, summaries, strict=True)],
        )

    def forward(self, tokens: Tensor, pixels: Tensor | None = None) -> tuple[Tensor, ...]:
        """Logits (photos, subjects, cells), boxes (..., 4) and, if rotated, turns (..., 2).

        A turn is the long side's angle in radians, and the short side over the long.
        """
        found = self.propose(tokens, pixels)
        boxes = expected_boxes(found.edges, self.centres[:, None], self.strides[:, None])
        outputs = [found.logits, boxes]
        if found.turns is not None:
            outputs.append(likeliest_turns(found.turns))
        return tuple(output.transpose(1, 2) for output in outputs)


def expected_boxes(edges: Tensor, centres: Tensor, strides: Tensor) -> Tensor:
    """The mean of each edge's distribution (..., 4, BINS), as a box (..., 4)."""
    reach = (edges.softmax(dim=-1) @ (torch.arange(BINS) - 1.0)) * strides
    return torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], dim=-1)
