"""Counts over a batch. Their size depends on the names found, not on the number of photos."""

from dataclasses import dataclass, field

from lacewing.scouting.results import Report
from lacewing.scouting.wording import caption


@dataclass
class Total:
    """How often one name was found, and in how many photos."""

    name: str
    role: str | None
    found: int = 0
    photos: int = 0


@dataclass
class Totals:
    """Running counts. A name that was not found has no row: it is not a zero."""

    photos: int = 0
    frames: int = 0
    unreadable: int = 0
    unnamed: int = 0
    _by_path: dict[tuple[str, ...], Total] = field(default_factory=dict)

    def add(self, report: Report) -> None:
        """Count one more photo."""
        self.photos += 1
        self.frames += report.frame is not None
        self.unreadable += report.error is not None
        self.unnamed += report.error is None and not any(f.named for f in report.findings)
        counted = [finding for finding in report.findings if finding.counted]
        for finding in counted:
            self._by_path.setdefault(finding.path, Total(caption(finding), finding.role)).found += 1
        for path in {finding.path for finding in counted}:
            self._by_path[path].photos += 1

    def rows(self) -> list[Total]:
        """By role, the commonest first, and names without a role last."""
        return sorted(self._by_path.values(), key=lambda t: (not t.role, t.role, -t.found, t.name))

    def summary(self) -> str:
        """One sentence on the photos."""
        named = self.photos - self.unnamed - self.unreadable
        counts = {
            "with named findings": named,
            "with none": self.unnamed,
            "not read": self.unreadable,
        }
        parts = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
        kinds = {"photo": self.photos - self.frames, "frame": self.frames}
        seen = " and ".join(f"{n} {kind}{'s' * (n != 1)}" for kind, n in kinds.items() if n)
        return f"{seen or '0 photos'}: {parts}."
