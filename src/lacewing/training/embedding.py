"""The embeddings of a run's photos, from which the stages after the namer learn."""

from collections.abc import Sequence

import numpy as np
import torch

from lacewing.arrays import Floats, sigmoid
from lacewing.photos.reader import photo_location
from lacewing.runtime.classifier import NO_CLASS, Classifier, Labelled
from lacewing.runtime.photo_graph import place_of
from lacewing.training.corpus import Corpus
from lacewing.training.head_set import HeadSet
from lacewing.training.held_out import HeldOut
from lacewing.training.photo_graph_step import Nodes
from lacewing.training.recipe import Recipe
from lacewing.training.viewing import Seen

_OF_A_PHOTO = 4


def embedded(heads: HeadSet, views: Sequence[Seen]) -> Labelled:
    """The labelled regions of some views."""
    pooled = torch.cat([view.pooled for view in views])
    return Labelled(heads.embed(pooled).numpy(), np.concatenate([view.labels for view in views]))


def graph_nodes(
    corpus: Corpus,
    plain: Sequence[Seen],
    unlabelled: Sequence[HeldOut],
    heads: HeadSet,
    classifier: Classifier,
    recipe: Recipe,
) -> Nodes:
    """The training regions, and the things that the heads find in the unlabelled photos."""
    labelled, exported = embedded(heads, plain), heads.exported()
    found: list[Floats] = []
    for photo in unlabelled:
        regions = photo.regions(exported, recipe)
        sure = np.flatnonzero(sigmoid(regions.evidence[:, 0]) > 0.5)[:_OF_A_PHOTO]
        found.append(regions.embeddings[sure] if corpus.subjects else regions.photo)
    counts = [*(len(view.labels) for view in plain), *map(len, found)]
    paths = [*(corpus.train[x.number].path for x in plain), *(x.sample.path for x in unlabelled)]
    cores = classifier.core(np.concatenate([labelled.embeddings, *found]))
    classes = np.full(len(cores), NO_CLASS)
    classes[: len(labelled.classes)] = labelled.classes
    places = np.array([place_of(photo_location(path)) for path in paths])
    return Nodes(
        cores, classes, np.arange(len(counts)).repeat(counts), places.repeat(counts, axis=0)
    )
