"""How often names are wrong at each level of sureness, so that a user can ask for an error rate."""

from collections.abc import Sequence

import numpy as np

from lacewing.knowledge.taxonomy import Taxonomy, deepest
from lacewing.runtime.manifest import SURENESS
from lacewing.scouting.reading import Reading

_TRUST = 20  # The calibrated probabilities count as much as so many held-out cases.


def error_rates(cases: Sequence[tuple[Reading, str]], taxonomy: Taxonomy) -> tuple[float, ...]:
    """For each of SURENESS, the share of wrong names, from readings and their true classes.

    It is the worst over the levels of detail (classes alone, with their parents, and so on), since
    names such as "Insecta" are always right and would hide the rest. The count of errors is raised
    by its standard deviation.
    """
    chains = [(reading.names(taxonomy), label) for reading, label in cases]
    rates = []
    for sure in SURENESS:
        answers = [(found, label) for chain, label in chains if (found := deepest(chain, sure))]
        rows = [(taxonomy.height(x), 1 - p, not taxonomy.agree(x, y)) for (x, p), y in answers]
        heights, doubts, wrong = np.array(rows).reshape(-1, 3).T
        worst = 0.0 if rows else 1 - sure
        for cut in (heights <= height for height in np.unique(heights)):
            errors = wrong[cut].sum() + wrong[cut].sum() ** 0.5 + _TRUST * doubts[cut].mean()
            worst = max(worst, errors / (cut.sum() + _TRUST))
        rates.append(round(float(worst), 4))
    return tuple(rates)
