"""Trunks for small devices. Each ends in one narrow map, so that the heads are small too."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks import cells
from lacewing.networks.adaptive import Complexity, Routed
from lacewing.networks.backbone import IMAGENET, Standardise, Trunk
from lacewing.networks.cells import MAP_WIDTH, POINTWISE, Route, normed


class Fused(nn.Module):
    """Maps at strides of 16, or of 8, 16 and 32, as one."""

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        sides = [2, 1, 1] if len(widths) > 1 else [1]
        self.parts = nn.ModuleList(
            nn.Conv2d(x, MAP_WIDTH, y, y, bias=False) for x, y in zip(widths, sides, strict=True)
        )
        self.mix = nn.Sequential(
            nn.BatchNorm2d(MAP_WIDTH), nn.ReLU(), normed([POINTWISE], MAP_WIDTH, MAP_WIDTH)
        )

    def forward(self, taps: list[Tensor]) -> tuple[list[Tensor], None]:
        """There is no class token."""
        first, *rest = (part(tap) for part, tap in zip(self.parts, taps, strict=True))
        if rest:
            first = first + rest[0] + functional.interpolate(rest[1], scale_factor=2.0)
        return [self.mix(first)], None


def searched_trunk(routes: Sequence[Route], complexity: Complexity) -> Trunk:
    """With more than one route, a photo's complexity chooses."""
    stem, fused = nn.Sequential(Standardise(IMAGENET), cells.stem()), Fused(cells.WIDTHS[-1:])
    if len(routes) == 1:
        return Trunk([stem[0], stem[1], *cells.stages(routes[0])], [3], fused)
    ways = [nn.Sequential(*cells.stages(route)) for route in routes]
    return Trunk([Routed(stem, ways, complexity)], [0], fused)


def mobile_trunk(weights: Path, pruned: float) -> Trunk:
    """MobileNetV3-Small, less the ``pruned`` share of its channels that have the least weight."""
    import timm

    model = timm.create_model("mobilenetv3_small_100")
    model.load_state_dict(load_file(weights))
    blocks = list(model.blocks)[
        :-1
    ]  # The last only widens the map for ImageNet's thousand classes.
    first = nn.Sequential(model.conv_stem, model.bn1, *blocks[:2])
    steps = [Standardise(IMAGENET), first, nn.Sequential(*blocks[2:4]), blocks[4]]
    if pruned:
        from torch_pruning import importance, pruner

        late, narrow = (
            nn.Sequential(*steps[1:]),
            [x.conv_pwl for x in model.modules() if hasattr(x, "conv_pwl")],
        )
        least = importance.GroupMagnitudeImportance()
        kept = [first, *narrow]  # The first layers are tiny, and the narrow ones carry the bypass.
        pruner.BasePruner(
            late.eval(),
            torch.zeros(1, 3, 64, 64),
            least,
            pruning_ratio=pruned,
            ignored_layers=kept,
            round_to=8,
        ).step()
    return Trunk(steps, [1, 2, 3], Fused([24, 48, 96]))
