import numpy as np
import pytest

from lacewing.arrays import sigmoid, softmax
from lacewing.fitting.curves import fit_logistic, fit_scale, lower_bound
from lacewing.fitting.examples import choose_examples, whitening


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_the_true_temperature_is_recovered(rng):
    cosines = rng.uniform(-0.3, 0.3, (4000, 5))
    truth = (12 * cosines + rng.gumbel(size=cosines.shape)).argmax(axis=1)
    assert fit_scale(cosines, truth) == pytest.approx(12, rel=0.08)


def test_four_right_answers_do_not_make_a_model_certain():
    cosines = np.array([[0.9, 0.1]] * 4)
    assert softmax(fit_scale(cosines, np.zeros(4, int)) * cosines)[0, 0] == pytest.approx(
        5 / 6, 1e-3
    )


def test_the_true_logistic_weights_are_recovered(rng):
    evidence = np.column_stack([rng.normal(size=(5000, 2)), np.ones(5000)])
    outcome = rng.random(5000) < sigmoid(evidence @ [2, -1, 0.5])
    assert fit_logistic(evidence, outcome, np.zeros(3)) == pytest.approx([2, -1, 0.5], abs=0.15)


@pytest.mark.parametrize("count", [2, 6, 30, 300])
def test_the_bound_refuses_about_its_rate_however_few_the_cases(rng, count):
    bounds = [lower_bound(rng.normal(0, 0.1, count), 0.05) for _ in range(3000)]
    assert 0.025 < np.mean(rng.normal(0, 0.1, 3000) < bounds) < 0.11


def test_examples_cover_each_look_of_a_class(rng):
    looks = np.eye(8, dtype=np.float32)[[0] * 30 + [1] * 30 + [2]]
    examples, owners = choose_examples(looks, np.array([0] * 60 + [1]), most=6)
    assert owners.tolist() == [0] * 6 + [1]
    assert set(examples[:6].argmax(axis=1)) == {0, 1}


def test_whitening_shrinks_what_varies_within_classes_and_keeps_what_parts_them(rng):
    classes = np.arange(2000) % 2
    vectors = np.column_stack([rng.normal(0, 5, 2000), classes])
    varying, parting = np.linalg.norm(whitening(vectors, classes), axis=1)
    assert varying < 0.4 < 0.99 < parting
