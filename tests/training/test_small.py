"""Searching, adaptive work and exporting."""

import json
import subprocess
import sys

import numpy as np
import onnx
import pytest
import torch
from drawings import DISC, network_input, scene, write

import lacewing
from lacewing.errors import BudgetError, DataError, ExportError
from lacewing.evaluation.evaluate import answer
from lacewing.evaluation.scores import score
from lacewing.networks.adaptive import Complexity
from lacewing.networks.cells import EDGES
from lacewing.runtime.model import load_model
from lacewing.runtime.sessions import open_session
from lacewing.training import deriving
from lacewing.training.canvas import Truth
from lacewing.training.latency import Latencies
from lacewing.training.recipe import Plan, Stretch
from lacewing.training.recipes import RECIPES, load_recipe
from lacewing.training.search_step import architecture_gradient
from lacewing.training.spatial_time import spatial_time
from lacewing.training.students import student_corpus

TIMES = dict(zip(deriving.NAMES, (0, 1, 1, 9, 3, 2, 4), strict=True))
LATENCIES = Latencies(fixed=5, cells=(1, 1), operations=(TIMES, TIMES))


def test_the_second_order_update_is_the_exact_one():
    torch.manual_seed(0)
    alpha, w = (torch.randn(size, dtype=torch.double, requires_grad=True) for size in (3, (4, 3)))

    def loss(photos):
        return lambda weights: (
            ((photos @ weights["w"]).tanh() @ alpha.softmax(0) - 1).square().mean()
        )

    training, validation = (loss(torch.randn(9, 4, dtype=torch.double)) for _ in range(2))
    (slope,) = torch.autograd.grad(training({"w": w}), w, create_graph=True)
    (exact,) = torch.autograd.grad(validation({"w": w - 0.5 * slope}), alpha)
    second, first = (
        architecture_gradient(training, validation, {"w": w}, [slope], [alpha], x)[0]
        for x in (0.5, 0)
    )
    assert (second - exact).norm() < 1e-3 * exact.norm() < 0.1 * (first - exact).norm()


def shares(favourite):
    found = np.full((2, len(EDGES), len(TIMES) + 1), 0.05)
    found[..., deriving.NAMES.index(favourite)] = 0.65
    return found, np.ones((2, 2))


def test_a_cell_never_collapses_into_skips():
    for design in deriving.derive(*shares("skip"), 4, LATENCIES, None).stages:
        operations = [edge.operation for edge in design.edges]
        assert (len(operations), operations.count("skip")) == (5, 2)
        assert any("pool" not in x and x != "skip" for x in operations)


def test_a_budget_is_kept_or_refused_with_the_least_that_can_be():
    times = [
        LATENCIES.of(deriving.derive(*shares("conv-3"), 4, LATENCIES, x)) for x in (None, 60, 15)
    ]
    assert times[0] == 189 > 60 >= times[1] > times[2] == 15
    with pytest.raises(BudgetError, match="fastest takes 15 ms"):
        deriving.derive(*shares("conv-3"), 4, LATENCIES, 14.9)


def test_complexity_rises_with_entropy_edges_and_variance():
    plain = np.full((64, 64, 3), 99, np.uint8)
    busy = np.random.default_rng(0).integers(256, size=plain.shape, dtype=np.uint8)
    photos = torch.from_numpy(np.stack([plain, network_input(scene(0, 0)[0], 64), busy]))
    (complexity := Complexity()).fit(photos)
    assert complexity.terms(photos)[0].tolist() == pytest.approx([0, 0, 0], abs=1e-6)
    assert complexity.route(photos).tolist() == [0, 1, 2]


