"""A recipe: the settings of a training run and, once it has run, its plan of steps."""

from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import Field, PositiveFloat, PositiveInt, ValidationError, model_validator

from lacewing.errors import DataError
from lacewing.networks.backbone import DEPTH, PATCH
from lacewing.records import Record, describe_faults
from lacewing.runtime.manifest import Preprocessing
from lacewing.runtime.weights import DINOV2_SMALL, RESNET_18, Published

Share = Annotated[float, Field(ge=0, lt=1)]
Threshold = Annotated[float, Field(gt=0, lt=1)]


class Stretch(Record):
    """One head's training: a schedule of ``steps``, left at ``stop`` if time ran out."""

    steps: PositiveInt
    stop: PositiveInt | None = None


class Regime(Record):
    """How the locator's weights move. ``restarts`` are shares of the whole run."""

    optimiser: Literal["adamw", "sgd"] = "adamw"
    momentum: Share = 0.9
    weight_decay: float = Field(default=0.1, ge=0)
    warm_up: Literal["linear", "adaptive"] = "linear"
    restarts: tuple[Threshold, ...] = ()
    lookahead: int = Field(default=0, ge=0)
    ema: Share = 0

    @model_validator(mode="after")
    def _restarts_rise(self) -> Self:
        if list(self.restarts) != sorted(set(self.restarts)):
            raise ValueError("restarts must rise")
        return self


class Plan(Record):
    """How much of each stage to do. What is absent is settled by the budget as the run goes."""

    validation: PositiveInt | None = None
    views: PositiveInt | None = None
    namer: Stretch | None = None
    locator: Stretch | None = None
    epochs: PositiveInt | None = None
    batch: PositiveInt | None = None


class Recipe(Record):
    """Each setting is described in docs/training.md."""

    seed: int = Field(default=0, ge=0, lt=2**32)
    backbone: Literal["dinov2-small", "resnet18", "cspxnet"] = "dinov2-small"
    pretrained: bool = True
    size: int | None = Field(default=None, ge=56, le=1024)
    tile: float | None = Field(default=None, ge=0.005, le=1)
    tile_overlap: float | None = Field(default=None, gt=0, le=0.5)
    rotated: bool | None = None
    infrared: bool | None = None
    layers: tuple[Annotated[int, Field(ge=1, le=DEPTH)], ...] = Field(
        default=(3, 6, 9, 12), min_length=1
    )
    views_per_photo: PositiveInt = 8
    mosaic: Share = 0.15
    paste: Share = 0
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
    backbone_rate: PositiveFloat | None = None
    classifier_rate: PositiveFloat | None = None
    locator_rate: PositiveFloat = 4e-3
    examples_per_class: PositiveInt = 24
    merge_overlap: Threshold = 0.5
    soft_merge: bool = False
    min_presence: Threshold | None = None
    sure: Threshold = 0.6
    unknown_rate: Threshold | None = None
    caution_rate: Threshold | None = None
    plan: Plan = Plan()

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if self.mosaic + self.paste > 1:
            raise ValueError("mosaic and paste are shares of the views, and add up to more than 1")
        if list(self.layers) != sorted(set(self.layers)):
            raise ValueError("layers must rise")
        if self.backbone == ("cspxnet" if self.pretrained else "dinov2-small"):
            raise ValueError(
                f"{self.backbone} needs `pretrained: {str(not self.pretrained).lower()}`"
            )
        pyramids = self.infrared or self.graph_parts or self.routing_attention
        if self.locator == "compact" and (pyramids or not self.pretrained):
            raise ValueError(
                "infrared, graph features, routing attention and an untrained "
                "backbone need `locator: pyramid`"
            )
        step = self.patch * (8 if self.locator == "pyramid" else 1 if self.patch == PATCH else 2)
        if self.size and self.size % step:
            raise ValueError(f"with this backbone and locator, size must be a multiple of {step}")
        return self

    def changed(self, **settings: object) -> "Recipe":
        """A copy with other settings, which is checked again."""
        try:
            return Recipe.model_validate(dict(self) | settings)
        except ValidationError as error:
            raise DataError(
                f"The recipe does not fit the data: {describe_faults(error)}."
            ) from error

    @property
    def patch(self) -> int:
        """Pixels along a side of one of the backbone's cells."""
        return PATCH if self.backbone == "dinov2-small" else 16

    @property
    def side(self) -> int:
        """Pixels along a side of the backbone's input."""
        return self.size or 16 * self.patch

    @property
    def grid(self) -> int:
        """Cells along a side of the backbone's map."""
        return self.side // self.patch

    @property
    def stages(self) -> tuple[int, ...]:
        """The widths of a convolutional backbone's three maps. A Transformer has none."""
        return {"resnet18": (128, 256, 512), "cspxnet": (512, 1024, 2048)}.get(self.backbone, ())

    @property
    def published(self) -> Published | None:
        """The backbone's weights, unless they are trained here."""
        known = {"dinov2-small": DINOV2_SMALL, "resnet18": RESNET_18}
        return known[self.backbone] if self.pretrained else None

    @property
    def preprocessing(self) -> Preprocessing:
        """How the model looks at a photo."""
        stated = self.model_dump(include={"tile", "tile_overlap", "infrared"}, exclude_none=True)
        return Preprocessing(size=self.side, **stated)

    def to_yaml(self) -> str:
        """Text that ``load_recipe`` reads back."""
        return yaml.safe_dump(self.model_dump(mode="json", exclude_none=True), sort_keys=False)


RECIPES = {
    "default": Recipe(),
    "quick": Recipe(size=112, views_per_photo=2),
    "gdmr-net": Recipe(
        backbone="cspxnet",
        pretrained=False,
        size=640,
        views_per_photo=1,
        mosaic=0.5,
        mosaic_until=440 / 450,
        locator="pyramid",
        locator_width=256,
        neck_depth=3,
        head_depth=2,
        graph_parts=32,
        routing_attention=True,
        angles=180,
        soft_merge=True,
        locator_rate=0.005,
        classifier_rate=0.1,
        regime=Regime(
            optimiser="sgd",
            momentum=0.943,
            weight_decay=5e-4,
            warm_up="adaptive",
            restarts=(50 / 450, 100 / 450, 200 / 450, 350 / 450),
            lookahead=5,
            ema=0.999,
        ),
        plan=Plan(epochs=450, batch=256),
    ),
}


def load_recipe(name: str | Path) -> Recipe:
    """A recipe by name, or from a YAML file."""
    if name in RECIPES:
        return RECIPES[str(name)]
    if not Path(name).is_file():
        raise DataError(f"{name} is not a recipe file, nor one of: {', '.join(RECIPES)}.")
    return Recipe.from_yaml(Path(name))
