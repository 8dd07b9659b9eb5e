"""Weighing a photo's readings with its crop and its field notes (KG-LLM, 3.4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from lacewing.advice.crops import Crop, read_crop
from lacewing.advice.differential import Diagnosis, Suspect, check_next, signs
from lacewing.advice.dossiers import Dossier, Dossiers
from lacewing.advice.field_notes import Clause, FieldNotes, read_clauses
from lacewing.advice.narrowing import on_crops
from lacewing.advice.rules import NOT_A_HOST, Rule, Setting
from lacewing.advice.sighting import among_symptoms, symptom_map
from lacewing.advice.symptoms import Symptoms
from lacewing.arrays import Floats
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.schema import Fact
from lacewing.knowledge.taxonomy import CALLS_FOR_ACTION
from lacewing.runtime.model import REASONER, STARTER, Model
from lacewing.runtime.sentences import SentenceEncoder
from lacewing.runtime.sessions import open_session, run
from lacewing.scouting.context import CLEAR_SIGHT, Context
from lacewing.scouting.reading import Reading

_WEIGHED, _LISTED, _RETRIEVED = 24, 5, 3
_LEAST_LISTED, _SUREST = 0.005, 0.999
_RULED_OUT = 0.005  # The share of a reading that is left to the named crop.
_CONTRADICTS = 2.0  # Log odds, for another class over the photo's.
_FITS, _FITS_BETTER = 0.45, 0.03


@dataclass(frozen=True)
class _Evidence:
    """For each class, the log odds from the notes' wording, and the rules that fired."""

    wording: Floats
    rules: list[list[Rule]]

    @property
    def total(self) -> Floats:
        return np.asarray(self.wording + [sum(x.weight for x in some) for some in self.rules])


