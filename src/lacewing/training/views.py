"""The views that the backbone is shown: each photo once as it is, then varied and composed.

View number ``n`` depends only on the data, the seed and ``n``, so any run can be repeated.
"""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.random import Generator

from lacewing.arrays import Floats
from lacewing.datasets.samples import Sample
from lacewing.geometry.boxes import WHOLE_PHOTO, area, enclosing_box
from lacewing.photos.reader import Photo, read_photo
from lacewing.photos.tiles import tile_extent
from lacewing.runtime.workers import stream
from lacewing.training.augmenting import CHANGES, MIXES, View, other_camera
from lacewing.training.canvas import Canvas, sample_boxes
from lacewing.training.corpus import Corpus
from lacewing.training.recipe import Augment, Recipe
from lacewing.training.spatial_time import spatial_time
from lacewing.training.turning import CIRCLE

_ALL = WHOLE_PHOTO[0]
_PHOTOS_KEPT = 32
_GOLDEN = (5**0.5 - 1) / 2  # Its multiples spread evenly, so that no photo waits long for its turn.


class Views:
    """An endless, repeatable series of training views of a corpus, or of a ``part`` of it."""

    def __init__(self, corpus: Corpus, recipe: Recipe, part: slice = slice(None)) -> None:
        self._corpus, self._recipe, self._train = corpus, recipe, corpus.train[part] or corpus.train
        train, self._looking = self._train, recipe.preprocessing
        self.photos, self._tiled = len(train), self._looking.tile < 1
        self.windows, self.names_photos = len(train) / self._looking.tile**2, corpus.names_photos
        self._chances = dict(recipe.augment or Augment())
        self._decoded = lru_cache(_PHOTOS_KEPT)(self._decode)
        photos = Counter(label for sample in train for label in set(sample.labels))
        # Rare classes get more of the varied views, by the square root of their rarity.
        rarest = [min((photos[label] for label in s.labels), default=len(train)) for s in train]
        weights = np.maximum(rarest, 10) ** -0.5
        self._shares = np.cumsum(weights / weights.sum())
        movable = [s for s in train if self._is_cutout(s) or any(o is not None for o in s.outlines)]
        labelled = [sample for sample in train if sample.labels]
        self._movable = [
            group
            for source in range(len(corpus.dataset.sources))
            if (group := [sample for sample in movable or labelled if sample.source == source])
        ]

    def enough(self) -> int:
        """The number of views past which more are not worth their time."""
        fewest = 1500 if self._corpus.subjects and self._recipe.pretrained else 200
        return max(int(self._recipe.views_per_photo * self.windows), fewest)

    def windows_on(self, sample: Sample, size: tuple[int, int]) -> Floats:
        """The windows through which scouting sees a photo."""
        focus = self._corpus.focus.get(sample)
        return self._looking.windows(size) if focus is None else focus[None]

    def window(self, sample: Sample, window: Floats) -> View:
        """A window of a photo exactly as scouting sees it."""
        canvas = self._canvas()
        canvas.draw(sample, window, _ALL)
        return canvas.finish()

    def __getitem__(self, number: int) -> View:
        if number >= self.photos:
            return self.varied(number - self.photos)
        rng, sample = np.random.default_rng([self._recipe.seed, number]), self._train[number]
        own = self._corpus.focus.get(sample, _ALL)
        return self.window(sample, self._tile(sample, rng, _ALL, 1) if self._tiled else own)

    def some(self, count: int, first: int = 0) -> list[View]:
        """So many of the varied views."""
        return list(stream(self.varied, range(first, first + count)))

    def varied(self, number: int, composed: bool = True) -> View:
        """One of the varied views, which may be ``composed`` of several photos."""
        rng = np.random.default_rng([self._recipe.seed, self.photos + number])
        place = (number * _GOLDEN + self._recipe.seed * 2**0.5) % 1
        view = self._arranged(rng, place, composed)
        for name, change in CHANGES.items():
            if rng.random() < self._chances[name]:
                view = change(view, rng)
        for name, mix in MIXES.items():
            if composed and rng.random() < self._chances[name]:
                view = mix(view, self._arranged(rng, rng.random(), composed=False), rng)
        if rng.random() < self._chances["spatial_time"]:
            view = spatial_time(view, rng)
        return view

    def _arranged(self, rng: Generator, place: float, composed: bool) -> View:
        canvas, kind = self._canvas(), rng.random() + (not composed)
        if kind < (mosaic := self._recipe.mosaic or 0):
            self._mosaic(canvas, rng)
        elif kind < mosaic + self._recipe.paste:
            self._scene(canvas, rng)
        else:
            self._draw(canvas, self._choose(place), rng, _ALL)
        canvas.image = other_camera(canvas.image, rng)
        # A trap or a leaf seen from close above has no top.
        chances = [0.5, 0.5, 0.5] if self._tiled else [0.5, 0.25, 0.25]
        mirror, flip, transpose = (rng.random(3) < chances).tolist()
        return canvas.finish(mirror=mirror, flip=flip, transpose=transpose)

    def _draw(self, canvas: Canvas, sample: Sample, rng: Generator, place: Floats) -> None:
        crop, turned = self._crop(sample, rng, place), rng.random() < self._chances["rotation"]
        canvas.draw(sample, crop, place, angle=rng.uniform(-np.pi, np.pi) if turned else 0)

    def _canvas(self) -> Canvas:
        return Canvas(self._corpus, self._recipe.side, self._recipe.grid, self._read)

    def _read(self, path: Path, at_least: int) -> Photo:
        if self._tiled:  # A large photo gives many views, and decoding it takes longer than one.
            return self._decoded(path)
        return read_photo(path, at_least=at_least, infrared=self._looking.infrared)

    def _decode(self, path: Path) -> Photo:
        """No larger than the tiles need, since it is kept."""
        least = self._looking.least_side
        photo = read_photo(path, at_least=least, infrared=self._looking.infrared)
        return replace(photo, image=photo.image.reduce(max(1, min(photo.image.size) // least)))

    def _tile(self, sample: Sample, rng: Generator, place: Floats, anchored: float = 0.7) -> Floats:
        """A window at about the tiles' scale. Most hold a thing, and the rest any ground."""
        photo = self._decoded(sample.path)
        size = (photo.width, photo.height)
        side = self._looking.tile * (size[0] * size[1]) ** 0.5 * np.exp(rng.uniform(-0.3, 0.3))
        extent = tile_extent(size, side) * (place[2:] - place[:2])
        corner = rng.random(2) * (1 + extent / 2) - 0.75 * extent
        if sample.boxes is not None and sample.labels and rng.random() < anchored:
            box = sample.boxes[rng.integers(len(sample.boxes))]
            corner = (box[:2] + box[2:]) / 2 - rng.uniform(0.1, 0.9, 2) * extent
        corner = corner.clip(0, 1 - extent)
        return np.concatenate([corner, corner + extent]).clip(0, 1)

    def _is_cutout(self, sample: Sample) -> bool:
        return self._corpus.dataset.sources[sample.source].cutouts

    def _choose(self, place: float) -> Sample:
        return self._train[int(np.searchsorted(self._shares[:-1], place))]

    def _crop(self, sample: Sample, rng: Generator, place: Floats) -> Floats:
        """A random window. It holds one chosen box whole, or most of a photo without boxes."""
        if self._tiled:
            return self._tile(sample, rng, place)
        if (focus := self._corpus.focus.get(sample)) is not None:
            extent = ((focus[2:] - focus[:2]) * np.exp(rng.uniform(-0.2, 0.2))).clip(max=1)
            corner = (focus[:2] + focus[2:]) / 2 - extent * rng.uniform(0.42, 0.58, 2)
            corner = corner.clip(0, 1 - extent)
            return np.concatenate([corner, corner + extent]).clip(0, 1)
        if sample.boxes is None or not sample.labels:
            anchor = np.array([0.12, 0.12, 0.88, 0.88])
        else:
            anchor = sample.boxes[rng.integers(len(sample.boxes))]
        extent = np.maximum(
            anchor[2:] - anchor[:2], rng.uniform(0.55, 1.1) * rng.uniform(0.85, 1.15, 2)
        )
        extent = extent.clip(max=1)
        first, last = (anchor[2:] - extent).clip(min=0), np.minimum(anchor[:2], 1 - extent)
        corner = first + rng.random(2) * (last - first)
        return np.concatenate([corner, corner + extent]).clip(0, 1)

    def _mosaic(self, canvas: Canvas, rng: Generator) -> None:
        """Four photos from any sources, so that a thing's surroundings do not name it."""
        x, y = rng.uniform(0.35, 0.65, 2)
        for place in ([0, 0, x, y], [x, 0, 1, y], [0, y, x, 1], [x, y, 1, 1]):
            self._draw(canvas, self._choose(rng.random()), rng, np.array(place))

    def _scene(self, canvas: Canvas, rng: Generator) -> None:
        """Outlined things, at any size, on a photo from anywhere."""
        carried = {self._corpus.subject(group[0]) for group in self._movable}
        grounds = [
            self._choose(rng.random()) for _ in range(3)
        ]  # Rather a leaf than another insect.
        ground = min(grounds, key=lambda sample: self._corpus.subject(sample) in carried)
        self._draw(canvas, ground, rng, _ALL)
        for _ in range(rng.integers(1, 4)):
            group = self._movable[rng.integers(len(self._movable))]
            sample = group[rng.integers(len(group))]
            outline = self._outline(sample, rng)
            crop = enclosing_box(outline).clip(0, 1)
            if area(crop) == 0:
                continue
            shape = np.ones(2) if self._is_cutout(sample) else crop[2:] - crop[:2]
            side = np.exp(rng.uniform(np.log(0.09), np.log(0.55)))
            extent = (side * shape / shape.max() * rng.uniform(0.8, 1.2, 2)).clip(min=0.05)
            corner = rng.random(2) * (1 - extent)
            canvas.draw(sample, crop, np.concatenate([corner, corner + extent]), outline)

    def _outline(self, sample: Sample, rng: Generator) -> Floats:
        if drawn := [outline for outline in sample.outlines if outline is not None]:
            return max(drawn, key=lambda outline: float(np.ptp(outline, axis=0).prod()))
        if sample.corners is not None:
            return np.asarray(sample.corners[0])
        box = self._corpus.focus.get(sample, sample_boxes(sample, self._corpus)[0])
        radii = (box[2:] - box[:2]) / 2 * rng.uniform(0.9, 1, (len(CIRCLE), 1))
        return np.asarray((box[:2] + box[2:]) / 2 + radii * CIRCLE)
