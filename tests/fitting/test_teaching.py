import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from drawings import DISC, SHARED, ground, needs_shared, scene, stranger, write
from PIL import Image, ImageDraw
from sklearn.linear_model import Ridge

import lacewing
from lacewing.datasets.loading import load_dataset
from lacewing.errors import DataError, OutputError
from lacewing.fitting.adapting import adapt, applied, probe
from lacewing.knowledge.grafting import graft, same_as
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.taxonomy import Taxon, Taxonomy
from lacewing.networks.few_shot import by_descent
from lacewing.runtime.manifest import Adaptation
from lacewing.runtime.model import STARTER, load_model

TRIANGLE = "Gul triangel"


def triangle(seed, image=None, place=None):
    rng = np.random.default_rng([seed, 7])
    image, side = image or ground(rng), int(rng.integers(60, 85))
    x, y = place or (int(rng.integers(10, length - side - 10)) for length in image.size)
    ImageDraw.Draw(image).polygon([x, y + side, x + side, y + side, x + side / 2, y], "#f0e020")
    return image


def triangles(root, count=5, name=TRIANGLE):
    for seed in range(count):
        write(root / name / f"{seed}.png", triangle(seed))
    return root


def labels(model, folder, pictures):
    paths = [write(folder / f"{number}.png", x) for number, x in enumerate(pictures)]
    return [[x.label for x in r.findings if x.named] for r in lacewing.Scout(model).run(paths)]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_probe_is_ridge_regression():
    rng = np.random.default_rng(0)
    for count in (6, 40):
        x, y, weights = (
            rng.normal(size=(count, 10)),
            np.eye(3)[np.arange(count) % 3],
            rng.random(count),
        )
        expected = Ridge(0.15).fit(x, y, weights).predict(x)
        assert applied(probe(x, y, weights), x) == pytest.approx(expected)


def test_descent_in_numpy_is_the_inner_loop_that_maml_trains():
    shots, queries, how = torch.randn(3, 5, 8) / 3, torch.randn(4, 8), Adaptation(method="descent")
    vectors = adapt(shots.flatten(0, 1).numpy(), np.eye(3).repeat(5, axis=0), np.ones(15), how)
    expected = by_descent(shots, queries, torch.tensor(how.rate), how.steps).detach()
    assert applied(vectors, queries.numpy()) == pytest.approx(expected.numpy(), abs=1e-4)


def test_a_class_is_added_without_pytorch_and_the_old_ones_stay(names, tmp_path):
    before = contents(names.model)
    code = "import sys, lacewing; lacewing.teach(*sys.argv[1:3], model=sys.argv[3]); "
    code += "assert not {'torch', 'scipy', 'sklearn'} & set(sys.modules)"
    paths = triangles(tmp_path / "data"), tmp_path / "out", names.model
    subprocess.run([sys.executable, "-c", code, *paths], check=True)
    assert contents(names.model) == before
    fresh = labels(tmp_path / "out", tmp_path, map(triangle, range(50, 60)))
    assert fresh.count([TRIANGLE]) >= 8
    old = [scene(seed, 0)[0] for seed in range(50, 60)]
    assert labels(tmp_path / "out", tmp_path, old) == labels(names.model, tmp_path, old)
    assert labels(tmp_path / "out", tmp_path, [stranger(1), stranger(5)]) == [[], []]


def test_a_class_taught_from_whole_photos_is_boxed_in_a_scene(boxes, tmp_path):
    (taught,) = lacewing.teach(
        triangles(tmp_path / "data"), tmp_path / "out", model=boxes.model
    ).classes
    assert (taught.status, taught.boxed) == ("new", True)
    image = ground(np.random.default_rng(0))
    ImageDraw.Draw(image).ellipse((8, 8, 78, 78), "#d02020")
    photo = write(tmp_path / "scene.png", triangle(60, image, (110, 70)))
    found = {x.label: x.box for x in lacewing.Scout(tmp_path / "out").look(photo).findings}
    assert found[DISC][2] < 100 < found[TRIANGLE][0]
    assert lacewing.explain(photo, model=tmp_path / "out", label=TRIANGLE).evidence
    assert (
        lacewing.evaluate(boxes.data, tmp_path / "out").map50
        >= lacewing.evaluate(boxes.data, boxes.model).map50 - 0.01
    )


def test_one_photo_is_enough_and_lessons_add_up(names, tmp_path, command):
    first = command(
        "teach", triangles(tmp_path / "one", 1), "--out", tmp_path / "a", "--model", names.model
    )
    assert first.status == 0
    assert "under three photos" in first.err
    assert labels(tmp_path / "a", tmp_path, [triangle(70)]) == [[TRIANGLE]]
    write(tmp_path / "more" / "stripes" / "broken.png", "no photo")
    for seed in range(4):
        write(tmp_path / "more" / "stripes" / f"{seed}.png", stranger(seed))
    second = command(
        "teach",
        triangles(tmp_path / "more"),
        "--out",
        tmp_path / "b",
        "--model",
        tmp_path / "a",
        "--json",
    )
    assert {x["name"]: x["status"] for x in json.loads(second.out)["classes"]} == {
        TRIANGLE: "improved",
        "stripes": "new",
    }
    assert "broken.png" in second.err
    assert labels(tmp_path / "b", tmp_path, [triangle(70), stranger(2), scene(70, 0)[0]]) == [
        [TRIANGLE],
        ["stripes"],
        [DISC],
    ]
    assert load_model(tmp_path / "b").manifest.taught_from == ("model", "a")


