"""From a grower's description to the pests and diseases whose symptoms are most like it."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import log
from pathlib import Path

import numpy as np

from lacewing.advice.intents import plain_words
from lacewing.arrays import Floats
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.schema import Fact
from lacewing.knowledge.spelling import stem, words
from lacewing.records import read_yaml
from lacewing.runtime.sentences import SentenceEncoder

_LAY_WORDS = Path(__file__).with_name("lay_words.yaml")
_BEST_PHRASE, _ALL_PHRASES, _SHARED_WORDS = 0.35, 0.35, 0.3


@dataclass(frozen=True, slots=True)
class Match:
    """A pest or disease, how alike its symptoms are from 0 to 1, and those, the likest first."""

    name: str
    likeness: float
    symptoms: tuple[Fact, ...]


class Symptoms:
    """An index of every symptom in the graph."""

    def __init__(self, graph: Graph, encoder: SentenceEncoder) -> None:
        self._graph, self._encoder = graph, encoder
        self._by_store = [store.facts("subject", None, [schema.SHOWS]) for store in graph.stores]
        self._facts = [graph.renamed(fact) for facts in self._by_store for fact in facts]
        self._rows: dict[str, list[int]] = defaultdict(list)
        for row, fact in enumerate(self._facts):
            self._rows[fact.subject].append(row)
        self._plain = {stem(word) for word in plain_words()} - {"leaf"}
        lay = read_yaml(_LAY_WORDS).items()
        self._formal = {stem(word): formal for formal, others in lay for word in others.split()}
        self._words = {
            name: self.telling(" ".join(self._facts[row].object for row in rows))
            for name, rows in self._rows.items()
        }
        counts = Counter(word for found in self._words.values() for word in found)
        self.rarity = {word: log(len(self._words) / count) for word, count in counts.items()}

    @cached_property
    def _vectors(self) -> Floats:
        texts = ([fact.object for fact in facts] for facts in self._by_store if facts)
        return np.concatenate([self._encoder.cached(some) for some in texts])

    def telling(self, text: str) -> set[str]:
        """The roots of a text's words, without the everyday ones."""
        stems = {stem(word) for word in words(text)} - self._plain
        return {
            x[:3] + x[3:].removesuffix("ing").removesuffix("ish").removesuffix("ed") for x in stems
        }

    @cached_property
    def _row_of(self) -> dict[str, int]:
        return {fact.object: row for row, fact in enumerate(self._facts)}

    def vector(self, text: str) -> Floats:
        """Any text's unit vector. A symptom's comes from the index."""
        return self._vectors[self._row_of[text]] if text in self._row_of else self._encoder(text)

    def formal(self, description: str) -> str:
        """A description with the graph's own word after each lay one."""
        return " ".join(f"{x} {self._formal.get(stem(x), '')}".strip() for x in words(description))

    def nearest(self, vector: Floats, count: int, among: Collection[str] | None) -> list[Fact]:
        """The symptoms that are most like a vector."""
        facts = (self._facts[row] for row in np.argsort(-(self._vectors @ vector)))
        return [*islice((x for x in facts if among is None or x.subject in among), count)]

    def matches(self, description: str, among: Collection[str] | None = None) -> list[Match]:
        """The entities that have symptoms of their own, the likest first."""
        vector = self._encoder(description := self.formal(description))
        cosines = self._vectors @ vector
        weights = {x: self.rarity[x] for x in self.telling(description) if x in self.rarity}
        found = []
        for name, rows in self._rows.items():
            if among is not None and name not in among:
                continue
            whole = self._vectors[rows].sum(axis=0)
            shared = sum(weight for word, weight in weights.items() if word in self._words[name])
            likeness = (
                _BEST_PHRASE * cosines[rows].max()
                + _ALL_PHRASES * whole @ vector / np.linalg.norm(whole)
                + _SHARED_WORDS * shared / (sum(weights.values()) or 1)
            )
            ordered = tuple(self._facts[row] for row in sorted(rows, key=lambda row: -cosines[row]))
            found.append(Match(name, float(likeness), ordered))
        return sorted(found, key=lambda match: -match.likeness)
