import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from lacewing.evaluation.precision import PrecisionTally
from lacewing.geometry import rotated
from lacewing.geometry.merging import merge

# Whole numbers and round angles give shared edges and corners, which are the hard cases.
place, side = st.integers(0, 12), st.integers(1, 12)
degrees = st.sampled_from([0, 45, 90, 30, -60]) | st.floats(-180, 180)
some = st.lists(st.tuples(place, place, side, side, degrees), min_size=1, max_size=10)


def corners(rows):
    rows = np.array(rows, dtype=float)
    return rotated.corners_of(rows[:, :2], rows[:, 2:4], np.radians(rows[:, 4]))


def by_shapely(first, second):
    one, other = shapely.polygons(first)[:, None], shapely.polygons(second)
    shared = shapely.area(shapely.intersection(one, other, grid_size=1e-9))
    return shared / (shapely.area(one) + shapely.area(other) - shared)


def test_the_convention():
    assert corners([(5, 5, 4, 2, 0)])[0].tolist() == [[3, 4], [7, 4], [7, 6], [3, 6]]
    _, sides, angles = rotated.measures(corners([(0, 0, 2, 4, 120)]))
    assert [*sides[0], np.degrees(angles[0])] == pytest.approx([4, 2, 30])


@given(some, some)
def test_overlap_agrees_with_shapely_in_either_winding(first, second):
    first, second = corners(first), corners(first + second)
    found = rotated.rotated_overlap(first, second[:, ::-1])
    assert found == pytest.approx(by_shapely(first, second), abs=1e-5)


@given(some)
def test_suppression_agrees_with_a_plain_loop_over_shapely(rows):
    boxes, expected = corners(rows), []
    overlaps = by_shapely(boxes, boxes)
    for index in range(len(rows)):
        expected += [index] * all(overlaps[index, other] < 0.313 for other in expected)
    scores = np.linspace(1, 0.1, len(rows))
    assert (
        merge(rotated.enclosing_boxes(boxes), scores, 0.313, corners=boxes, nested=2)[0].tolist()
        == expected
    )


def test_a_tilted_box_and_the_upright_one_round_it_are_one_thing_but_a_cross_is_two():
    cross = corners([(50, 50, 60, 10, 45), (50, 50, 60, 10, -45)])
    upright, scores = rotated.enclosing_boxes(cross), np.array([0.9, 0.8])
    assert len(merge(upright, scores, 0.5, corners=cross)[0]) == 2
    twice = np.stack([cross[0], rotated.upright_corners(upright)[0]])
    assert len(merge(upright, scores, 0.5, corners=twice)[0]) == 1
    assert merge(upright, scores, 0.5, corners=twice, second_guess=0.2)[2] == pytest.approx(
        [0.9, 0.16]
    )


@given(st.integers(0, 1000))
def test_the_smallest_rectangle_agrees_with_shapely(seed):
    points = np.random.default_rng(seed).normal(0, (30, 8), (12, 2)) @ [[0.8, 0.6], [-0.6, 0.8]]
    ours = shapely.Polygon(rotated.smallest_rectangle(points))
    assert ours.buffer(1e-6).contains(shapely.MultiPoint(points))
    assert ours.area == pytest.approx(
        shapely.oriented_envelope(shapely.MultiPoint(points)).area, rel=0.02
    )


@given(some, st.sampled_from([(100, 100), (400, 100), (90, 160)]))
def test_a_box_comes_back_from_what_the_network_learns_of_it(rows, size):
    stretched = corners(rows) / size
    again = rotated.inscribed(rotated.enclosing_boxes(stretched), rotated.turns_of(stretched), size)
    assert rotated.paired_overlap(stretched, again).min() > 0.999


def test_rotated_average_precision_agrees_with_pycocotools_on_masks():
    rng, tally, truths, found = np.random.default_rng(0), PrecisionTally(), [], []
    for photo in range(10):
        rows = rng.uniform((300, 300, 200, 80, -90), (700, 700, 400, 150, 90), (4, 5))
        true, boxes = corners(rows), corners(rows + rng.normal(0, (15, 15, 20, 10, 8), rows.shape))
        tally.add(photo, "x", rotated.rotated_overlap(boxes, true), scores := rng.random(4))
        truths += [(photo, box, 1) for box in true]
        found += [(photo, *pair) for pair in zip(boxes, scores, strict=True)]

    def coco(rows):
        index = COCO()
        index.dataset = {
            "images": [{"id": photo, "width": 1000, "height": 1000} for photo in range(10)],
            "categories": [{"id": 0}],
            "annotations": [
                {"id": number, "image_id": photo, "category_id": 0, "score": score, "area": 100}
                | {"segmentation": [box.ravel().tolist()], "iscrowd": 0}
                for number, (photo, box, score) in enumerate(rows, start=1)
            ],
        }
        index.createIndex()
        return index

    peer = COCOeval(coco(truths), coco(found), "segm")
    peer.evaluate()
    peer.accumulate()
    peer.summarize()
    ours = [tally.curves()["x"].average_precision(np.ones(10), level) for level in range(10)]
    assert [np.mean(ours), ours[0]] == pytest.approx(peer.stats[:2], abs=0.005)
