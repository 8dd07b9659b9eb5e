"""Rotated, tiny and hidden things, from labels to reports. All the scenes are composed."""

import numpy as np
import pytest
from drawings import bar, ground, scene, trap, write, write_points
from PIL import Image, ImageDraw

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.geometry.rotated import paired_overlap
from lacewing.training.corpus import prepare
from lacewing.training.recipe import Plan, Recipe, Stretch
from lacewing.training.recipes import RECIPES
from lacewing.training.scale import settle

SPLITS = {"train": range(60), "val": range(100, 116), "test": range(200, 210)}


def small(views, steps, **settings):
    plan = Plan(views=views, namer=Stretch(steps=20), locator=Stretch(steps=steps))
    return Recipe(
        **{"size": 112, "locator_width": 32, "locator_rate": 0.01, "plan": plan} | settings
    )


@pytest.fixture(scope="module")
def bars(tmp_path_factory):
    root = tmp_path_factory.mktemp("bars")
    for split, seeds in SPLITS.items():
        for seed in seeds:
            image, corners = bar(seed)
            write_points(root, split, seed, image, [corners])
    return root


@pytest.mark.parametrize(
    "parts", [{}, {"graph_parts": 4, "routing_attention": True, "soft_merge": True}]
)
def test_rotated_boxes_go_from_labels_to_findings_and_back(bars, tmp_path, command, parts):
    recipe = small(160, 200, **parts)
    lacewing.train(bars, model := tmp_path / "model", recipe=recipe)
    scores = lacewing.evaluate(bars, model)
    assert (scores.rotated, scores.map50 > 0.85) == (True, True)
    options = ["--model", model, "--out", tmp_path / "out", "--labels", "rolabelimg"]
    assert command("scout", bars / "test/images", *options).status == 0
    written = load_dataset(tmp_path / "out/labels").splits["all"]
    overlaps = [
        paired_overlap(sample.corners[:1], bar(int(sample.path.stem))[1][None] / (200, 160))[0]
        for sample in written
        if sample.labels
    ]
    assert np.median(overlaps) > 0.65  # The boxes round them would score about 0.4.


def test_tiny_things_are_tiled_and_counted_without_settings(tmp_path):
    for split, seeds in {"train": range(4), "val": [10, 11], "test": [20]}.items():
        for seed in seeds:
            write_points(tmp_path / "data", split, seed, *trap(seed))
    lacewing.train(tmp_path / "data", model := tmp_path / "model", recipe=small(160, 140))
    assert lacewing.Scout(model).model.manifest.preprocessing.tile < 0.2
    scores = lacewing.evaluate(tmp_path / "data", model)
    assert scores.map50 > 0.85
    assert scores.count_error <= 0.1
    wide = write(tmp_path / "wide.png", trap(30, 1280, 400)[0])
    assert len(lacewing.Scout(model, tile=100).look(wide).findings) == pytest.approx(400, rel=0.1)


def test_infrared_shows_what_colour_hides(tmp_path):
    for split, seeds in SPLITS.items():
        for seed in seeds:
            box, heat = scene(seed, 0)[1], Image.new("L", (100, 80), 40)
            ImageDraw.Draw(heat).ellipse([edge / 2 for edge in box], fill=220)
            image = ground(np.random.default_rng(seed + 1000))
            write(
                write_points(tmp_path / "data", split, seed, image, [box]).with_suffix(".ir.png"),
                heat,
            )
    scores = {}
    for name, recipe in {
        "on": small(150, 120, backbone="resnet18", size=128),
        "off": small(150, 60, infrared=False),
    }.items():
        lacewing.train(tmp_path / "data", tmp_path / name, recipe=recipe)
        scores[name] = lacewing.evaluate(tmp_path / "data", tmp_path / name).map50
    assert scores["on"] > 0.8 > 0.4 > scores["off"]
    assert (
        "infrared" in lacewing.Scout(tmp_path / "on").look(write(tmp_path / "a.png", image)).error
    )


def test_an_untrained_backbone_is_trained_and_kept_in_the_model(bars, tmp_path):
    recipe = small(60, 70, backbone="resnet18", pretrained=False, size=128, backbone_rate=0.001)
    plan = Plan(views=60, namer=Stretch(steps=20), backbone=Stretch(steps=70))
    recipe = recipe.changed(rotated=False, rate_decay=1, plan=plan)
    lacewing.train(bars, tmp_path / "model", recipe=recipe)
    assert lacewing.Scout(tmp_path / "model").model.manifest.backbone is None
    assert lacewing.evaluate(bars, tmp_path / "model").map50 > 0.5


def test_the_labels_settle_what_a_recipe_leaves_open(bars, boxes):
    plain = settle(Recipe(), prepare(load_dataset(boxes.data)), 10)
    assert (plain.size, plain.tile, plain.locator, plain.rotated) == (224, 1, "compact", False)
    paper = settle(RECIPES["gdmr-net"], prepare(load_dataset(bars)), None)
    assert (paper.size, paper.rotated, paper.angles) == (640, True, 180)
