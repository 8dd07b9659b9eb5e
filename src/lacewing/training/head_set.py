"""The networks that a run trains, in PyTorch and as graphs."""

import hashlib
import time
from pathlib import Path

import torch
from safetensors.torch import save

from lacewing.knowledge.forks import Forks
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.networks.levels import Levels
from lacewing.networks.locator import Locator
from lacewing.networks.namer import Namer
from lacewing.networks.pyramid import Pyramid
from lacewing.networks.pyramid_locator import PyramidLocator
from lacewing.networks.tree_decoder import TreeDecoderNetwork
from lacewing.networks.tree_loss import TreeLoss
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.heads import Heads
from lacewing.runtime.weights import GPT2, fetch_weights
from lacewing.training.export import HeadGraph, noise, recipe_trunk, trace_trunk
from lacewing.training.recipe import Recipe


class HeadSet:
    """The namer, and what else the recipe and the data call for: a locator, a decoder, a backbone.

    ``source`` is the published weights of a tuned backbone, and ``weights`` the user's folder.
    """

    def __init__(
        self,
        recipe: Recipe,
        subjects: int,
        taxonomy: Taxonomy,
        knowledge: EmbeddedKnowledge | None = None,
        source: Path | None = None,
        weights: Path | None = None,
    ) -> None:
        self._recipe, self._weights, self.knowledge = (
            recipe,
            None if recipe.small else source,
            knowledge,
        )
        self.forks, self.classes = Forks(taxonomy), (classes := len(taxonomy.classes))
        nodes = knowledge.of(self.forks.node_names) if knowledge else None
        self.loss = TreeLoss(self.forks, nodes, recipe.path_weight, recipe.embedding_weight)
        self.attended = knowledge if recipe.knowledge_attention else None
        self.subgraphs = torch.from_numpy(self.attended.subgraphs) if self.attended else None
        stages, side, on_map = recipe.stages, recipe.side, recipe.knowledge_attention == "map"
        width = 3 * stages[0] + sum(stages) if stages else sum(recipe.widths)
        sizes = width, recipe.widths[-1], recipe.grid, recipe.namer_width
        self.namer = Namer(*sizes, aligned=recipe.decodes, informed=on_map)
        # A convolutional backbone has a fine map of its own, so only infrared calls for a stem.
        bands = 4 if recipe.infrared else 0 if stages or recipe.locator != "pyramid" else 3
        self.reads_pixels = bool(bands and subjects)
        self.locator = _locator(recipe, width, bands, subjects, classes) if subjects else None
        tokens = torch.randn(1 + recipe.grid**2, width)
        boxes = torch.tensor([[0, 0, 1, 1], [0.2, 0.3, 0.5, 0.4]])
        inputs = {"tokens": tokens, "boxes": boxes}
        inputs |= {"subgraphs": self.subgraphs} if on_map and self.subgraphs is not None else {}
        start = time.monotonic()
        self._namer_graph = HeadGraph(self.namer, inputs, ["embeddings"], {"boxes": {0: "count"}})
        self.export_seconds = time.monotonic() - start  # A measure of this machine's pace.
        inputs = {"tokens": tokens[None]} | (
            {"pixels": noise(1, side, side, bands)} if bands else {}
        )
        outputs = ["logits", "boxes", *["turns"] * bool(recipe.rotated)]
        self._locator_graph = HeadGraph(self.locator, inputs, outputs) if self.locator else None
        self.trunk = recipe_trunk(recipe, source, self.subgraphs) if recipe.tuned else None
        self._trunk_graph = (
            trace_trunk(self.trunk, recipe) if self.trunk and not recipe.exits else None
        )
        self.language_model = GPT2 if recipe.head == "language-model" else None
        self._gpt2 = fetch_weights(GPT2, weights) if self.language_model else None
        self.decoder, self._decoder_graph, self.decoder_seconds = None, None, 0.0
        if recipe.decodes:
            start, widths = time.monotonic(), (recipe.namer_width, recipe.widths[-1])
            self.decoder = TreeDecoderNetwork(*widths, bool(self.attended), self._gpt2)
            self._decoder_graph = trace_decoder(self.decoder, sum(widths), self.subgraphs)
            self.decoder_seconds = time.monotonic() - start

    @torch.no_grad()
    def embed(self, pooled: torch.Tensor) -> torch.Tensor:
        """The embeddings of pooled regions."""
        return self.namer.embed(pooled.float(), self.subgraphs)

    def decoder_graph(self) -> bytes | None:
        """The decoder's graph, without a language model's published weights."""
        return self._decoder_graph.export(self._gpt2) if self._decoder_graph else None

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
        return Heads(*self.graphs(), self.knowledge)

    def weights(self) -> bytes:
        """A safetensors file for further training, in half precision."""
        heads = torch.nn.ModuleDict({"namer": self.namer})
        if self.locator:
            heads["locator"] = self.locator
        heads["decoder"] = torch.nn.ModuleList(self.decoder.trained() if self.decoder else [])
        heads["backbone"] = torch.nn.ModuleList(self.tuned())
        state = heads.state_dict().items()
        return save(
            {name: (x.half() if x.is_floating_point() else x).contiguous() for name, x in state}
        )


def trace_decoder(
    decoder: TreeDecoderNetwork, width: int, subgraphs: torch.Tensor | None
) -> HeadGraph:
    """A decoder, ready to export. ``width`` is that of an embedding."""
    count, before, shape = 3, 5, decoder.body.no_past
    inputs = {
        "words": torch.tensor([-1, 0, -1]),
        "features": torch.randn(count, width) / width**0.5,
        "positions": torch.arange(count),
        "past": torch.randn(*shape[:3], before, shape[4]),
        "sees": torch.ones(count, before, dtype=torch.bool),
        "among": torch.eye(count, dtype=torch.bool),
    }
    if subgraphs is not None:
        inputs |= {"conditions": subgraphs[0, :count].clone(), "levels": torch.arange(count)}
    varying = {name: {0: "count"} for name in inputs}
    varying |= {"past": {3: "before"}, "sees": {0: "count", 1: "before"}}
    varying |= {"among": {0: "count", 1: "count"}}
    inputs |= {} if subgraphs is None else {"subgraphs": subgraphs}
    return HeadGraph(decoder, inputs, ["queries", "present"], varying)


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
