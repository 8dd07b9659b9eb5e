import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from sklearn import metrics

from lacewing.evaluation.metrics import bootstrap, calibration_error, class_rates, ranking_curves
from lacewing.evaluation.precision import PrecisionTally
from lacewing.geometry.boxes import overlap


def coco(rows, photos):
    index = COCO()
    index.dataset = {
        "images": [{"id": photo} for photo in range(photos)],
        "categories": [{"id": 0}, {"id": 1}],
        "annotations": [
            {"id": number, "image_id": photo, "category_id": label, "score": score}
            | {"bbox": [*box[:2], *(box[2:] - box[:2])], "area": 100, "iscrowd": 0}
            for number, (photo, label, box, score) in enumerate(rows, start=1)
        ],
    }
    index.createIndex()
    return index


@pytest.mark.parametrize("seed", range(5))
def test_average_precision_agrees_with_pycocotools(seed):
    rng, tally, truths, found = np.random.default_rng(seed), PrecisionTally(), [], []
    for photo in range(12):
        for label in (0, 1):
            true = np.tile(rng.uniform(0, 60, (rng.integers(5), 2)), 2) + np.array([0, 0, 30, 30])
            boxes = np.repeat(true, rng.integers(3, size=len(true)), axis=0)
            boxes = np.vstack([boxes + rng.normal(0, 3, boxes.shape), [[5, 5, 30, 30]]])
            scores = rng.random(len(boxes))
            tally.add(photo, str(label), overlap(boxes, true), scores)
            truths += [(photo, label, box, 1) for box in true]
            found += [(photo, label, *pair) for pair in zip(boxes, scores, strict=True)]
    peer = COCOeval(coco(truths, 12), coco(found, 12), "bbox")
    peer.evaluate()
    peer.accumulate()
    peer.summarize()
    curves = tally.curves().values()
    ours = np.array([[c.average_precision(np.ones(12), i) for c in curves] for i in range(10)])
    assert [ours.mean(), ours[0].mean()] == pytest.approx(peer.stats[:2])


def test_hundreds_of_objects_in_a_photo_all_count():
    boxes = np.array([[3.0 * i, 0, 3 * i + 2, 2] for i in range(500)])
    tally = PrecisionTally()
    tally.add(0, "whitefly", overlap(boxes, boxes), np.ones(500))
    assert tally.curves()["whitefly"].average_precision(np.ones(1)) == 1


@pytest.mark.parametrize("seed", range(3))
def test_rates_and_curves_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    truth, taken, weights = (
        rng.integers(4, size=60),
        rng.integers(-1, 3, 60),
        rng.integers(3, size=60),
    )
    expected = metrics.precision_recall_fscore_support(
        truth, taken, labels=range(4), sample_weight=weights, zero_division=0
    )
    assert class_rates(truth, taken, weights) == pytest.approx(np.array(expected[:3]))
    true, scores = truth == 0, (rng.random(60) + 0.3 * (truth == 0)).round(1)
    roc, _, area, precision = ranking_curves(scores, true)
    assert area == pytest.approx(metrics.roc_auc_score(true, scores))
    assert area == pytest.approx(roc.mean(), abs=0.01)
    assert precision == pytest.approx(metrics.average_precision_score(true, scores))


def test_calibration_error_by_a_worked_example():
    confidence, right = np.array([0.9, 0.9, 0.6, 0.6]), np.array([True, True, True, False])
    assert calibration_error(confidence, right) == pytest.approx(0.1)
    assert calibration_error(confidence[:0], right[:0]) is None


def test_the_interval_of_a_share_is_near_the_binomial_one():
    right = np.arange(400) < 200
    interval = bootstrap(lambda drawn: np.mean(drawn * right), 400)
    assert interval == pytest.approx((0.451, 0.549), abs=0.015)
