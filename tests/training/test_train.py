import itertools
import time

import numpy as np
import pytest
import torch
from drawings import DISC, SQUARE, ground, scene, stranger, write, write_class_folders
from PIL import Image

from lacewing import Scout, evaluate, train
from lacewing.errors import BudgetError, LacewingError, OutputError
from lacewing.geometry.boxes import overlap
from lacewing.training.budget import Deadline
from lacewing.training.driver import drive
from lacewing.training.journal import Journal, open_journal
from lacewing.training.locating_step import LocatingStep
from lacewing.training.optimising import rate_factor
from lacewing.training.recipe import Plan, Regime, Stretch
from lacewing.training.recipes import RECIPES

LEARNED = ("namer.onnx", "locator.onnx", "classes.safetensors")


def learned(folder):
    return [(folder / name).read_bytes() for name in LEARNED]


def test_boxes_are_learned(boxes):
    scores = evaluate(boxes.data, boxes.model)
    assert (scores.split, scores.photos, set(scores.classes)) == ("test", 16, {DISC, SQUARE})
    assert scores.map50 > 0.9
    assert scores.ece < 0.2


def test_a_box_is_in_the_pixels_of_the_upright_photo(boxes, tmp_path):
    image, box = scene(301, 1)
    exif = Image.Exif()
    exif[0x0112] = 6
    image.resize((2000, 1600)).transpose(Image.Transpose.ROTATE_90).save(
        tmp_path / "a.jpg", exif=exif
    )
    report = Scout(boxes.model).look(tmp_path / "a.jpg")
    assert (report.width, report.height, report.findings[0].candidates[0].label) == (
        2000,
        1600,
        SQUARE,
    )
    assert overlap(np.array([report.findings[0].box]), 10.0 * np.array([box]))[0, 0] > 0.6


def test_bare_ground_and_strangers_get_no_name(boxes, names, tmp_path):
    for seed in range(3):
        write(tmp_path / f"strangers/{seed}.png", stranger(seed))
    write(tmp_path / "ground.png", ground(np.random.default_rng(0)))
    assert not any(f.named for report in Scout(boxes.model).run(tmp_path) for f in report.findings)
    for report in Scout(names.model).run(tmp_path / "strangers"):
        assert [(f.label, f.confidence < 0.5) for f in report.findings] == [("unknown", True)]


def test_names_are_learned_and_trained_photos_are_not_scored(names, tmp_path):
    fresh = evaluate(write_class_folders(tmp_path, range(100, 115)), names.model)
    assert (fresh.accuracy, fresh.photos) == (1, 30)
    assert fresh.named > 0.7
    own = evaluate(names.data, names.model)
    assert own.photos == 8
    assert "trained on" in own.notes[0]


def test_the_saved_recipe_repeats_the_run(boxes, tmp_path):
    train(boxes.data, tmp_path / "again", recipe=boxes.model / "recipe.yaml")
    assert learned(tmp_path / "again") == learned(boxes.model)


