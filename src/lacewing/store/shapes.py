"""What goes into the store and what comes out. The HTTP API has the same shapes."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from lacewing.advice.field_notes import LONGEST_NOTES
from lacewing.advice.next_steps import Advice
from lacewing.records import Record
from lacewing.scouting.results import Finding, Relation
from lacewing.scouting.thresholds import Check

_ONE_LINE, _LINES = r"^[^\x00-\x1f\x7f]*$", r"^[^\x00]*$"


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it cannot be blank")
    return text.strip()


def _no_boolean(value: object) -> object:
    """Forms send numbers as text, so strict types will not do. But false is no number."""
    if isinstance(value, bool):
        raise ValueError(f"it cannot be {value}")
    return value


def _written_out(day: object) -> date:
    """Pydantic would read a number as seconds since 1970."""
    return date.fromisoformat(str(day))


NUMBER = BeforeValidator(_no_boolean)
Moment = Annotated[datetime, AfterValidator(lambda moment: moment.replace(tzinfo=UTC))]
Edge = Annotated[float, NUMBER]
Line = Annotated[str, StringConstraints(max_length=200, pattern=_ONE_LINE)]
Name = Annotated[Line, StringConstraints(min_length=1), AfterValidator(_not_blank)]
Notes = Annotated[str, StringConstraints(max_length=LONGEST_NOTES, pattern=_LINES)]
Day = Annotated[
    date, Field(ge=date(1900, 1, 1), le=date(2200, 1, 1)), BeforeValidator(_written_out)
]
Plants = Annotated[int, Field(ge=1, le=10**6), NUMBER]
CardDays = Annotated[int, Field(ge=0, le=3650), NUMBER]
Box = tuple[Edge, Edge, Edge, Edge]
SiteKind = Literal["field", "trap"]
Status = Literal["open", "confirmed", "renamed", "deleted", "drawn"]


class Effort(Record):
    """What a visit sampled: the plants inspected, or the days since the trap's card was changed."""

    plants: Plants | None = None
    card_days: CardDays | None = None


class Origin(Effort):
    """Where and when a photo is from. A new ``site`` is made. ``day`` is by default the photo's."""

    site: Line | None = None
    kind: SiteKind | None = None
    day: Day | None = None


class Told(Record):
    """The crop, by default the site's, and field notes."""

    crop: Line | None = None
    notes: Notes | None = None


class SiteSettings(Record):
    """A field or a trap."""

    name: Name
    kind: SiteKind = "field"
    crop: Line | None = None


class Site(SiteSettings):
    """A site, with its number of photos and its last visit."""

    id: int
    photos: int = 0
    last_day: date | None = None


class Correction(Record):
    """``open`` takes back earlier corrections. Only ``renamed`` has a ``label``."""

    status: Literal["open", "confirmed", "renamed", "deleted"]
    label: Name | None = None


class Drawing(Record):
    """A finding that the model missed. ``box`` is in pixels, or None for the whole photo."""

    label: Name
    box: Box | None = None


class Change(Record):
    """One past correction, in UTC."""

    status: Status
    label: str
    made_at: Moment


class StoredFinding(Record):
    """A finding as it stands, the ``answer`` that its ``model`` gave, and each correction since."""

    id: int
    photo_id: int
    status: Status
    label: str
    role: str | None
    colour: str
    confidence: float
    box: Box | None
    model: str | None
    answer: Finding | None
    corrections: list[Change]


class Tally(Record):
    """How many of one name."""

    label: str
    role: str | None
    colour: str
    count: int


class PhotoCard(Record):
    """A photo in a list."""

    id: int
    filename: str
    site_id: int
    site: str
    day: date
    found: list[Tally]
    unreviewed: int


class StoredPhoto(PhotoCard):
    """A photo with all that is known of it. Relations give findings by their place in the list.

    In the answer to an upload, ``left_out`` has each field that could not be used, and why.
    """

    visit_id: int
    width: int
    height: int
    taken_at: str | None
    latitude: float | None
    longitude: float | None
    crop: str | None
    notes: str | None
    model: str
    findings: list[StoredFinding]
    relations: list[Relation]
    relation_lines: list[str]
    advice: list[Advice]
    diagnosis: dict[str, Any] | None
    not_assessed: list[str]
    duplicate: bool = False
    left_out: list[str] = []


class Search(Record):
    """All of the filters must hold. ``after`` is the id of the last photo of the page before."""

    q: Line | None = None
    site_id: int | None = Field(default=None, ge=1, lt=2**31)
    since: Day | None = None
    until: Day | None = None
    label: Line | None = None
    unreviewed: bool = False
    after: int | None = Field(default=None, ge=1, lt=2**31)
    limit: int = Field(default=48, ge=1, le=200)


class Doubt(Record):
    """A finding that awaits review, and the size of its photo."""

    finding: StoredFinding
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Count:
    """At a trap, ``count`` is only what is new on the card. ``rate`` needs the visit's effort."""

    count: int
    rate: float | None


class Visit(Effort):
    """A site on one day. A name that ``counts`` lacks was not assessed, which is not zero."""

    id: int
    day: date
    photos: int
    sampled: int | None
    card_in_doubt: bool
    counts: dict[str, Count]
    checks: list[Check]


class Position(Record):
    """Where a photo was taken, and how many of its findings call for action."""

    photo_id: int
    latitude: float
    longitude: float
    troubles: int


class Season(Record):
    """A site's visits, the oldest first. Each visit's ``sampled`` and rates are in ``unit``."""

    site: Site
    unit: Literal["plant", "trap-day"]
    names: list[Tally]
    visits: list[Visit]
    positions: list[Position]
    knows_enemies: bool
    advice: list[Advice]
    not_assessed: list[str]


class Alert(Record):
    """A threshold that a site's latest visit reached."""

    site_id: int
    site: str
    day: date
    text: str


class Limit(Record):
    """One of the user's action thresholds, such as 5 "per plant" or 2 "per trap-day"."""

    name: Name
    value: Annotated[float, Field(ge=0, le=10**9), NUMBER]
    unit: Name


class StoredLimit(Limit):
    """A threshold, with its id."""

    id: int


class Trial(Record):
    """Of the reviewed findings in the held-out photos, how many each model got right."""

    findings: int
    before: int
    after: int
    taught: list[str]


class StoredModel(Record):
    """A model of the store. One that was learned here has its ``trial``."""

    id: int
    name: str
    added_at: Moment
    in_use: bool
    was_used: bool
    trial: Trial | None
