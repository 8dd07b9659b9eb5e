"""From a recipe's name for a backbone to its shape, its weights and its network."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import torch

from lacewing.datasets.folder import read_json
from lacewing.errors import DataError, ModelError
from lacewing.networks.backbone import IMAGENET, Statistics, Trunk
from lacewing.networks.cells import MAP_WIDTH
from lacewing.networks.trunks import dinov2, timm_model, timm_trunk
from lacewing.runtime import weights as hub
from lacewing.runtime.weights import Published

_DINOV2 = {"dinov2-small": (384, hub.DINOV2_SMALL), "dinov2-base": (768, hub.DINOV2_BASE)}
SMALL = ("mobile", "searched")  # A model always holds these whole.
_CLIP_FILES = "open_clip_config.json", "open_clip_model.safetensors"
_TIMM_FILES = "config.json", "model.safetensors"
_CLIP = ((0.48145466, 0.4578275, 0.40821073), (0.26862954, 0.26130258, 0.27577711))


@dataclass(frozen=True)
class Shape:
    """Each map's width and stride, and the side that the network must be given, if any."""

    widths: tuple[int, ...]
    strides: tuple[int, ...]
    side: int | None = None

    def usual_layers(self) -> tuple[int, ...]:
        """Four evenly spread blocks, or the three last maps if they make a pyramid."""
        depth = len(self.widths)
        if len(set(self.strides)) == 1:
            return tuple(sorted({max(1, round(depth * n / 4)) for n in (1, 2, 3, 4)}))
        return (depth - 2, depth - 1, depth) if self.strides[-3:] == (8, 16, 32) else (depth,)


@dataclass(frozen=True)
class _Source:
    """A timm architecture, and the repository or folder whose ``file`` has its weights."""

    architecture: str
    home: str | Path | None
    file: str = _TIMM_FILES[1]
    statistics: Statistics = IMAGENET
    licence: str | None = None
    side: int | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    cut: tuple[str, ...] = ()


@cache
def shape_of(name: str) -> Shape:
    """Found without the weights."""
    if name in SMALL:
        return Shape((MAP_WIDTH,), (16,))
    if (name := name.removeprefix("facebook/")) in _DINOV2:
        return Shape((_DINOV2[name][0],) * 12, (14,) * 12)
    source = _source(name)
    try:
        with torch.device("meta"):
            info = timm_model(source.architecture, source.settings, 1, None).feature_info
    except (RuntimeError, TypeError, AssertionError) as error:
        raise DataError(f"timm cannot give the maps of the backbone {name}: {error}") from error
    widths, strides = (
        tuple(x[key] for x in getattr(info, "info", info)) for key in ("num_chs", "reduction")
    )
    return Shape(widths, strides, source.side)


def is_swin(name: str) -> bool:
    """Whether it is timm's Swin Transformer, in any size."""
    return name.removeprefix("facebook/") not in {*_DINOV2, *SMALL} and _source(
        name
    ).architecture.startswith("swin_")


def published_weights(name: str) -> Published | None:
    """The exact file on Hugging Face, or None for a folder's, which the model must carry."""
    if name in SMALL:
        return None
    if (name := name.removeprefix("facebook/")) in _DINOV2:
        return _DINOV2[name][1]
    source = _source(name)
    if source.home is None:
        raise DataError(f"{name} has no published weights. It needs `pretrained: false`.")
    if isinstance(source.home, Path):
        return None
    pinned = source.home == hub.RESNET_18.name
    return hub.RESNET_18 if pinned else hub.pin(source.home, source.file, source.licence)


