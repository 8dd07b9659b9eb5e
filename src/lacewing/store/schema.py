"""The tables. A change here needs a migration in ``migrations/versions``."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

# A finding's status. The last three are what a person stands by.
OPEN, DELETED, CONFIRMED, RENAMED, DRAWN = "open", "deleted", "confirmed", "renamed", "drawn"
VOUCHED = (CONFIRMED, RENAMED, DRAWN)
FIELD, TRAP = "field", "trap"


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _of(table: str, name: str, *, nullable: bool = False) -> Column[int]:
    return Column(name, Integer, ForeignKey(f"{table}.id"), nullable=nullable)


models = Table(
    "models",
    metadata,
    _id(),
    Column("digest", Text, nullable=False, unique=True),  # Also the name of its folder.
    Column("name", Text, nullable=False),
    Column("names", JSON, nullable=False),  # All that it can report.
    _of("models", "base_id", nullable=True),  # What it was taught from.
    Column("trial", JSON),
    Column("added_at", DateTime, nullable=False),
    Column("turn", Integer, nullable=False),  # The highest is in use, and 0 never was.
)
sites = Table(
    "sites",
    metadata,
    _id(),
    Column("name", Text, nullable=False),
    Column("key", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False),
    Column("crop", Text),
)
visits = Table(
    "visits",
    metadata,
    _id(),
    _of("sites", "site_id"),
    Column("day", Date, nullable=False, index=True),
    Column("plants", Integer),
    Column("card_days", Integer),
    Column("card_changed", Boolean),  # After the old card was photographed that day.
    Column("photos", Integer, nullable=False),
    _of("models", "model_id", nullable=True),
    UniqueConstraint("site_id", "day"),
)
photos = Table(
    "photos",
    metadata,
    _id(),
    Column("digest", Text, nullable=False, unique=True),
    Column("suffix", Text, nullable=False),
    Column("filename", Text, nullable=False),
    _of("visits", "visit_id"),
    _of("sites", "site_id"),  # This and the day repeat the visit's, for the indexes.
    Column("day", Date, nullable=False),
    Column("width", Integer, nullable=False),
    Column("height", Integer, nullable=False),
    Column("taken_at", Text),
    Column("received_at", DateTime, nullable=False),
    Column("latitude", Double),
    Column("longitude", Double),
    Column("crop", Text),
    Column("notes", Text),
    Column("words", Text, nullable=False),  # Its file name, crop and notes, folded for searching.
    _of("models", "model_id"),
    Column("held_out", Boolean),  # Settled at the first learning after its review.
    Index("photos_by_day", "day", "id"),
    Index("photos_by_site", "site_id", "day", "id"),
    Index("photos_by_visit", "visit_id"),
    sqlite_autoincrement=True,  # Browsers cache pictures by their ids.
)
remarks = Table(
    "remarks",
    metadata,
    Column("photo_id", Integer, ForeignKey("photos.id"), primary_key=True),
    Column("not_assessed", JSON, nullable=False),
    Column("diagnosis", JSON),
)
findings = Table(
    "findings",
    metadata,
    _id(),
    _of("photos", "photo_id"),
    _of("models", "model_id", nullable=True),
    Column("answer", JSON(none_as_null=True)),  # The model's finding, which never changes.
    Column("status", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("role", Text),
    Column("confidence", Double, nullable=False),
    Column("box", JSON(none_as_null=True)),
    Index("findings_by_photo", "photo_id", "status"),
    Index("findings_by_label", "label", "photo_id"),
    Index("findings_by_doubt", "status", "confidence", "id"),
    sqlite_autoincrement=True,
)
corrections = Table(
    "corrections",
    metadata,
    _id(),
    _of("findings", "finding_id"),
    Column("status", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("box", JSON(none_as_null=True)),
    Column("made_at", DateTime, nullable=False),
    Index("corrections_by_finding", "finding_id"),
)
counts = Table(  # A visit's findings by name: in all, in how many photos, and the most in one.
    "counts",
    metadata,
    Column("visit_id", Integer, ForeignKey("visits.id"), primary_key=True),
    Column("label", Text, primary_key=True),
    Column("role", Text),
    Column("total", Integer, nullable=False),
    Column("photos", Integer, nullable=False),
    Column("most", Integer, nullable=False),
    Index("counts_by_label", "label", "total"),
)
thresholds = Table(
    "thresholds",
    metadata,
    _id(),
    Column("name", Text, nullable=False),
    Column("value", Double, nullable=False),
    Column("unit", Text, nullable=False),
)
