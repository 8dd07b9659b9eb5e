"""The networks that a run trains, in PyTorch and as graphs."""

import hashlib
import time
from pathlib import Path

import torch
from safetensors.torch import save

from lacewing.networks.levels import Levels
from lacewing.networks.locator import Locator
from lacewing.networks.namer import Namer
from lacewing.networks.pyramid import Pyramid
from lacewing.networks.pyramid_locator import PyramidLocator
from lacewing.runtime.heads import Heads
from lacewing.training.export import HeadGraph, noise, recipe_trunk, trace_trunk
from lacewing.training.recipe import Recipe


class HeadSet:
    """The namer, the locator if any subject has boxes, and the backbone if it is tuned."""

    def __init__(self, recipe: Recipe, subjects: int, classes: int, weights: Path | None) -> None:
        self.classes, self._recipe, self._weights = classes, recipe, weights
        stages, side = recipe.stages, recipe.side
        width = 3 * stages[0] + sum(stages) if stages else sum(recipe.widths)
        self.namer = Namer(width, recipe.widths[-1], recipe.grid, recipe.namer_width)
        # A convolutional backbone has a fine map of its own, so only infrared calls for a stem.
        bands = 4 if recipe.infrared else 0 if stages or recipe.locator != "pyramid" else 3
        self.reads_pixels = bool(bands and subjects)
        self.locator = _locator(recipe, width, bands, subjects, classes) if subjects else None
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
        self.trunk = recipe_trunk(recipe, weights) if recipe.tuned else None
        self._trunk_graph = trace_trunk(self.trunk, recipe) if self.trunk else None

    def tuned(self) -> list[torch.nn.Module]:
        """The parts of the backbone that learn."""
        if self.trunk is None:
            return []
        steps = list(self.trunk.steps)
        return [*steps[self._recipe.first_tuned(len(steps)) :], self.trunk.as_maps, self.trunk.neck]

    def frozen_fingerprint(self) -> str:
        """Stands for the steps before those, and for what is tapped from them."""
        assert self.trunk
        first = self._recipe.first_tuned(len(self.trunk.steps))
        digest = hashlib.sha256(repr((self._recipe.backbone, first, self._recipe.taps)).encode())
        for step in list(self.trunk.steps)[:first]:
            for tensor in step.state_dict().values():
                digest.update(tensor.numpy().tobytes())
        return digest.hexdigest()

    def backbone_graph(self) -> bytes:
        """The tuned backbone's graph, without the published weights that it still has."""
        assert self.trunk and self._trunk_graph  # noqa: PT018
        self.trunk.cpu()
        return self._trunk_graph.export(self._weights)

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
        heads["backbone"] = torch.nn.ModuleList(self.tuned())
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
