"""Context, with the starter's own relater, and with one that pushes as hard as it can."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lacewing.runtime.manifest import NamingCalibration
from lacewing.runtime.model import STARTER, load_model
from lacewing.runtime.relater import Attended
from lacewing.scouting.context import Context
from lacewing.scouting.reading import Reading

MODEL = load_model(STARTER)
EARLY, LATE, HEALTHY = "Tomato early blight", "Tomato late blight", "Tomato leaf"


def among(crowd, seen, context=None):
    """The probabilities of one thing, before and after, amid eight of the class ``crowd``."""
    readings = []
    for at, shares in enumerate([seen, *[{crowd: 1}] * 8]):
        probabilities = np.array([shares.get(name, 0.0) for name in MODEL.classes])
        box = np.array([at, 0, at + 1, 1]) / 9
        readings.append(Reading(probabilities, 1, NamingCalibration(), 0.9, box))
    after = (context or Context(MODEL)).applied(readings, 1)[0]
    assert replace(after, probabilities=0, box=0) == replace(readings[0], probabilities=0, box=0)
    return {name: after.probabilities[MODEL.classes.index(name)] for name in seen}


def test_a_toss_up_leans_towards_its_neighbours():
    assert among(LATE, {EARLY: 0.5, LATE: 0.5})[LATE] > 0.7
    assert among(EARLY, {EARLY: 0.5, LATE: 0.5})[EARLY] > 0.7


@given(st.sampled_from(MODEL.classes), st.sampled_from(MODEL.classes), st.floats(0.8, 1))
def test_a_clear_sight_of_anything_stands_amid_anything(odd, crowd, sureness):
    seen = {crowd: 1 - sureness} | {odd: sureness}
    assert among(crowd, seen, pushing(crowd)) == seen


@pytest.mark.parametrize(
    ("odd", "crowd"), [("Harmonia axyridis", "Meloidae"), (HEALTHY, LATE), (LATE, HEALTHY)]
)
def test_even_a_doubtful_sight_keeps_its_role(odd, crowd):
    assert among(crowd, {odd: 0.55, crowd: 0.45}, pushing(crowd))[odd] == pytest.approx(0.55)


def test_the_shift_is_bounded():
    found = among(LATE, {EARLY: 0.5, LATE: 0.5}, pushing(LATE))
    assert found[LATE] / found[EARLY] == pytest.approx(np.exp(3))


def pushing(towards):
    context, leaning = Context(MODEL), 1e4 * MODEL.knowledge.of([towards])
    context._open = lambda _: (
        lambda _, __, rows, *rest: Attended(0, 0, leaning.repeat(len(rows), 0))
    )
    return context
