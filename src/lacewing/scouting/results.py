"""What scouting gives back. Results hold no pixels."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal

from lacewing.advice.next_steps import Advice
from lacewing.knowledge.ecology import Kind
from lacewing.knowledge.schema import Fact
from lacewing.photos.metadata import Location

if TYPE_CHECKING:
    from lacewing.advice.differential import Diagnosis

UNKNOWN = "unknown"
Basis = Literal["fact", "inferred", "labelled", "predicted"]


@dataclass(frozen=True, slots=True)
class Candidate:
    """One of the model's classes, and the probability that the thing is of that class."""

    label: str
    probability: float


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing in a photo, or the whole photo if ``box`` is None.

    ``box`` is x1, y1, x2, y2 in pixels of the upright photo. ``presence`` is the probability that
    the box marks a real thing. ``confidence`` is the probability that it does and that ``label`` is
    right. For an unknown it is that of the best candidate, and so is low. ``outside_checklist`` is
    None without a checklist, or if that cannot say. ``distance`` is in metres. In a video, a thing
    keeps its ``track`` from frame to frame, and is ``counted`` in just one.
    """

    label: str
    rank: str | None
    role: str | None
    confidence: float
    path: tuple[str, ...]
    candidates: tuple[Candidate, ...]
    box: tuple[float, float, float, float] | None
    corners: tuple[tuple[float, float], ...] | None = None
    stage: str | None = None
    common_name: str | None = None
    presence: float = 1.0
    outside_checklist: bool | None = None
    distance: float | None = None
    track: int | None = None
    counted: bool = True

    @property
    def named(self) -> bool:
        """False for an unknown, true even for a user's class that is called "unknown"."""
        return bool(self.path)


@dataclass(frozen=True, slots=True)
class Relation:
    """Two findings, by their index. It says what such things do, not that one was seen doing it.

    It has a ``fact`` only if that is its ``basis``. ``kind`` is None for feeding on a plant and for
    carrying a disease. ``strength`` is the share of the subject's attention that the object gets.
    """

    subject: int
    relation: str
    object: int
    confidence: float
    fact: Fact | None
    basis: Basis = "fact"
    kind: Kind | None = None
    strength: float | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """The answer for a photo or frame. ``not_assessed`` says what its silence does not rule out."""

    photo: str
    model: str
    width: int | None = None
    height: int | None = None
    taken_at: datetime | None = None
    location: Location | None = None
    error: str | None = None
    findings: tuple[Finding, ...] = ()
    relations: tuple[Relation, ...] = ()
    advice: tuple[Advice, ...] = ()
    not_assessed: tuple[str, ...] = ()
    frame: int | None = None
    seconds: float | None = None
    diagnosis: "Diagnosis | None" = None

    def to_json(self) -> str:
        """The line that ``scout --json`` prints."""
        return json.dumps(self, default=_plain)

    def to_dict(self) -> dict[str, Any]:
        """The same, as plain lists and dictionaries."""
        return dict(json.loads(self.to_json()))


def _plain(value: Any) -> object:
    """One level of ``asdict``, whose deep copy would take several times as long."""
    if isinstance(value, datetime):
        return value.isoformat()
    return {name: getattr(value, name) for name in value.__dataclass_fields__}
