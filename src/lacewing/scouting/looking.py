"""Looking at a photo through its windows: the model's own, and on request closer ones."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from lacewing.arrays import Floats
from lacewing.errors import PhotoError
from lacewing.geometry.boxes import WHOLE_PHOTO, area
from lacewing.photos.reader import Photo
from lacewing.photos.tiles import MOST_TILES, tiles, window_pixels
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.model import Model
from lacewing.scouting.heat import Sight
from lacewing.scouting.joining import join
from lacewing.scouting.regions import Regions, Wanted, find_regions

_CLOSER = 3  # Each further look has windows of a third of the side.
_MOST_CLOSER_TILES = 250
_CLOSER_OVERLAP = 0.25
_CLOSEST_CROP = 7  # Times smaller than the photo.


@dataclass(frozen=True, slots=True)
class _Look:
    """Windows, and the largest share of one's side that a thing may have to count."""

    windows: Floats
    largest: float = np.inf
    usual: bool = True


class Looking:
    """``tile`` replaces the model's own windows by squares of that many pixels."""

    def __init__(
        self,
        model: Model,
        weights: Path | None,
        *,
        thorough: bool,
        tile: int | None,
        workers: int | None,
        gpu: int | None,
    ) -> None:
        self._manifest, self._thorough, self._tile = model.manifest, thorough, tile
        self.backbone = Backbone(model.backbone, model.manifest.backbone, weights, gpu)
        self.heads, self._finder = model.heads(), model.finder
        self._photo_graph = model.photo_graph
        if self._finder:
            published = self._finder.settings.backbone
            own = weights if published == model.manifest.backbone else None
            self._first_look = Backbone(self._finder.graph, published, own, gpu)
        self.workers = workers or self.backbone.workers
        # Shared by all photos, so that one large photo fills the cores and many do not crowd them.
        self._pool = ThreadPoolExecutor(self.workers)

    @property
    def least_side(self) -> int | None:
        """The fewest pixels along a photo's side that are worth decoding, or None for all."""
        least = self._manifest.preprocessing.least_side
        if first := self._manifest.finder:
            least = max(first.size, least * (_CLOSEST_CROP if first.crops else 1))
        return None if self._thorough or self._tile else least

    def closeness(self, size: tuple[int, int] | None) -> float:
        """How many times smaller the closest windows are than the model's own, if that is known."""
        if not (size and (self._thorough or self._tile)):
            return 1
        own, closest = self._manifest.preprocessing.windows(size), self._looks(size)[-1].windows
        return float(np.sqrt(area(own[0]) / area(closest[0])))

    def regions(self, photo: Photo, wanted: Wanted | None = None) -> Regions:
        """All that any window shows, each thing once. What is not ``wanted`` may be left out."""
        looks = self._looks_at(photo)
        jobs = [(window, look.largest) for look in looks for window in look.windows]
        if len(jobs) > MOST_TILES:
            raise PhotoError(f"it would take {len(jobs)} tiles, and the limit is {MOST_TILES}")
        if len(jobs) == 1:
            parts = [self._window(photo, *jobs[0], wanted)]
        else:  # A faint box still has a say when windows are joined.
            parts = list(self._pool.map(lambda job: self._window(photo, *job), jobs))
        windows = np.concatenate([look.windows for look in looks])
        found = join(parts, windows, self._manifest.preprocessing.tile_overlap)
        return replace(found, usual=looks[0].usual).linked(self._photo_graph, photo.location)

    def embeddings(self, photo: Photo, boxes: Floats) -> Floats:
        """Those of some boxes, in fractions, whether or not the locator finds them."""
        sights = self.sights(photo, (boxes * np.tile((photo.width, photo.height), 2)).tolist())
        found = np.vstack([self.heads.embed(x.tokens, x.box[None].astype("f")) for x in sights])
        return self._photo_graph.refined(found, photo.location) if self._photo_graph else found

    def sights(self, photo: Photo, boxes: Sequence[Sequence[float] | None]) -> list[Sight]:
        """For each box in pixels, or None for the photo, the model's window that shows it best."""
        windows, found = self._looks_at(photo)[0].windows, []

        @cache
        def tokens(row: int) -> Floats:
            return self.backbone(window_pixels(photo, windows[row], size))

        size, scale = self._manifest.preprocessing.size, np.tile((photo.width, photo.height), 2)
        for box in boxes:
            place = np.array(box) / scale if box else windows[0]
            row = int(np.abs((windows - place).reshape(-1, 2, 2).sum(axis=1)).max(axis=1).argmin())
            corner, extent = windows[row, :2], windows[row, 2:] - windows[row, :2]
            inside = ((place - np.tile(corner, 2)) / np.tile(extent, 2)).clip(0, 1)
            found.append(Sight(windows[row], tokens(row), inside))
        return found

    def _looks_at(self, photo: Photo) -> list[_Look]:
        size = photo.width, photo.height
        if not self._finder:
            return self._looks(size)
        tokens = self._first_look(window_pixels(photo, WHOLE_PHOTO[0], self._finder.settings.size))
        window, usual = self._finder.look(tokens, size)
        return [_Look(window[None], usual=usual)]

    def _looks(self, size: tuple[int, int]) -> list[_Look]:
        settings = self._manifest.preprocessing
        first = (
            tiles(size, self._tile, settings.tile_overlap) if self._tile else settings.windows(size)
        )
        looks, side = [_Look(first)], float(np.sqrt(area(first[0]) * size[0] * size[1]))
        while self._thorough and self._manifest.calibration.subjects and side > 1.5 * settings.size:
            side = max(side / _CLOSER, 0.75 * settings.size)
            if (
                len(windows := tiles(size, side, max(_CLOSER_OVERLAP, settings.tile_overlap)))
                > _MOST_CLOSER_TILES
            ):
                break
            # Anything larger was large enough for the look before, and here may be only a part.
            looks.append(_Look(windows, 1.5 * _CLOSER_OVERLAP))
        return looks

    def _window(
        self, photo: Photo, window: Floats, largest: float, wanted: Wanted | None = None
    ) -> Regions:
        calibration = self._manifest.calibration
        pixels = window_pixels(photo, window, self._manifest.preprocessing.size)
        place = window, (photo.width, photo.height)
        merging = calibration.merge_overlap, calibration.soft_merge
        found = find_regions(self.heads, self.backbone(pixels), pixels, *place, *merging, wanted)
        return found.take(
            np.flatnonzero((found.boxes[:, 2:] - found.boxes[:, :2]).max(axis=1) <= largest)
        )
