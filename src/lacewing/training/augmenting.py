"""Changes to a finished view, each of which keeps its labels true.

Lighting, occlusion and deformation are the tree-guided paper's algorithm 1. Equalising, gamma,
foreground masks, MixUp and CutMix are KG-LLM's (3.2).
"""

import io
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import torch
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageOps
from torchvision.transforms.v2 import functional

from lacewing.arrays import Floats, Pixels
from lacewing.geometry.boxes import area
from lacewing.training.canvas import NO_LABEL, NO_SUBJECT, VISIBLE, Truth, cell_mask, soft_mask
from lacewing.training.turning import CIRCLE

View = tuple[Pixels, Truth]
_MIXUP_ALPHA = 0.4
_MOST_DEFORMED = 8


def other_camera(image: Image.Image, rng: Generator) -> Image.Image:
    """Vary light, sharpness and compression, which would otherwise give a photo's source away.

    Hue stays, bar a slight cast: it tells ripe from green and rust from blight.
    """
    for enhancer in (ImageEnhance.Brightness, ImageEnhance.Contrast, ImageEnhance.Color):
        image = enhancer(image).enhance(rng.uniform(0.75, 1.25))
    red, green, blue = rng.uniform(0.94, 1.06, 3)
    image = image.convert("RGB", (red, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0))
    if rng.random() < 0.3:
        side = int(image.width * rng.uniform(0.5, 0.9))
        saved = io.BytesIO()
        image.resize((side, side)).save(saved, "JPEG", quality=int(rng.integers(50, 95)))
        image = Image.open(saved).resize(image.size)
    return image


def foreground(view: View) -> Floats:
    """From 0 to 1, (side, side, 1): the boxes, or else what is unlike the rim (equation 9)."""
    pixels, truth = view
    side, outlined = len(pixels), truth.corners[truth.subjects != NO_SUBJECT]
    if len(outlined):
        masks = [np.asarray(soft_mask(corners, (side, side))) for corners in outlined]
        return np.asarray(np.max(masks, axis=0)[..., None] / 255)
    smooth = np.asarray(_colour(pixels).filter(ImageFilter.GaussianBlur(side / 60)), dtype=float)
    rim = np.concatenate([smooth[0], smooth[-1], smooth[:, 0], smooth[:, -1]])
    unlike = np.linalg.norm(smooth - np.median(rim, axis=0), axis=2)
    mask = Image.fromarray((255 * (unlike >= unlike.mean())).astype(np.uint8))
    grown = np.asarray(mask.filter(ImageFilter.GaussianBlur(side / 30)))
    return np.asarray((grown[..., None] / 80).clip(max=1))


def lighting(view: View, rng: Generator) -> View:
    """Light the background otherwise (equation 1)."""
    lit = view[0][..., :3] * rng.uniform(0.7, 1.3) + rng.uniform(-20, 20)
    return _recoloured(view, _between(lit, view[0][..., :3], foreground(view)))


def mask_background(view: View, rng: Generator) -> View:
    """Keep only the foreground."""
    return _recoloured(view, _between(rng.uniform(90, 160, 3), view[0][..., :3], foreground(view)))


def equalise(view: View, rng: Generator) -> View:
    """Spread the brightness evenly (equation 7). Hue stays."""
    brightness, *chroma = _colour(view[0]).convert("YCbCr").split()
    merged = Image.merge("YCbCr", [ImageOps.equalize(brightness), *chroma])
    return _recoloured(view, np.asarray(merged.convert("RGB")))


def gamma(view: View, rng: Generator) -> View:
    """Lighten or darken the middle tones."""
    power = float(np.exp(rng.uniform(-0.5, 0.5)))
    return _recoloured(view, np.asarray(functional.adjust_gamma(_colour(view[0]), power)))


def occlusion(view: View, rng: Generator) -> View:
    """Cover a rectangle or a blob with one colour (equation 2)."""
    pixels, truth = view
    side, centre, radii = len(pixels), rng.uniform(0.1, 0.9, 2), rng.uniform(0.08, 0.25, 2)
    blob = CIRCLE[::2] * rng.uniform(0.6, 1.1, (len(CIRCLE[::2]), 1))
    shape = centre + radii * (blob if rng.random() < 0.5 else CIRCLE[3::6])
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon((shape * side).ravel().tolist(), fill=1)
    hidden = np.asarray(mask, dtype=float)
    covered = _between(pixels, 255 * rng.random(pixels.shape[2:]), hidden[..., None])
    return covered, _in_sight(truth, 1 - hidden, weighed=False)


