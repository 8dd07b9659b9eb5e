"""The part of an embedding that only taught classes read (KG-LLM, 3.4)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_OF_THE_PHOTO, _OF_A_LAYER = (192, 0.87), (96, 0.6)  # Directions kept, and the length given.


class Details(nn.Module):
    """What the core leaves out: the class token, and the textures of the layers before the last.

    Five photos cannot learn which of the backbone's directions vary anyway, so each block is
    whitened within the training classes. Episodes may then train the maps further.
    """

    centres: Tensor

    def __init__(self, token_width: int, layer_width: int) -> None:
        super().__init__()
        means, deviations = layer_width + 2 * token_width, layer_width + token_width
        layers = token_width // layer_width
        ends = [deviations - back * layer_width for back in (0, 1) if back < layers]
        ends += [means - back * layer_width for back in (1, 2) if back < layers]
        self._ends, self._span = [layer_width, *ends], layer_width
        kinds = [_OF_THE_PHOTO, *[_OF_A_LAYER] * len(ends)]
        self._lengths = [length for _, length in kinds]
        self.maps = nn.ParameterList(
            torch.eye(layer_width, min(kept, layer_width)) for kept, _ in kinds
        )
        self.register_buffer("centres", torch.zeros(len(kinds), layer_width))

    def blocks(self, summary: Tensor) -> list[Tensor]:
        """The unit blocks of regions' summaries."""
        return [functional.normalize(summary[:, end - self._span : end]) for end in self._ends]

    def forward(self, summary: Tensor) -> Tensor:
        """Shape (n, width)."""
        parts = zip(self.blocks(summary), self.centres, self.maps, self._lengths, strict=True)
        return torch.cat(
            [length * functional.normalize((x - mean) @ map_) for x, mean, map_, length in parts], 1
        )
