"""GDMR-Net's neck (3.3): top-down and then bottom-up, with graph features added in between."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks.blocks import PyramidPooling, SplitBlock, convolution
from lacewing.networks.graph_features import GraphFeatures
from lacewing.networks.routing_attention import RoutingAttention


class Pyramid(nn.Module):
    """With no ``graph_parts`` it has no graph features."""

    def __init__(self, widths: list[int], depth: int, graph_parts: int, attention: bool) -> None:
        super().__init__()
        fine, middle, coarse = widths
        self.pool = PyramidPooling(coarse)
        self.downwards = nn.ModuleList(
            [SplitBlock(fine + middle, fine, depth), SplitBlock(middle + coarse, middle, depth)]
        )
        self.shrink = nn.ModuleList(convolution(width, width, 3, 2) for width in (fine, middle))
        self.upwards = nn.ModuleList(
            [SplitBlock(fine + middle, middle, depth), SplitBlock(middle + coarse, coarse, depth)]
        )
        self.graphs = nn.ModuleList(GraphFeatures(x, graph_parts) for x in widths if graph_parts)
        self.attention = nn.ModuleList(
            RoutingAttention(width) if attention else nn.Identity() for width in widths
        )

    def forward(self, levels: list[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
        """Three maps, the finest first, to three of the same shapes and each graph's summary."""
        maps = [*levels[:2], self.pool(levels[2])]
        for at in (1, 0):
            above = functional.interpolate(maps[at + 1], scale_factor=2.0)
            maps[at] = self.downwards[at](torch.cat([maps[at], above], dim=1))
        summaries = []
        for at, graph in enumerate(self.graphs):
            features, summary = graph(levels[at])
            maps[at] = maps[at] + features
            summaries.append(summary)
        for at in (0, 1):
            below = self.shrink[at](maps[at])
            maps[at + 1] = self.upwards[at](torch.cat([below, maps[at + 1]], dim=1))
        return [attend(x) for attend, x in zip(self.attention, maps, strict=True)], summaries
