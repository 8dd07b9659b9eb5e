"""A recipe: the settings of a training run and, once it has run, its plan of steps."""

from typing import Annotated, Literal, Self

import yaml
from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from lacewing.errors import DataError
from lacewing.networks.adaptive import ROUTES
from lacewing.networks.cells import Route
from lacewing.records import Record, describe_faults
from lacewing.runtime.manifest import Head, Preprocessing
from lacewing.training.backbones import SMALL, is_swin, shape_of
from lacewing.training.latency import Latencies

Share = Annotated[float, Field(ge=0, lt=1)]
Chance = Annotated[float, Field(ge=0, le=1)]
Threshold = Annotated[float, Field(gt=0, lt=1)]
Linking = Literal["convolution", "self-attention", "multi-head", "graph-attention"]


class Stretch(Record):
    """One head's training: a schedule of ``steps``, left at ``stop`` if time ran out."""

    steps: PositiveInt
    stop: PositiveInt | None = None


class Regime(Record):
    """How the locator and the backbone learn. ``ramp`` and ``restarts`` are shares of the run."""

    optimiser: Literal["adamw", "sgd"] = "adamw"
    momentum: Share = 0.9
    weight_decay: float = Field(default=0.1, ge=0)
    warm_up: Literal["linear", "adaptive"] = "linear"
    cosine: bool = False
    ramp: Share = 0
    restarts: tuple[Threshold, ...] = ()
    clip: PositiveFloat | None = None
    lookahead: int = Field(default=0, ge=0)
    ema: Share = 0

    @model_validator(mode="after")
    def _restarts_rise(self) -> Self:
        if list(self.restarts) != sorted(set(self.restarts)):
            raise ValueError("restarts must rise")
        if (self.ramp or self.restarts) and not self.cosine:
            raise ValueError("ramp and restarts need `cosine: true`")
        return self


class Augment(Record):
    """The share of the varied views that gets each change."""

    rotation: Chance = 0
    lighting: Chance = 0
    occlusion: Chance = 0
    deformation: Chance = 0
    equalise: Chance = 0
    gamma: Chance = 0
    foreground: Chance = 0
    mixup: Chance = 0
    cutmix: Chance = 0
    spatial_time: Chance = 0


class Reasoning(Record):
    """The sizes of the Transformer that aligns field notes with the graph, and how it learns."""

    layers: PositiveInt = 1
    heads: PositiveInt = 4
    width: PositiveInt = 48
    rate: PositiveFloat = 2e-3
    regime: Regime = Regime(clip=1)

    @model_validator(mode="after")
    def _heads_fit(self) -> Self:
        if self.width % self.heads:
            raise ValueError("the width must be a multiple of the heads")
        return self


class Search(Record):
    """How a small network is found. ``depth`` is its most cells, and ``rate`` the shares'."""

    order: int = Field(default=1, ge=1, le=2)
    entropy_weight: float = -0.01
    milliseconds: PositiveFloat | None = None
    depth: int = Field(default=4, ge=2, le=16)
    adaptive: bool = False
    rate: PositiveFloat = 1e-2


class Plan(Record):
    """How much of each stage to do. What is absent is settled by the budget as the run goes."""

    validation: PositiveInt | None = None
    views: PositiveInt | None = None
    knowledge: Stretch | None = None
    backbone: Stretch | None = None
    namer: Stretch | None = None
    locator: Stretch | None = None
    search: Stretch | None = None
    latencies: Latencies | None = None
    episodes: Stretch | None = None
    photo_graph: Stretch | None = None
    reasoner: Stretch | None = None
    epochs: PositiveInt | None = None
    batch: PositiveInt | None = None
    parts: PositiveInt | None = None


