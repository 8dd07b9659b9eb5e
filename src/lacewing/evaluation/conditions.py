"""Harder conditions, composed from the user's own photos (Swin-AARNet, 5.2)."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageFilter

from lacewing.datasets.samples import Sample
from lacewing.photos.reader import Photo

_BLUR = 0.01  # Of the photo's side.
_EXPOSURE, _GAMMA, _NOISE = 1 / 8, 2.2, 6


@dataclass(frozen=True)
class Condition:
    """A change of a photo's colours, or its shrinking to ``scale`` amid a blur of itself."""

    recolour: Callable[[Image.Image], Image.Image] = Image.Image.copy
    scale: float = 1

    def photo(self, photo: Photo) -> Photo:
        """The photo under this condition."""
        infrared = photo.infrared and self._shrunk(photo.infrared)
        return replace(photo, image=self._shrunk(self.recolour(photo.image)), infrared=infrared)

    def labels(self, sample: Sample) -> Sample:
        """Its labels, moved with it."""
        boxes, corners = (
            None if x is None else 0.5 + self.scale * (x - 0.5)
            for x in (sample.boxes, sample.corners)
        )
        return replace(sample, boxes=boxes, corners=corners)

    def _shrunk(self, image: Image.Image) -> Image.Image:
        if self.scale == 1:
            return image
        ground = image.resize((4, 4), Image.Resampling.BOX).resize(image.size)
        width, height = (max(1, round(self.scale * side)) for side in image.size)
        corner = (image.width - width) // 2, (image.height - height) // 2
        ground.paste(image.resize((width, height)), corner)
        return ground


def _blurred(image: Image.Image) -> Image.Image:
    return image.filter(ImageFilter.GaussianBlur(_BLUR * (image.width * image.height) ** 0.5))


def _dim(image: Image.Image) -> Image.Image:
    pixels = np.asarray(image, dtype=np.float32) * _EXPOSURE ** (1 / _GAMMA)
    pixels += _NOISE * np.random.default_rng(0).standard_normal(pixels.shape, dtype=np.float32)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


CONDITIONS = {
    "blur": Condition(_blurred),
    "poor light": Condition(_dim),
    "small subjects": Condition(scale=0.4),
}
