"""Running the exported heads on a window's tokens."""

from lacewing.arrays import Floats, Pixels
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.sessions import open_session, run


class Heads:
    """The locator and the namer. One instance may be called from many threads."""

    def __init__(
        self, namer: bytes, locator: bytes | None, knowledge: EmbeddedKnowledge | None = None
    ) -> None:
        self._namer = open_session(namer)
        self._locator = open_session(locator) if locator else None
        self._subgraphs = knowledge.subgraphs if knowledge else None

    def locate(self, tokens: Floats, pixels: Pixels) -> list[tuple[Floats, Floats, Floats | None]]:
        """Each subject's logits (cells,), boxes (cells, 4) in fractions, and turns (cells, 2)."""
        if self._locator is None:
            return []
        given = {"tokens": tokens[None], "pixels": pixels[None]}
        logits, boxes, *rest = run(self._locator, given)
        turns = rest[0][0] if rest else [None] * len(logits[0])
        return list(zip(logits[0], boxes[0].clip(0, 1), turns, strict=True))

    def embed(self, tokens: Floats, boxes: Floats) -> Floats:
        """An embedding for each of one or more boxes, shape (n, width)."""
        return run(self._namer, {"tokens": tokens, "boxes": boxes, "subgraphs": self._subgraphs})[0]