def test_an_existing_class_learns_a_new_look(names, tmp_path):
    lacewing.teach(triangles(tmp_path / "data", name="square"), tmp_path / "out", model=names.model)
    assert load_model(tmp_path / "out").classes == load_model(names.model).classes
    pictures = [triangle(80), scene(80, 1)[0], scene(80, 0)[0]]
    assert labels(tmp_path / "out", tmp_path, pictures) == [["square"], ["square"], [DISC]]


def test_a_higher_name_of_the_tree_becomes_a_class_above_its_members(names, tmp_path):
    model = load_model(names.model)
    taxa = {"disc": Taxon(), DISC: Taxon(parent="disc", common_name="disc")}
    (tmp_path / "model").mkdir()
    replace(model, manifest=model.manifest.model_copy(update={"taxa": taxa})).save(
        tmp_path / "model"
    )
    for seed in range(5):  # They pass for the member, so the name could be taken for a synonym.
        write(tmp_path / "data" / "disc" / f"{seed}.png", scene(seed, 0)[0])
    taught = lacewing.teach(tmp_path / "data", tmp_path / "out", model=tmp_path / "model")
    assert [(x.name, x.status) for x in taught.classes] == [("disc", "new")]
    assert any("none of those" in note for note in taught.notes)
    assert load_model(tmp_path / "out").taxonomy.path(DISC) == ("disc", DISC)


def test_labelled_boxes_teach_too(boxes, tmp_path):
    taught = lacewing.teach(boxes.data, tmp_path / "out", model=boxes.model)
    assert all(x.status == "improved" and x.right > 0.9 for x in taught.classes)


def test_what_would_go_wrong_is_refused(names, boxes, tmp_path):
    data = triangles(tmp_path / "data", 2)
    for out in (names.model, names.model / "inner", names.model.parent):
        with pytest.raises(OutputError, match="taught from"):
            lacewing.teach(data, out, model=names.model, overwrite=True)
    with pytest.raises(DataError, match="class folders"):
        lacewing.teach(boxes.data, tmp_path / "out", model=names.model)
    for name, why in (("Unknown", "no name"), (TRIANGLE.lower() + " ", "one name")):
        clashing = triangles(triangles(tmp_path / why, 1), 1, name)
        with pytest.raises(DataError, match=why):
            lacewing.teach(clashing, tmp_path / "out", model=names.model)
    write(data / "empty" / "a.jpg", "no photo")
    with pytest.raises(DataError, match="No photo of 'empty'"):
        lacewing.teach(data, tmp_path / "out", model=names.model)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("name", "looks_like", "same"),
    [
        ("whitefly", None, "Aleyrodidae"),
        ("harlequin ladybird", None, "Harmonia axyridis"),
        ("Harmonia axyridis larva", "Harmonia axyridis", None),
        ("Pieris napi", "Pieris", None),
        ("aphid", "Schizaphis graminum", None),
        ("early blight", "Potato early blight", "Potato early blight"),
        ("early blight", None, None),
        ("rust", "Coffee leaf rust", "Coffee leaf rust"),
        ("rust", None, None),
        ("healthy", "Bean leaf", "Bean leaf"),
    ],
)
def test_another_word_for_an_old_class_is_recognised(graph, name, looks_like, same):
    taxon = link_classes(graph, [name])[0].get(name, Taxon())
    assert same_as(name, taxon, load_model(STARTER).taxonomy, looks_like) == same


def test_new_names_hang_from_the_old_tree(graph):
    old, new = (
        load_model(STARTER),
        ["Myzus persicae", "Chrysoperla carnea", "aphid", "my bug", "Maize streak"],
    )
    taxa = graft(graph, old.manifest.taxa, old.classes, link_classes(graph, new)[0], new)
    tree = Taxonomy([*old.classes, *new], taxa)
    assert all(tree.path(x) == old.taxonomy.path(x) for x in old.classes)
    assert tree.path("Myzus persicae")[:3] == ("Insecta", "Hemiptera", "Aphididae")
    assert tree.path("Chrysoperla carnea")[:2] == ("Insecta", "Neuroptera")
    assert (tree["Chrysoperla carnea"].role, tree["aphid"].parent) == ("natural enemy", "Aphididae")
    assert tree.path("my bug") == ("my bug",)


@needs_shared
def test_the_starter_learns_real_things_and_takes_the_users_name_for_an_old_one(tmp_path):
    photos = {}
    for source, label, name in (
        ("pests-rotated", "sawfly", "sawfly"),
        ("pests15", "blister beetle", "blister beetle"),
    ):
        splits = load_dataset(SHARED / "data" / source).splits
        train, photos[name] = (
            [x.path for x in splits[y] if {*x.labels} == {label}] for y in ("train", "val")
        )
        for path in train[:5]:
            write(tmp_path / "data" / name / path.name, Image.open(path))
    taught = lacewing.teach(tmp_path / "data", tmp_path / "out")
    assert [(x.status, x.same_as) for x in taught.classes] == [
        ("renamed", "Meloidae"),
        ("new", None),
    ]
    assert taught.old_after >= taught.old_before - 0.01
    for name, paths in photos.items():
        reports = list(lacewing.Scout(tmp_path / "out").run(paths[:10]))
        assert sum(x.findings[0].candidates[0].label == name for x in reports) >= 5
