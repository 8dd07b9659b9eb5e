from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from lacewing import Finding, Scores
from lacewing.datasets.pairs import Pair
from lacewing.datasets.samples import Sample
from lacewing.evaluation.hierarchy import Named, hierarchy_scores
from lacewing.evaluation.pairs import with_pair_scores
from lacewing.evaluation.scores import Answer
from lacewing.knowledge.ecology import Ecology
from lacewing.runtime.model import STARTER, load_model
from lacewing.scouting.results import Candidate

MODEL = load_model(STARTER)
SEVEN, HARLEQUIN, GREENBUG = "Coccinella septempunctata", "Harmonia axyridis", "Schizaphis graminum"


def finding(best, label=None, box=None, probability=0.9):
    taxon, path = MODEL.taxonomy[label or best], MODEL.taxonomy.path(label or best)
    return Finding(
        path[-1], taxon.rank, taxon.role, 0.9, path, (Candidate(best, probability),), box
    )


def test_scores_by_a_worked_example():
    found = [
        finding(SEVEN),
        finding(HARLEQUIN, "Coccinellidae", None, 0.7),
        finding(GREENBUG),
        None,
    ]
    scores = hierarchy_scores([Named(n, SEVEN, x) for n, x in enumerate(found)], MODEL.taxonomy, 4)
    assert (scores["h_acc"], scores["h_acc_path"]) == pytest.approx(((5 + 3 + 1 + 0) / 20, 0.25))
    assert scores["severity"] == pytest.approx((2 + 4 + 5) / 3)
    assert scores["ranks"] == {
        "species": {"share": 0.5, "right": 0.5},
        "family": {"share": 0.25, "right": 1},
    }
    assert scores["coverage"][0] == pytest.approx((0.5, 0.75, 2 / 3))
    assert scores["coverage"][-1] == pytest.approx((0.9, 0.5, 0.5))


def test_c_acc_counts_missed_and_misnamed_things_and_takes_the_users_truth(graph):
    boxes = np.array([[0, 0, 0.4, 0.4], [0.5, 0.5, 0.9, 0.9]])
    sample = Sample(Path("a.jpg"), (SEVEN, GREENBUG), boxes)
    ladybird, aphid = (
        finding(x, box=(*y * 100,)) for x, y in zip(sample.labels, boxes, strict=True)
    )
    vague = finding(GREENBUG, "Insecta", aphid.box)
    seen = [(ladybird, aphid), (aphid, ladybird), (ladybird, vague), (ladybird,)]
    answers = [Answer(sample, (100, 100), x) for x in seen]
    scores = with_pair_scores(Scores(4), answers, MODEL, Ecology(graph), [])
    assert (scores.pairs, scores.c_acc, scores.c_acc_lookup) == (4, 0.5, 0.5)
    assert scores.c_acc_found == pytest.approx(2 / 3)
    stated = [Pair(SEVEN, "none", GREENBUG)]
    assert with_pair_scores(Scores(4), answers, MODEL, Ecology(graph), stated).c_acc == 0.25
    alone = [replace(answers[0], sample=replace(sample, labels=(SEVEN, SEVEN)))]
    assert with_pair_scores(Scores(1), alone, MODEL, Ecology(graph), []).c_acc is None
