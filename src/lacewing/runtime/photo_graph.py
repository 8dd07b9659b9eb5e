"""The photo graph (KG-LLM, 3.3): a region is linked to stored examples, and to nothing else.

So its answer never depends on which other photos are scouted with it.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lacewing.arrays import Flags, Floats, Integers
from lacewing.photos.metadata import Location
from lacewing.runtime.sessions import open_session, run

LINKS, _NEARBY_LINKS = 10, 4
_NEARBY = 0.003  # Degrees of latitude: about 330 m.


def place_of(location: Location | None) -> tuple[float, float]:
    """Latitude and longitude to about 100 m, or NaN."""
    return (
        (round(location.latitude, 3), round(location.longitude, 3)) if location else (np.nan,) * 2
    )


def links(likeness: Floats, places: Floats, stored_places: Floats) -> tuple[Integers, Flags]:
    """From cosines (n, stored), the likest of the nearby examples and then the likest of the rest.

    Returns their rows (n, LINKS), and which of them are nearby.
    """
    offsets = places[:, None] - stored_places
    east = ((offsets[..., 1] + 180) % 360 - 180) * np.cos(np.radians(places[:, :1]))
    near = (np.hypot(offsets[..., 0], east) < _NEARBY) & np.isfinite(likeness)
    first = np.argsort(-np.where(near, likeness, -np.inf), axis=1)[:, :_NEARBY_LINKS]
    chosen = np.zeros_like(near)
    np.put_along_axis(chosen, first, np.take_along_axis(near, first, axis=1), axis=1)
    rows = np.argsort(-(likeness + 3 * chosen), axis=1, kind="stable")[:, :LINKS]
    return rows, np.take_along_axis(near, rows, axis=1)


@dataclass(frozen=True)
class PhotoGraph:
    """The exported layer, the cores of the stored examples' embeddings, and their ``places``."""

    graph: bytes
    nodes: Floats
    places: Floats

    @cached_property
    def _session(self) -> Any:
        return open_session(self.graph)

    def refined(self, embeddings: Floats, location: Location | None) -> Floats:
        """Embeddings whose learned part has heard from the examples that they are linked to."""
        if not len(embeddings):
            return embeddings
        core, place = embeddings[:, : self.nodes.shape[1]], np.array([place_of(location)])
        rows, near = links(core @ self.nodes.T, place.repeat(len(core), axis=0), self.places)
        given = {"own": core, "linked": self.nodes[rows], "nearby": near.astype(np.float32)}
        learned = run(self._session, given)[0]
        return np.hstack([learned, embeddings[:, learned.shape[1] :]])