class Recipe(Record):
    """Each setting is described in docs/training.md."""

    seed: int = Field(default=0, ge=0, lt=2**32)
    backbone: str = "dinov2-small"
    pretrained: bool = True
    search: Search = Search()
    routes: tuple[Route, ...] = ()
    prune: float = Field(default=0, ge=0, le=0.9)
    int8: bool = False
    exits: Literal["confidence", "complexity"] | None = None
    tune: NonNegativeInt | Literal["all"] | None = None
    neck: tuple[Literal["dwa", "gsa"], ...] = ()
    neck_identity: bool = True
    second_look: bool | None = None
    guard: bool = True
    size: int | None = Field(default=None, ge=56, le=1024)
    tile: float | None = Field(default=None, ge=0.005, le=1)
    tile_overlap: float | None = Field(default=None, gt=0, le=0.5)
    rotated: bool | None = None
    infrared: bool | None = None
    layers: tuple[PositiveInt, ...] | None = Field(default=None, min_length=1)
    views_per_photo: PositiveInt = 8
    mosaic: Share | None = None
    paste: Share = 0
    augment: Augment | None = None
    head: Head = "flat"
    knowledge_attention: Literal["map", "stages"] | None = None
    co_occurrence: bool | None = None
    path_weight: NonNegativeFloat = 0
    embedding_weight: NonNegativeFloat = 0
    relation_weight: NonNegativeFloat = 0.5
    few_shot: Literal["probe", "prototypes", "embedding", "maml"] = "probe"
    photo_graph: Linking | None = None
    graph_loss: Literal["cross-entropy", "focal", "graph"] = "graph"
    edge_weight: NonNegativeFloat = 0.5
    reasoning: Reasoning | None = None
    namer_width: PositiveInt = 96
    namer_rate: PositiveFloat = 1e-3
    mosaic_until: float = Field(default=1, ge=0, le=1)
    locator: Literal["compact", "pyramid"] | None = None
    locator_width: int = Field(default=64, ge=8, multiple_of=8)
    neck_depth: PositiveInt = 1
    head_depth: PositiveInt = 1
    graph_parts: int = Field(default=0, ge=0)
    routing_attention: bool = False
    angles: int = Field(default=60, ge=4, multiple_of=2)
    regime: Regime = Regime()
    backbone_rate: PositiveFloat = 1e-4
    rate_decay: float = Field(default=0.9, gt=0, le=1)
    neck_rate: PositiveFloat = 1e-3
    classifier_rate: PositiveFloat | None = None
    locator_rate: PositiveFloat = 4e-3
    examples_per_class: PositiveInt = 24
    merge_overlap: Threshold = 0.5
    soft_merge: bool = False
    min_presence: Threshold | None = None
    error_rate: float = Field(default=0.1, gt=0, le=0.5)
    unknown_rate: Threshold | None = None
    caution_rate: Threshold | None = None
    plan: Plan = Plan()

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if (self.mosaic or 0) + self.paste > 1:
            raise ValueError("mosaic and paste are shares of the views, and add up to more than 1")
        if self.layers and list(self.layers) != sorted(set(self.layers)):
            raise ValueError("layers must rise")
        if self.backbone.startswith("cspxnet" if self.pretrained else ("dinov2", "facebook/")):
            raise ValueError(
                f"{self.backbone} needs `pretrained: {str(not self.pretrained).lower()}`"
            )
        if not self.pretrained and self.tune not in {None, "all"}:
            raise ValueError("an untrained backbone needs `tune: all`")
        if self.knowledge_attention == "stages" and self.tune != "all":
            raise ValueError("knowledge attention in the stages needs `tune: all`")
        if self.prune and self.backbone != "mobile":
            raise ValueError("only `backbone: mobile` has trained channels to prune")
        if len(self.routes) not in ({0, 1, ROUTES} if self.backbone == "searched" else {0}):
            raise ValueError(f"only `backbone: searched` has routes: 1 or {ROUTES}")
        if self.int8 and (self.branches or not self.small):
            raise ValueError("int8 is for a small backbone without exits or adaptive routes")
        if self.exits and (self.search.adaptive or len(self.routes) > 1):
            raise ValueError("a backbone has adaptive routes or an exit, not both")
        if self.small and (self.second_look or self.neck or self.locator == "pyramid"):
            raise ValueError("a small backbone has no second look, neck or pyramid")
        if self.photo_graph and self.head == "hierarchical":
            raise ValueError("the photo graph needs class vectors, which that head lacks")
        pyramids = self.infrared or self.graph_parts or self.routing_attention
        if self.locator == "compact" and (pyramids or not self.pretrained):
            raise ValueError(
                "infrared, graph features, routing attention and an untrained "
                "backbone need `locator: pyramid`"
            )
        return self

    def checked(self, what: object) -> "Recipe":
        """The recipe, if it fits its backbone. Looking one up is too slow for a validator."""
        shape = shape_of(self.backbone)
        if self.taps[-1] > len(shape.widths):
            raise DataError(f"{what}: {self.backbone} has only {len(shape.widths)} layers.")
        if len(set(self._strides)) > 1 and self._strides != (8, 16, 32):
            raise DataError(f"{what}: layers must have one stride, or strides of 8, 16 and 32.")
        if self.knowledge_attention == "stages" and not is_swin(self.backbone):
            raise DataError(f"{what}: knowledge attention in the stages needs a Swin backbone.")
        if shape.side and self.side != shape.side:
            raise DataError(f"{what}: {self.backbone} needs a size of {shape.side}.")
        step = self.patch * (
            8 if self.locator == "pyramid" else 1 + bool(self.stages or self.small)
        )
        if self.size and self.size % step:
            raise DataError(
                f"{what}: with this backbone and locator, size must be a multiple of {step}."
            )
        return self

    def changed(self, **settings: object) -> "Recipe":
        """A copy with other settings, which is checked again."""
        what = "The recipe does not fit the data"
        try:
            return Recipe.model_validate(dict(self) | settings).checked(what)
        except ValidationError as error:
            raise DataError(f"{what}: {describe_faults(error)}.") from error

    @property
    def taps(self) -> tuple[int, ...]:
        """The backbone's layers that the heads read."""
        return self.layers or shape_of(self.backbone).usual_layers()

    @property
    def widths(self) -> tuple[int, ...]:
        """Their widths."""
        return tuple(shape_of(self.backbone).widths[layer - 1] for layer in self.taps)

    @property
    def _strides(self) -> tuple[int, ...]:
        return tuple(shape_of(self.backbone).strides[layer - 1] for layer in self.taps)

    @property
    def stages(self) -> tuple[int, ...]:
        """The same, if they are three maps of a pyramid. Otherwise it is empty."""
        return self.widths if len(set(self._strides)) > 1 else ()

    @property
    def patch(self) -> int:
        """Pixels along a side of one of the backbone's cells."""
        return self._strides[1 if self.stages else 0]

    @property
    def side(self) -> int:
        """Pixels along a side of the backbone's input."""
        return self.size or shape_of(self.backbone).side or min(16 * self.patch, 256)

    @property
    def grid(self) -> int:
        """Cells along a side of the backbone's map."""
        return self.side // self.patch

    @property
    def tuned(self) -> bool:
        """Whether anything in the backbone's graph is trained here."""
        return bool(self.tune or self.neck or self.small or not self.pretrained)

    @property
    def decodes(self) -> bool:
        """Whether the head is one of the two tree decoders."""
        return self.head in {"decoder", "language-model"}

    @property
    def in_episodes(self) -> bool:
        """Whether the embedding's details are trained for few shots."""
        return self.few_shot in {"embedding", "maml"}

    @property
    def small(self) -> bool:
        """Whether the backbone is one for small devices, which is always trained whole."""
        return self.backbone in SMALL

    @property
    def branches(self) -> bool:
        """Whether the backbone's work depends on the photo."""
        return bool(self.exits or self.search.adaptive or len(self.routes) > 1)

    def first_tuned(self, steps: int) -> int:
        """The first of a trunk's ``steps`` that learns."""
        first = 0 if self.tune == "all" else steps - (self.tune or 0)
        return first if first > 1 and self.pretrained else 0

    @property
    def preprocessing(self) -> Preprocessing:
        """How the model looks at a photo."""
        stated = self.model_dump(include={"tile", "tile_overlap", "infrared"}, exclude_none=True)
        return Preprocessing(size=self.side, **stated)

    def to_yaml(self) -> str:
        """Text that ``load_recipe`` reads back."""
        return yaml.safe_dump(self.model_dump(mode="json", exclude_none=True), sort_keys=False)