def deformation(view: View, rng: Generator) -> View:
    """Bend each thing by an affine map (equation 3) that fades out towards its box's edges."""
    pixels, truth = view
    steps = (np.arange(len(pixels)) + 0.5) / len(pixels)
    places, shifts = np.stack(np.meshgrid(steps, steps), axis=2), np.zeros((*pixels.shape[:2], 2))
    for corners in truth.corners[rng.permutation(len(truth.corners))[:_MOST_DEFORMED]]:
        axes = np.stack([corners[1] - corners[0], corners[3] - corners[0]]) / 2
        within = (places - corners.mean(axis=0)) @ np.linalg.pinv(axes)
        fade = np.cos(np.pi / 2 * within.clip(-1, 1)).prod(axis=2, keepdims=True)
        moved = within @ rng.uniform(-0.3, 0.3, (2, 2)) + rng.uniform(-0.2, 0.2, 2)
        shifts += fade * moved @ axes
    bands = torch.tensor(pixels).permute(2, 0, 1)
    bent = functional.elastic_transform(bands, torch.tensor(2 * shifts[None], dtype=torch.float32))
    return np.ascontiguousarray(bent.permute(1, 2, 0).numpy()), truth


def mixup(view: View, other: View, rng: Generator) -> View:
    """Blend two views and their labels (equations 10 and 11)."""
    return _mixed(view, other, np.full(view[0].shape[:2], rng.beta(_MIXUP_ALPHA, _MIXUP_ALPHA)))


def cutmix(view: View, other: View, rng: Generator) -> View:
    """Put a rectangle of another view in its place (equations 12 and 13)."""
    side = len(view[0])
    extent = (side * rng.uniform(0.35, 0.75, 2)).astype(int)
    left, top = rng.integers(side - extent + 1)
    mask = np.zeros((side, side))
    mask[top : top + extent[1], left : left + extent[0]] = 1
    pasted = np.array([left, top, left + extent[0], top + extent[1]], dtype=np.float32) / side
    return _mixed(view, other, mask, pasted)


CHANGES: dict[str, Callable[[View, Generator], View]] = {
    "deformation": deformation,
    "lighting": lighting,
    "foreground": mask_background,
    "equalise": equalise,
    "gamma": gamma,
    "occlusion": occlusion,
}
MIXES: dict[str, Callable[[View, View, Generator], View]] = {"mixup": mixup, "cutmix": cutmix}


def _mixed(view: View, other: View, mask: Floats, pasted: Floats | None = None) -> View:
    one, two = _in_sight(view[1], 1 - mask), _in_sight(other[1], mask)
    boxes = two.boxes
    if pasted is not None:
        cut = boxes.clip(np.tile(pasted[:2], 2), np.tile(pasted[2:], 2))
        boxes = np.where((two.subjects != NO_SUBJECT)[:, None], cut, boxes)
    grid = one.searched.shape[1]
    centres = ((np.arange(grid) + 0.5) / grid * len(mask)).astype(int)
    share = mask[centres][:, centres]
    truth = Truth(
        boxes=np.concatenate([one.boxes, boxes]),
        labels=np.concatenate([one.labels, two.labels]),
        subjects=np.concatenate([one.subjects, two.subjects]),
        searched=(one.searched | (share > 0.9)) & (two.searched | (share < 0.1)),
        photo_label=NO_LABEL,
        corners=np.concatenate([one.corners, two.corners]),
        composed=True,
        shares=np.concatenate([one.shares, two.shares]),
    )
    return _between(view[0], other[0], mask[..., None]), truth


def _in_sight(truth: Truth, shown: Floats, *, weighed: bool = True) -> Truth:
    """Boxes that are mostly hidden go, and are not background either. Names go by their share."""
    edges = (truth.boxes * len(shown)).round().astype(int).clip(0, len(shown) - 1).tolist()
    parts = np.array([shown[y1 : y2 + 1, x1 : x2 + 1].mean() for x1, y1, x2, y2 in edges])
    outlined, searched = truth.subjects != NO_SUBJECT, truth.searched.copy()
    kept = (parts >= np.where(outlined, VISIBLE, 0.01)) & (area(truth.boxes) > 0)
    for row in np.flatnonzero(~kept & outlined):
        searched[truth.subjects[row]] &= ~cell_mask(truth.boxes[row], searched.shape[1])
    return replace(
        truth,
        boxes=truth.boxes[kept],
        labels=truth.labels[kept],
        subjects=truth.subjects[kept],
        searched=searched,
        corners=truth.corners[kept],
        shares=(truth.shares * np.where(outlined | (not weighed), 1, parts))[kept],
    )


def _between(first: Pixels | Floats, second: Pixels | Floats, share: Floats) -> Pixels:
    return np.asarray((first * (1 - share) + second * share).round().clip(0, 255), dtype=np.uint8)


def _colour(pixels: Pixels) -> Image.Image:
    return Image.fromarray(np.ascontiguousarray(pixels[..., :3]))


def _recoloured(view: View, colour: Pixels) -> View:
    return np.dstack([colour, view[0][..., 3:]]), view[1]
