"""What the classifier makes of one region, and which names that allows."""

from dataclasses import dataclass

import numpy as np

from lacewing.arrays import Floats
from lacewing.knowledge.taxonomy import CALLS_FOR_ACTION, Taxonomy
from lacewing.runtime.manifest import NamingCalibration

_LEAST_BELONGING = 0.5  # The strange end is set by a few extreme photos, so names keep clear of it.
_SAYS_NOTHING = "kingdom"  # "A plant" is no finding.


@dataclass(frozen=True, slots=True)
class Reading:
    """``subject`` is the locator's channel, or None for the whole photo."""

    probabilities: Floats
    familiarity: float
    calibration: NamingCalibration
    presence: float = 1.0
    box: Floats | None = None
    corners: Floats | None = None
    subject: int | None = None
    embedding: Floats | None = None

    @property
    def best(self) -> int:
        """The likeliest class."""
        return int(self.probabilities.argmax())

    @property
    def belonging(self) -> float:
        """1 for a familiar region, falling to 0 for a strange one."""
        bounds = [self.calibration.strange, self.calibration.familiar]
        return float(np.interp(self.familiarity, bounds, [0, 1]))

    def names(self, taxonomy: Taxonomy) -> list[tuple[str, float]]:
        """Those that most paths vote for, from the root down, as far as familiarity allows."""
        if (belonging := self.belonging) < _LEAST_BELONGING:
            return []
        best, names = taxonomy.classes[self.best], taxonomy.majority(self.probabilities)
        cautious = self.familiarity < self.calibration.stricter.get(
            best, self.calibration.actionable
        )
        if belonging < 1:  # The less familiar, the nearer the root.
            names = names[: int(np.ceil(belonging * (len(taxonomy.path(best)) - 1)))]
        if belonging < 1 or (cautious and taxonomy[best].role in CALLS_FOR_ACTION):
            seconded = self._seconded(taxonomy)
            names = [x for x in names if x[0] in seconded and taxonomy.height(x[0])]
        if cautious:
            names = [x for x in names if taxonomy[x[0]].role not in CALLS_FOR_ACTION]
        return [x for x in names if taxonomy[x[0]].rank != _SAYS_NOTHING]

    def _seconded(self, taxonomy: Taxonomy) -> set[str]:
        """The names that hold even if the likeliest class is wrong.

        A stranger that is most like the model's only weevil is not thereby a weevil.
        """
        others = self.probabilities.astype(np.float64)
        others[self.best] = 0
        return {name for name, _ in taxonomy.majority(others / max(others.sum(), 1e-300))}
