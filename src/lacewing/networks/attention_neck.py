"""Swin-AARNet's neck (3.3, 3.4): DWAblock, then GSA. Maps are (photos, width, rows, columns)."""

import torch
from torch import Tensor, nn

_REDUCTION = 4


def _depthwise(width: int, dilation: int = 1) -> nn.Conv2d:
    return nn.Conv2d(width, width, 7, padding=3 * dilation, dilation=dilation, groups=width)


class _Branch(nn.Module):
    """DSWC if ``gated`` (equations 12 to 14), else DSEC (15 to 17), inside equations 8 to 10."""

    def __init__(self, width: int, gated: bool) -> None:
        super().__init__()
        self.gated = gated
        self.enter, self.leave = nn.Conv2d(width, width, 1), nn.Conv2d(width, width, 1)
        self.wide = nn.Sequential(
            _depthwise(width), _depthwise(width, 3), nn.Conv2d(width, width, 1)
        )
        self.weight = nn.Parameter(torch.zeros(1))  # Alpha or beta.

    def forward(self, cells: Tensor) -> Tensor:
        near = self.enter(cells).relu()
        wide = self.wide(near)
        mixed: Tensor = self.leave(wide * near if self.gated else wide + near)
        return cells + self.weight * mixed


class DWABlock(nn.Module):
    """Equations 6 to 11. As an ``identity`` at the start, it is added to its input from zero."""

    def __init__(self, width: int, identity: bool) -> None:
        super().__init__()
        half, self.identity = width // _REDUCTION // 2, identity
        self.reduce = nn.Sequential(nn.BatchNorm2d(width), nn.Conv2d(width, 2 * half, 1))
        self.dswc, self.dsec = _Branch(half, gated=True), _Branch(half, gated=False)
        self.restore = nn.Conv2d(2 * half, width, 1)
        for weight in self.restore.parameters() if identity else ():
            nn.init.zeros_(weight)

    def forward(self, cells: Tensor) -> Tensor:
        """The shape stays."""
        first, second = self.reduce(cells).chunk(2, dim=1)
        restored: Tensor = self.restore(torch.cat([self.dswc(first), self.dsec(second)], dim=1))
        return cells + restored if self.identity else restored


class GSA(nn.Module):
    """Equations 21 to 24, as a sigmoid gate on its input. An ``identity`` gate starts at 1."""

    def __init__(self, width: int, identity: bool) -> None:
        super().__init__()
        narrow, self.height = width // _REDUCTION, 2.0 if identity else 1.0
        last = nn.BatchNorm2d(width)
        self.gate = nn.Sequential(
            _depthwise(width),
            nn.Conv2d(width, narrow, 7, padding=3),
            nn.BatchNorm2d(narrow),
            nn.ReLU(),
            _depthwise(narrow),
            nn.Conv2d(narrow, width, 7, padding=3),
            last,
            nn.Sigmoid(),
        )
        nn.init.constant_(last.weight, not identity)

    def forward(self, cells: Tensor) -> Tensor:
        """The shape stays."""
        gate: Tensor = self.gate(cells)
        return cells * gate * self.height


def attention_neck(width: int, parts: tuple[str, ...], identity: bool) -> nn.Sequential:
    """Those of "dwa" and "gsa" that ``parts`` names, in the paper's order."""
    kinds = {"dwa": DWABlock, "gsa": GSA}
    return nn.Sequential(*(kind(width, identity) for name, kind in kinds.items() if name in parts))
