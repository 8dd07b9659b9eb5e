"""The second look: learning to find the subject, and trying whether its crop names it better."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.samples import Sample
from lacewing.errors import BudgetError, DataError
from lacewing.fitting.curves import lower_bound
from lacewing.fitting.saliency import fit_saliency
from lacewing.fitting.suspects import left_out_scores
from lacewing.geometry.boxes import WHOLE_PHOTO, area
from lacewing.photos.reader import photo_size, read_photo
from lacewing.photos.tiles import window_pixels
from lacewing.progress import progress_bar
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.finder import Finder
from lacewing.runtime.manifest import FirstLook
from lacewing.runtime.model import STARTER, load_model
from lacewing.runtime.workers import stream
from lacewing.training.budget import Deadline
from lacewing.training.corpus import Corpus
from lacewing.training.feature_cache import FeatureCache, load_view
from lacewing.training.recipe import Recipe
from lacewing.training.tuning_plan import affords_second_look

_LEARNED_FROM, _TRIED_ON = 200, 400
_FILLS_THE_PHOTO = 0.5  # Of its area.
_CLEAR_LEAD = 2.5  # A crop throws most of a photo away, so a slight lead does not earn it.
_UNUSUAL_RATE = 0.03
_WIDTH = 384  # The last layer's.
log = logging.getLogger(__name__)


def with_focus(
    corpus: Corpus,
    recipe: Recipe,
    minutes: float | None,
    weights: Path | None,
    deadline: Deadline,
    progress: bool,
) -> Corpus:
    """The corpus with a window on each subject, if the recipe asks for that or a trial does."""
    if recipe.second_look and corpus.subjects:
        raise DataError("second_look is for labels of whole photos. With boxes, leave it out.")
    unsure = recipe.second_look is None and not corpus.subjects and len(corpus.classes) > 1
    if not (recipe.second_look or (unsure and affords_second_look(corpus, minutes))):
        return corpus
    starter = load_model(STARTER)
    assert starter.manifest.backbone
    look = FirstLook(backbone=starter.manifest.backbone, size=starter.manifest.preprocessing.size)
    own = weights if recipe.backbone == Recipe().backbone else None
    cache = FeatureCache(Backbone(starter.backbone, look.backbone, own), with_pixels=False)

    def tokens(sample: Sample, window: Floats = WHOLE_PHOTO[0]) -> Floats:
        if deadline.passed:
            raise BudgetError("Finding the subjects took all the time. Give more --minutes.")
        photo = read_photo(sample.path, at_least=int(look.size / (window[2:] - window[:2]).min()))
        stored = cache.store(window_pixels(photo, window, look.size))
        return load_view(stored)[0][:, -_WIDTH:].numpy().copy()

    first = np.stack([*stream(tokens, corpus.train[:_LEARNED_FROM])])
    finder = _with_usual(
        Finder(look, starter.backbone, fit_saliency(first[:, 1:]), np.zeros(0)), first
    )

    def windows(samples: Sequence[Sample]) -> dict[Sample, Floats]:
        found = {}
        with progress_bar("Finding subjects", len(samples), shown=progress) as advance:
            for sample, seen in zip(samples, stream(tokens, samples), strict=True):
                found[sample] = finder.window(seen, photo_size(sample.path))
                advance(1)
        return found

    if unsure:
        sizes = (photo_size(sample.path) for sample in corpus.train)
        if np.median([*map(area, map(finder.window, first, sizes))]) > _FILLS_THE_PHOTO:
            return corpus
        tried = windows(corpus.train[:_TRIED_ON])
        labels = np.array([corpus.class_index[sample.labels[0]] for sample in tried])
        whole = _leads([*map(_summary, stream(tokens, tried))], labels)
        cropped = _leads([*map(_summary, stream(lambda x: tokens(x, tried[x]), tried))], labels)
        gains = cropped - whole
        clearness = gains.mean() / (gains.std() / len(gains) ** 0.5 + 1e-9)
        log.info("In a trial, crops lead whole photos by %.1f standard errors.", clearness)
        if clearness < _CLEAR_LEAD:
            return corpus
    return replace(corpus, finder=finder, focus=windows([*corpus.train, *corpus.held_out]))


def _with_usual(finder: Finder, photos: Floats) -> Finder:
    likenesses = np.stack([*map(finder.likeness, photos)])
    mean = likenesses.mean(axis=0) / np.linalg.norm(likenesses.mean(axis=0))
    least = lower_bound(likenesses @ mean, _UNUSUAL_RATE)
    return replace(finder, usual=np.append(mean, least).astype(np.float32))


def _summary(tokens: Floats) -> Floats:
    return np.concatenate([tokens[0], tokens[1:].mean(axis=0)])


def _leads(summaries: list[Floats], labels: np.ndarray) -> Floats:
    """How far the true class leads in each photo. That is steadier than the share named rightly."""
    own, other, _ = left_out_scores(np.stack(summaries), labels)
    return own - other
