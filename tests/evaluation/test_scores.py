import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from drawings import DISC, SQUARE

from lacewing import evaluate
from lacewing.datasets.samples import Sample
from lacewing.evaluation.scores import Answer, score
from lacewing.runtime.model import load_model
from lacewing.scouting.results import Candidate, Finding


def finding(label, box=None):
    return Finding(label, None, None, 0.9, (label,), (Candidate(label, 0.9),), box)


def test_boxes_are_confused_with_each_other_and_with_nothing(boxes):
    places = np.array([[0, 0, 0.2, 0.2], [0.4, 0.4, 0.6, 0.6], [0.8, 0.8, 1, 1]])
    sample = Sample(Path("a"), (DISC, DISC, SQUARE), places)
    found = (
        finding(DISC, (0, 0, 2, 2)),
        finding(SQUARE, (4, 4, 6, 6)),
        finding(DISC, (0, 8, 2, 9)),
    )
    scores = score([Answer(sample, (10, 10), found)], load_model(boxes.model))
    assert scores.confusion == {DISC: {DISC: 1, SQUARE: 1}, SQUARE: {"": 1}, "": {DISC: 1}}
    assert (scores.classes[DISC]["precision"], scores.classes[DISC]["recall"]) == (0.5, 0.5)
    assert scores.macro_f1 == 0.25


def test_thousands_of_classes_are_scored(names):
    labels = [f"class {number}" for number in range(2000)]
    answers = [Answer(Sample(Path("a"), (x,)), (1, 1), (finding(x),)) for x in labels]
    answers[0] = replace(answers[0], findings=answers[1].findings)
    model = load_model(names.model)
    known = [model.manifest.labels[0].model_copy(update={"name": x}) for x in labels]
    scores = score(
        answers, replace(model, manifest=model.manifest.model_copy(update={"labels": known}))
    )
    assert (scores.accuracy, len(scores.confusion)) == (pytest.approx(0.9995), 2000)


def test_the_page_and_the_harder_conditions(boxes, tmp_path):
    scores = evaluate(boxes.data, boxes.model, stress=True, out=tmp_path)
    assert list(scores.conditions) == ["blur", "poor light", "small subjects"]
    assert scores.conditions["blur"].map50 > 0.5
    assert scores.conditions["small subjects"].map < scores.map
    saved = json.loads((tmp_path / "scores.json").read_text(encoding="utf-8"))
    assert saved["conditions"]["blur"]["map50"] == scores.conditions["blur"].map50
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Confusion matrix" in page
    assert SQUARE not in page
