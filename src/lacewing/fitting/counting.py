"""The threshold at which a model's counts come out right."""

from collections.abc import Sequence

import numpy as np

from lacewing.evaluation.scores import Answer

_LOWEST, _HIGHEST = 0.2, 0.6


def counting_threshold(answers: Sequence[Answer]) -> float:
    """The presence above which there are as many named boxes as true ones, within sane bounds."""
    presences = [x.presence for answer in answers for x in answer.findings if x.named and x.box]
    ranked = [*sorted(presences, reverse=True), 0.0]
    true = sum(len(answer.sample.labels) for answer in answers)
    return float(np.clip(ranked[min(true, len(ranked)) - 1], _LOWEST, _HIGHEST))
