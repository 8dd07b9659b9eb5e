"""Running the exported heads on a photo's tokens."""

import numpy as np

from lacewing.arrays import Floats
from lacewing.runtime.sessions import open_session


class Heads:
    """The locator and the namer. One instance may be called from many threads."""

    def __init__(self, namer: bytes, locator: bytes | None) -> None:
        self._namer = open_session(namer)
        self._locator = open_session(locator) if locator else None

    def locate(self, tokens: Floats) -> list[tuple[Floats, Floats]]:
        """For each subject, every cell's logit (cells,) and box (cells, 4), in fractions."""
        if self._locator is None:
            return []
        logits, boxes = self._locator.run(None, {"tokens": tokens[None]})
        return list(zip(logits[0], boxes[0].clip(0, 1), strict=True))

    def embed(self, tokens: Floats, boxes: Floats) -> Floats:
        """A unit embedding for each of one or more boxes, shape (n, width)."""
        return np.asarray(self._namer.run(None, {"tokens": tokens, "boxes": boxes})[0])
