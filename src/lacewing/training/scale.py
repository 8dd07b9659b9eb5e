"""The labels settle what a recipe leaves open: how closely to look, and with which locator."""

import numpy as np

from lacewing.datasets.samples import Sample
from lacewing.errors import DataError, PhotoError
from lacewing.photos.reader import photo_size
from lacewing.photos.sidecars import INFRARED, find_sidecar
from lacewing.training.corpus import Corpus
from lacewing.training.recipe import Recipe

_GRIDS = {
    16: 0.055,
    24: 0.14,
    32: 0.29,
}  # Cells a side, and seconds a view on a laptop's two cores.
_WELL_SEEN = 2  # Cells across, for three things in four.
_TOO_SMALL = 0.75  # Cells across of the median thing, at which even the finest grid will not do.
_IN_A_TILE = 1.0  # Cells across of the median thing in a tile.
_VIEWS_OF_A_PHOTO = 3


def settle(recipe: Recipe, corpus: Corpus, minutes: float | None) -> Recipe:
    """The recipe with its size, tiles, locator, rotation and infrared band all stated."""
    boxed = [sample for sample in corpus.train if sample.boxes is not None and sample.labels]
    sides = np.concatenate(
        [
            np.sqrt(np.prod(s.boxes[:, 2:] - s.boxes[:, :2], axis=1))
            for s in boxed
            if s.boxes is not None
        ]
        or [[1.0]]
    )
    small, usual, large = np.quantile(sides, [0.25, 0.5, 0.97]).tolist()
    grids = [recipe.size // recipe.patch] if recipe.size else _affordable(corpus, minutes)
    tile = recipe.tile
    if tile is None and usual * grids[-1] < _TOO_SMALL and not corpus.names_photos:
        # Past the photos' own pixels there is nothing more to see.
        tile = max(usual * grids[0] / _IN_A_TILE, 0.75 * grids[0] * recipe.patch / _side(boxed))
    tile = round(tile, 4) if tile and (tile < 0.6 or recipe.tile) else 1
    grid = next((x for x in grids if small * x >= _WELL_SEEN or tile < 1), grids[-1])
    rotated = (
        any(sample.corners is not None for sample in corpus.train) and recipe.rotated is not False
    )
    infrared = _has_infrared(corpus) if recipe.infrared is None else recipe.infrared
    needs_pyramid = (
        rotated
        or infrared
        or recipe.graph_parts
        or recipe.routing_attention
        or not recipe.pretrained
    )
    finer = tile < 1 or small * min(_GRIDS) < _WELL_SEEN
    stated = {
        "size": grid * recipe.patch,
        "tile": tile,
        "tile_overlap": recipe.tile_overlap
        or round(float(np.clip(1.2 * large / tile, 0.1, 0.35)), 3),
        # In a crowd the locator has turned strangers down, and each refusal is a miscount.
        "unknown_rate": recipe.unknown_rate or (0.005 if corpus.is_crowded else 0.05),
        "caution_rate": recipe.caution_rate or (0.005 if corpus.is_crowded else 0.15),
        "rotated": rotated,
        "infrared": infrared,
        "locator": recipe.locator
        or ("pyramid" if needs_pyramid or (finer and grid % 8 == 0) else "compact"),
    }
    if not corpus.subjects and not recipe.pretrained:
        raise DataError("This recipe trains its backbone on boxes, and the data has none.")
    if corpus.names_photos and tile < 1:
        raise DataError("Labels of whole photos cannot be learned from tiles. Leave out `tile`.")
    return recipe.changed(**stated)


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
