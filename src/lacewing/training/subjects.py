"""The first look: learning to find the subject, and trying whether its crop names it better."""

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
from lacewing.progress import counted
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.finder import Finder, cell_scores, likeness
from lacewing.runtime.manifest import FirstLook
from lacewing.runtime.model import STARTER, load_model
from lacewing.runtime.workers import stream
from lacewing.training.budget import Deadline
from lacewing.training.corpus import Corpus
from lacewing.training.feature_cache import FeatureCache, load_view
from lacewing.training.recipe import Recipe
from lacewing.training.tuning_plan import TRIAL_PHOTOS, affords_second_look

_LEARNED_FROM = 200
_FILLS_THE_PHOTO = 0.5  # Of its area.
_CLEAR_LEAD = 2.5  # A crop throws most of a photo away, so a slight lead does not earn it.
_UNUSUAL_RATE = 0.03
_WIDTH = 384  # The last layer's.
log = logging.getLogger(__name__)


def with_first_look(
    corpus: Corpus,
    recipe: Recipe,
    minutes: float | None,
    weights: Path | None,
    deadline: Deadline,
    progress: bool,
) -> Corpus:
    """The corpus with a finder, if a second look needs one or a tuned backbone needs a guard."""
    if recipe.second_look and corpus.subjects:
        raise DataError("second_look is for labels of whole photos. With boxes, leave it out.")
    unsure = recipe.second_look is None and not corpus.subjects and len(corpus.classes) > 1
    unsure = unsure and affords_second_look(corpus, minutes)
    guarded = recipe.guard and recipe.tuned and not corpus.subjects
    if recipe.small or not (recipe.second_look or unsure or guarded):
        return corpus
    starter = load_model(STARTER)
    assert starter.manifest.backbone
    look = FirstLook(backbone=starter.manifest.backbone, size=starter.manifest.preprocessing.size)
    own = weights if recipe.backbone == Recipe().backbone else None
    cache = FeatureCache(Backbone(starter.backbone, look.backbone, own), with_pixels=False)

    def tokens(sample: Sample, window: Floats = WHOLE_PHOTO[0]) -> Floats:
        if deadline.passed_here:
            raise BudgetError("Finding the subjects took all the time. Give more --minutes.")
        photo = read_photo(sample.path, at_least=int(look.size / (window[2:] - window[:2]).min()))
        stored = cache.store(window_pixels(photo, window, look.size))
        return load_view(stored)[0][:, -_WIDTH:].numpy().copy()

    def looks(finder: Finder, samples: Sequence[Sample]) -> dict[Sample, tuple[Floats, bool]]:
        found = stream(lambda x: finder.look(tokens(x), photo_size(x.path)), samples)
        shown = counted("Finding subjects", found, len(samples), shown=progress)
        return dict(zip(samples, shown, strict=True))

    def crops_lead() -> bool:
        sizes = (photo_size(sample.path) for sample in corpus.train)
        if np.median([area(x[0]) for x in map(finder.look, first, sizes)]) > _FILLS_THE_PHOTO:
            return False
        tried = looks(finder, corpus.train[:TRIAL_PHOTOS])
        labels = np.array([corpus.class_index[sample.labels[0]] for sample in tried])
        whole = _leads([*map(_summary, stream(tokens, tried))], labels)
        cropped = _leads([*map(_summary, stream(lambda x: tokens(x, tried[x][0]), tried))], labels)
        gains = cropped - whole
        clearness = gains.mean() / (gains.std() / len(gains) ** 0.5 + 1e-9)
        log.info("In a trial, crops lead whole photos by %.1f standard errors.", clearness)
        return bool(clearness >= _CLEAR_LEAD)

    first = np.stack([*stream(tokens, corpus.train[:_LEARNED_FROM])])
    finder = _fit_finder(look, starter.backbone, first)
    crops = bool(recipe.second_look or (unsure and crops_lead()))
    if not (crops or guarded):
        return corpus
    finder = replace(finder, settings=look.model_copy(update={"crops": crops}))
    seen = looks(finder, [*(corpus.train if crops else []), *corpus.held_out, *corpus.unlabelled])
    return replace(
        corpus,
        finder=finder,
        focus={sample: window for sample, (window, _) in seen.items() if crops},
        unusual=frozenset(sample for sample in corpus.held_out if not seen[sample][1]),
    )


def _fit_finder(look: FirstLook, graph: bytes, photos: Floats) -> Finder:
    vector = fit_saliency(photos[:, 1:])
    likenesses = np.stack([likeness(x[1:], cell_scores(x, vector)) for x in photos])
    mean = likenesses.mean(axis=0) / np.linalg.norm(likenesses.mean(axis=0))
    least = lower_bound(likenesses @ mean, _UNUSUAL_RATE)
    return Finder(look, graph, vector, np.append(mean, least).astype(np.float32))


def _summary(tokens: Floats) -> Floats:
    return np.concatenate([tokens[0], tokens[1:].mean(axis=0)])


def _leads(summaries: list[Floats], labels: np.ndarray) -> Floats:
    """How far the true class leads in each photo. That is steadier than the share named rightly."""
    own, other, _ = left_out_scores(np.stack(summaries), labels)
    return own - other
