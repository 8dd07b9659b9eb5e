"""AgriNAS's search space (3.3), and the network of a derived architecture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

import torch
from pydantic import Field, model_validator
from torch import Tensor, nn

from lacewing.records import Record

Operation = Literal[
    "skip", "max-pool", "mean-pool", "conv-3", "dilated-3", "separable-3", "separable-5"
]
Activation = Literal["relu", "hardswish"]
ACTIVATIONS: dict[Activation, type[nn.Module]] = {"relu": nn.ReLU, "hardswish": nn.Hardswish}
NODES = 3
EDGES = [
    (source, node) for node in range(1, NODES + 1) for source in range(node)
]  # 0 is the input.
STEM, WIDTHS, MAP_WIDTH = (16, 32), (48, 96), 128  # A node has half of its stage's width.


@dataclass(frozen=True)
class Layer:
    """A convolution or a pooling, from which both the network and a timing probe are built."""

    kind: Literal["conv", "depthwise", "max", "mean"]
    side: int
    dilation: int = 1
    stride: int = 1

    def module(self, given: int, made: int) -> nn.Module:
        """Without its normalisation."""
        shape = self.side, self.stride, self.dilation * (self.side // 2)
        if self.kind in {"max", "mean"}:
            return (nn.MaxPool2d if self.kind == "max" else nn.AvgPool2d)(*shape)
        groups = given if self.kind == "depthwise" else 1
        return nn.Conv2d(given, made, *shape, self.dilation, groups, bias=False)


POINTWISE, HALVING = Layer("conv", 1), Layer("conv", 3, stride=2)
OPERATIONS: dict[Operation, tuple[Layer, ...]] = {
    "skip": (),
    "max-pool": (Layer("max", 3),),
    "mean-pool": (Layer("mean", 3),),
    "conv-3": (Layer("conv", 3),),
    "dilated-3": (Layer("depthwise", 3, dilation=2), POINTWISE),
    "separable-3": (Layer("depthwise", 3), POINTWISE),
    "separable-5": (Layer("depthwise", 5), POINTWISE),
}


class Edge(Record):
    """An operation from one node of a cell to a later one."""

    source: int = Field(ge=0)
    node: int = Field(ge=1, le=NODES)
    operation: Operation


class Design(Record):
    """The cell of one stage."""

    edges: tuple[Edge, ...]
    activation: Activation = "relu"

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len({x.node for x in self.edges}) < NODES or any(x.source >= x.node for x in self.edges):
            raise ValueError(f"each of the {NODES} nodes needs an edge, from an earlier one")
        return self


class Route(Record):
    """A whole architecture: its number of cells, and the design of each stage's."""

    depth: int = Field(ge=2, le=16)
    stages: tuple[Design, Design]


def cells_by_stage(depth: int) -> tuple[int, int]:
    """The second stage's are the cheaper, so it gets the odd one."""
    return depth // 2, depth - depth // 2


def normed(
    layers: Sequence[Layer], given: int, made: int, *, searching: bool = False
) -> nn.Sequential:
    """Layers and a batch norm. In a search that has no weights, which would mask the choice."""
    parts = [layer.module(given, made if layer is layers[-1] else given) for layer in layers]
    norm = nn.BatchNorm2d(made, affine=not searching, track_running_stats=not searching)
    return nn.Sequential(*parts, *[norm] * bool(layers))


def activated(layer: Layer, given: int, made: int, *, searching: bool = False) -> nn.Sequential:
    """The same with a ReLU, for the parts that are not searched."""
    return nn.Sequential(normed([layer], given, made, searching=searching), nn.ReLU())


def stem(*, searching: bool = False) -> nn.Sequential:
    """From pixels to a stride of 4."""
    widths = zip((3, *STEM), STEM, strict=False)
    return nn.Sequential(*(activated(HALVING, *pair, searching=searching) for pair in widths))


class Cell(nn.Module):
    """Its nodes are joined, and added to its input."""

    def __init__(self, design: Design, width: int) -> None:
        super().__init__()
        self._edges, inner = design.edges, width // 2
        self.enter, self.leave = (
            activated(POINTWISE, width, inner),
            normed([POINTWISE], NODES * inner, width),
        )
        self.operations = nn.ModuleList(
            normed(OPERATIONS[x.operation], inner, inner) for x in design.edges
        )
        self.activate = ACTIVATIONS[design.activation]()

    def forward(self, given: Tensor) -> Tensor:
        """A map of the same shape."""
        nodes = [self.enter(given)]
        for node in range(1, NODES + 1):
            each = zip(self._edges, self.operations, strict=True)
            first, *rest = [run(nodes[edge.source]) for edge, run in each if edge.node == node]
            nodes.append(self.activate(sum(rest, first)))
        return given + torch.as_tensor(self.leave(torch.cat(nodes[1:], dim=1)))


def stages(route: Route) -> list[nn.Sequential]:
    """From the stem's map to strides of 8 and 16."""
    parts = zip(
        route.stages, cells_by_stage(route.depth), (STEM[-1], *WIDTHS), WIDTHS, strict=False
    )
    return [
        nn.Sequential(
            activated(HALVING, given, width), *(Cell(design, width) for _ in range(count))
        )
        for design, count, given, width in parts
    ]
