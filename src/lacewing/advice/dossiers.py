"""What the graph holds on each candidate, and that with the notes as the reasoner's arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from lacewing.advice.field_notes import Clause, affirmed, read_clauses
from lacewing.advice.rules import FIRST_WEIGHTS, Setting
from lacewing.advice.symptoms import Symptoms
from lacewing.arrays import Floats
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph, far_ends
from lacewing.knowledge.schema import Fact
from lacewing.knowledge.taxonomy import FOLIAGE, Taxon
from lacewing.runtime.sentences import WIDTH

HEALTHY = "healthy"
EMPTY, SYMPTOM, ABSENCE, CONDITION, PART = range(5)  # Kinds of node.
STATED, DENIED = 1, 2  # Kinds of clause.
_SIGNS_OF_HEALTH = ("evenly green, clean and healthy leaves", "plants that look fine and grow well")
_MOST_SYMPTOMS, _MOST_ABSENCES, _MOST_CONDITIONS, _MOST_NODES = 6, 3, 4, 11
_FULL_RARITY = 8  # Of the words that a clause shares with a symptom. It scales them to about 1.


@dataclass(frozen=True)
class Dossier:
    """A trouble's facts. ``vectors`` and ``kinds`` are its nodes.

    The symptoms come first, then what they deny, such as "without rings". ``words`` and ``origins``
    have an entry for each of those: its telling words, and the symptom that it is from.
    """

    symptoms: tuple[Fact, ...]
    favoured_by: list[str]
    found_on: list[str]
    vectors: Floats
    kinds: list[int]
    words: list[set[str]]
    origins: list[Fact]

    @property
    def gist(self) -> Floats:
        """The unit mean of its symptoms."""
        total = self.vectors[: len(self.symptoms)].sum(axis=0)
        return np.asarray(total / np.linalg.norm(total))

    def shared(self, told: Mapping[str, float]) -> list[float]:
        """How much each entry of ``words`` has in common with a clause's words, by their rarity."""
        # Sorted, so that the sum's rounding is the same in every run.
        return [
            sum(told[x] for x in sorted(some & told.keys())) / _FULL_RARITY for some in self.words
        ]


class Dossiers:
    """Look-ups are remembered."""

    def __init__(self, graph: Graph, symptoms: Symptoms) -> None:
        self._graph, self.symptoms = graph, symptoms
        self.of, self.read = cache(self._compile), lru_cache(10_000)(self._read)

    def of_class(self, taxon: Taxon) -> Dossier | None:
        """That of one of a model's classes, if the graph knows any of its symptoms."""
        known = self._graph.get(taxon.entity or "")
        entity = HEALTHY if taxon.role == FOLIAGE else known.name if known else None
        return self.of(entity) if entity else None

    def _compile(self, entity: str) -> Dossier | None:
        if entity == HEALTHY:
            signs = [
                Fact(HEALTHY, schema.SHOWS, x, schema.MODEL_COMPILED) for x in _SIGNS_OF_HEALTH
            ]
            return self._dossier(signs, [], [])
        if not (symptoms := self._nearest_facts(entity, schema.SHOWS)):
            return None
        conditions = far_ends(self._nearest_facts(entity, schema.FAVOURED_BY), "subject")
        parts = far_ends(self._nearest_facts(entity, schema.FOUND_ON), "subject")
        return self._dossier(symptoms[:_MOST_SYMPTOMS], conditions, parts)

    def _nearest_facts(self, entity: str, relation: str) -> list[Fact]:
        """An entity's own, or failing those the ones that it inherits."""
        found = self._graph.facts(entity, "subject", [relation])
        return [fact for fact in found if not fact.inherited_by] or found

    def _dossier(self, symptoms: list[Fact], conditions: list[str], parts: list[str]) -> Dossier:
        absences = [
            (clause.text, ABSENCE, fact)
            for fact in symptoms
            for clause in read_clauses(fact.object)
            if clause.denied
        ]
        sayings = [(affirmed(fact.object), SYMPTOM, fact) for fact in symptoms]
        sayings += absences[:_MOST_ABSENCES]
        nodes = [(text, kind) for text, kind, _ in sayings]
        nodes += [(condition, CONDITION) for condition in conditions[:_MOST_CONDITIONS]]
        nodes += [(part, PART) for part in parts]
        texts, kinds = zip(*nodes[:_MOST_NODES], strict=True)
        return Dossier(
            symptoms=tuple(symptoms),
            favoured_by=conditions,
            found_on=parts,
            vectors=np.stack([self.symptoms.vector(text) for text in texts]),
            kinds=list(kinds),
            words=[self.symptoms.telling(text) for text, _, _ in sayings],
            origins=[fact for _, _, fact in sayings],
        )

    def _read(self, text: str) -> tuple[Floats, dict[str, float]]:
        """A clause's vector, and the rarity of each of its words that some symptom has."""
        formal, rarity = self.symptoms.formal(text), self.symptoms.rarity
        told = {word: rarity[word] for word in self.symptoms.telling(formal) if word in rarity}
        return self.symptoms.vector(formal), told

    def arrays(
        self,
        clauses: Sequence[Clause],
        setting: Setting,
        candidates: Sequence[Dossier],
        photo: Floats,
        probabilities: Floats,
    ) -> dict[str, np.ndarray]:
        """The reasoner's inputs for one case. ``photo`` is its vector among the symptoms."""
        count, read = len(candidates), [self.read(clause.text) for clause in clauses]
        nodes, kinds = np.zeros((count, _MOST_NODES, WIDTH)), np.zeros((count, _MOST_NODES), int)
        shared = np.zeros((count, len(read), _MOST_NODES))
        fired = np.zeros((count, len(FIRST_WEIGHTS)))
        for row, dossier in enumerate(candidates):
            nodes[row, : len(dossier.kinds)] = dossier.vectors
            kinds[row, : len(dossier.kinds)] = dossier.kinds
            shared[row, :, : len(dossier.words)] = [dossier.shared(told) for _, told in read]
            fired[row] = [*map(bool, setting.verdicts(dossier.favoured_by, dossier.found_on))]
        found = {
            "clauses": np.stack([vector for vector, _ in read]),
            "stances": np.array([DENIED if clause.denied else STATED for clause in clauses]),
            "nodes": nodes,
            "kinds": kinds,
            "shared": shared,
            "fired": fired,
            "photo": photo,
            "priors": np.log(probabilities.clip(min=1e-6)),
        }
        return {x: y.astype("f" if y.dtype.kind == "f" else np.int64) for x, y in found.items()}
