"""Synthetic field notes to learn from: true ones, wrong ones, vague ones, and denials."""

from collections.abc import Sequence
from pathlib import Path

from numpy.random import Generator

from lacewing.advice.dossiers import HEALTHY, Dossier
from lacewing.advice.field_notes import Clause
from lacewing.advice.rules import Setting
from lacewing.records import read_yaml

_WRONG, _VAGUE = 0.12, 0.12
_DENIAL, _ASIDE, _WEATHER, _PART = 0.3, 0.3, 0.35, 0.3
_FITTING = 0.6  # Of the conditions and parts. The rest are chance.
_ASIDES = (
    *("not happy", "something wrong here", "east corner", "second block", "since last week"),
    *("getting worse", "a few plants", "photo taken this morning", "please have a look"),
    *(
        "spreading along the row",
        "the leaves are",
        "near the gate",
        "looks odd",
        "same as last year",
    ),
)
_HEALTHY = (
    *("nice and green", "all looking good", "strong new growth", "clean on both sides"),
    *("routine check and it seems fine", "good colour all over", "glossy and firm"),
)
_COMMON_CONDITIONS = (
    *("cool weather", "warm weather", "hot weather", "dry weather", "rainy weather"),
    *("high humidity", "long leaf wetness", "greenhouse cultivation"),
)


class SyntheticNotes:
    """From lay phrases where some were written for a trouble, and else from its own symptoms."""

    def __init__(self) -> None:
        self._lay = read_yaml(Path(__file__).with_name("lay_symptoms.yaml")) | {HEALTHY: _HEALTHY}

    def has_phrases(self, entity: str) -> bool:
        """Whether its notes would be worded apart from the graph."""
        return entity in self._lay

    def draw(
        self, rng: Generator, candidates: Sequence[Dossier], true: int
    ) -> tuple[list[Clause], Setting]:
        """Notes on a plant that has the ``true`` one of the candidates."""
        kind = rng.random()
        told = candidates[int(rng.integers(len(candidates))) if kind < _WRONG else true]
        stated = self._phrases(rng, told, 0 if kind > 1 - _VAGUE else int(rng.integers(1, 4)))
        if not stated or rng.random() < _ASIDE:
            stated.append(_ASIDES[rng.integers(len(_ASIDES))])
        rival = candidates[int(rng.integers(len(candidates)))]
        denies = (
            rival is not told and rival.symptoms[0].subject != HEALTHY and rng.random() < _DENIAL
        )
        conditions = _some(rng, _WEATHER, told.favoured_by, _COMMON_CONDITIONS)
        parts = _some(rng, _PART, told.found_on, ("leaf", "leaf", "stem", "fruit"))
        clauses = [Clause(x, x) for x in (*stated, *conditions)]
        clauses += [Clause(x, x, denied=True) for x in self._phrases(rng, rival, int(denies))]
        return clauses, Setting(frozenset(conditions), frozenset(parts))

    def _phrases(self, rng: Generator, dossier: Dossier, count: int) -> list[str]:
        own = self._lay.get(dossier.symptoms[0].subject) or [x.object for x in dossier.symptoms]
        return [own[x] for x in rng.permutation(len(own))[:count]]


def _some(rng: Generator, chance: float, fitting: Sequence[str], usual: Sequence[str]) -> list[str]:
    among = fitting if fitting and rng.random() < _FITTING else usual
    return [among[int(rng.integers(len(among)))]] if rng.random() < chance else []
