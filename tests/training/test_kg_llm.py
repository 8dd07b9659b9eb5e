import numpy as np
import pytest
import torch
from drawings import DISC, scene, stranger, write
from PIL import ExifTags, Image

import lacewing
from lacewing.advice.rules import FIRST_WEIGHTS
from lacewing.errors import DataError
from lacewing.networks.photo_graph import edge_loss, node_loss
from lacewing.networks.reasoner import Reasoner
from lacewing.photos.metadata import Location
from lacewing.runtime.model import STARTER, load_model
from lacewing.runtime.photo_graph import links
from lacewing.training.budget import Deadline
from lacewing.training.driver import drive
from lacewing.training.journal import Journal
from lacewing.training.photo_graph_step import Nodes, PhotoGraphStep
from lacewing.training.reasoning_step import ReasoningStep
from lacewing.training.recipe import Plan, Reasoning, Recipe, Stretch
from lacewing.training.recipes import RECIPES


def learn(step, steps, folder):
    plan = Plan.model_validate({step.name: Stretch(steps=steps)})
    return drive(step, Journal(folder, plan), Deadline(), seed=0, progress=False)


def test_the_losses_are_the_papers():
    logits, labels = (
        torch.tensor([[0.8, 0.2], [0.5, 0.5], [0.1, 0.9]]).log(),
        torch.tensor([0, -1, 0]),
    )
    assert node_loss(logits, labels, False) == pytest.approx(-np.log(0.08) / 2)
    assert node_loss(logits, labels, True) == pytest.approx(
        -(0.04 * np.log(0.8) + 0.81 * np.log(0.1)) / 2
    )
    assert edge_loss(logits[:1], logits[1:2]) == pytest.approx(0.18)


def test_nearby_photos_are_linked_however_unlike():
    stored = np.full((30, 2), np.nan)
    stored[[0, 1]], stored[2] = (10, 179.9995), (10.01, 179.9995)
    rows, near = links(
        np.linspace(0, 1, 30)[None].repeat(2, 0), np.array([[10, -179.9995], [np.nan] * 2]), stored
    )
    assert (rows[0, :3].tolist(), near[0].sum()) == ([1, 0, 29], 2)
    assert (rows[1].tolist(), near[1].sum()) == ([*range(29, 19, -1)], 0)


@pytest.mark.parametrize("kind", ["convolution", "self-attention", "multi-head", "graph-attention"])
def test_the_graph_moves_a_blank_region_towards_the_class_of_its_place(kind, tmp_path):
    """The new regions' learned part says nothing, and only their place tells their class."""
    torch.manual_seed(0)
    classes, vectors = np.arange(80) % 2, np.eye(2, 12, dtype=np.float32) * 4
    rest = torch.nn.functional.normalize(torch.randn(80, 8)).numpy() / 2
    cores = np.hstack([np.eye(4, dtype=np.float32)[classes] / 4, rest])
    labelled = np.where(np.arange(80) < 60, classes, -1)
    nodes = Nodes(cores, labelled, np.arange(80), np.column_stack([classes, classes]) * 1.0)
    step = PhotoGraphStep(nodes, vectors, Recipe(photo_graph=kind, namer_width=4))
    learn(step, 100, tmp_path)
    graph, blank = step.finish(), np.hstack([np.full((20, 4), 1 / 8, dtype=np.float32), rest[:20]])
    elsewhere, refined = (graph.refined(blank, Location(place, place)) for place in (0, 1))
    least = 0.03 if kind == "convolution" else 0.1  # It weighs near and far links alike.
    assert ((refined - elsewhere) @ (vectors[1] - vectors[0])).mean() > least
    assert (refined[:, 4:] == blank[:, 4:]).all()
    assert graph.refined(blank[:1], Location(1, 1)) == pytest.approx(refined[:1], abs=1e-5)


def test_the_reasoner_learns_more_than_the_matching_that_it_starts_from(tmp_path):
    torch.manual_seed(0)
    model = load_model(STARTER)
    step = ReasoningStep(Reasoning(), model.classifier, model.taxonomy, model.remembered, None)

    def loss():
        step.network.eval()
        return np.mean(
            [step.loss(np.random.default_rng([9, 9, x]), 0, 0).item() for x in range(12)]
        )

    before = loss()
    learn(step, 120, tmp_path)
    assert loss() < before - 0.01


def test_the_papers_reasoner_has_its_sizes():
    sizes = RECIPES["kg-llm"].reasoning
    with torch.device("meta"):
        network = Reasoner(sizes.layers, sizes.heads, sizes.width, FIRST_WEIGHTS)
    assert (len(network.align), sizes.heads, network.feed[0][1][0].weight.shape) == (
        6,
        8,
        (2048, 512),
    )


def test_the_recipe_learns_exports_teaches_and_diagnoses(names, tmp_path):
    tags = Image.Exif()
    tags[ExifTags.IFD.GPSInfo] = {1: "N", 2: (52.0, 12.0, 34.5), 3: "E", 4: (5.0, 0.0, 0.0)}
    (extra := tmp_path / "extra").mkdir()
    for seed in range(6):
        scene(500 + seed, seed % 2)[0].save(extra / f"{seed}.jpg", exif=tags)
    write(extra / "broken.jpg", "no photo")
    few = {name: Stretch(steps=30) for name in ("namer", "episodes", "photo_graph")}
    plan = Plan(views=60, reasoner=Stretch(steps=1), **few)
    recipe = RECIPES["kg-llm"].changed(size=112, second_look=False, tune=0, plan=plan)
    outcome = lacewing.train(names.data, tmp_path / "model", recipe=recipe, unlabelled=extra)
    model = load_model(tmp_path / "model")
    assert next(iter(outcome.scores.values())).accuracy == 1
    assert np.mean(outcome.losses["episodes"][-10:]) < np.mean(outcome.losses["episodes"][:10])
    assert model.manifest.adaptation.method == "descent"
    assert model.photo_graph.places[np.isfinite(model.photo_graph.places[:, 0])] == pytest.approx(
        np.tile([52.21, 5], (6, 1))
    )
    for seed in range(3):
        write(tmp_path / f"new/Late blight/{seed}.png", stranger(seed))
        write(tmp_path / f"new/Early blight/{seed}.png", Image.effect_noise((99, 99), 40 + seed))
    lacewing.teach(tmp_path / "new", tmp_path / "taught", model=tmp_path / "model")
    scout = lacewing.Scout(tmp_path / "taught")
    assert scout.look(extra / "0.jpg").findings[0].candidates[0].label == DISC
    found = scout.look(
        tmp_path / "new/Early blight/0.png", notes="dark spots with rings like a target"
    ).diagnosis
    assert found.candidates[0].label == "Early blight"
    assert found.candidates[0].signs
    with pytest.raises(DataError, match="photo graph"):
        lacewing.train(names.data, tmp_path / "other", unlabelled=extra)
