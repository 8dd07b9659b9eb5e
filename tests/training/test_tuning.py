"""Fine-tuning, the second look and what explains them. All the photos are composed."""

import itertools
import json
import shutil
from collections import namedtuple
from dataclasses import replace

import numpy as np
import pytest
from drawings import DISC, ground, stranger, write, write_class_folders
from PIL import ImageDraw

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.errors import DataError, OutputError
from lacewing.training import tuning_step
from lacewing.training.comparing import estimate, grouped_folds
from lacewing.training.corpus import prepare
from lacewing.training.recipe import Plan, Recipe, Stretch
from lacewing.training.recipes import RECIPES
from lacewing.training.scale import settle
from lacewing.training.tuning_step import TuningStep


def test_the_papers_recipe_learns_from_random_weights(names, tiny_swin, tmp_path, monkeypatch):
    monkeypatch.setattr(tuning_step, "_has_bfloat16", lambda _: False)
    plan = Plan(epochs=20, batch=16, namer=Stretch(steps=50))
    recipe = RECIPES["swin-aarnet"].changed(backbone=tiny_swin, backbone_rate=1e-3, plan=plan)
    outcome = lacewing.train(names.data, tmp_path / "model", recipe=recipe)
    assert np.mean(outcome.losses["backbone"][-5:]) < 0.35
    assert outcome.model.manifest.backbone is None
    fresh = write_class_folders(tmp_path / "fresh", range(100, 110))
    assert lacewing.evaluate(fresh, tmp_path / "model").accuracy >= 0.95
    scout = lacewing.Scout(tmp_path / "model")
    odd = scout.read(write(tmp_path / "odd.png", stranger(1)))
    assert not (scout.looking.regions(odd).usual)
    assert not (scout.find(odd)[0].named)


def test_last_blocks_learn_from_cached_activations_and_resume(names, tmp_path, monkeypatch):
    recipe = Recipe(backbone="resnet18", size=64, tune=1, views_per_photo=1, guard=False)
    first = lacewing.train(names.data, tmp_path / "first", recipe=recipe, steps=16)
    assert np.mean(first.losses["backbone"][-3:]) < 0.8 * first.losses["backbone"][0]
    assert 30e6 < len(first.model.backbone) < 36e6  # The last stage, and none of the rest.
    calls, losses = itertools.count(1), TuningStep.loss

    def interrupted(self, *arguments):
        assert not any(weight.grad is not None for weight in self._trunk.steps[3].parameters())
        monkeypatch.setattr(self._trunk.steps[1], "forward", None)  # All of it is in the cache.
        if next(calls) == 12:
            raise KeyboardInterrupt
        loss = losses(self, *arguments)
        monkeypatch.delattr(self._trunk.steps[1], "forward")
        return loss

    monkeypatch.setattr(TuningStep, "loss", interrupted)
    monkeypatch.setattr("lacewing.training.driver.CHECKPOINT_STEPS", 5)
    with pytest.raises(KeyboardInterrupt):
        lacewing.train(names.data, tmp_path / "again", recipe=recipe, steps=16)
    again = lacewing.train(names.data, tmp_path / "again", recipe=recipe, steps=16)
    assert next(calls) == 12 + 6 + 1
    assert again.model.backbone == first.model.backbone


def test_a_detector_is_tuned_in_mixed_precision(boxes, tiny_swin, tmp_path, monkeypatch):
    monkeypatch.setattr(tuning_step, "_has_bfloat16", lambda _: True)
    recipe = Recipe(backbone=tiny_swin, tune=2, locator="compact", views_per_photo=1)
    outcome = lacewing.train(boxes.data, tmp_path / "model", recipe=recipe, steps=40)
    assert np.mean(outcome.losses["backbone"][-5:]) < 0.8 * outcome.losses["backbone"][0]
    assert list(outcome.losses) == ["backbone", "namer", "locator"]


def beetle(seed, spots):
    """A small red disc, somewhere near the middle of a large photo, and its centre."""
    rng = np.random.default_rng([seed, spots])
    image, (x, y) = ground(rng).resize((800, 640)), rng.integers((250, 200), (550, 440))
    pen = ImageDraw.Draw(image)
    pen.ellipse((x - 45, y - 45, x + 45, y + 45), fill="#d02020")
    for dx, dy in itertools.product((-20, 0, 20), repeat=2) if spots else ():
        pen.ellipse((x + dx - 4, y + dy - 4, x + dx + 4, y + dy + 4), fill="black")
    return image, (x / 800, y / 640)


