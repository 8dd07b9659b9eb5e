"""A model's heads, in PyTorch and as graphs."""

import time

import torch
from safetensors.torch import save

from lacewing.networks.backbone import WIDTH
from lacewing.networks.locator import Locator
from lacewing.networks.namer import Namer
from lacewing.runtime.heads import Heads
from lacewing.training.export import HeadGraph
from lacewing.training.recipe import Recipe


class HeadSet:
    """The namer and, if any subject has boxes, the locator."""

    def __init__(self, recipe: Recipe, subjects: int) -> None:
        layers, grid = len(recipe.layers), recipe.grid
        self.namer = Namer(layers, WIDTH, grid, recipe.namer_width)
        self.locator = (
            Locator(layers * WIDTH, grid, subjects, recipe.locator_width) if subjects else None
        )
        tokens = torch.randn(1 + grid**2, layers * WIDTH)
        boxes = torch.tensor([[0, 0, 1, 1], [0.2, 0.3, 0.5, 0.4]])
        start = time.monotonic()
        self._namer_graph = HeadGraph(
            self.namer, {"tokens": tokens, "boxes": boxes}, ["embeddings"], varying="boxes"
        )
        self.export_seconds = time.monotonic() - start  # A measure of this machine's pace.
        self._locator_graph = self.locator and HeadGraph(
            self.locator, {"tokens": tokens[None]}, ["logits", "boxes"]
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
        state = heads.state_dict().items()
        return save({name: x.half() if x.is_floating_point() else x for name, x in state})
