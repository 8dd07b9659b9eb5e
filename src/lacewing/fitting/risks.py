"""How sure a name must be, so that a user can ask for an error rate."""

from collections.abc import Sequence

import numpy as np

from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.runtime.manifest import ERROR_RATES, SURENESS
from lacewing.scouting.reading import Reading

_LEVELS = 3  # Classes, their parents, and all above.
_TRUST = 20  # The calibrated probabilities count as much as so many held-out cases.
_MOST_DOUBT = 4  # Times the error rate, for any one name.


def fit_bars(
    cases: Sequence[tuple[Reading, str]], taxonomy: Taxonomy
) -> tuple[tuple[float, ...], ...]:
    """For each of ERROR_RATES, the probability that a name needs at each level of detail.

    The rate must hold among classes alone, then with their parents, then among all names, since
    names such as "Insecta" are always right and would hide the rest. ``cases`` have true classes.
    """
    rows = [
        (number, min(taxonomy.height(name), _LEVELS - 1), share, not taxonomy.agree(name, label))
        for number, (reading, label) in enumerate(cases)
        for name, share in reversed(reading.names(taxonomy))
    ]
    owners, levels, shares, wrong = np.array(rows).reshape(-1, 4).T

    def error(bars: list[float]) -> float:
        """The errors seen, plus half their standard deviation, blended with those expected."""
        allowed = shares >= np.array([*bars, *[np.inf] * _LEVELS])[levels.astype(int)]
        given = np.flatnonzero(allowed)[np.unique(owners[allowed], return_index=True)[1]]
        errors, doubt = wrong[given].sum(), 1 - (shares[given].mean() if len(given) else bars[-1])
        return float((errors + errors**0.5 / 2 + _TRUST * doubt) / (len(given) + _TRUST))

    found = []
    for rate in ERROR_RATES:
        bars: list[float] = []
        for _ in range(_LEVELS):
            tried = (x for x in SURENESS if x >= 1 - _MOST_DOUBT * rate - 1e-9)
            fitting = (x for x in tried if error([*bars, x]) <= rate)
            bars.append(next(fitting, max(SURENESS[-1], 1 - rate)))
        found.append(tuple(bars))
    return tuple(found)
