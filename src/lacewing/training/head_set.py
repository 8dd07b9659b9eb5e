"""The networks that a run trains, in PyTorch and as graphs."""

import time

import torch
from safetensors.torch import save

from lacewing.networks.backbone import WIDTH
from lacewing.networks.convolutional import Convolutional
from lacewing.networks.levels import Levels
from lacewing.networks.locator import Locator
from lacewing.networks.namer import Namer
from lacewing.networks.pyramid import Pyramid
from lacewing.networks.pyramid_locator import PyramidLocator
from lacewing.runtime.heads import Heads
from lacewing.training.export import HeadGraph, noise
from lacewing.training.recipe import Recipe


class HeadSet:
    """The namer, the locator if any subject has boxes, and the backbone if it is not pretrained."""

    def __init__(self, recipe: Recipe, subjects: int, classes: int) -> None:
        stages, side = recipe.stages, recipe.side
        width = 3 * stages[0] + sum(stages) if stages else len(recipe.layers) * WIDTH
        self.namer = Namer(width, stages[-1] if stages else WIDTH, recipe.grid, recipe.namer_width)
        # A convolutional backbone has a fine map of its own, so only infrared calls for a stem.
        bands = 4 if recipe.infrared else 0 if stages or recipe.locator != "pyramid" else 3
        self.reads_pixels = bool(bands and subjects)
        self.locator = _locator(recipe, width, bands, subjects, classes) if subjects else None
        self.backbone = None if recipe.pretrained else Convolutional(recipe.backbone, None)
        tokens = torch.randn(1 + recipe.grid**2, width)
        boxes = torch.tensor([[0, 0, 1, 1], [0.2, 0.3, 0.5, 0.4]])
        start = time.monotonic()
        self._namer_graph = HeadGraph(
            self.namer, {"tokens": tokens, "boxes": boxes}, ["embeddings"], varying="boxes"
        )
        self.export_seconds = time.monotonic() - start  # A measure of this machine's pace.
        inputs = {"tokens": tokens[None]} | (
            {"pixels": noise(1, side, side, bands)} if bands else {}
        )
        outputs = ["logits", "boxes", *["turns"] * bool(recipe.rotated)]
        self._locator_graph = HeadGraph(self.locator, inputs, outputs) if self.locator else None
        self.backbone_graph = (
            HeadGraph(self.backbone, {"pixels": noise(side, side, 3)}, ["tokens"])
            if self.backbone
            else None
        )

    def graphs(self) -> tuple[bytes, bytes | None]:
        """The namer's and the locator's graphs, with their present weights."""
        locator = self._locator_graph.export() if self._locator_graph else None
        return self._namer_graph.export(), locator

    def exported(self) -> Heads:
        """Those graphs, ready to run."""
        return Heads(*self.graphs())

    def weights(self) -> bytes:
        """A safetensors file for further training, in half precision."""
        heads = torch.nn.ModuleDict({"namer": self.namer})
        if self.locator:
            heads["locator"] = self.locator
        if self.backbone:
            heads["backbone"] = self.backbone
        state = heads.state_dict().items()
        return save(
            {name: (x.half() if x.is_floating_point() else x).contiguous() for name, x in state}
        )


def _locator(
    recipe: Recipe, token_width: int, bands: int, subjects: int, classes: int
) -> Locator | PyramidLocator:
    width, angles = recipe.locator_width, recipe.angles if recipe.rotated else 0
    if recipe.locator != "pyramid":
        return Locator(token_width, recipe.grid, subjects, width, angles)
    widths = [width // 2, width, 2 * width]
    return PyramidLocator(
        Levels(token_width, recipe.stages, recipe.grid, widths, bands),
        Pyramid(widths, recipe.neck_depth, recipe.graph_parts, recipe.routing_attention),
        widths,
        subjects=subjects,
        classes=classes,
        dense_classes=not recipe.pretrained,
        head_depth=recipe.head_depth,
        angles=angles,
    )
