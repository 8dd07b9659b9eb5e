"""From any backbone's tokens to three maps: at twice, once and half its grid."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks.blocks import convolution

_DROPOUT = 0.15


class Levels(nn.Module):
    """``stages`` is the widths of a convolutional backbone's maps, or empty for a Transformer.

    A Transformer has one map, and sees nothing within a patch apart. So its fine level also gets a
    small stem on the pixels, which is where an infrared band comes in as well.
    """

    def __init__(
        self, token_width: int, stages: tuple[int, ...], grid: int, widths: list[int], bands: int
    ) -> None:
        super().__init__()
        self.grid, self.stages = grid, stages
        fine, middle, coarse = widths
        if stages:
            self.narrow = nn.ModuleList(map(convolution, stages, widths))
        else:
            self.project = nn.Linear(token_width, 2 * middle)
            self.spread = nn.Sequential(nn.BatchNorm2d(2 * middle), nn.Dropout(_DROPOUT))
            self.split = nn.Conv2d(2 * middle, 4 * fine, 1)
            self.narrow = nn.ModuleList(
                map(convolution, [fine, 2 * middle, 2 * middle], [fine, middle, coarse])
            )
        self.stem = (
            nn.Sequential(
                nn.Conv2d(bands, 16, 4, 4, bias=False),
                nn.BatchNorm2d(16),
                nn.SiLU(),
                convolution(16, 24, 3, 2),
                convolution(24, fine, 3),
            )
            if bands
            else None
        )

    def forward(self, tokens: Tensor, pixels: Tensor | None) -> list[Tensor]:
        """Tokens (photos, 1 + cells, width) and bytes (photos, size, size, bands) to the maps."""
        cells = (tokens if self.stages else self.project(tokens))[:, 1:]
        cells = cells.unflatten(1, (self.grid, self.grid)).permute(0, 3, 1, 2)
        if self.stages:
            fine, middle, coarse = torch.split(cells, [4 * self.stages[0], *self.stages[1:]], dim=1)
        else:
            middle = coarse = self.spread(cells)
            fine = self.split(middle)
        maps = [functional.pixel_shuffle(fine, 2), middle, functional.avg_pool2d(coarse, 2)]
        maps = [narrow(level) for narrow, level in zip(self.narrow, maps, strict=True)]
        if self.stem is not None and pixels is not None:
            photo = pixels.permute(0, 3, 1, 2).float() / 64 - 2
            photo = functional.interpolate(photo, size=16 * self.grid, mode="bilinear")
            maps[0] = maps[0] + self.stem(photo)
        return maps
