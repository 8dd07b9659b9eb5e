"""A recipe: the settings of a training run and, once it has run, its plan of steps."""

from pathlib import Path
from typing import Annotated, Self

import yaml
from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from lacewing.errors import DataError
from lacewing.networks.backbone import DEPTH, PATCH
from lacewing.records import Record

Share = Annotated[float, Field(ge=0, lt=1)]
Threshold = Annotated[float, Field(gt=0, lt=1)]


class Stretch(Record):
    """One head's training: a schedule of ``steps``, left at ``stop`` if time ran out."""

    steps: PositiveInt
    stop: PositiveInt | None = None


class Plan(Record):
    """How much of each stage to do. What is absent is settled by the budget as the run goes."""

    validation: PositiveInt | None = None
    views: PositiveInt | None = None
    namer: Stretch | None = None
    locator: Stretch | None = None


class Recipe(Record):
    """Each setting is described in docs/training.md."""

    seed: int = Field(default=0, ge=0, lt=2**32)
    size: int = Field(default=224, ge=4 * PATCH, le=48 * PATCH, multiple_of=PATCH)
    layers: tuple[Annotated[int, Field(ge=1, le=DEPTH)], ...] = Field(
        default=(3, 6, 9, 12), min_length=1
    )
    views_per_photo: PositiveInt = 8
    mosaic: Share = 0.15
    paste: Share = 0
    namer_width: PositiveInt = 96
    namer_rate: PositiveFloat = 1e-3
    locator_width: PositiveInt = 64
    locator_rate: PositiveFloat = 4e-3
    examples_per_class: PositiveInt = 24
    merge_overlap: Threshold = 0.5
    min_presence: Threshold = 0.35
    sure: Threshold = 0.6
    unknown_rate: Threshold = 0.05
    caution_rate: Threshold = 0.15
    plan: Plan = Plan()

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if self.mosaic + self.paste > 1:
            raise ValueError("mosaic and paste are shares of the views, and add up to more than 1")
        if list(self.layers) != sorted(set(self.layers)):
            raise ValueError("layers must rise")
        return self

    @property
    def grid(self) -> int:
        """Cells along a side of the backbone's map."""
        return self.size // PATCH

    def to_yaml(self) -> str:
        """Text that ``load_recipe`` reads back."""
        return yaml.safe_dump(self.model_dump(mode="json", exclude_none=True), sort_keys=False)


RECIPES = {
    "default": Recipe(),
    "quick": Recipe(size=112, views_per_photo=2),
}


def load_recipe(name: str | Path) -> Recipe:
    """A recipe by name, or from a YAML file."""
    if name in RECIPES:
        return RECIPES[str(name)]
    if not Path(name).is_file():
        raise DataError(f"{name} is not a recipe file, nor one of: {', '.join(RECIPES)}.")
    return Recipe.from_yaml(Path(name))
