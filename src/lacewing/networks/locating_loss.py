"""What the locator learns from boxes, when each source labels only its own subject."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_iou, generalized_box_iou_loss

from lacewing.networks.turns import turn_loss

_CELLS_PER_BOX = 10
_BOX_WEIGHT, _TURN_WEIGHT = 4.0, 0.1
_TINY = 1e-12


@dataclass(frozen=True)
class BoxTargets:
    """A padded batch: ``boxes`` (photos, n, 4), ``subjects`` (photos, n) with -1 for no box, and
    ``searched`` (photos, subjects, cells). ``labels`` (photos, n) and ``turns`` (photos, n, 2) are
    the boxes' classes, angles and ratios.
    """

    boxes: Tensor
    subjects: Tensor
    searched: Tensor
    labels: Tensor
    turns: Tensor


def locating_loss(
    logits: Tensor, boxes: Tensor, centres: Tensor, targets: BoxTargets, turns: Tensor | None = None
) -> Tensor:
    """Cross-entropy towards each box's quality, and generalised IoU, for the locator's outputs.

    A cell is background only where its subject was searched for, or where it has boxed a labelled
    thing of another subject: a leaf may carry an unlabelled insect, but is not one.
    """
    with torch.no_grad():
        channels = torch.arange(logits.shape[1])[:, None]
        own = (targets.subjects[:, None] == channels)[..., None]  # (photos, subjects, n, 1)
        truths = targets.boxes[:, None].expand(-1, len(channels), -1, -1)
        overlaps = box_iou(truths, boxes).nan_to_num().clamp(0, 1)
        shares = _assign(targets.boxes, own, overlaps, centres)
        quality = (shares * (overlaps * (shares > 0)).amax(dim=3, keepdim=True)).sum(dim=2)
        # Every object counts alike, however many cells it has.
        weights = (shares / shares.sum(dim=3, keepdim=True).clamp(min=_TINY)).sum(dim=2)
        positive = weights > 0
        wanted = truths.gather(2, shares.argmax(dim=2)[..., None].expand(-1, -1, -1, 4))
        other = (targets.subjects >= 0)[:, None, :, None] & ~own
        judged = targets.searched | positive | ((overlaps > 0.5) & other).any(dim=2)
    scoring = functional.binary_cross_entropy_with_logits(
        logits, quality, weight=judged.float(), reduction="sum"
    )
    boxing: Tensor = generalized_box_iou_loss(boxes[positive], wanted[positive]) @ weights[positive]
    if turns is not None:
        owners = torch.nonzero(positive)[:, 0], shares.argmax(dim=2)[positive]
        boxing = (
            boxing
            + _TURN_WEIGHT * turn_loss(turns[positive], targets.turns[owners]) @ weights[positive]
        )
    return scoring / shares.sum().clamp(min=1) + _BOX_WEIGHT * boxing / weights.sum().clamp(min=1)


def _assign(truths: Tensor, own: Tensor, overlaps: Tensor, centres: Tensor) -> Tensor:
    """Each box's share in each cell, 1 at its most central. Shape (photos, subjects, n, cells)."""
    middle = (truths[..., :2] + truths[..., 2:]) / 2
    # Every box reaches at least one cell's centre.
    size = (truths[..., 2:] - truths[..., :2]).clamp(min=1.2 / len(centres) ** 0.5)
    offsets = 2 * (centres - middle[:, :, None]) / size[:, :, None]
    central = torch.exp(-2 * offsets.square().sum(dim=3)) * (offsets.abs().amax(dim=3) < 1)
    nearest = central.topk(min(_CELLS_PER_BOX, len(centres)), dim=2).values[..., -1:]
    shares = (central * (central >= nearest))[:, None] * own
    # A contested cell goes to the box that it already fits best.
    winner = ((shares > 0) * (overlaps + 0.01)).argmax(dim=2, keepdim=True)
    shares = shares * (winner == torch.arange(truths.shape[1])[:, None])
    return shares / shares.amax(dim=3, keepdim=True).clamp(min=_TINY)
