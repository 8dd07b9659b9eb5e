"""Running the exported co-occurrence attention on a photo's findings."""

from dataclasses import dataclass

import numpy as np

from lacewing.arrays import Floats, Integers, softmax
from lacewing.geometry.neighbours import layout
from lacewing.runtime.sessions import open_session, run

NO_PARTNER = -1
NEIGHBOURS = 6  # That give a thing its context.


@dataclass(frozen=True, slots=True)
class Attended:
    """For n findings with m partners each.

    ``strengths`` (n, m) are the attention's weights, ``kinds`` (n, m, 4) the probability of each
    kind of relation, and ``leanings`` (n, width) what the partners suggest that a finding is.
    """

    strengths: Floats
    kinds: Floats
    leanings: Floats


class Relater:
    """One instance may be called from many threads."""

    def __init__(self, graph: bytes) -> None:
        self._session = open_session(graph)

    def __call__(
        self, vectors: Floats, boxes: Floats, rows: Integers, partners: Integers, priors: Integers
    ) -> Attended:
        """``rows`` (n,) and ``partners`` (n, m) index each finding's knowledge vector and box.

        ``priors`` (n, m) is the kind that the graph gives each pair, or NO_PARTNER.
        """
        given = {
            "own": vectors[rows].astype(np.float32),
            "partners": vectors[partners].astype(np.float32),
            "layouts": layout(boxes[rows, None], boxes[partners]),
            "priors": priors.astype(np.int64),
        }
        strengths, logits, leanings = run(self._session, given)
        return Attended(strengths, softmax(logits), leanings)