def test_the_subject_is_found_without_boxes_and_named_from_its_crop(tmp_path, command):
    for seed, spots in itertools.product(range(16), (0, 1)):
        write(tmp_path / f"data/{spots}/{seed}.jpg", beetle(seed, spots)[0])
    recipe = RECIPES["quick"].changed(second_look=True)
    lacewing.train(tmp_path / "data", model := tmp_path / "model", recipe=recipe, steps=40)
    for spots in (0, 1):
        image, (x, y) = beetle(99, spots)
        options = ["--model", model, "--data", tmp_path / "data", "--json", "--overwrite"]
        run = command(
            "explain", write(tmp_path / "a.jpg", image), *options, "--out", tmp_path / "x"
        )
        (found,) = json.loads(run.out)["evidence"]
        x1, y1, x2, y2 = found["window"]
        assert (x1 < x < x2 < x1 + 0.4, y1 < y < y2, found["label"]) == (True, True, str(spots))
        assert {other["photo"][:2] for other in found["similar"]} == {f"{spots}/"}
    assert (tmp_path / "x/report.html").read_text(encoding="utf-8").count("<img") == 3 + 5 + 4
    scout = lacewing.Scout(model)
    odd = scout.read(write(tmp_path / "odd.png", stranger(1)))
    assert not scout.looking.regions(odd).usual
    assert not scout.find(odd)[0].named


def test_a_second_look_is_refused_with_boxes(boxes, tmp_path):
    with pytest.raises(DataError, match="second_look"):
        lacewing.train(boxes.data, tmp_path / "model", recipe=Recipe(second_look=True))


def test_more_minutes_tune_more_and_few_photos_tune_nothing(names):
    few = prepare(load_dataset(names.data))
    whole = replace(few, train=few.train * 20)
    many = replace(whole, focus=dict.fromkeys(few.train, np.array([0.3, 0.3, 0.7, 0.7])))
    tuned = [settle(Recipe(), many, minutes).tune for minutes in (2, 10, 30, 300)]
    assert 0 == tuned[0] < tuned[-1]
    assert tuned == sorted(tuned)
    assert settle(Recipe(), few, 300).tune == settle(Recipe(), whole, 300).tune == 0


def test_a_full_disk_gets_a_clear_message(tmp_path, monkeypatch):
    data = write_class_folders(tmp_path / "data", range(500, 504))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(1000))
    with pytest.raises(OutputError, match="LACEWING_CACHE"):
        lacewing.train(data, tmp_path / "model", recipe="quick", steps=5)


def test_a_class_of_one_photo_is_learned_and_called_rare(tmp_path):
    data = write_class_folders(tmp_path / "data", range(8))
    write(data / "瓢虫" / "a.jpg", beetle(0, 1)[0])
    outcome = lacewing.train(data, tmp_path / "model", recipe="quick", steps=20)
    assert outcome.model.classes == [DISC, "square", "瓢虫"]
    assert any("few photos" in note and "瓢虫" in note for note in outcome.notes)


def test_folds_keep_kin_together_and_classes_even(names):
    samples = load_dataset(names.data).samples
    kins = [number // 3 for number in range(len(samples))]
    folds = grouped_folds(samples, kins, 5)
    assert sorted(samples.index(x) for fold in folds for x in fold) == list(range(60))
    assert [len({kins[samples.index(x)] for x in fold}) for fold in folds] == [4] * 5
    assert [sum(x.labels == (DISC,) for x in fold) for fold in folds] == [6] * 5
    with pytest.raises(DataError, match="too few"):
        grouped_folds(samples, [0] * 60, 5)


def test_the_paired_test_by_a_worked_example():
    found = estimate(np.array([0.01, 0.02, 0.03, 0.02, 0.02]))  # t = 0.02 / (0.00707 * 0.671)
    assert (found.mean, found.p_value) == pytest.approx((0.02, 0.0135), abs=1e-4)
    assert found.interval == pytest.approx((0.0068, 0.0332), abs=1e-4)
    assert estimate(np.zeros(5)).p_value == 1


def test_two_recipes_are_compared_fold_by_fold(names, tmp_path, command):
    idle = write(tmp_path / "idle.yaml", "size: 112\nviews_per_photo: 2\nnamer_rate: 1e-12")
    run = command("compare", names.data, idle, "quick", "--folds", 2, "--steps", 20, "--json")
    found = json.loads(run.out)
    assert (found["measure"], np.shape(found["scores"])) == ("accuracy", (2, 2, 1))
    assert found["estimates"][1]["mean"] > 0.95
    assert found["difference"]["mean"] > 0
