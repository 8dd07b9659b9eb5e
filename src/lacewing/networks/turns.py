"""Angles by circular smooth labels (GDMR-Net, 3.4), for either locator.

A head gives a logit for each class of angle, and one more for the short side over the long.
"""

import math

import torch
from torch import Tensor
from torch.nn import functional

_WINDOW = math.radians(6)  # The deviation of the label's Gaussian.
_ANGLE_WEIGHT, _RATIO_WEIGHT = 5.0, 2.5


def smooth_labels(angles: Tensor, bins: int) -> Tensor:
    """Labels (n, bins) for angles in radians (equation 18): -90 degrees is next to 89."""
    offsets = (torch.arange(bins) / bins - 0.5) * math.pi - angles[:, None]
    offsets = (offsets + math.pi / 2) % math.pi - math.pi / 2
    return torch.exp(-0.5 * (offsets / _WINDOW) ** 2) * (offsets.abs() < 3 * _WINDOW)


def turn_loss(logits: Tensor, turns: Tensor) -> Tensor:
    """Equation 20 with BCE's negative term, (n,). The ratio matters as far as a box is tilted."""
    wanted = smooth_labels(turns[:, 0], logits.shape[1] - 1)
    angle = functional.binary_cross_entropy_with_logits(logits[:, :-1], wanted, reduction="none")
    ratio = (logits[:, -1].sigmoid() - turns[:, 1]).abs() * (2 * turns[:, 0]).sin().abs()
    return _ANGLE_WEIGHT * angle.mean(dim=1) + _RATIO_WEIGHT * ratio


def likeliest_turns(logits: Tensor) -> Tensor:
    """(..., bins + 1) to the long side's angle in radians, and the ratio. Shape (..., 2)."""
    angle = (logits[..., :-1].argmax(dim=-1) / (logits.shape[-1] - 1) - 0.5) * math.pi
    return torch.stack([angle, logits[..., -1].sigmoid()], dim=-1)
