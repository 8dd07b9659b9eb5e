import numpy as np
import pytest
from drawings import bar, write_class_folders, write_points, write_yolo
from PIL import Image, ImageDraw

from lacewing.datasets.loading import load_dataset
from lacewing.training import augmenting
from lacewing.training.corpus import prepare
from lacewing.training.recipe import Augment, Recipe
from lacewing.training.views import Views

SIDE = 112


@pytest.fixture(scope="module")
def sets(tmp_path_factory):
    root = tmp_path_factory.mktemp("augmenting")
    for seed in range(8):
        image, corners = bar(seed)
        write_points(root / "bars", "train", seed, image, [corners])
    write_yolo(root / "discs", {"train": range(0, 16, 2)})
    write_class_folders(root / "names", range(6))
    return {x.name: prepare(load_dataset(x)) for x in root.iterdir()}


def views_of(corpus, count=25, **chances):
    views = Views(corpus, Recipe(size=SIDE, mosaic=0, augment=Augment(**chances)))
    return [views.varied(number) for number in range(count)]


def red(pixels):
    return pixels[..., 0] > 1.8 * pixels[..., 1]


@pytest.mark.parametrize("chances", [{"rotation": 1}, {"deformation": 1}, {"gamma": 1}])
def test_rotated_boxes_still_cover_their_things(sets, chances):
    overlaps = []
    for pixels, truth in views_of(sets["bars"], **chances):
        mask = Image.new("1", (SIDE, SIDE))
        ImageDraw.Draw(mask).polygon((truth.corners[0] * SIDE - 0.5).ravel().tolist(), fill=1)
        overlaps.append((red(pixels) & mask).sum() / (red(pixels) | mask).sum())
    assert min(overlaps) > 0.8


def test_a_turned_upright_box_stays_tight(sets):
    for pixels, truth in views_of(sets["discs"], rotation=1):
        rows, columns = np.nonzero(red(pixels))
        seen = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / SIDE
        assert truth.boxes[0] == pytest.approx(seen, abs=0.05)


@pytest.mark.parametrize("name", ["lighting", "foreground"])
@pytest.mark.parametrize("data", ["bars", "names"])
def test_only_the_background_changes(sets, data, name):
    for number, view in enumerate(views_of(sets[data], 8)):
        changed = np.abs(
            augmenting.CHANGES[name](view, np.random.default_rng(number))[0] - 1.0 * view[0]
        )
        thing = np.abs(view[0][..., 1] - view[0].max(axis=2).astype(int)) > 50
        assert np.median(changed[thing]) == 0
        assert changed[~thing].max() > 0


def test_deformation_moves_only_what_is_in_a_box(sets):
    view = views_of(sets["discs"], 1)[0]
    moved = np.abs(augmenting.deformation(view, np.random.default_rng(0))[0] - 1.0 * view[0]) > 2
    x1, y1, x2, y2 = (view[1].boxes[0] * SIDE).round().astype(int)
    assert 0 < moved[y1:y2, x1:x2].sum() == moved.sum()


@pytest.mark.parametrize("name", ["occlusion", "cutmix"])
def test_a_hidden_thing_loses_its_box(sets, name):
    for pixels, truth in views_of(sets["discs"], 60, **{name: 1}):
        for x1, y1, x2, y2 in (truth.boxes * SIDE).round().astype(int):
            assert red(pixels)[y1:y2, x1:x2].mean() > 0.15


@pytest.mark.parametrize("name", ["mixup", "cutmix"])
def test_a_blend_is_labelled_by_its_shares(sets, name):
    (first, truth), second = views_of(sets["names"], 2)
    black, white = (0 * first, truth), (0 * first + 255, second[1])
    for seed in range(10):
        pixels, mixed = augmenting.MIXES[name](black, white, np.random.default_rng(seed))
        shares = [1 - pixels.mean() / 255, pixels.mean() / 255]
        assert mixed.shares == pytest.approx([x for x in shares if x >= 0.01], abs=0.01)


def test_equalising_spreads_the_brightness(sets):
    view = views_of(sets["discs"], 1)[0]
    assert augmenting.equalise(view, None)[0].mean(axis=2).std() > 2 * view[0].mean(axis=2).std()


def test_one_command_shows_them_all(sets, tmp_path, command):
    assert command("data", "preview", sets["bars"].dataset.root, "--out", tmp_path).status == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(f"<h2>{name}</h2>" in page for name in [*Augment.model_fields, "mosaic", "paste"])
