"""What every backbone is here: a chain of steps from raw pixels, whose taps make the tokens."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

IMAGENET = ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
Statistics = tuple[Sequence[float], Sequence[float]]


class Standardise(nn.Module):
    """RGB bytes (photos, size, size, 3) to (photos, 3, size, size), at zero mean, unit spread."""

    levels: Tensor

    def __init__(self, statistics: Statistics) -> None:
        super().__init__()
        levels = 255 * torch.tensor(statistics)[..., None, None]
        self.register_buffer("levels", levels, persistent=False)

    def forward(self, pixels: Tensor) -> Tensor:
        """By the statistics that the weights were trained with."""
        # Channels first, since ONNX Runtime is slow to broadcast along an axis of three.
        return (torch.permute(pixels, (0, 3, 1, 2)).float() - self.levels[0]) / self.levels[1]


class Trunk(nn.Module):
    """Runs from any step on, so that the last ones can learn from what the others once gave.

    ``steps[0]`` takes the pixels, and the rest are blocks. A *state* is the next step's input and
    then the taps so far. ``as_maps`` turns the taps into maps (photos, width, rows, columns) and a
    class token, if there is one. The ``neck`` works on the last map.

    Early taps keep texture and edges, and late ones know what things are. A token holds its cell of
    each. Of three maps at strides 8, 16 and 32, it holds the four cells under it, its own and the
    one above. So the cache, the heads and the model folder treat every backbone alike.
    """

    def __init__(
        self,
        steps: Sequence[nn.Module],
        taps: Sequence[int],
        as_maps: nn.Module,
    ) -> None:
        super().__init__()
        self.steps, self.taps, self.as_maps = nn.ModuleList(steps[: max(taps) + 1]), taps, as_maps
        self.neck: nn.Module = nn.Identity()

    def advance(self, state: Sequence[Tensor], start: int, stop: int) -> list[Tensor]:
        """The state before step ``stop``, from that before ``start``. At first it is the pixels."""
        flowing, *tapped = state
        for number in range(start, stop):
            flowing = self.steps[number](flowing)
            tapped += [flowing] * (number in self.taps)
        return [flowing, *tapped]

    def tokens(self, state: Sequence[Tensor], start: int = 0) -> Tensor:
        """Tokens (photos, 1 + cells, width). The first is the class token, or else the mean."""
        maps, first = self.as_maps(self.advance(state, start, len(self.steps))[1:])
        maps[-1] = self.neck(maps[-1])
        if maps[0].shape[2] != maps[-1].shape[2]:
            maps[0] = functional.pixel_unshuffle(maps[0], 2)
            maps[2] = functional.interpolate(maps[2], scale_factor=2.0)
        cells = torch.cat([level.flatten(2).transpose(1, 2) for level in maps], dim=2)
        return torch.cat(
            [cells.mean(dim=1, keepdim=True) if first is None else first, cells], dim=1
        )

    def forward(self, pixels: Tensor) -> Tensor:
        """RGB bytes (size, size, 3) to tokens (1 + cells, width). Photos may be stacked."""
        return self.tokens([torch.unflatten(pixels, 0, (-1, pixels.shape[1]))]).flatten(0, 1)


class Sequences(nn.Module):
    """Reads a plain Transformer's taps, whose first ``extra`` tokens are not cells."""

    def __init__(self, norm: nn.Module, extra: int, has_class_token: bool) -> None:
        super().__init__()
        self.norm, self.extra, self.has_class_token = norm, extra, has_class_token

    def forward(self, taps: list[Tensor]) -> tuple[list[Tensor], Tensor | None]:
        """The normalised maps, and the class tokens side by side."""
        taps = [self.norm(tap) for tap in taps]
        grid = round((taps[0].shape[1] - self.extra) ** 0.5)
        maps = [torch.unflatten(x[:, self.extra :].transpose(1, 2), 2, (grid, grid)) for x in taps]
        return maps, torch.cat([x[:, :1] for x in taps], dim=2) if self.has_class_token else None
