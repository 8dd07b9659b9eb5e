"""What was taken for what, and the rates that follow, for photos and for boxes alike."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from lacewing.arrays import Floats
from lacewing.evaluation.metrics import bootstrap, class_rates

NOTHING = ""  # A thing that was missed, or the truth behind a false box. No class has this name.
_RATES = ("precision", "recall", "f1")


class Outcomes:
    """Each case is its photo's number, its true class and the class that it was taken for."""

    def __init__(self, cases: Sequence[tuple[int, str, str]], photos: int) -> None:
        self._cases, self._count = cases, photos
        self._names = sorted({name for case in cases for name in case[1:]} - {NOTHING})
        index = {NOTHING: -1} | {name: number for number, name in enumerate(self._names)}
        table = np.array([(photo, index[true], index[taken]) for photo, true, taken in cases])
        self._photos, self._truth, self._taken = table.T

    def _rates(self, drawn: Floats) -> Floats:
        return class_rates(self._truth, self._taken, drawn[self._photos])

    def _macro(self, row: int, drawn: Floats) -> float:
        rates = self._rates(drawn)[row]
        return float("nan") if np.isnan(rates).all() else float(np.nanmean(rates))

    def classes(self) -> dict[str, dict[str, float]]:
        """The count and rates of each class that truly occurs."""
        counts, rates = Counter(case[1] for case in self._cases), self._rates(np.ones(self._count))
        return {
            name: {"count": counts[name], **dict(zip(_RATES, column, strict=True))}
            for name, column in zip(self._names, rates.T.tolist(), strict=True)
            if counts[name]
        }

    def macro(self) -> dict[str, float]:
        """The mean of each rate over those classes."""
        return {f"macro_{x}": self._macro(n, np.ones(self._count)) for n, x in enumerate(_RATES)}

    def intervals(self) -> dict[str, tuple[float, float]]:
        """Their bootstrap intervals."""
        return {
            f"macro_{name}": bootstrap(partial(self._macro, row), self._count)
            for row, name in enumerate(_RATES)
        }

    def confusion(self) -> dict[str, dict[str, int]]:
        """For each true class, how often it was taken for each."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for _, true, taken in self._cases:
            counts[true][taken] += 1
        return {true: dict(counts[true].most_common()) for true in sorted(counts)}
