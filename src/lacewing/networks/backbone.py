"""The frozen DINOv2 backbone (Oquab et al. 2023), from raw pixels to tokens."""

from pathlib import Path

import torch
from torch import Tensor, nn

PATCH, WIDTH, DEPTH = 14, 384, 12


class Standardise(nn.Module):
    """RGB bytes (photos, size, size, 3) to (photos, 3, size, size), by ImageNet's statistics."""

    def forward(self, pixels: Tensor) -> Tensor:
        """Zero mean and unit spread."""
        mean, spread = 255 * torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])
        return torch.permute((pixels.float() - mean) / spread, (0, 3, 1, 2))


class Dinov2(nn.Module):
    """Taps several blocks: early ones keep texture and edges, late ones know what things are."""

    def __init__(self, weights: Path, layers: tuple[int, ...]) -> None:
        # Imported here because it takes seconds, and an exported graph is cached.
        from transformers import Dinov2Config, Dinov2Model
        from transformers.utils.logging import disable_progress_bar

        super().__init__()
        disable_progress_bar()
        config = Dinov2Config(
            hidden_size=WIDTH, num_attention_heads=6, image_size=518, patch_size=PATCH
        )
        self.model = Dinov2Model.from_pretrained(
            weights.parent, config=config, attn_implementation="eager"
        )
        self.layers = layers
        self.standardise = Standardise()

    def forward(self, pixels: Tensor) -> Tensor:
        """RGB bytes (size, size, 3) to tokens (1 + cells, layers * width)."""
        photo = self.standardise(pixels[None])
        states = self.model(photo, output_hidden_states=True).hidden_states
        return torch.cat([self.model.layernorm(states[layer]) for layer in self.layers], dim=2)[0]
