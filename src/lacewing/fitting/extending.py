"""A model with room for new classes: their labels, their places in the tree, and empty rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from lacewing.knowledge.taxonomy import Taxon, Taxonomy
from lacewing.runtime.classifier import NO_CLASS, Labelled, Lessons
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.manifest import Label
from lacewing.runtime.model import Model

_YIELDS = 0.5  # In cosines: what an old class gives up to the user's own name for it.


def extended(
    model: Model, labels: Sequence[Label], taxa: Mapping[str, Taxon], twins: Mapping[str, str]
) -> Model:
    """``twins`` are new names of old classes. Each lies under its class, and answers for it."""
    assert model.remembered
    manifest, classifier, remembered = model.manifest, model.classifier, model.remembered
    calibration, count = manifest.calibration, len(model.classes)
    empty = np.zeros((count, remembered.embeddings.shape[1] + 1), dtype=np.float32)
    none = Labelled(classifier.examples[:0], classifier.example_classes[:0])
    before = classifier.taught or Lessons(classifier.bases, empty, none)
    weights = np.pad(before.weights, [(0, len(labels)), (0, 0)])
    bases = np.r_[before.bases, np.full(len(labels), NO_CLASS)]
    heirs = np.r_[np.arange(count), NO_CLASS]  # Of each class's stored embeddings.
    taxa, pairs = dict(taxa), list(manifest.pairs)
    for index, label in enumerate(labels, start=count):
        if not (same := twins.get(label.name)):
            continue
        old = model.classes.index(same)
        bases[index], weights[index] = bases[old], weights[old]
        weights[old, -1] -= _YIELDS
        heirs[old] = index
        taxa[label.name] = taxa.setdefault(same, Taxon()).model_copy(update={"parent": same})
        pairs += [
            (label.name if a == same else a, kind, label.name if b == same else b)
            for a, kind, b in pairs
            if same in (a, b)
        ]
        calibration = calibration.with_twin(label.name, same)
    every = (*manifest.labels, *labels)
    changes = {"labels": every, "taxa": taxa, "pairs": tuple(pairs), "calibration": calibration}
    taxonomy = Taxonomy([label.name for label in every], taxa)
    shown = Labelled(before.examples.embeddings, heirs[before.examples.classes])
    return replace(
        model,
        manifest=manifest.model_copy(update=changes),
        classifier=replace(classifier, taught=Lessons(bases, weights, shown)),
        remembered=Labelled(remembered.embeddings, heirs[remembered.classes]),
        knowledge=model.knowledge and _inherited(model.knowledge, taxonomy),
    )


def _inherited(knowledge: EmbeddedKnowledge, taxonomy: Taxonomy) -> EmbeddedKnowledge:
    """A new name has the knowledge embedding of the nearest old one above it, or none."""
    known = set(knowledge.names)
    nearest = [
        next((x for x in reversed(taxonomy.path(name)) if x in known), None)
        for name in taxonomy.names
    ]
    return EmbeddedKnowledge(taxonomy.names, knowledge.of(nearest), knowledge.subgraphs)
