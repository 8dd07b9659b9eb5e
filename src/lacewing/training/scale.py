"""The labels and the budget settle what a recipe leaves open: how to look, and what to train."""

import numpy as np

from lacewing.datasets.samples import Sample
from lacewing.errors import DataError, PhotoError
from lacewing.geometry.boxes import area
from lacewing.photos.reader import photo_size
from lacewing.photos.sidecars import INFRARED, find_sidecar
from lacewing.training.backbones import shape_of
from lacewing.training.corpus import Corpus
from lacewing.training.recipe import Augment, Recipe

# Cells a side, and seconds a view on a laptop's two cores.
_GRIDS = {16: 0.055, 24: 0.14, 32: 0.29}
_WELL_SEEN = 2  # Cells across, for three things in four.
_TOO_SMALL = 0.75  # Cells across of the median thing, at which even the finest grid will not do.
_LARGEST_TILE = 0.6
_VIEWS_OF_A_PHOTO = 3
_MINUTES_FOR_A_PYRAMID = 8  # Its steps take over three times as long, so with less it is the worse.
_NO_TILES = "Labels of whole photos cannot be learned from tiles. Leave out `tile`."

_CROP_SIDES = (112, 168, 224)  # Past twice a crop's own pixels, a larger view only costs time.
_PHOTOS_TO_TUNE, _TRIAL_VIEWS = 200, 400
_BLOCKS = {9: 8, 6: 4, 3: 2}  # Blocks to tune, and the passes over the photos that they need.
_BLOCK_SECONDS, _TUNING_OVERHEAD = 0.0085, 60  # A block on a view of 224 px; export and start-up.


def settle(recipe: Recipe, corpus: Corpus, minutes: float | None) -> Recipe:
    """The recipe with nothing left open."""
    settings = (
        _for_boxes(recipe, corpus, minutes)
        if corpus.subjects
        else _for_names(recipe, corpus, minutes)
    )
    rates = {
        # In a crowd the locator has turned strangers down, and each refusal is a miscount.
        "unknown_rate": recipe.unknown_rate or (0.005 if corpus.is_crowded else 0.05),
        "caution_rate": recipe.caution_rate or (0.005 if corpus.is_crowded else 0.15),
    }
    return recipe.changed(layers=recipe.taps, second_look=bool(corpus.finder), **settings, **rates)


def affords_second_look(corpus: Corpus, minutes: float | None) -> bool:
    """Whether there are enough photos to learn the subject from, and time to find it in all."""
    seconds = _GRIDS[16] * (len(corpus.train) + len(corpus.val) + _TRIAL_VIEWS)
    return len(corpus.train) >= _PHOTOS_TO_TUNE and seconds <= 0.4 * 60 * (minutes or np.inf)


def _for_names(recipe: Recipe, corpus: Corpus, minutes: float | None) -> dict[str, object]:
    if (recipe.tile or 1) < 1:
        raise DataError(_NO_TILES)
    side, tune = recipe.side, recipe.tune if recipe.pretrained else "all"
    if corpus.focus and not recipe.size and recipe.patch == 14:
        crops = np.median([np.sqrt(area(window)) for window in corpus.focus.values()])
        side = next((x for x in _CROP_SIDES if x >= 2 * crops * _side(corpus.train)), side)
    if tune is None:
        tune = _blocks_to_tune(recipe, corpus, side, minutes)
    turned = Augment(rotation=1 if corpus.focus else 0)
    return {
        "size": side,
        "tile": 1,
        "tune": tune,
        "augment": recipe.augment or turned,
        "locator": None,
        "rotated": False,
        "infrared": False,
    }


def _blocks_to_tune(recipe: Recipe, corpus: Corpus, side: int, minutes: float | None) -> int:
    """The most that get enough passes over the photos in the time. Backward costs twice forward."""
    few = len(corpus.train) < _PHOTOS_TO_TUNE or len(corpus.classes) < 2
    if recipe.backbone != Recipe().backbone or few or not minutes:
        return 0
    seconds = 60 * minutes - _TUNING_OVERHEAD - bool(corpus.focus) * _GRIDS[16] * len(corpus.focus)
    block = len(corpus.train) * _BLOCK_SECONDS * (side / 224) ** 2
    passes = {x: (seconds - 12 * block) / (block * (12 + 2 * x)) for x in _BLOCKS}
    return next((x for x, least in _BLOCKS.items() if passes[x] >= least), 0)


def _for_boxes(recipe: Recipe, corpus: Corpus, minutes: float | None) -> dict[str, object]:
    sides = [np.sqrt(area(sample.boxes)) for sample in corpus.train if sample.boxes is not None]
    every = np.concatenate([*sides, np.zeros(0)])
    small, usual, large = np.quantile(every if every.size else [1], [0.25, 0.5, 0.97]).tolist()
    fixed = recipe.size or shape_of(recipe.backbone).side or recipe.patch > 16
    grids = [recipe.grid] if fixed else _affordable(corpus, minutes)
    tile = recipe.tile or _tile(corpus, usual, grids, recipe.patch)
    if corpus.names_photos and tile < 1:
        raise DataError(_NO_TILES)
    grid = next((x for x in grids if small * x >= _WELL_SEEN or tile < 1), grids[-1])
    infrared = _has_infrared(corpus) if recipe.infrared is None else recipe.infrared
    needed = infrared or recipe.graph_parts or recipe.routing_attention or not recipe.pretrained
    in_time = (minutes or np.inf) >= _MINUTES_FOR_A_PYRAMID
    finer = grid % 8 == 0 and (tile < 1 or (small * min(_GRIDS) < _WELL_SEEN and in_time))
    overlap = round(float(np.clip(1.2 * large / tile, 0.1, 0.35)), 3)
    return {
        "size": grid * recipe.patch,
        "tile": tile,
        "tile_overlap": recipe.tile_overlap or overlap,
        "tune": (recipe.tune or 0) if recipe.pretrained else "all",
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
