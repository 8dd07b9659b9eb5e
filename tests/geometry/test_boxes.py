import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from pycocotools import mask
from torchvision.ops import nms

from lacewing.geometry.boxes import NO_BOXES, overlap
from lacewing.geometry.merging import merge, touching

corner, side = st.integers(0, 50), st.integers(1, 50)
sized = st.lists(st.tuples(corner, corner, side, side), min_size=1, max_size=12)


def corners(rows):
    return np.array([[x, y, x + w, y + h] for x, y, w, h in rows], dtype=float)


@given(sized, sized)
def test_overlap_agrees_with_pycocotools(first, second):
    expected = mask.iou(np.array(first, float), np.array(second, float), [0] * len(second))
    assert overlap(corners(first), corners(second)) == pytest.approx(expected)


def test_duplicates_vote_and_touching_boxes_stay_apart():
    boxes = corners([(0, 0, 10, 10), (1, 0, 10, 10), (11, 0, 10, 10)])
    kept, merged, _ = merge(boxes, np.array([0.9, 0.8, 0.7]), 0.5)
    assert kept.tolist() == [0, 2]
    assert 0 < merged[0, 0] < 0.5
    assert merged[1] == pytest.approx(boxes[2])


@pytest.mark.parametrize("count", [0, 1000])
def test_there_is_no_cap(count):
    boxes = corners([(3 * i, 0, 2, 2) for i in range(count)]) if count else NO_BOXES
    assert merge(boxes, np.ones(count), 0.5)[1].shape == (count, 4)


@given(sized, st.floats(0.11, 0.9))
def test_suppression_agrees_with_torchvision_and_no_touching_pair_is_missed(rows, threshold):
    boxes, scores = corners(rows), np.linspace(1, 0.1, len(rows))
    expected = nms(torch.tensor(boxes), torch.tensor(scores), threshold + 1e-7)
    assert merge(boxes, scores, threshold + 1e-7)[0].tolist() == expected.tolist()
    assert len(touching(boxes)[0]) == (np.triu(overlap(boxes, boxes), 1) > 0).sum()


def test_soft_suppression_by_a_worked_example():
    boxes, scores = (
        corners([(0, 0, 10, 10), (2.5, 0, 10, 10), (50, 0, 5, 5)]),
        np.array([0.9, 0.8, 0.5]),
    )
    kept, _, left = merge(boxes, scores, 0.5, soft=True)
    assert (kept.tolist(), left.tolist()) == ([0, 2, 1], pytest.approx([0.9, 0.5, 0.8 * (1 - 0.6)]))
    assert merge(boxes, scores, 0.5, soft=True, faintest=0.4)[0].tolist() == [0, 2]
