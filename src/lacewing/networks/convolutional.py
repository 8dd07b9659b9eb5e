"""Convolutional backbones from timm, whose three last maps are packed as one set of tokens."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks.backbone import Standardise


class Convolutional(nn.Module):
    """A ResNet, or GDMR-Net's CSPXNet (3.1): timm's CSPResNeXt, of 3, 3, 5 and 2 blocks, with Mish.

    A token holds the four cells under it at stride 8, its own at stride 16, and the one above it at
    stride 32. So the cache, the namer and the model folder treat every backbone alike.
    """

    def __init__(self, name: str, weights: Path | None) -> None:
        import timm  # It takes seconds.

        super().__init__()
        self.standardise = Standardise()
        settings = {"act_layer": "mish"} if name == "cspxnet" else {}
        self.model = timm.create_model(
            "cspresnext50" if name == "cspxnet" else name,
            features_only=True,
            out_indices=(2, 3, 4),
            **settings,
        )
        if weights:
            published = load_file(weights)
            self.model.load_state_dict({key: published[key] for key in self.model.state_dict()})

    def batch(self, pixels: Tensor) -> Tensor:
        """Bytes (photos, size, size, 3) to tokens (photos, 1 + cells, width), the mean first."""
        fine, middle, coarse = self.model(self.standardise(pixels))
        maps = [
            functional.pixel_unshuffle(fine, 2),
            middle,
            functional.interpolate(coarse, scale_factor=2.0),
        ]
        cells = torch.cat(maps, dim=1).flatten(2).transpose(1, 2)
        return torch.cat([cells.mean(dim=1, keepdim=True), cells], dim=1)

    def forward(self, pixels: Tensor) -> Tensor:
        """The same for one photo, without the first axis."""
        return self.batch(pixels[None])[0]
