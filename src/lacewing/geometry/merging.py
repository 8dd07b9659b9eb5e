"""Suppressing boxes that mark one thing. Only boxes that touch are compared, and none is capped."""

import heapq

import numpy as np

from lacewing.arrays import Flags, Floats, Integers
from lacewing.geometry.boxes import area, paired_intersection
from lacewing.geometry.rotated import paired_overlap

_PAIRS_AT_ONCE = 1 << 21


def touching(boxes: Floats) -> tuple[Integers, Integers, Floats]:
    """Each pair of boxes that share some area, once, and that area. It sweeps along x."""
    order = np.argsort(boxes[:, 0], kind="stable")
    left, top, right, bottom = np.ascontiguousarray(boxes[order].T)
    counts = (np.searchsorted(left, right) - np.arange(len(boxes)) - 1).clip(min=0)
    firsts, seconds = [], []
    for rows in np.array_split(np.arange(len(boxes)), 1 + int(counts.sum()) // _PAIRS_AT_ONCE):
        one = np.repeat(rows, counts[rows])
        starts = np.cumsum(counts[rows]) - counts[rows]
        other = one + 1 + np.arange(len(one)) - np.repeat(starts, counts[rows])
        meet = (top[one] < bottom[other]) & (top[other] < bottom[one])
        firsts.append(order[one[meet]])
        seconds.append(order[other[meet]])
    one, other = np.concatenate(firsts), np.concatenate(seconds)
    return one, other, paired_intersection(boxes[one], boxes[other])


def inside_better(boxes: Floats) -> Floats:
    """For boxes given best first, the largest share of each that lies in a better one."""
    one, other, shared = touching(boxes)
    inside = np.zeros(len(boxes))
    np.maximum.at(inside, np.maximum(one, other), shared)
    return np.asarray(inside / area(boxes).clip(min=1e-12))


def merge(
    boxes: Floats,
    scores: Floats,
    threshold: float,
    *,
    corners: Floats | None = None,
    nested: float = 0.75,
    soft: bool = False,
    second_guess: float = 0,
    faintest: float = 0.02,
    groups: Integers | None = None,
) -> tuple[Integers, Floats, Floats]:
    """Greedy suppression in which the suppressed boxes vote on the survivor's edges.

    With ``corners``, the overlap is the rotated boxes'. With ``soft``, a suppressed box lives
    on with its score times 1 - overlap, until that is below ``faintest`` (GDMR-Net, equation 19).
    Rotated boxes of which one has the share ``nested`` in the other are also compared upright, and
    one that is suppressed only so keeps the share ``second_guess`` of its score.
    Boxes of one of the ``groups`` leave each other alone.
    Returns the survivors' indices, best first, their voted boxes and their scores.
    """
    one, other, overlaps, alike = _close_pairs(boxes, corners, threshold, nested)
    factors = 1 - overlaps if soft else np.where(alike, 0, second_guess)
    apart = np.arange(len(one)) if groups is None else np.flatnonzero(groups[one] != groups[other])
    one, other = np.r_[one[apart], other[apart]], np.r_[other[apart], one[apart]]
    order = np.argsort(one, kind="stable")
    links = np.r_[apart, apart][order]
    one, other, overlaps, factors = one[order], other[order], overlaps[links], factors[links]
    starts = np.searchsorted(one, np.arange(len(boxes) + 1)).tolist()
    kept, left, voting = _suppress(scores.tolist(), starts, other, factors, faintest)
    one, other = np.r_[kept, one[voting]], np.r_[kept, other[voting]]
    votes = (scores[other] * np.r_[np.ones(len(kept)), overlaps[voting]]) ** 2
    totals = [np.bincount(one, votes * x, len(boxes))[kept] for x in (*boxes[other].T, 1)]
    return kept, (np.stack(totals[:4], axis=1) / totals[4][:, None]).astype(np.float32), left


def _close_pairs(
    boxes: Floats, corners: Floats | None, threshold: float, nested: float
) -> tuple[Integers, Integers, Floats, Flags]:
    one, other, shared = touching(boxes)
    areas = area(boxes)
    overlaps = own = shared / (areas[one] + areas[other] - shared).clip(min=1e-12)
    if corners is not None:
        first, second = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 1]
        areas = np.abs(first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0])
        least, both = np.minimum(areas[one], areas[other]), areas[one] + areas[other]
        possible = np.minimum(shared, least) * (1 + threshold) >= threshold * both
        rows = np.flatnonzero(possible | (overlaps >= threshold))
        one, other = one[rows], other[rows]
        least, both, upright = least[rows], both[rows], overlaps[rows]
        overlaps = own = paired_overlap(corners[one], corners[other])
        # One thing is often proposed both tilted and upright, the first inside the second.
        inside = overlaps * both / (1 + overlaps) >= nested * least
        overlaps = np.where(inside, np.maximum(overlaps, upright), overlaps)
    close = overlaps >= threshold
    return one[close], other[close], overlaps[close], own[close] >= threshold


def _suppress(
    scores: list[float], starts: list[int], others: Integers, factors: Floats, faintest: float
) -> tuple[Integers, Floats, Integers]:
    """The survivors, their scores, and the links along which a survivor suppressed another."""
    queue = [(-score, index) for index, score in enumerate(scores)]
    heapq.heapify(queue)
    done, kept, voting = [False] * len(scores), [], []
    while queue:
        queued, index = heapq.heappop(queue)
        if done[index]:
            continue
        if -queued > scores[index]:
            heapq.heappush(queue, (-scores[index], index))
            continue
        done[index] = True
        kept.append(index)
        links = slice(starts[index], starts[index + 1])
        for link, other in enumerate(others[links].tolist(), start=links.start):
            if not done[other]:
                voting.append(link)
                scores[other] *= float(factors[link])
                done[other] = scores[other] < faintest
    survivors = np.array(kept, dtype=np.int64)
    return survivors, np.array(scores)[survivors], np.array(voting, dtype=np.int64)