def test_an_interrupted_run_equals_an_uninterrupted_one(boxes, tmp_path, monkeypatch):
    calls, loss = itertools.count(1), LocatingStep.loss

    def interrupted(self, *arguments):
        if next(calls) == 110:
            raise KeyboardInterrupt
        return loss(self, *arguments)

    monkeypatch.setattr(LocatingStep, "loss", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train(boxes.data, tmp_path / "model", recipe="quick", steps=120)
    assert not (tmp_path / "model").exists()
    train(boxes.data, tmp_path / "model", recipe="quick", steps=120)
    assert next(calls) == 110 + 20 + 1
    assert learned(tmp_path / "model") == learned(boxes.model)
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_one_class_and_a_broken_photo(tmp_path):
    for seed in range(12):
        write(tmp_path / f"data/disc/{seed}.png", scene(seed, 0)[0])
    write(tmp_path / "data/disc/broken.jpg", "junk")
    outcome = train(tmp_path / "data", tmp_path / "model", recipe="quick", steps=10)
    assert any("broken.jpg" in note for note in outcome.notes)
    photos = [write(tmp_path / "a.png", scene(3, 0)[0]), write(tmp_path / "b.png", stranger(1))]
    labels = [report.findings[0].label for report in Scout(tmp_path / "model").run(photos)]
    assert labels == ["disc", "unknown"]


def test_an_existing_model_and_a_hopeless_budget_are_refused(names, tmp_path):
    with pytest.raises(OutputError, match="already exists"):
        train(names.data, names.model)
    with pytest.raises(BudgetError, match="more --minutes"):
        train(names.data, tmp_path / "model", minutes=0.01)
    assert list(tmp_path.iterdir()) == []


def test_two_runs_cannot_share_a_folder(tmp_path):
    with (
        open_journal(tmp_path / "model", "a", Plan()),
        pytest.raises(OutputError, match="Another run"),
        open_journal(tmp_path / "model", "b", Plan()),
    ):
        pass


class Line:
    """Fits a line, and takes ``cost(step)`` seconds of a made-up clock for each step."""

    name, enough, parts = "namer", 10_000, 1

    def __init__(self, cost, regime=None):
        torch.manual_seed(0)
        self.network, self.cost, self.now, self.steps = torch.nn.Linear(1, 1), cost, 0, 0
        self.groups, self.regime = [(list(self.network.parameters()), 0.3)], regime or Regime()

    def loss(self, rng, done, progress):
        self.now, self.steps = self.now + self.cost(self.steps), self.steps + 1
        x = torch.tensor(rng.normal(size=(8, 1)), dtype=torch.float32)
        return (self.network(x) - 3 * x).square().mean()


@pytest.mark.parametrize(
    ("cost", "expected"),
    [
        (lambda _: 1, Stretch(steps=196)),
        (lambda step: 1 if step < 100 else 4, Stretch(steps=196, stop=124)),
    ],
    ids=["steady", "slowing"],
)
def test_a_budget_becomes_a_plan_that_repeats_exactly(tmp_path, monkeypatch, cost, expected):
    timed, journal = Line(cost), Journal(tmp_path / "timed", Plan())
    monkeypatch.setattr(time, "monotonic", lambda: timed.now)
    losses = drive(timed, journal, Deadline(200), seed=0, progress=False)
    assert timed.now <= 200
    assert journal.plan.namer == expected
    again = Journal(tmp_path / "again", journal.plan)
    assert drive(Line(cost), again, Deadline(), seed=0, progress=False) == losses
    assert np.mean(losses[-20:]) < np.mean(losses[:10]) / 10


def test_the_papers_regime_fits_a_budget_and_resumes_exactly(tmp_path, monkeypatch):
    regime = RECIPES["gdmr-net"].regime
    timed, journal = Line(lambda _: 1, regime), Journal(tmp_path / "timed", Plan())
    monkeypatch.setattr(time, "monotonic", lambda: timed.now)
    drive(timed, journal, Deadline(300), seed=0, progress=False)
    assert 250 < timed.now <= 300
    assert timed.network.weight.item() == pytest.approx(3, abs=0.1)
    again = Journal(tmp_path / "again", journal.plan)
    with pytest.raises(ZeroDivisionError):
        drive(
            Line(lambda step: 1 / (step != 153), regime), again, Deadline(), seed=0, progress=False
        )
    drive(resumed := Line(lambda _: 1, regime), again, Deadline(), seed=0, progress=False)
    assert torch.equal(resumed.network.weight, timed.network.weight)


@pytest.mark.parametrize("blow", [1e4, float("nan")])
def test_a_diverging_run_stops_and_keeps_its_best_weights(tmp_path, blow):
    class Wrecked(Line):
        def loss(self, rng, done, progress):
            if done == self.cost(0):
                self.network.weight.data += blow
            return super().loss(rng, done, progress)

    plan = Plan(namer=Stretch(steps=500))
    line, journal = Wrecked(lambda _: 105), Journal(tmp_path / "late", plan)
    assert len(drive(line, journal, Deadline(), seed=0, progress=False)) <= 120
    assert line.network.weight.item() == pytest.approx(3, abs=0.6)
    assert "diverged" in journal.notes[0]
    with pytest.raises(LacewingError, match="before it learned anything"):
        drive(Wrecked(lambda _: 4), Journal(tmp_path, plan), Deadline(), seed=0, progress=False)


def test_each_restart_begins_at_half_the_last():
    regime = Regime(cosine=True, restarts=(0.25, 0.5))
    assert [rate_factor(regime, done, 400) for done in (100, 150, 200)] == pytest.approx(
        [0.5, 0.25, 0.25]
    )
    adaptive = [rate_factor(Regime(warm_up="adaptive"), done, 10**6) for done in (0, 100, 10**4)]
    assert adaptive == pytest.approx([0.026, 0.216, 1], abs=0.01)
