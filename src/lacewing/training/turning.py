"""Turning a window of a photo by any angle, in the photo's own pixels, with its labels."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageStat

from lacewing.arrays import Floats
from lacewing.datasets.samples import Sample
from lacewing.geometry.boxes import enclosing_box
from lacewing.geometry.rotated import upright_corners
from lacewing.photos.tiles import stretched

CIRCLE = np.exp(2j * np.pi * np.arange(24) / 24).view(float).reshape(-1, 2)


def oval(box: Floats) -> Floats:
    """Points (n, 2) on the ellipse that fits a box."""
    return np.asarray((box[:2] + box[2:]) / 2 + (box[2:] - box[:2]) / 2 * CIRCLE)


@dataclass(frozen=True)
class Turn:
    """A photo of ``size`` pixels, turned clockwise by ``angle`` about the centre of ``window``."""

    size: tuple[int, int]
    window: Floats
    angle: float

    def points(self, points: Floats, sign: int = 1) -> Floats:
        """Where points (..., 2) in fractions of the photo go or, with a sign of -1, come from."""
        centre = (self.window[:2] + self.window[2:]) / 2
        cos, sin = np.cos(sign * self.angle), np.sin(sign * self.angle)
        turned = ((points - centre) * self.size) @ np.array([[cos, sin], [-sin, cos]])
        return np.asarray(turned / self.size + centre)

    def labels(self, sample: Sample) -> Sample:
        """The turned labels. The box round a turned upright box would be loose, so its outline is
        turned, or the ellipse inside it."""
        if sample.boxes is None or not sample.labels:
            return sample
        if sample.corners is not None:
            corners = self.points(sample.corners)
            return replace(sample, boxes=np.stack([*map(enclosing_box, corners)]), corners=corners)
        outlines = sample.outlines or [None] * len(sample.boxes)
        shapes = [oval(x) if y is None else y for x, y in zip(sample.boxes, outlines, strict=True)]
        return replace(sample, boxes=np.stack([enclosing_box(self.points(x)) for x in shapes]))

    def pixels(self, image: Image.Image, shape: tuple[int, int]) -> Image.Image:
        """The window of the turned picture, stretched to a shape. Past its edge is its mean."""
        source = enclosing_box(self.points(upright_corners(self.window[None])[0], -1)).clip(0, 1)
        extent, reach = self.window[2:] - self.window[:2], source[2:] - source[:2]
        # Reduced first, since an affine transform does not smooth.
        scale = min(1, float((np.array(shape) / extent / image.size).max()))
        width, height = (reach * image.size * scale).round().clip(min=1).astype(int).tolist()
        part = stretched(image, source, (width, height))
        steps = self.window[:2] + np.array([[0, 0], [1, 0], [0, 1]]) / shape * extent
        origin, *axes = (self.points(steps, -1) - source[:2]) / reach * part.size
        matrix = np.column_stack([*(axis - origin for axis in axes), origin]).ravel().tolist()
        fill = tuple(round(value) for value in ImageStat.Stat(part).mean)
        affine, bicubic = Image.Transform.AFFINE, Image.Resampling.BICUBIC
        return part.transform(shape, affine, matrix, bicubic, fillcolor=fill)
