"""The share of leaves with each disease, crop by crop."""

from collections import Counter
from dataclasses import dataclass

from lacewing.knowledge import schema
from lacewing.knowledge.taxonomy import DAMAGE, FOLIAGE
from lacewing.runtime.model import Model
from lacewing.scouting.results import Finding, Report

_AILMENTS = {schema.DISEASE, DAMAGE}


@dataclass(frozen=True, slots=True)
class LeafShare:
    """``affected`` of a crop's ``leaves`` have this name. ``unclear`` more of them might."""

    label: str
    crop: str | None
    affected: int
    leaves: int
    unclear: int
    share: float

    def __str__(self) -> str:
        leaves = f"{self.crop.lower()} leaves" if self.crop else "leaves"
        doubt = f", with {self.unclear} unclear" if self.unclear else ""
        return f"{self.label}: {self.affected} of {self.leaves} {leaves} ({self.share:.0%}){doubt}"


class Leaves:
    """Counts the findings that are leaves.

    A model's boxes are taken for whole leaves only if it has a class for a healthy one. Otherwise
    they may be lesions, of which a share would mean nothing.
    """

    def __init__(self, model: Model) -> None:
        self._taxonomy, labels = model.taxonomy, model.manifest.labels
        subjects = {x.subject for x in labels if self._taxonomy[x.name].role == FOLIAGE}
        self.classes = {
            label.name
            for label in labels
            if label.subject in subjects
            and self._taxonomy[label.name].role in {*_AILMENTS, FOLIAGE, None}
        }
        self._names = {name for label in self.classes for name in self._taxonomy.path(label)}
        self._by_crop: Counter[str | None] = Counter()
        self._unclear: Counter[str | None] = Counter()
        self._ailing: Counter[str] = Counter()

    def add(self, report: Report) -> None:
        """Count a photo's leaves."""
        for finding in report.findings:
            if finding.counted and self._is_leaf(finding):
                crop = self.crop(finding.label)
                self._by_crop[crop] += 1
                self._unclear[crop] += finding.label not in self.classes
                if finding.role in _AILMENTS:
                    self._ailing[finding.label] += 1

    def _is_leaf(self, finding: Finding) -> bool:
        """An unknown box is still a leaf. An unknown whole photo could be anything."""
        return finding.candidates[0].label in self.classes and (finding.named or bool(finding.box))

    def covers(self, label: str) -> bool:
        """Whether a name is one of the model's for a leaf, however vague."""
        return label in self._names

    def crop(self, label: str) -> str | None:
        """The crop above a name in the model's taxonomy."""
        path = self._taxonomy.path(label)
        return next((name for name in path if self._taxonomy[name].rank == "crop"), None)

    def count(self, labels: set[str]) -> int:
        """The leaves of the crops of these names, or all leaves if a name has no crop."""
        crops = {self.crop(label) for label in labels}
        return self._by_crop.total() if None in crops else sum(self._by_crop[x] for x in crops)

    def shares(self) -> list[LeafShare]:
        """The commonest first."""
        return [
            LeafShare(
                label,
                crop := self.crop(label),
                affected,
                self._by_crop[crop],
                self._unclear[crop] - affected * (label not in self.classes),
                round(affected / self._by_crop[crop], 4),
            )
            for label, affected in self._ailing.most_common()
        ]
