"""GDMR-Net's loss (3.5, equation 21) under task-aligned assignment."""

import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import box_iou, complete_box_iou_loss

from lacewing.networks.locating_loss import BoxTargets
from lacewing.networks.pyramid_locator import BINS, Proposals, PyramidLocator, expected_boxes
from lacewing.networks.turns import turn_loss

_CELLS_PER_BOX, _SCORE_POWER, _OVERLAP_POWER = 10, 0.5, 4
# The paper adds its five terms unweighted, which leaves the boxes slow to learn.
_WEIGHTS = {"bce": 1.0, "ciou": 4.0, "dfl": 0.75, "graph": 0.1, "angle": 1.0}
_TINY = 1e-20


def pyramid_loss(locator: PyramidLocator, found: Proposals, targets: BoxTargets) -> Tensor:
    """The weighted sum. As for the compact locator, background is only where someone looked."""
    with torch.no_grad():
        boxes = expected_boxes(found.edges, locator.centres[:, None], locator.strides[:, None])
        quality, owner = _assign(locator, found.logits.sigmoid(), boxes, targets)
        photo, cell, _ = positive = torch.nonzero(quality, as_tuple=True)
        mine, weights = (photo, owner[positive]), quality[positive]
        total = weights.sum().clamp(min=1)
        judged = (_searched(locator, targets.searched) | (quality > 0)).float()
    bce = functional.binary_cross_entropy_with_logits
    terms = {"bce": bce(found.logits, quality, weight=judged, reduction="sum") / total}
    if found.classes is not None:
        wanted = torch.zeros_like(found.classes)
        wanted[photo, cell, targets.labels[mine]] = weights
        everywhere = judged.amin(dim=2, keepdim=True).maximum(
            wanted.amax(dim=2, keepdim=True).ceil()
        )
        terms["bce"] += bce(found.classes, wanted, weight=everywhere, reduction="sum") / total
    edges, truths = found.edges[positive], targets.boxes[mine]
    centres, strides = locator.centres[cell], locator.strides[cell]
    ours = expected_boxes(edges, centres, strides)
    ours = torch.cat([ours[:, :2], ours[:, 2:].maximum(ours[:, :2] + 1e-4)], dim=1)
    terms["ciou"] = complete_box_iou_loss(100 * ours, 100 * truths) @ weights / total
    reach = torch.cat([centres - truths[:, :2], truths[:, 2:] - centres], dim=1) / strides
    shares = (1 - (torch.arange(BINS) - (reach + 1).clamp(0, BINS - 1)[..., None]).abs()).relu()
    terms["dfl"] = -(shares * edges.log_softmax(dim=2)).sum(dim=2).mean(dim=1) @ weights / total
    if found.turns is not None:
        terms["angle"] = turn_loss(found.turns[positive], targets.turns[mine]) @ weights / total
    if found.graph:
        present = functional.one_hot(targets.labels.clamp(min=0), found.graph[0].shape[1])
        present = (present * (targets.subjects >= 0)[..., None]).sum(dim=1)
        shown = present / present.sum(dim=1, keepdim=True).clamp(min=1)
        terms["graph"] = torch.stack(
            [functional.cross_entropy(x, shown) for x in found.graph]
        ).mean()
    return torch.stack([_WEIGHTS[name] * term for name, term in terms.items()]).sum()


def _searched(locator: PyramidLocator, searched: Tensor) -> Tensor:
    """The backbone's cells (photos, subjects, cells) as every level's (photos, cells, subjects)."""
    grid = torch.unflatten(searched, 2, (locator.sides[1], -1)).float()
    levels = [functional.adaptive_avg_pool2d(grid, side).flatten(2) for side in locator.sides]
    return (torch.cat(levels, dim=2) > 0.99).transpose(1, 2)


def _assign(
    locator: PyramidLocator, scores: Tensor, boxes: Tensor, targets: BoxTargets
) -> tuple[Tensor, Tensor]:
    """Each cell's target score, and its box's index. Both (photos, cells, subjects).

    A box gets the cells inside it that already score and fit it best. Photos go one by one, so that
    a crowded one does not make the others pay for its padding.
    """
    quality, owner = torch.zeros_like(scores), torch.zeros_like(scores, dtype=torch.int64)
    for photo, subject in torch.cartesian_prod(*map(torch.arange, scores.shape[::2])).tolist():
        own = torch.nonzero(targets.subjects[photo] == subject)[:, 0]
        if not len(own):
            continue
        truths = targets.boxes[photo, own]
        middle = (truths[:, None, :2] + truths[:, None, 2:]) / 2
        # A box smaller than the finest cell still reaches one.
        half = ((truths[:, None, 2:] - truths[:, None, :2]) / 2).clamp(min=0.6 / locator.sides[0])
        inside = ((locator.centres - middle).abs() < half).all(dim=2)
        overlaps = box_iou(truths, boxes[photo, :, subject]).nan_to_num().clamp(0.01, 1) * inside
        fit = scores[photo, :, subject] ** _SCORE_POWER * overlaps**_OVERLAP_POWER
        fit = fit * (fit >= fit.topk(_CELLS_PER_BOX, dim=1).values[:, -1:])
        winner = (overlaps * (fit > 0)).argmax(dim=0)
        fit = fit * (winner == torch.arange(len(own))[:, None])
        best = (overlaps * (fit > 0)).amax(dim=1, keepdim=True)
        quality[photo, :, subject] = (fit / fit.amax(1, keepdim=True).clamp(min=_TINY) * best).sum(
            0
        )
        owner[photo, :, subject] = own[winner]
    return quality, owner
