import numpy as np
import pytest

from lacewing.fitting.risks import fit_bars
from lacewing.knowledge.taxonomy import Taxon, Taxonomy
from lacewing.runtime.manifest import NamingCalibration
from lacewing.scouting.reading import Reading

CLASSES = ["a1", "a2", "b1", "b2"]
TAXA = {x: Taxon(parent=x[0]) for x in CLASSES} | {x: Taxon(parent="all") for x in "ab"}
TREE = Taxonomy(CLASSES, TAXA | {"all": Taxon()})


def cases(seed, boldness):
    """Readings that are calibrated at a ``boldness`` of 1, and overconfident above it."""
    rng = np.random.default_rng(seed)
    true = rng.dirichlet([0.25] * 4, 1500)
    stated = true**boldness / (true**boldness).sum(axis=1, keepdims=True)
    labels = [CLASSES[rng.choice(4, p=row)] for row in true]
    return [(Reading(x, 1, NamingCalibration()), y) for x, y in zip(stated, labels, strict=True)]


@pytest.mark.parametrize("boldness", [1, 1.3])
@pytest.mark.parametrize("rate", [0.05, 0.1, 0.2])
def test_the_error_rate_holds_on_fresh_cases_and_vague_names_do_not_hide_errors(boldness, rate):
    sure = NamingCalibration(bars=fit_bars(cases(0, boldness), TREE)).sure(rate)
    answers = [(TREE.deepest(x.names(TREE), sure)[0], label) for x, label in cases(1, boldness)]
    wrong = [name != label for name, label in answers if name in CLASSES]
    assert rate / 3 < np.mean(wrong) < rate + 0.02
    assert np.mean([not TREE.agree(*x) for x in answers if x[0] != "all"]) < rate + 0.02


def test_a_flawless_validation_split_does_not_license_a_toss_up():
    flawless = [(Reading(np.eye(4)[0], 1, NamingCalibration()), "a1")] * 50
    calibration = NamingCalibration(bars=fit_bars(flawless, TREE))
    assert [calibration.sure(x)[0] for x in (0.1, 0.01, 0.001)] == [0.6, 0.96, 0.999]
