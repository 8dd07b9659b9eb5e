"""The decision rules, on a made-up model whose embeddings are its classes' own axes."""

import numpy as np
import pytest

from lacewing.knowledge.taxonomy import Taxon
from lacewing.runtime.classifier import Classifier
from lacewing.runtime.manifest import (
    Calibration,
    Label,
    Manifest,
    NamingCalibration,
    SubjectCalibration,
)
from lacewing.runtime.model import Model
from lacewing.scouting.naming import Naming
from lacewing.scouting.regions import Regions

TAXA = {
    "Insecta": Taxon(),
    "ladybirds": Taxon(parent="Insecta", rank="family", role="natural enemy"),
    "seven-spot": Taxon(parent="ladybirds", role="natural enemy", stage="adult"),
    "harlequin": Taxon(parent="ladybirds", role="natural enemy"),
    "aphids": Taxon(parent="Insecta", role="pest"),
    "greenbug": Taxon(parent="aphids", role="pest"),
}
CLASSES = ["seven-spot", "harlequin", "greenbug", "bean rust"]


def findings(box, photo=(0, 0, 0, 0), logit=9, stricter=None, error_rate=None):
    naming = NamingCalibration(
        scale=20, strange=0.3, familiar=0.6, actionable=0.65, stricter=stricter or {}
    )
    manifest = Manifest.model_construct(
        labels=[
            Label(name=x, subject="insect" if x in TAXA else "leaf", boxed=x in TAXA, photos=1)
            for x in CLASSES
        ],
        taxa=TAXA,
        calibration=Calibration(
            photo=naming,
            subjects=[SubjectCalibration(name="insect", naming=naming)],
            min_presence=0.35,
            error_rate=0.3,
            merge_overlap=0.5,
        ),
    )
    model = Model(manifest, b"", b"", b"", Classifier(np.eye(4), np.eye(4), np.arange(4)), None)
    rows = ([0.1, 0.2, 0.3, 0.4], 0, [logit, 0, 0, 1], box, photo)
    return Naming(model, error_rate).findings(
        Regions(*(np.array([row]) for row in rows)), (200, 100), 0.35
    )


@pytest.mark.parametrize(
    ("embedding", "label", "role"),
    [
        ((0.9, 0, 0, 0), "seven-spot", "natural enemy"),
        ((0.7, 0.7, 0, 0), "ladybirds", "natural enemy"),
        ((0.7, 0, 0.7, 0), "Insecta", None),
        ((0, 0, 0.9, 0), "greenbug", "pest"),
        ((0.55, 0.2, 0, 0), "ladybirds", "natural enemy"),
        ((0.55, 0, 0.2, 0), "Insecta", None),  # No other ladybird seconds its family.
        ((0.62, 0, 0, 0), "seven-spot", "natural enemy"),
        ((0, 0, 0.62, 0), "Insecta", None),
        ((0, 0, 0.55, 0), "Insecta", None),
        ((0, 0, 0.4, 0), "unknown", None),
        ((0, 0, 0.29, 0), "unknown", None),
    ],
)
def test_the_name_is_as_deep_as_is_safe(embedding, label, role):
    (finding,) = findings(embedding)
    assert (finding.label, finding.role, finding.box) == (label, role, (20, 20, 60, 40))
    assert finding.path[-1:] == ((label,) if finding.named else ())
    assert (finding.confidence > 0.9) == finding.named


def test_a_lower_error_rate_backs_off_further():
    names = [findings((0.9, 0.83, 0.7, 0), error_rate=x)[0].label for x in (0.3, 0.1, 0.001)]
    assert names == ["seven-spot", "ladybirds", "Insecta"]


def test_confidence_includes_the_doubt_that_anything_is_there():
    assert findings((0.9, 0, 0, 0), logit=0)[0].confidence == pytest.approx(0.5, abs=0.01)


def test_a_box_that_looks_like_another_subject_is_dropped():
    assert [(f.label, f.box) for f in findings((0, 0, 0, 0.9))] == [("unknown", None)]


def test_a_pest_may_have_a_stricter_bar_of_its_own():
    assert findings((0, 0, 0.9, 0), stricter={"greenbug": 0.95})[0].label == "Insecta"


def test_a_setting_alone_does_not_name_a_pest():
    assert [f.label for f in findings((0, 0, 0.9, 0), photo=(0, 0, 0.9, 0), logit=-9)] == [
        "unknown"
    ]


def test_a_verdict_on_the_photo_comes_first_and_keeps_the_insects_on_it():
    found = findings((0.9, 0, 0, 0), photo=(0, 0, 0, 0.7))
    assert [(f.label, f.stage) for f in found] == [("bean rust", None), ("seven-spot", "adult")]
