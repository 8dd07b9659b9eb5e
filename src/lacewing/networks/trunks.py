"""Published networks as trunks: DINOv2 (Oquab et al. 2023) from transformers, the rest from timm.

Both libraries take seconds to import, and a frozen backbone's graph is cached, so they load late.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from safetensors.torch import load_file
from torch import Tensor, nn

from lacewing.networks.backbone import IMAGENET, Sequences, Standardise, Statistics, Trunk


def dinov2(weights: Path, width: int, layers: Sequence[int]) -> Trunk:
    """The small or the base one."""
    from transformers import Dinov2Config, Dinov2Model
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    config = Dinov2Config(
        hidden_size=width, num_attention_heads=width // 64, image_size=518, patch_size=14
    )
    model = Dinov2Model.from_pretrained(weights.parent, config=config, attn_implementation="eager")
    stem = nn.Sequential(Standardise(IMAGENET), model.embeddings)
    return Trunk([stem, *model.encoder.layer], layers, Sequences(model.layernorm, 1, True))


def timm_model(
    name: str, settings: dict[str, Any], maps: int, weights: Path | None, cut: tuple[str, ...] = ()
) -> Any:
    """A plain ViT whole, or else a network that gives its first ``maps``.

    The file may be in any layout that timm converts, such as OpenCLIP's. Its tensors whose names
    start with one of ``cut`` are of parts that ``settings`` leave out.
    """
    import timm

    # timm's wrapper for maps would drop a ViT's class token and its last normalisation.
    plain = timm.models.is_model_in_modules(name, ["vision_transformer"])
    form = {"num_classes": 0} if plain else {"features_only": True, "out_indices": [*range(maps)]}
    stored = load_file(weights) if weights else {}
    kept = {key: tensor for key, tensor in stored.items() if not key.startswith(cut)}
    source = {"state_dict": kept} if weights else None
    return timm.create_model(name, bool(weights), pretrained_cfg_overlay=source, **settings | form)


def timm_trunk(model: Any, layers: Sequence[int], statistics: Statistics) -> Trunk:
    """``layers`` count the network's maps from 1. One that cannot be cut apart is a single step."""
    from timm.models import FeatureListNet, VisionTransformer

    standardise = Standardise(statistics)
    if isinstance(model, VisionTransformer):
        read = Sequences(model.norm, model.num_prefix_tokens, model.has_class_token)
        return Trunk([nn.Sequential(standardise, _Patches(model)), *model.blocks], layers, read)
    if isinstance(model, FeatureListNet):
        ends = [n for n, name in enumerate(model, start=1) if name in model.return_layers]
        parts, widths = list(model.values()), model.feature_info.channels()
        stages = [nn.Sequential(*parts[a:b]) for a, b in zip([0, *ends], ends, strict=False)]
        channels_last = model.output_fmt.value == "NHWC"
        read_maps = _Maps(widths[layers[-1] - 1], channels_last)
        return Trunk([standardise, *stages], layers, read_maps)
    return Trunk([standardise, model], [1], _Chosen(layers))


class _Patches(nn.Module):
    """What timm's VisionTransformer does before its blocks, holding only those weights."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.patches, self.norm, self._place = model.patch_embed, model.norm_pre, model._pos_embed
        self.own = nn.ParameterList(model.parameters(recurse=False))

    def forward(self, photos: Tensor) -> Tensor:
        tokens: Tensor = self.norm(self._place(self.patches(photos)))
        return tokens


class _Maps(nn.Module):
    """Swin's maps have their channels last, and its closing normalisation is not among them."""

    def __init__(self, width: int, channels_last: bool) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width) if channels_last else None

    def forward(self, taps: list[Tensor]) -> tuple[list[Tensor], None]:
        if self.norm is None:
            return taps, None
        return [tap.permute(0, 3, 1, 2) for tap in (*taps[:-1], self.norm(taps[-1]))], None


class _Chosen(nn.Module):
    def __init__(self, layers: Sequence[int]) -> None:
        super().__init__()
        self.layers = layers

    def forward(self, taps: list[list[Tensor]]) -> tuple[list[Tensor], None]:
        return [taps[0][layer - 1] for layer in self.layers], None
