"""A photo's features aligned with the graph's symptom texts (KG-LLM, 3.4.2)."""

import numpy as np

from lacewing.advice.dossiers import Dossiers
from lacewing.arrays import Floats
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.runtime.classifier import Classifier
from lacewing.runtime.sentences import WIDTH

_RIDGE = 0.3


def symptom_map(classifier: Classifier, taxonomy: Taxonomy, dossiers: Dossiers) -> Floats:
    """The linear map (core's width, 384) that takes each class's examples to its symptoms.

    It has a closed form, so it follows whatever has been taught or imported since training.
    """
    known = [dossiers.of_class(taxonomy[name]) for name in taxonomy.classes]
    targets = np.array([x.gist if x else np.zeros(WIDTH) for x in known], dtype=np.float32)
    cores, owners = classifier.examples, classifier.example_classes
    if taught := classifier.taught:
        cores, owners = (
            np.r_[cores, taught.examples.embeddings],
            np.r_[owners, taught.examples.classes],
        )
    rows = np.flatnonzero(np.array([*map(bool, known)])[owners])
    given, wanted = cores[rows], targets[owners[rows]]
    scatter = given.T @ given + _RIDGE * np.eye(given.shape[1], dtype=np.float32)
    return np.asarray(np.linalg.solve(scatter, given.T @ wanted))


def among_symptoms(cores: Floats, mapping: Floats) -> Floats:
    """Unit vectors, to compare with a symptom's."""
    found = cores @ mapping
    return np.asarray(found / np.linalg.norm(found, axis=-1, keepdims=True).clip(min=1e-9))
