"""Naming rank by rank (tree-guided, 3.3.2): each choice is among the children of the last."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from lacewing.arrays import Floats, softmax
from lacewing.knowledge.forks import OUTSIDE, Forks
from lacewing.runtime.classifier import SCALE, Classifier
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.prompts import NO_WORD, Prompts
from lacewing.runtime.sessions import open_session, run
from lacewing.runtime.weights import Published, fetch_weights

PATHS = 3  # Followed at each depth.
_LEAST_MASS = 1e-3
_TINY = 1e-30
_AT_ONCE = 256

Shares = Callable[[int, Floats], Floats]  # A fork and embeddings, to shares (n, branches).


def descend(forks: Forks, embeddings: Floats, start: Floats, shares: Shares, paths: int) -> Floats:
    """Class probabilities, after the best ``paths`` at each depth have been divided anew.

    Below a fork that no path reaches, the classes keep the proportions of ``start``.
    """
    probabilities = start.astype(np.float64) + _TINY
    level = [0] if len(forks) else []
    while level:
        masses = np.stack([probabilities[:, forks.branch_of[x] != OUTSIDE].sum(1) for x in level])
        bar = np.sort(masses, axis=0)[-min(paths, len(level))].clip(min=_LEAST_MASS)
        below = []
        for number, mass in zip(level, masses, strict=True):
            if not len(rows := np.flatnonzero(mass >= bar)):
                continue
            own, nodes = probabilities[rows], list(forks[number].nodes)
            factors = np.ones((len(rows), start.shape[1] + len(forks) + 1))  # The last is OUTSIDE.
            wanted = mass[rows, None] * (shares(number, embeddings[rows]) + _TINY)
            factors[:, nodes] = wanted / forks.totals(number, own)
            probabilities[rows] = own * factors[:, forks.branch_of[number]]
            below += [node - start.shape[1] for node in nodes if node >= start.shape[1]]
        level = below
    return probabilities.clip(min=_TINY)


@dataclass(frozen=True)
class HierarchicalSoftmax:
    """Each fork is a softmax of its own. ``vectors`` (forks, width) follow the class vectors."""

    forks: Forks
    vectors: Floats

    def scores(self, classifier: Classifier, embeddings: Floats) -> Floats:
        """Log probabilities (n, classes), on the scale of cosines."""
        every = np.concatenate([classifier.vectors, self.vectors])

        def shares(number: int, some: Floats) -> Floats:
            return softmax(SCALE * np.einsum("nd,kd->nk", some, every[[*self.forks[number].nodes]]))

        even = softmax(np.zeros((len(embeddings), len(classifier.vectors))))
        return np.log(descend(self.forks, embeddings, even, shares, len(self.forks))) / SCALE


@dataclass(frozen=True)
class TreeDecoder:
    """The exported decoder. Without a ``language_model`` it is the compact one.

    A prompt's keys and values are worked out once, and shared by all regions, paths and photos.
    """

    forks: Forks
    graph: bytes
    shots: Floats
    knowledge: EmbeddedKnowledge | None = None
    language_model: Published | None = None
    weights: Path | None = None

    def scores(self, classifier: Classifier, embeddings: Floats) -> Floats:
        """Log probabilities (n, classes), on the scale of cosines.

        For self-consistency, each path is weighed with the direct reading of its class.
        """

        def shares(number: int, some: Floats) -> Floats:
            parts = np.array_split(some, 1 + len(some) // _AT_ONCE)
            cosines = classifier.cosines(np.concatenate([self._queries(number, x) for x in parts]))
            outside = self.forks.branch_of[number] == OUTSIDE
            return self.forks.totals(number, softmax(np.where(outside, -np.inf, SCALE * cosines)))

        direct = softmax(SCALE * classifier.cosines(embeddings).astype(np.float64))
        decoded = descend(self.forks, embeddings, direct, shares, PATHS)
        return np.asarray((np.log(decoded) + np.log(direct)) / 2 / SCALE)

    @cached_property
    def _session(self) -> Any:
        if not (published := self.language_model):
            return open_session(self.graph)
        from lacewing.runtime.assembling import with_weights  # It imports onnx, which is slow.

        return open_session(with_weights(self.graph, fetch_weights(published, self.weights)))

    @cached_property
    def _prompts(self) -> Prompts:
        return Prompts(self.forks, self.shots, bool(self.language_model), self.weights)

    @cached_property
    def _cache(self) -> dict[int, Floats]:
        return {}

    def _past(self, numbers: tuple[int, ...]) -> Floats:
        """The keys and values (layers, 2, heads, tokens, width) of some forks' prompts."""
        for number in (x for x in numbers if x not in self._cache):
            prompt, before = self._prompts[number], self._past(self.forks[number].above)
            causal = np.tri(len(prompt.words), dtype=bool)
            tokens = {"words": prompt.words, "features": prompt.features}
            self._cache[number] = self._run(before, causal, positions=prompt.positions, **tokens)[1]
        shape = next(slot.shape for slot in self._session.get_inputs() if slot.name == "past")
        empty = np.zeros((*shape[:3], 0, shape[4]), dtype=np.float32)
        return np.concatenate([empty, *(self._cache[number] for number in numbers)], axis=3)

    def _queries(self, number: int, embeddings: Floats) -> Floats:
        fork, prompt, count = self.forks[number], self._prompts[number], len(embeddings)
        given = {
            "words": np.full(count, NO_WORD),
            "features": embeddings.astype(np.float32),
            "positions": np.full(count, prompt.end),
            "levels": np.full(count, prompt.level),
        }
        if self.knowledge:
            given["conditions"] = self.knowledge.of([fork.under] * count)
        return self._run(self._past((*fork.above, number)), np.eye(count, dtype=bool), **given)[0]

    def _run(self, past: Floats, among: np.ndarray, **given: np.ndarray) -> list[Floats]:
        count = len(among)
        usual = {"past": past, "sees": np.ones((count, past.shape[3]), dtype=bool), "among": among}
        if self.knowledge:
            usual["subgraphs"], usual["levels"] = (
                self.knowledge.subgraphs,
                np.zeros(count, np.int64),
            )
            usual["conditions"] = self.knowledge.of([None] * count)
        return run(self._session, usual | given)
