"""Training the reasoner on synthetic notes, beside real readings of photos and simulated ones."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from lacewing.advice.dossiers import HEALTHY, Dossier, Dossiers
from lacewing.advice.rules import FIRST_WEIGHTS
from lacewing.advice.sighting import among_symptoms, symptom_map
from lacewing.advice.symptoms import Symptoms
from lacewing.arrays import Floats, softmax
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.networks.reasoner import Reasoner
from lacewing.runtime.classifier import SCALE, Classifier, Labelled
from lacewing.runtime.sentences import SentenceEncoder
from lacewing.training.export import HeadGraph
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Reasoning
from lacewing.training.synthetic_notes import SyntheticNotes

_BATCH, _CANDIDATES, _STEPS = 32, 6, 500
_REAL = 0.25  # Of the cases. The others cover troubles that the model has no class for.
_CLEAREST = 1.8  # By how many standard deviations a simulated photo's true class leads.

Case = tuple[list[Dossier], int, Floats, Floats]  # Candidates, the true one, the photo, its shares.


class ReasoningStep:
    """``held_out`` are embeddings that the classifier has not learned from."""

    name, parts = "reasoner", 1

    def __init__(
        self,
        sizes: Reasoning,
        classifier: Classifier,
        taxonomy: Taxonomy,
        held_out: Labelled,
        weights: Path | None,
    ) -> None:
        graph, self._notes = Graph(), SyntheticNotes()
        self._dossiers = Dossiers(graph, Symptoms(graph, SentenceEncoder(weights)))
        by_crop = defaultdict(list)
        for fact in graph.builtin.facts("subject", None, schema.ON_CROP):
            if self._notes.has_phrases(fact.subject):
                by_crop[fact.object].append(fact.subject)
        self._crops = [
            [*filter(None, map(self._dossiers.of, dict.fromkeys([*troubles, HEALTHY])))]
            for troubles in by_crop.values()
            if len(set(troubles)) >= _CANDIDATES - 1
        ]
        self._real = [*self._readings(classifier, taxonomy, held_out)]
        self._reasoner = Reasoner(sizes.layers, sizes.heads, sizes.width, FIRST_WEIGHTS)
        self.network: nn.Module = self._reasoner
        self.groups: Groups = [(list(self.network.parameters()), sizes.rate)]
        self.regime, self.enough = sizes.regime, _STEPS
        inputs = self._batch(np.random.default_rng(0), 2)[0]
        del inputs["fired"]
        inputs["clauses"], inputs["stances"] = (
            inputs[x].repeat_interleave(3, 1) for x in ("clauses", "stances")
        )
        inputs["shared"] = inputs["shared"].repeat_interleave(3, 2)
        varying = {name: {0: "cases", 1: "candidates"} for name in inputs} | {"photo": {0: "cases"}}
        varying |= {name: {0: "cases", 1: "said"} for name in ("clauses", "stances")}
        varying["shared"] |= {2: "said"}
        self.graph = HeadGraph(self._reasoner, inputs, ["evidence", "weights"], varying)

    def _readings(
        self, classifier: Classifier, taxonomy: Taxonomy, held_out: Labelled
    ) -> Iterator[Case]:
        known = [self._dossiers.of_class(taxonomy[name]) for name in taxonomy.classes]
        mapping = symptom_map(classifier, taxonomy, self._dossiers)
        photos = among_symptoms(classifier.core(held_out.embeddings), mapping)
        readings = SCALE * classifier.scores(held_out.embeddings)
        for logits, photo, true in zip(readings, photos, held_out.classes, strict=True):
            rows = [x for x in np.argsort(-logits).tolist() if known[x]][:_CANDIDATES]
            if len(rows) > 1 and true in rows and softmax(logits).max() < 0.95:
                candidates = [*filter(None, (known[x] for x in rows))]
                yield candidates, rows.index(true), photo, softmax(logits[rows])

    def _case(self, rng: Generator) -> Case:
        if self._real and rng.random() < _REAL:
            return self._real[rng.integers(len(self._real))]
        troubles = self._crops[rng.integers(len(self._crops))]
        candidates = [troubles[x] for x in rng.permutation(len(troubles))[:_CANDIDATES]]
        lead, noise = rng.uniform(0, _CLEAREST), rng.normal(size=len(candidates))
        shares = softmax(lead * (noise + lead * (np.arange(len(candidates)) == 0)))  # Calibrated.
        photo = shares @ np.stack([dossier.gist for dossier in candidates])
        return candidates, 0, photo / np.linalg.norm(photo), shares

    def _batch(self, rng: Generator, size: int) -> tuple[dict[str, Tensor], Tensor]:
        cases, rows = [self._case(rng) for _ in range(size)], []
        for candidates, true, *seen in cases:
            clauses, setting = self._notes.draw(rng, candidates, true)
            rows.append(self._dossiers.arrays(clauses, setting, candidates, *seen))
        said = max(len(row["stances"]) for row in rows)
        for row in rows:
            row["shared"] = np.pad(row["shared"], [(0, 0), (0, said - len(row["stances"])), (0, 0)])
        batch = {x: pad_sequence([torch.from_numpy(row[x]) for row in rows], True) for x in rows[0]}
        return batch, torch.tensor([case[1] for case in cases])

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor:
        """The cross-entropy of the photo, the wording and the rules together."""
        batch, truth = self._batch(rng, _BATCH)
        fired = batch.pop("fired")
        evidence, weights = self._reasoner(**batch)
        logits = batch["priors"] + evidence + fired @ weights
        return functional.cross_entropy(
            logits.masked_fill(batch["kinds"][..., 0] == 0, -1e4), truth
        )
