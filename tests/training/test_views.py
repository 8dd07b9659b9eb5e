import numpy as np
import pytest
from drawings import DISC, scene, write, write_yolo
from PIL import Image

from lacewing.datasets.loading import load_collection, load_dataset
from lacewing.errors import DataError
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.training.corpus import prepare
from lacewing.training.recipe import Recipe
from lacewing.training.recipes import load_recipe
from lacewing.training.views import Views


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    root = tmp_path_factory.mktemp("sources")
    write_yolo(root / "shapes", {"train": range(8)})
    for shade in range(4):
        write(root / f"crops/yellow/{shade}.png", Image.new("RGB", (40, 40), (250, 250, shade)))
    sources = "sources: [{name: shapes, subject: leaf}, {name: crops, subject: bug, cutouts: true}]"
    return prepare(load_collection(root, write(root / "sources.yaml", sources)))


@pytest.mark.parametrize("mix", [{"mosaic": 0}, {"mosaic": 0.99}, {"mosaic": 0, "paste": 0.99}])
def test_boxes_follow_their_objects_through_every_kind_of_view(corpus, mix):
    views, checked = Views(corpus, Recipe(size=112, **mix)), 0
    for number in range(50):
        pixels, truth = views[number]
        for box, label in zip(truth.boxes, truth.labels, strict=True):
            x1, y1, x2, y2 = (box * 112).round().astype(int)
            red, green, blue = pixels[y1:y2, x1:x2].reshape(-1, 3).T.astype(int)
            colour = {DISC: red > green + 50, "yellow": (red > 140) & (green > 140)}
            assert colour.get(corpus.classes[label], blue > green + 50).mean() > 0.3
            checked += 1
    assert checked >= 50


def test_only_a_sources_own_subject_counts_as_searched(corpus):
    views = Views(corpus, Recipe(size=112))
    for sample in corpus.train:
        searched = dict(
            zip(corpus.subjects, views.window(sample, WHOLE_PHOTO[0])[1].searched, strict=True)
        )
        assert searched.pop(corpus.subject(sample)).all()
        assert not searched.popitem()[1].any()


def test_views_depend_on_the_seed_alone(corpus):
    first, again, other = (Views(corpus, Recipe(seed=seed))[40][0] for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_a_rare_class_comes_early_and_gets_more_than_its_share(tmp_path):
    for seed in range(120):
        write(tmp_path / ("rare" if seed < 10 else "usual") / f"{seed}.png", scene(seed, 0)[0])
    corpus = prepare(load_dataset(tmp_path))
    assert {sample.labels[0] for sample in corpus.train[:2]} == {"rare", "usual"}
    views = Views(corpus, Recipe(size=56, mosaic=0))
    assert np.mean([views[200 + number][1].photo_label == 0 for number in range(300)]) > 0.15


def test_a_validation_photo_copied_from_training_is_left_out(tmp_path):
    corpus = prepare(load_dataset(write_yolo(tmp_path, {"train": range(4), "valid": range(3, 6)})))
    assert sorted(sample.path.stem for sample in corpus.val) == ["4", "5"]


@pytest.mark.parametrize(
    "text",
    [
        "size: 100",
        "sise: 224",
        "mosaic: 0.6\npaste: 0.6",
        "- a",
        "backbone: cspxnet",
        "locator: compact\ninfrared: true",
        "locator: pyramid\nsize: 168",
    ],
)
def test_a_faulty_recipe_is_refused_when_read(tmp_path, text):
    with pytest.raises(DataError, match=r"recipe\.yaml"):
        load_recipe(write(tmp_path / "recipe.yaml", text))