class Diagnosing:
    """One instance may be called from many threads."""

    def __init__(self, model: Model, graph: Graph, weights: Path | None) -> None:
        self._model, self._graph, self._weights = model, graph, weights
        self._context = Context(model)
        self.crop = lru_cache(100)(lambda name: read_crop(graph, model.taxonomy, name))
        self._troubles = np.array(
            [model.taxonomy[x].role in CALLS_FOR_ACTION for x in model.classes]
        )

    @cached_property
    def _dossiers(self) -> Dossiers:
        return Dossiers(self._graph, Symptoms(self._graph, SentenceEncoder(self._weights)))

    @cached_property
    def _known(self) -> list[Dossier | None]:
        return [self._dossiers.of_class(self._model.taxonomy[x]) for x in self._model.classes]

    @cached_property
    def _map(self) -> Floats:
        return symptom_map(self._model.classifier, self._model.taxonomy, self._dossiers)

    @cached_property
    def _reasoner(self) -> Any:
        """It knows no classes, so the starter's serves any model."""
        return open_session(self._model.reasoner or STARTER / REASONER)

    def weigh(
        self, readings: Sequence[Reading], notes: FieldNotes
    ) -> tuple[list[Reading], Diagnosis]:
        """The readings in the light of the notes, and the diagnosis of the main one."""
        crop = self.crop(notes.crop) if notes.crop.strip() else None
        clauses = read_clauses(notes.text)
        cropped = [self._on_crop(reading, crop) for reading in readings]
        weighed = [reading for reading, _ in cropped]
        conflicts = list(dict.fromkeys(conflict for _, conflict in cropped if conflict))
        blank = Diagnosis(
            crop=crop.name if crop else None,
            notes=notes.text.replace("\0", "").strip() or None,
            conflicts=tuple(conflicts),
        )
        if (main := self._main(weighed)) is None:
            return weighed, replace(blank, also_consider=self._others(crop, clauses, set()))
        seen = weighed[main]
        assert seen.embedding is not None
        photo = among_symptoms(self._model.classifier.core(seen.embedding), self._map)
        evidence = self._evidence(seen, photo, clauses)
        for row, reading in enumerate(weighed):
            if row != main and reading.probabilities.max() < CLEAR_SIGHT:
                # Notes describe the worst leaf, and must not make its neighbours diseased.
                weighed[row] = self._context.leaning(reading, evidence.total)
        after = seen.probabilities * np.exp(evidence.total)
        after /= after.sum()
        if (before := seen.probabilities[seen.best]) < CLEAR_SIGHT or after[seen.best] >= before:
            weighed[main] = replace(seen, probabilities=after)
        if before >= CLEAR_SIGHT:
            conflicts += self._contradiction(seen, evidence, crop, clauses)
        ranked = np.argsort(-weighed[main].probabilities, kind="stable")[:_LISTED].tolist()
        ranked = [x for x in ranked if weighed[main].probabilities[x] > 0]
        suspects = tuple(
            self._suspect(x, weighed[main], readings[main], evidence, crop, clauses)
            for place, x in enumerate(ranked)
            if place < 2 or weighed[main].probabilities[x] >= _LEAST_LISTED
        )
        two = [(self._model.classes[x], self._known[x]) for x in ranked[:2]]
        ailing = self._troubles[seen.best] and self._known[seen.best]
        entities = {self._model.taxonomy[name].entity for name in self._model.classes}
        return weighed, replace(
            blank,
            finding=main,
            candidates=suspects,
            looks_like=self._looks_like(photo, crop) if ailing else (),
            check_next=check_next(self._dossiers, two, clauses) if len(two) > 1 else (),
            also_consider=self._others(crop, clauses, entities),
            conflicts=tuple(conflicts),
        )

    def _suspect(
        self,
        index: int,
        after: Reading,
        before: Reading,
        evidence: _Evidence,
        crop: Crop | None,
        clauses: Sequence[Clause],
    ) -> Suspect:
        dossier, on_crop = self._known[index], crop.rules[index] if crop else None
        return Suspect(
            label=self._model.classes[index],
            probability=round(min(float(after.probabilities[index]), _SUREST), 4),
            from_photo=round(min(float(before.probabilities[index]), _SUREST), 4),
            notes=round(float(evidence.wording[index]), 2),
            signs=signs(self._dossiers, dossier, clauses) if dossier else (),
            rules=tuple(filter(None, [on_crop, *evidence.rules[index]])),
        )

    def _main(self, readings: Sequence[Reading]) -> int | None:
        """The surest trouble, or else the surest thing that is familiar enough to name."""
        least, taxonomy = self._model.manifest.calibration.min_presence, self._model.taxonomy
        shown = [n for n, x in enumerate(readings) if x.presence >= least and x.names(taxonomy)]
        ailing = {n: readings[n].probabilities[self._troubles].sum() > 0.5 for n in shown}
        return max(shown, key=lambda n: (ailing[n], readings[n].presence), default=None)

    def _on_crop(self, reading: Reading, crop: Crop | None) -> tuple[Reading, str | None]:
        """A reading after the rules on crops, and how the two conflict if they do."""
        if not crop:
            return reading, None
        shifts = np.array([rule.weight if rule else 0 for rule in crop.rules])
        left, best = reading.probabilities[shifts > NOT_A_HOST].sum(), reading.best
        if not crop.known and shifts[best] <= NOT_A_HOST:
            why = f"The model has no class for {crop.name}, so its leaves and fruit are not named."
            return replace(reading, familiarity=-np.inf), why
        if left < _RULED_OUT:
            name = self._model.classes[best]
            why = f"The photo looks like {name}, and not like {crop.name}. Check the crop."
            return reading, why if reading.names(self._model.taxonomy) else None
        moved = reading.probabilities * np.exp(shifts)
        return replace(reading, probabilities=moved / moved.sum()), None

    def _evidence(self, seen: Reading, photo: Floats, clauses: Sequence[Clause]) -> _Evidence:
        """Notes neither help nor harm a class of which the graph knows no symptom."""
        found = _Evidence(np.zeros(len(self._known)), [[] for _ in self._known])
        order = np.argsort(-seen.probabilities, kind="stable").tolist()
        rows = [x for x in order if self._known[x] and seen.probabilities[x] > 0]
        rows, rest = rows[:_WEIGHED], rows[_WEIGHED:]
        if not (clauses and rows):
            return found
        candidates, setting = [*filter(None, (self._known[x] for x in rows))], Setting.of(clauses)
        shares = seen.probabilities[rows] / seen.probabilities[rows].sum()
        given = self._dossiers.arrays(clauses, setting, candidates, photo, shares)
        wording, weights = run(self._reasoner, {name: x[None] for name, x in given.items()})
        found.wording[rows] = wording[0] - np.log(shares @ np.exp(wording[0]))
        found.wording[rest] = found.wording[rows].min()
        for row, dossier in zip(rows, candidates, strict=True):
            verdicts = zip(
                setting.verdicts(dossier.favoured_by, dossier.found_on), weights, strict=True
            )
            found.rules[row] += [Rule(says, round(float(x), 2)) for says, x in verdicts if says]
        return found

    def _contradiction(
        self, seen: Reading, evidence: _Evidence, crop: Crop | None, clauses: Sequence[Clause]
    ) -> list[str]:
        """Notes must favour another class clearly, and more so if any of them fits the photo's."""
        own, leads = self._known[seen.best], evidence.total - evidence.total[seen.best]
        agreeing = own and any(not x.against for x in signs(self._dossiers, own, clauses))
        if leads.max() < (2 * _CONTRADICTS if agreeing else _CONTRADICTS):
            return []
        shown, told = (self._model.classes[x] for x in (seen.best, int(leads.argmax())))
        rule = crop.rules[int(leads.argmax())] if crop else None
        other = "something else" if rule and rule.weight <= NOT_A_HOST else told
        return [
            f"The photo clearly shows {shown}, but the notes sound more like {other}. The photo's "
            "answer stands. Check that both are of one plant, and look for a second trouble."
        ]

    def _on(self, crop: Crop | None) -> set[str] | None:
        known = self._graph.get(crop.entity or "") if crop else None
        return on_crops(self._graph, [known.name]) if known else None

    def _looks_like(self, photo: Floats, crop: Crop | None) -> tuple[Fact, ...]:
        return tuple(self._dossiers.symptoms.nearest(photo, _RETRIEVED, self._on(crop)))

    def _others(
        self, crop: Crop | None, clauses: Sequence[Clause], own: set[str | None]
    ) -> tuple[Fact, ...]:
        """The crop's troubles that fit the notes better than any of the model's ``own``."""
        told = " ".join(clause.text for clause in clauses if not clause.denied)
        if not (told and (among := self._on(crop))):
            return ()
        matches = self._dossiers.symptoms.matches(told, among)
        bar = max([_FITS, *(x.likeness + _FITS_BETTER for x in matches if x.name in own)])
        return tuple(x.symptoms[0] for x in matches if x.likeness >= bar)[:_RETRIEVED]
