"""manifest.json: everything about a model that is not a tensor."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from lacewing.arrays import Floats
from lacewing.datasets.samples import Source
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.knowledge.ecology import Kind
from lacewing.knowledge.taxonomy import Taxon
from lacewing.photos.tiles import tiles
from lacewing.records import Record
from lacewing.runtime.weights import Published

FORMAT_VERSION = 1
SURENESS = tuple(percent / 100 for percent in range(50, 100, 2))
ERROR_RATES = (0.005, 0.01, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.5)
Head = Literal["flat", "hierarchical", "decoder", "language-model"]
Method = Literal["probe", "prototypes", "descent"]


class Label(Record):
    """A class. ``boxed`` is false if it was learned only from whole photos."""

    name: str
    subject: str
    boxed: bool
    photos: int


class Preprocessing(Record):
    """Each window of the upright sRGB photo is stretched to a square of ``size`` pixels.

    With a ``tile`` of 1 the one window is the whole photo. Otherwise they are squares of that
    share of the root of the photo's area, which share ``tile_overlap`` of their side.
    """

    size: int = Field(ge=14, le=2048)
    resize: Literal["stretch-bicubic"] = "stretch-bicubic"
    tile: float = Field(default=1, ge=0.005, le=1)
    tile_overlap: float = Field(default=0.2, gt=0, le=0.5)
    infrared: bool = False

    @property
    def least_side(self) -> int:
        """The fewest pixels along a photo's side that are worth decoding."""
        return self.size if self.tile == 1 else int(0.85 * self.size / self.tile)

    def windows(self, size: tuple[int, int]) -> Floats:
        """The windows on a photo of that many pixels, in fractions of it. Shape (n, 4)."""
        side = self.tile * (size[0] * size[1]) ** 0.5
        return WHOLE_PHOTO if self.tile == 1 else tiles(size, side, self.tile_overlap)


class FirstLook(Record):
    """The backbone that finds a photo's subject, and the side of the square that it sees.

    Unless it ``crops``, it only tells whether the subject is of the usual kind.
    """

    backbone: Published
    size: int = Field(ge=14, le=2048)
    crops: bool = True


class NamingCalibration(Record):
    """How cosines become probabilities, and how familiar a region must look.

    From ``familiar`` up it can be one of the classes. Down to halfway to ``strange`` it can be
    given only a name above the classes, and below that it is unknown. A name that invites spraying
    needs ``actionable``, or its class's own bar in ``stricter``. ``bars`` is what ``sure``
    gives for each of ERROR_RATES.
    """

    scale: float = Field(default=16, gt=0)
    strange: float = -2
    familiar: float = -1
    actionable: float = -1
    stricter: dict[str, float] = {}
    bars: tuple[tuple[float, ...], ...] = ()

    def sure(self, error_rate: float) -> tuple[float, ...]:
        """The probability that a class, its parent and any higher name need, for an error rate."""
        fitted = [x for rate, x in zip(ERROR_RATES, self.bars, strict=False) if rate <= error_rate]
        return fitted[-1] if fitted else (1 - error_rate,)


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


class TaughtCalibration(Record):
    """A taught class's own bars, and the log odds that it adds to a faint box which is like it."""

    naming: NamingCalibration
    lift: float = 0


class Adaptation(Record):
    """How ``teach`` gets class vectors. ``descent`` takes MAML's ``steps`` at its ``rate``."""

    method: Method = "probe"
    rate: float = Field(default=3, gt=0)
    steps: int = Field(default=5, ge=1, le=100)


class Calibration(Record):
    """Fitted on the graphs that ship. ``photo`` is absent if whole photos are never named.

    ``context`` is how far a doubtful thing leans towards what its neighbours suggest.
    """

    photo: NamingCalibration | None
    subjects: tuple[SubjectCalibration, ...]
    min_presence: float = Field(gt=0, lt=1)
    error_rate: float = Field(gt=0, lt=1)
    context: float = Field(default=0, ge=0, le=1)
    merge_overlap: float = Field(gt=0, lt=1)
    soft_merge: bool = False
    taught: dict[str, TaughtCalibration] = {}

    @property
    def namings(self) -> list[NamingCalibration]:
        """Those of the subjects and of whole photos."""
        return [*(subject.naming for subject in self.subjects), *filter(None, [self.photo])]

    def with_twin(self, name: str, same: str) -> "Calibration":
        """The same, with another name for a class under that class's own bars."""

        def stricter(naming: NamingCalibration) -> NamingCalibration:
            bar = {name: naming.stricter[same]} if same in naming.stricter else {}
            return naming.model_copy(update={"stricter": naming.stricter | bar})

        subjects = tuple(x.model_copy(update={"naming": stricter(x.naming)}) for x in self.subjects)
        taught = self.taught | ({name: self.taught[same]} if same in self.taught else {})
        photo = self.photo and stricter(self.photo)
        return self.model_copy(update={"subjects": subjects, "photo": photo, "taught": taught})


class Manifest(Record):
    """Format 1. ``recipe`` and ``scores`` are for people: scouting does not read them.

    ``backbone`` is None if backbone.onnx holds its own weights. With a ``finder`` that crops, the
    one window is that round the subject. A model that ``relates`` has co-occurrence attention.
    ``pairs`` are the user's own relations between classes, and ``pairs_by_photo`` the classes whose
    relation they labelled photo by photo. One that ``reasons`` has its own reader of field notes.
    """

    format_version: Literal[1] = 1
    name: str
    backbone: Published | None
    finder: FirstLook | None = None
    rotated: bool = False
    head: Head = "flat"
    language_model: Published | None = None
    relates: bool = False
    photo_graph: bool = False
    reasons: bool = False
    adaptation: Adaptation = Adaptation()
    pairs: tuple[tuple[str, Kind, str], ...] = ()
    pairs_by_photo: tuple[tuple[str, str], ...] = ()
    preprocessing: Preprocessing
    labels: tuple[Label, ...] = Field(min_length=1)
    taxa: dict[str, Taxon]
    calibration: Calibration
    sources: tuple[Source, ...]
    taught_from: tuple[str, ...] = ()
    licence: str | None
    limits: tuple[str, ...]
    recipe: dict[str, Any]
    scores: dict[str, dict[str, Any]] = {}

    @model_validator(mode="after")
    def _can_answer(self) -> Self:
        if not (self.calibration.photo or self.calibration.subjects):
            raise ValueError("the calibration covers neither whole photos nor boxes")
        return self