@pytest.mark.parametrize("seed", range(6))
def test_spatial_time_moves_a_box_with_its_thing(seed):
    pixels, box = np.zeros((100, 100, 3), np.uint8), np.array([[0.4, 0.35, 0.6, 0.55]], "f")
    pixels[35:55, 40:60] = 255
    corners = box[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
    truth = Truth(
        box,
        np.zeros(1, int),
        np.zeros(1, int),
        np.ones((1, 8, 8), bool),
        0,
        corners,
        False,
        np.ones(1),
    )
    moved, truth = spatial_time((pixels, truth), np.random.default_rng(seed))
    rows, columns = np.nonzero(moved.mean(axis=2) > 128)
    assert 100 * truth.boxes[0] == pytest.approx(
        [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1], abs=1
    )
    assert truth.corners[0, [0, 2]].ravel() == pytest.approx(truth.boxes[0])
    assert moved[:10].std() > 1


def branches(folder):
    return sum(node.op_type == "If" for node in onnx.load(folder / "backbone.onnx").graph.node)


def test_the_papers_search_derives_routes_that_learn_and_branch(names, tmp_path):
    plan = Plan(
        search=Stretch(steps=34), backbone=Stretch(steps=60), namer=Stretch(steps=60), views=200
    )
    recipe = RECIPES["agrinas"].changed(
        size=64, plan=plan, search={"order": 2, "depth": 3, "adaptive": True}
    )
    outcome = lacewing.search(names.data, tmp_path / "model", recipe=recipe)
    assert next(iter(outcome.scores.values())).accuracy >= 0.9
    routes = load_recipe(tmp_path / "model/recipe.yaml").routes
    assert ([x.depth for x in routes], branches(tmp_path / "model")) == ([2, 2, 3], 1)
    assert "separable-5" not in repr(routes[:2])
    assert "most complex third" in (tmp_path / "model/report.html").read_text(encoding="utf-8")


def test_a_time_that_nothing_meets_is_refused_at_the_start(names, tmp_path, command):
    done = command("search", names.data, "--out", tmp_path / "model", "--ms", 0.001)
    assert (done.status, "The fastest takes" in done.err, list(tmp_path.iterdir())) == (2, True, [])


def test_the_default_backbone_gets_an_exit(names, tmp_path):
    recipe = RECIPES["quick"].changed(exits="confidence")
    outcome = lacewing.train(names.data, tmp_path / "model", recipe=recipe, steps=60)
    assert next(iter(outcome.scores.values())).accuracy == 1
    assert ("100% of the validation" in outcome.notes[-1], branches(tmp_path / "model")) == (
        True,
        1,
    )
    graph = (tmp_path / "model/backbone.onnx").read_bytes()
    assert (len(graph) < 6e6, b".py" in graph) == (True, False)  # No published weight, and no path.


def example(folder, photo):
    command = [sys.executable, folder / "example.py", folder / "model.onnx", photo]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def test_a_model_is_distilled_pruned_and_quantised(names, tmp_path, command, monkeypatch):
    for seed in range(10):
        write(tmp_path / "more" / f"{seed}.png", scene(300 + seed, seed % 2)[0])
    given = {"data": names.data, "unlabelled": tmp_path / "more", "prune": 0.5, "steps": 40}
    student = write(tmp_path / "student.yaml", RECIPES["mobile"].changed(size=64).to_yaml())
    with pytest.raises(ExportError, match=r"loses -?\d.* tolerance is -50"):
        lacewing.export(names.model, tmp_path / "out", student=student, tolerance=-50, **given)
    assert not (tmp_path / "out").exists()
    monkeypatch.setattr("lacewing.training.compressing.train_on", None)
    options = [x for name, value in given.items() for x in (f"--{name}", value)]
    done = json.loads(
        command(
            "export",
            names.model,
            "--out",
            tmp_path / "out",
            "--student",
            student,
            "--json",
            *options,
        ).out
    )
    assert (done["after"]["score"], done["parity"]) == (1, 1)
    # What was calibrated is the int8 graph that ships: a float one would be differently sure.
    (stored,) = load_model(tmp_path / "out").manifest.scores.values()
    validation = student_corpus(
        lacewing.Scout(names.model), names.data, given["unlabelled"], False
    ).val
    scout = lacewing.Scout(tmp_path / "out")
    again = score(answer(scout, validation, progress=False)[0], scout.model)
    assert again.ece == pytest.approx(stored["ece"], abs=2e-4)
    naming = scout.model.manifest.calibration.photo
    assert naming.strange == pytest.approx(naming.familiar, abs=0.002)
    assert done["file_megabytes"] < 1.3 < 20 < done["before"]["megabytes"]
    assert "QLinearConv" in {
        node.op_type for node in onnx.load(tmp_path / "out/model.onnx").graph.node
    }
    assert example(tmp_path / "out", tmp_path / "more/0.png").startswith((DISC, "unknown"))
    assert len((tmp_path / "out/example.py").read_text(encoding="utf-8").splitlines()) <= 10


def test_a_detector_is_distilled_into_a_searched_network(boxes, tmp_path):
    student = RECIPES["search"].changed(
        size=96, routes=[deriving.derive(*shares("separable-3"), 2, LATENCIES, None)]
    )
    done = lacewing.export(
        boxes.model, tmp_path / "out", data=boxes.data, student=student, steps=150, tolerance=40
    )
    assert (done.measure, done.after.score > 0.6, done.parity) == ("map50", True, 1)


def test_without_photos_a_model_becomes_self_contained(boxes, names, tmp_path, monkeypatch):
    done = lacewing.export(boxes.model, tmp_path / "out")
    assert (done.after.score, load_model(tmp_path / "out").manifest.backbone) == (None, None)
    image, box = scene(900, 0)
    photo = write(tmp_path / "a.png", image)
    expected = lacewing.Scout(boxes.model).look(photo).findings
    monkeypatch.setenv("LACEWING_WEIGHTS", str(tmp_path / "none"))
    monkeypatch.setenv("LACEWING_CACHE", str(tmp_path / "empty"))
    assert lacewing.Scout(tmp_path / "out").look(photo).findings == expected
    shares, _, found, _ = open_session(tmp_path / "out/model.onnx").run(
        None, {"pixels": network_input(image, 112)}
    )
    assert load_model(boxes.model).classes[shares[0].argmax()] == DISC
    assert found[0] * (image.size * 2) == pytest.approx(box, abs=12)
    with pytest.raises(DataError, match="no class 'square'"):
        lacewing.export(tmp_path / "out", tmp_path / "other", data=names.data)
