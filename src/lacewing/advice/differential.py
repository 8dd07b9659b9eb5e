"""A differential diagnosis: the candidates, what speaks for each, and what tells them apart."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lacewing.advice.dossiers import ABSENCE, HEALTHY, Dossier, Dossiers
from lacewing.advice.field_notes import Clause
from lacewing.advice.rules import Rule
from lacewing.knowledge.schema import Fact

_ALIKE, _SHARED = 0.5, 0.45  # A fair cosine, and a fair rarity of the words in common.
_WORTH_QUOTING = 1.6  # Of those two together.
_TOLD = 0.6


@dataclass(frozen=True, slots=True)
class Sign:
    """The user's words, and the symptom that they agree with or speak ``against``."""

    said: str
    symptom: Fact
    against: bool


@dataclass(frozen=True, slots=True)
class Suspect:
    """One of the model's classes. ``notes`` is what the notes' wording added to its log odds."""

    label: str
    probability: float
    from_photo: float
    notes: float
    signs: tuple[Sign, ...]
    rules: tuple[Rule, ...]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """Of a photo's main finding, which is number ``finding`` among them.

    ``looks_like`` are the symptoms nearest to the photo alone. ``also_consider`` fit the notes, but
    the model has no class for them. ``conflicts`` say where photo and user disagree.
    """

    crop: str | None
    notes: str | None
    finding: int | None = None
    candidates: tuple[Suspect, ...] = ()
    looks_like: tuple[Fact, ...] = ()
    check_next: tuple[str, ...] = ()
    also_consider: tuple[Fact, ...] = ()
    conflicts: tuple[str, ...] = ()


def signs(dossiers: Dossiers, dossier: Dossier, clauses: Sequence[Clause]) -> tuple[Sign, ...]:
    """The clauses that are much like one of a candidate's symptoms."""
    found = []
    for clause in clauses:
        vector, told = dossiers.read(clause.text)
        shared = np.array(dossier.shared(told))
        fits = dossier.vectors[: len(shared)] @ vector / _ALIKE + shared / _SHARED
        if fits[node := int(fits.argmax())] >= _WORTH_QUOTING:
            against = clause.denied != (dossier.kinds[node] == ABSENCE)
            found.append(Sign(clause.said, dossier.origins[node], against))
    return tuple(found)


def check_next(
    dossiers: Dossiers, two: Sequence[tuple[str, Dossier | None]], clauses: Sequence[Clause]
) -> tuple[str, ...]:
    """For each of two candidates, its symptom that is least like the other's and not yet told."""
    (first, one), (second, other) = two
    if one and one is other:
        return (f"Say which crop it is: that is what tells {first} from {second}.",)
    steps = []
    for (name, own), (_, rival) in (two, two[::-1]):
        if not own or own.symptoms[0].subject == HEALTHY:
            continue
        vectors = own.vectors[: len(own.symptoms)]
        alike = vectors @ (rival.vectors[: len(rival.symptoms)] if rival else 0 * vectors).T
        told = [(vectors @ dossiers.read(x.text)[0]) > _TOLD for x in clauses]
        # The first symptoms are the most usual.
        dull = alike.max(axis=1) + np.sum(told, axis=0) + 0.04 * np.arange(len(vectors))
        fact = own.symptoms[int(dull.argmin())]
        steps.append(
            f"Look for {fact.object.rstrip('.')}, which would mean {name} ({fact.source})."
        )
    return tuple(steps) or (f"Take closer photos from other sides, to tell {first} from {second}.",)
