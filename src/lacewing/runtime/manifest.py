"""manifest.json: everything about a model that is not a tensor."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from lacewing.datasets.samples import Source
from lacewing.knowledge.taxonomy import Taxon
from lacewing.records import Record
from lacewing.runtime.weights import Published

FORMAT_VERSION = 1


class Label(Record):
    """A class. ``boxed`` is false if it was learned only from whole photos."""

    name: str
    subject: str
    boxed: bool
    photos: int


class Preprocessing(Record):
    """The upright sRGB photo is stretched, whole, to a square of ``size`` pixels."""

    size: int = Field(ge=14, le=2048)
    resize: Literal["stretch-bicubic"] = "stretch-bicubic"


class NamingCalibration(Record):
    """How cosines become probabilities, and how familiar a region must look.

    From ``familiar`` up it can be one of the classes. Down to halfway to ``strange`` it can be
    given only a name above the classes, and below that it is unknown. A name that invites spraying
    needs ``actionable``, or its class's own bar in ``stricter``.
    """

    scale: float = Field(default=16, gt=0)
    strange: float = -2
    familiar: float = -1
    actionable: float = -1
    stricter: dict[str, float] = {}


class SubjectCalibration(Record):
    """One channel of the locator.

    ``presence`` weighs a box's logit, its share inside a better box, the log of its side, and 1, to
    give the log odds that it marks a real thing. ``smallest`` is the side, as a share of the
    photo's, below which little was learned.
    """

    name: str
    presence: tuple[float, float, float, float] = (1, 0, 0, 0)
    naming: NamingCalibration = NamingCalibration()
    smallest: float = 0


class Calibration(Record):
    """Fitted on the graphs that ship. ``photo`` is absent if whole photos are never named."""

    photo: NamingCalibration | None
    subjects: tuple[SubjectCalibration, ...]
    min_presence: float = Field(gt=0, lt=1)
    sure: float = Field(gt=0, lt=1)
    merge_overlap: float = Field(gt=0, lt=1)


class Manifest(Record):
    """Format 1. ``recipe`` and ``scores`` are for people: scouting does not read them."""

    format_version: Literal[1] = 1
    name: str
    backbone: Published
    preprocessing: Preprocessing
    labels: tuple[Label, ...] = Field(min_length=1)
    taxa: dict[str, Taxon]
    calibration: Calibration
    sources: tuple[Source, ...]
    licence: str | None
    limits: tuple[str, ...]
    recipe: dict[str, Any]
    scores: dict[str, dict[str, Any]] = {}

    @model_validator(mode="after")
    def _can_answer(self) -> Self:
        if not (self.calibration.photo or self.calibration.subjects):
            raise ValueError("the calibration covers neither whole photos nor boxes")
        return self
