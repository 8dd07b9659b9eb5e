"""What a budget buys for labels of whole photos: a second look, and fine-tuning.

The costs are a fixed table for a laptop's two cores, so that the choice is the same on every
machine and every resume. A faster machine makes more passes.
"""

import math

from lacewing.training.corpus import Corpus
from lacewing.training.recipe import Recipe

VIEW_SECONDS, _BLOCK_SECONDS = 0.055, 0.0075  # At 224 px: the int8 backbone, and one float block.
_OVERHEAD_SECONDS, TRIAL_PHOTOS = 60, 400
_FEWEST_PHOTOS = 200
_DEPTH, _SIDES = 12, (84, 112, 168, 224)
_BLOCKS = {9: 5, 6: 4, 3: 3}  # Blocks to tune, and the passes over the photos that they need.
_AMPLE_PASSES = 12


def affords_second_look(corpus: Corpus, minutes: float | None) -> bool:
    """Whether there are enough photos to learn the subject from, and time to find it in all."""
    seconds = VIEW_SECONDS * (len(corpus.train) + len(corpus.val) + TRIAL_PHOTOS)
    return len(corpus.train) >= _FEWEST_PHOTOS and seconds <= 0.3 * 60 * (minutes or math.inf)


def tuning_for(
    recipe: Recipe, corpus: Corpus, pixels: float, minutes: float | None
) -> tuple[int, int]:
    """The side of a view and the blocks to tune, for crops of about ``pixels`` a side.

    Smaller views buy more passes, but only as far as they keep most of those pixels. Without a
    second look nothing is tuned: only the frozen first look still tells when a photo is strange.
    """
    few = len(corpus.train) < _FEWEST_PHOTOS or len(corpus.classes) < 2
    if recipe.backbone != Recipe().backbone or few or not (minutes and corpus.focus):
        return recipe.side, 0
    seconds = 60 * minutes - _OVERHEAD_SECONDS - VIEW_SECONDS * len(corpus.focus)

    def passes(side: int, blocks: int) -> float:
        block = len(corpus.train) * _BLOCK_SECONDS * (side / 224) ** 2
        # The namer sees the photos afterwards, and going backward costs twice going forward.
        return (seconds - _DEPTH * block) / (block * (_DEPTH + 2 * blocks))

    least = min(max(0.6 * pixels, min(1.5 * pixels, 112)), _SIDES[-1])
    sides = [recipe.size] if recipe.size else [side for side in _SIDES if side >= least]
    side = max((x for x in sides if passes(x, max(_BLOCKS)) >= _AMPLE_PASSES), default=sides[0])
    blocks = next((x for x, needed in _BLOCKS.items() if passes(side, x) >= needed), 0)
    return (side if blocks else recipe.side), blocks
