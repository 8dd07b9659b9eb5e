"""The convolutional blocks of the pyramid and its heads."""

import torch
from torch import Tensor, nn
from torch.nn import functional


def convolution(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Sequential:
    """A convolution, batch normalisation and SiLU."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.SiLU(),
    )


class SplitBlock(nn.Module):
    """Splits the channels, takes one half through residual bottlenecks, and joins all of them."""

    def __init__(self, inputs: int, width: int, depth: int) -> None:
        super().__init__()
        half = width // 2
        self.enter = convolution(inputs, 2 * half)
        self.bottlenecks = nn.ModuleList(
            nn.Sequential(convolution(half, half, 3), convolution(half, half, 3))
            for _ in range(depth)
        )
        self.leave = convolution((2 + depth) * half, width)

    def forward(self, cells: Tensor) -> Tensor:
        """(photos, inputs, h, w) to (photos, width, h, w)."""
        parts = list(self.enter(cells).chunk(2, dim=1))
        for bottleneck in self.bottlenecks:
            parts.append(parts[-1] + bottleneck(parts[-1]))
        joined: Tensor = self.leave(torch.cat(parts, dim=1))
        return joined


class PyramidPooling(nn.Module):
    """SPPF: three 5x5 maxima in a row, which reach as far as 5, 9 and 13 cells."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.enter, self.leave = convolution(width, width // 2), convolution(width // 2 * 4, width)

    def forward(self, cells: Tensor) -> Tensor:
        """The shape stays."""
        parts = [self.enter(cells)]
        for _ in range(3):
            parts.append(functional.max_pool2d(parts[-1], 5, 1, 2))
        joined: Tensor = self.leave(torch.cat(parts, dim=1))
        return joined
