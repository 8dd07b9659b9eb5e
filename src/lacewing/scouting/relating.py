"""Relating: which of a photo's findings eat, compete with or live beside which."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.pairs import VERBS
from lacewing.geometry.neighbours import nearest
from lacewing.knowledge import schema
from lacewing.knowledge.ecology import KINDS, Ecology, Kind, is_candidate, kind_of
from lacewing.runtime.model import Model
from lacewing.runtime.relater import NO_PARTNER, Relater
from lacewing.scouting.results import Basis, Finding, Relation

_NEAREST = 5  # Pairs for each finding and name, so that a crowded trap does not give millions.
Verdict = tuple[Kind, float, float | None]  # With its probability, and the attention's weight.


def nearby_pairs(
    by_name: Mapping[str, Sequence[int]], boxes: Floats, names: Sequence[tuple[str, str]]
) -> list[tuple[int, int]]:
    """For each pair of names, every thing of the first with the nearest few of the second."""
    pairs = []
    for one, other in names:
        subjects, objects = list(by_name[one]), np.array(by_name[other])
        found = objects[nearest(boxes[subjects], boxes[objects], _NEAREST)].tolist()
        pairs += [(subject, x) for subject, row in zip(subjects, found, strict=True) for x in row]
    return pairs


class Relating:
    """The graph and the user's labels give each pair a prior, and the model's head the verdict.

    A fact or a label stands, unless that pair was labelled photo by photo. A model without the
    head, or not ``learned``, reports the prior.
    """

    def __init__(self, model: Model, ecology: Ecology, *, learned: bool = True) -> None:
        self._taxonomy, self._ecology, self._knowledge = model.taxonomy, ecology, model.knowledge
        self._labelled = {(one, other): kind for one, kind, other in model.manifest.pairs}
        self._by_photo, self._graph = (
            {*model.manifest.pairs_by_photo},
            model.relater if learned else None,
        )
        self._open, self._counts = cache(Relater), cache(self._is_pair)

    def prior(self, one: str, other: str) -> Kind:
        """What the user or else the graph says of two names."""
        stated = self._labelled.get((one, other))
        return stated or self._ecology.kind(self._taxonomy[one], self._taxonomy[other])

    def _is_pair(self, one: str, other: str) -> bool:
        ends, kind = (self._taxonomy[one], self._taxonomy[other]), self.prior(one, other)
        if self._ecology.link(*ends) or is_candidate(*ends) or kind == "predation":
            return True
        if (one, other) in self._by_photo:
            return True
        # What has no direction is listed once.
        listed = self._ecology.link(*ends[::-1]) or is_candidate(*ends[::-1])
        return kind != "none" and one < other and not listed

    def relations(self, findings: Sequence[Finding]) -> tuple[Relation, ...]:
        """The pairs that have some relation."""
        by_name = defaultdict(list)
        for index, finding in enumerate(findings):
            if finding.named:
                by_name[finding.label].append(index)
        if not (names := [(a, b) for a in by_name for b in by_name if self._counts(a, b)]):
            return ()
        extent = max(max(x.box or (1,)) for x in findings)
        boxes = np.array([x.box or (0, 0, extent, extent) for x in findings], dtype=np.float32)
        pairs = nearby_pairs(by_name, boxes, names)
        verdicts = self._verdicts(findings, boxes, pairs)
        found = (self._relation(findings, x, y) for x, y in zip(pairs, verdicts, strict=True))
        once: dict[tuple[int, ...], Relation] = {}
        for x in filter(None, found):
            ends = x.subject, x.object
            once.setdefault(ends if x.fact or x.kind == "predation" else (-1, *sorted(ends)), x)
        return tuple(once.values())

    def _verdicts(
        self, findings: Sequence[Finding], boxes: Floats, pairs: list[tuple[int, int]]
    ) -> list[Verdict]:
        stated = [self.prior(findings[one].label, findings[other].label) for one, other in pairs]
        if not (self._graph and self._knowledge):
            return [(kind, 1.0, None) for kind in stated]
        subjects, objects = np.array(pairs).T
        rows, places = np.unique(subjects, return_inverse=True)
        filled, columns = [0] * len(rows), []
        for place in places.tolist():
            columns.append(filled[place])
            filled[place] += 1
        partners, priors = np.full((2, len(rows), max(filled)), NO_PARTNER)
        partners[places, columns], priors[places, columns] = objects, [*map(KINDS.index, stated)]
        vectors = self._knowledge.of([finding.label for finding in findings])
        attended = self._open(self._graph)(vectors, boxes, rows, partners, priors)
        each = zip(
            attended.kinds[places, columns], attended.strengths[places, columns], strict=True
        )
        return [(KINDS[x.argmax()], float(x.max()), round(float(y), 4)) for x, y in each]

    def _relation(
        self, findings: Sequence[Finding], pair: tuple[int, int], verdict: Verdict
    ) -> Relation | None:
        (subject, other), (kind, probability, strength) = pair, verdict
        names = findings[subject].label, findings[other].label
        fact = self._ecology.link(*map(self._taxonomy.__getitem__, names))
        if (fact or names in self._labelled) and names not in self._by_photo:
            kind, probability = self.prior(*names), 1.0
        basis: Basis = "predicted"
        if fact and (kind_of(fact) == kind or fact.relation in {schema.FEEDS_ON, schema.TRANSMITS}):
            verb, basis, kind, probability = fact.relation, "fact", kind_of(fact), 1.0
        elif kind == "none":
            return None
        else:
            verb, fact = VERBS[kind], None
            if kind == self.prior(*names):
                basis = "labelled" if names in self._labelled else "inferred"
        confidence = round(
            findings[subject].confidence * findings[other].confidence * probability, 4
        )
        shown = (None, None) if kind == "none" else (kind, strength)
        return Relation(subject, verb, other, confidence, fact, basis, *shown)
