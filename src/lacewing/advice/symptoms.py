"""From a grower's description to the pests and diseases whose symptoms are most like it."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import log
from pathlib import Path

import numpy as np

from lacewing.advice.field_notes import affirmed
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
    """An index of every symptom in the graph. What one denies, it is not matched by."""

    def __init__(self, graph: Graph, encoder: SentenceEncoder) -> None:
        self._encoder = encoder
        by_store = [store.facts("subject", None, [schema.SHOWS]) for store in graph.stores]
        self._facts = [graph.renamed(fact) for facts in by_store for fact in facts]
        self._texts = [[affirmed(fact.object) for fact in facts] for facts in by_store if facts]
        texts = [text for some in self._texts for text in some]
        self._row_of = {text: row for row, text in enumerate(texts)}
        self._rows: dict[str, list[int]] = defaultdict(list)
        for row, fact in enumerate(self._facts):
            self._rows[fact.subject].append(row)
        self._plain = {stem(word) for word in plain_words()} - {"leaf"}
        lay = read_yaml(_LAY_WORDS).items()
        self._formal = {stem(word): formal for formal, others in lay for word in others.split()}
        self._stated: dict[str, set[str]] = {}
        self._denied: dict[str, set[str]] = {}
        counts: Counter[str] = Counter()
        for name, rows in self._rows.items():
            every = self.telling(" ".join(self._facts[row].object for row in rows))
            self._stated[name] = self.telling(" ".join(texts[row] for row in rows))
            self._denied[name] = every - self._stated[name]
            counts.update(every)
        self.rarity = {word: log(len(self._rows) / count) for word, count in counts.items()}

    @cached_property
    def _vectors(self) -> Floats:
        """Each store's are cached apart, so that an import leaves the built-in ones valid."""
        return np.concatenate([self._encoder.cached(texts) for texts in self._texts])

    def telling(self, text: str) -> set[str]:
        """The roots of a text's words, without the everyday ones."""
        stems = {stem(word) for word in words(text)} - self._plain
        return {
            x[:3] + x[3:].removesuffix("ing").removesuffix("ish").removesuffix("ed") for x in stems
        }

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

    def _rarities(self, text: str) -> dict[str, float]:
        return {word: self.rarity[word] for word in self.telling(text) if word in self.rarity}

    def matches(
        self, description: str, among: Collection[str] | None = None, denied: str = ""
    ) -> list[Match]:
        """The entities that have symptoms of their own, the likest first.

        ``denied`` is what was not seen. It counts for an entity whose symptoms deny it too.
        """
        description = self.formal(description)
        vector = self._encoder(description)
        cosines = self._vectors @ vector
        seen, unseen = self._rarities(description), self._rarities(self.formal(denied))
        found = []
        for name, rows in self._rows.items():
            if among is not None and name not in among:
                continue
            whole = self._vectors[rows].sum(axis=0)
            shared = sum(weight for word, weight in seen.items() if word in self._stated[name])
            shared += sum(weight for word, weight in unseen.items() if word in self._denied[name])
            likeness = (
                _BEST_PHRASE * cosines[rows].max()
                + _ALL_PHRASES * whole @ vector / np.linalg.norm(whole)
                + _SHARED_WORDS * shared / (sum([*seen.values(), *unseen.values()]) or 1)
            )
            ordered = tuple(self._facts[row] for row in sorted(rows, key=lambda row: -cosines[row]))
            found.append(Match(name, float(likeness), ordered))
        return sorted(found, key=lambda match: -match.likeness)