def build_trunk(
    name: str, layers: tuple[int, ...], weights: Path | None, pretrained: bool
) -> Trunk:
    """``weights`` is the file of ``published_weights``, if there is one."""
    if (name := name.removeprefix("facebook/")) in _DINOV2:
        assert weights
        return dinov2(weights, _DINOV2[name][0], layers)
    source = _source(name)
    if pretrained and isinstance(source.home, Path):
        weights = source.home / source.file
    try:
        model = timm_model(
            source.architecture, source.settings, len(shape_of(name).widths), weights, source.cut
        )
    except Exception as error:  # Neither safetensors nor timm has one kind of error.
        raise ModelError(f"{weights} does not load as {source.architecture}: {error}") from error
    return timm_trunk(model, layers, source.statistics)


@cache
def _source(name: str) -> _Source:
    import timm

    if name == "cspxnet":  # GDMR-Net's (3.1): 3, 3, 5 and 2 blocks, with Mish.
        return _Source("cspresnext50", None, settings={"act_layer": "mish"})
    if name == "swin-2222":  # The tree-guided paper's (3.3.3): Swin-T less four blocks of stage 3.
        return replace(
            _source("swin_tiny_patch4_window7_224.ms_in1k"),
            settings={"depths": (2, 2, 2, 2)},
            cut=tuple(f"layers.2.blocks.{block}." for block in range(2, 6)),
        )
    if timm.is_model(plain := name.removeprefix("timm/")):
        try:
            known = timm.models.get_pretrained_cfg(plain)
        except RuntimeError as error:
            raise DataError(f"timm has no weights called {plain}.") from error
        stated = known.to_dict() if known else {}
        return _from_timm(plain, stated.get("hf_hub_id"), stated, {})
    if (folder := Path(name).expanduser()).is_dir():
        home: str | Path = folder.resolve()
        files = [x for x in (folder / _CLIP_FILES[0], folder / _TIMM_FILES[0]) if x.is_file()]
        config = next(iter(files), None)
    elif name.count("/") == 1 and not name.startswith((".", "/", "~")):
        home, config = name, hub.first_file(name, (_CLIP_FILES[0], _TIMM_FILES[0]))
    else:
        raise DataError(f"The backbone {name} is no timm model, Hugging Face name or folder.")
    try:
        if config and config.name == _CLIP_FILES[0]:
            return _from_clip(home, read_json(config))
        stated = read_json(config) if config else {}
        settings = stated.get("model_args", {})
        return _from_timm(stated["architecture"], home, stated["pretrained_cfg"], settings)
    except (KeyError, TypeError, AttributeError) as error:
        raise DataError(
            f"{name} has neither timm's config.json nor the open_clip_config.json of a ViT."
        ) from error


def _from_timm(
    architecture: str, home: str | Path | None, stated: Mapping[str, Any], settings: dict[str, Any]
) -> _Source:
    statistics = stated.get("mean", IMAGENET[0]), stated.get("std", IMAGENET[1])
    side = stated["input_size"][1] if stated.get("fixed_input_size") else None
    if architecture.startswith("vit_") and "dinov2" in architecture:  # Made for any size.
        side, settings = None, settings | {"dynamic_img_size": True}
    licence = stated.get("license")
    return _Source(architecture, home, _TIMM_FILES[1], statistics, licence, side, settings)


def _from_clip(home: str | Path, stated: Mapping[str, Any]) -> _Source:
    """OpenCLIP's own ViT, of which BioCLIP is one."""
    model, levels = stated["model_cfg"], stated.get("preprocess_cfg", {})
    vision = model["vision_cfg"]
    settings = {
        "img_size": vision["image_size"],
        "patch_size": vision["patch_size"],
        "embed_dim": vision["width"],
        "depth": vision["layers"],
        "num_heads": vision["width"] // vision.get("head_width", 64),
        "mlp_ratio": vision.get("mlp_ratio", 4),
        "act_layer": "quick_gelu" if model.get("quick_gelu") else "gelu",
    }
    statistics = levels.get("mean", _CLIP[0]), levels.get("std", _CLIP[1])
    architecture, side = "vit_base_patch16_clip_224", vision["image_size"]
    return _Source(architecture, home, _CLIP_FILES[1], statistics, None, side, settings)
