"""The labels and the budget settle what a recipe leaves open: how to look, and what to train."""

import numpy as np

from lacewing.datasets.samples import Sample
from lacewing.errors import DataError, PhotoError
from lacewing.geometry.boxes import area
from lacewing.knowledge.schema import ENEMY, PEST
from lacewing.photos.reader import photo_size
from lacewing.photos.sidecars import INFRARED, find_sidecar
from lacewing.runtime.photo_graph import LINKS
from lacewing.training.backbones import shape_of
from lacewing.training.corpus import Corpus
from lacewing.training.recipe import Augment, Recipe
from lacewing.training.tuning_plan import VIEW_SECONDS, tuning_for

# Cells a side, and seconds a view on a laptop's two cores.
_GRIDS = {16: VIEW_SECONDS, 24: 0.14, 32: 0.29}
_WELL_SEEN = 2  # Cells across, for three things in four.
_TOO_SMALL = 0.75  # Cells across of the median thing, at which even the finest grid will not do.
_LARGEST_TILE = 0.6
_VIEWS_OF_A_PHOTO = 3
_MINUTES_FOR_A_PYRAMID = 8  # Its steps take over three times as long, so with less it is the worse.
_MINUTES_FOR_RELATING = 4  # It takes about ten seconds.
_MOSAIC, _SMALL_SIDE = 0.15, 128


def settle(recipe: Recipe, corpus: Corpus, minutes: float | None) -> Recipe:
    """The recipe with nothing left open."""
    stated = recipe.model_dump(include={"mosaic"}, exclude_none=True)
    open_ended = _for_boxes if corpus.subjects or (recipe.tile or 1) < 1 else _for_names
    return recipe.changed(
        **open_ended(recipe, corpus, minutes) | stated,
        layers=recipe.taps,
        head=recipe.head if len(corpus.classes) > 1 else "flat",
        photo_graph=recipe.photo_graph if len(corpus.train) > 2 * LINKS else None,
        co_occurrence=_relates(recipe, corpus, minutes),
        second_look=bool(corpus.focus),
        # In a crowd the locator has turned strangers down, and each refusal is a miscount.
        unknown_rate=recipe.unknown_rate or (0.005 if corpus.is_crowded else 0.05),
        caution_rate=recipe.caution_rate or (0.005 if corpus.is_crowded else 0.15),
    )


def _relates(recipe: Recipe, corpus: Corpus, minutes: float | None) -> bool:
    """Whether to learn co-occurrence attention: things must be able to meet in a photo."""
    if not corpus.subjects or len(corpus.classes) < 2 or recipe.co_occurrence is not None:
        return bool(corpus.subjects and (recipe.co_occurrence or corpus.pairs))
    roles = {corpus.taxonomy[name].role for name in corpus.classes}
    together = any(len(sample.labels) > 1 for sample in corpus.train) or {ENEMY, PEST} <= roles
    return bool(corpus.pairs) or (together and (minutes or np.inf) >= _MINUTES_FOR_RELATING)


def _for_names(recipe: Recipe, corpus: Corpus, minutes: float | None) -> dict[str, object]:
    side, tune = recipe.side, recipe.tune if recipe.pretrained and not recipe.small else "all"
    side = recipe.size or _SMALL_SIDE if recipe.small else side
    if tune is None:
        crops = np.median([float(area(window)) ** 0.5 for window in corpus.focus.values()] or [1])
        side, tune = tuning_for(recipe, corpus, float(crops) * _side(corpus.train), minutes)
    return {
        "size": side,
        "tile": 1,
        "tune": tune,
        "mosaic": 0 if tune or corpus.focus else _MOSAIC,
        # Round a subject there is more photo to turn into the corners.
        "augment": recipe.augment or Augment(rotation=float(bool(corpus.focus))),
        "locator": None,
        "rotated": False,
        "infrared": False,
    }


def _for_boxes(recipe: Recipe, corpus: Corpus, minutes: float | None) -> dict[str, object]:
    if recipe.exits:
        raise DataError("An early exit is for labels of whole photos. With boxes, leave it out.")
    sides = [np.sqrt(area(sample.boxes)) for sample in corpus.train if sample.boxes is not None]
    every = np.concatenate([*sides, np.zeros(0)])
    small, usual, large = np.quantile(every if every.size else [1], [0.25, 0.5, 0.97]).tolist()
    fixed = recipe.size or shape_of(recipe.backbone).side or recipe.patch > 16
    grids = [recipe.grid] if fixed else _affordable(corpus, None if recipe.small else minutes)
    tile = recipe.tile or _tile(corpus, usual, grids, recipe.patch)
    if corpus.names_photos and tile < 1:
        raise DataError("Labels of whole photos cannot be learned from tiles. Leave out `tile`.")
    grid = next((x for x in grids if small * x >= _WELL_SEEN or tile < 1), grids[-1])
    infrared = not recipe.small and (
        _has_infrared(corpus) if recipe.infrared is None else recipe.infrared
    )
    needed = infrared or recipe.graph_parts or recipe.routing_attention or not recipe.pretrained
    in_time = (minutes or np.inf) >= _MINUTES_FOR_A_PYRAMID
    finer = (
        grid % 8 == 0
        and not recipe.small
        and (tile < 1 or (small * min(_GRIDS) < _WELL_SEEN and in_time))
    )
    overlap = round(float(np.clip(1.2 * large / tile, 0.1, 0.35)), 3)
    return {
        "size": grid * recipe.patch,
        "tile": tile,
        "tile_overlap": recipe.tile_overlap or overlap,
        "tune": (recipe.tune or 0) if recipe.pretrained and not recipe.small else "all",
        "mosaic": _MOSAIC,
        "augment": recipe.augment or Augment(),
        "locator": recipe.locator or ("pyramid" if needed or finer else "compact"),
        "rotated": recipe.rotated is not False and any(x.corners is not None for x in corpus.train),
        "infrared": infrared,
    }


def _tile(corpus: Corpus, usual: float, grids: list[int], patch: int) -> float:
    """The tile in which the usual thing spans one cell, or 1 if the whole photo will do."""
    if usual * grids[-1] >= _TOO_SMALL or corpus.names_photos:
        return 1
    # Past the photos' own pixels there is nothing more to see.
    tile = max(usual * grids[0], 0.75 * grids[0] * patch / _side(corpus.train), 0.005)
    return round(tile, 4) if tile < _LARGEST_TILE else 1


def _affordable(corpus: Corpus, minutes: float | None) -> list[int]:
    """By a fixed table, so that the choice is the same on every machine and every resume."""
    seconds = 60 * (minutes or np.inf) / 2 / (_VIEWS_OF_A_PHOTO * len(corpus.train))
    return [grid for grid, cost in _GRIDS.items() if cost <= seconds or grid == min(_GRIDS)]


def _side(samples: list[Sample]) -> float:
    sides = []
    for sample in samples[:20]:
        try:
            sides.append(float(np.prod(photo_size(sample.path))) ** 0.5)
        except PhotoError:
            continue  # It is reported when it is read.
    return float(np.median(sides or [1]))


def _has_infrared(corpus: Corpus) -> bool:
    lacking = [x.path for x in (*corpus.train, *corpus.val) if not find_sidecar(x.path, INFRARED)]
    if lacking and len(lacking) < len(corpus.train) + len(corpus.val):
        raise DataError(
            f"Some photos have an infrared picture beside them, but {lacking[0]} has none. Add the "
            "rest, or put `infrared: false` in a recipe."
        )
    return bool(corpus.subjects) and not lacking
