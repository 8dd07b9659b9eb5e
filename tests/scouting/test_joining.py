import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lacewing.geometry.boxes import area, overlap
from lacewing.photos.tiles import tiles
from lacewing.scouting.joining import join
from lacewing.scouting.regions import Regions


def seen_through(boxes, window):
    """What a flawless locator makes of a window: every thing's visible part."""
    extent = np.tile(window[2:] - window[:2], 2)
    own = ((boxes - np.tile(window[:2], 2)) / extent).clip(0, 1)
    own = own[area(own) > 0]
    evidence = np.tile([2.0, 0, 0, 1], (len(own), 1))
    return Regions(
        own, np.zeros(len(own), int), evidence, np.zeros((len(own), 2)), np.zeros((1, 2))
    )


def joined(boxes, size=(1000, 700)):
    windows = tiles(size, 224, 0.2)
    return join([seen_through(boxes, window) for window in windows], windows, 0.2).boxes


@given(st.integers(30, 5000), st.integers(30, 5000), st.integers(100, 900))
def test_tiles_cover_the_photo_and_overlap_enough(width, height, side):
    windows = tiles((width, height), side, 0.2)
    for axis in (0, 1):
        starts, stops = np.unique(windows[:, axis]), np.unique(windows[:, axis + 2])
        assert (starts[0], stops[-1]) == (0, pytest.approx(1))
        assert (stops[:-1] - starts[1:] >= 0.199 * stops[0]).all()
        assert stops[0] * (width, height)[axis] <= 1.101 * side


@given(st.integers(0, 99))
def test_a_carpet_of_touching_things_is_counted_once_each(shift):
    corners = (
        np.stack(np.meshgrid(np.arange(30), np.arange(20)), axis=2).reshape(-1, 2) * 28 + shift
    )
    boxes = np.hstack([corners, corners + 30]) / (1000, 700, 1000, 700)
    found = joined(boxes)
    assert len(found) == 600
    assert overlap(found, boxes).max(axis=0).min() > 0.8


@given(st.integers(0, 400), st.integers(0, 300))
def test_a_thing_larger_than_a_tile_is_put_together(x, y):
    box = np.array([[x, y, x + 420, y + 260]]) / (1000, 700, 1000, 700)
    assert overlap(joined(box), box).tolist() == [[pytest.approx(1, abs=0.05)]]
