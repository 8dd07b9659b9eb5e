"""findings.csv: a row for each finding, and one for each photo that has none."""

from collections.abc import Iterator

from lacewing.scouting.results import Report

COLUMNS = (
    *("photo", "number", "label", "common_name", "rank", "role", "stage", "confidence"),
    *("x1", "y1", "x2", "y2", "width", "height", "taken_at", "latitude", "longitude"),
    *("corners", "distance", "frame", "seconds", "track", "counted"),
    *("outside_checklist", "model", "picture", "not_assessed", "error"),
)
_OF_A_FINDING = ("distance", "track", "counted", "outside_checklist")
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


def table_rows(report: Report, picture: str | None) -> Iterator[dict[str, object]]:
    """A report's rows. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    shared = {
        "photo": report.photo,
        "width": report.width,
        "height": report.height,
        "taken_at": report.taken_at and report.taken_at.isoformat(),
        "latitude": report.location and report.location.latitude,
        "longitude": report.location and report.location.longitude,
        "frame": report.frame,
        "seconds": report.seconds,
        "model": report.model,
        "picture": picture,
        "not_assessed": "; ".join(report.not_assessed),
        "error": report.error,
    }
    own = [
        {
            "number": number,
            "corners": " ".join(f"({x}, {y})" for x, y in finding.corners or ()),
            **{name: getattr(finding, name) for name in (*COLUMNS[2:8], *_OF_A_FINDING)},
            **dict(zip(COLUMNS[8:12], finding.box or (), strict=False)),
        }
        for number, finding in enumerate(report.findings, start=1)
    ]
    for row in own or [{}]:
        yield {name: as_text(value) for name, value in (shared | row).items()}


def as_text(value: object) -> object:
    """A cell that no spreadsheet runs as a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value
