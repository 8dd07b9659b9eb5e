import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from drawings import DISC, SQUARE, scene, write, write_class_folders
from PIL import Image

import lacewing
from lacewing import Finding
from lacewing.datasets.pairs import Pair, read_pairs
from lacewing.datasets.samples import Sample
from lacewing.errors import DataError
from lacewing.geometry.neighbours import layout
from lacewing.knowledge.ecology import Ecology
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.networks.knowledge_attention import InformedBlock
from lacewing.scouting.relating import Relating
from lacewing.training import tuning_step
from lacewing.training.budget import Deadline
from lacewing.training.driver import drive
from lacewing.training.export import recipe_trunk
from lacewing.training.journal import Journal
from lacewing.training.knowledge_step import KnowledgeStep
from lacewing.training.recipe import Plan, Recipe, Stretch
from lacewing.training.recipes import RECIPES, load_recipe

QUICK = {"size": 112, "views_per_photo": 2, "second_look": False}


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    """Red and blue discs under one name, squares beside them, and discs with only that name."""
    root = tmp_path_factory.mktemp("tree")
    for split, seeds in {"train": range(16), "val": range(50, 60), "test": range(90, 96)}.items():
        for seed in seeds:
            red, square = scene(seed, 0)[0], scene(seed, 1)[0]
            blue = Image.merge("RGB", scene(seed + 200, 0)[0].split()[::-1])
            for name, image in {"red": red, "blue": blue, "=square": square}.items():
                write(root / "data" / split / name / f"{seed}.png", image)
    for seed in range(300, 306):
        write(root / f"data/train/discs/{seed}.png", scene(seed, 0)[0])
    return root / "data", write(root / "tree.csv", "name,parent\nred,discs\nblue,discs\n")


@pytest.mark.parametrize("head", ["hierarchical", "decoder"])
def test_a_tree_head_learns_from_labels_that_stop_short(shapes, tmp_path, head):
    (data, tree), recipe = shapes, RECIPES["tree-guided-cpu"].changed(**QUICK, head=head)
    outcome = lacewing.train(data, tmp_path / "model", recipe=recipe, taxonomy=tree, steps=80)
    scores = lacewing.evaluate(data, tmp_path / "model")
    assert scores.accuracy == scores.h_acc_path > 0.9
    assert scores.right_when_named == 1
    found = lacewing.Scout(tmp_path / "model").look(data / "test/blue/90.png").findings[0]
    assert found.path == ("discs", "blue")
    assert list(outcome.losses) == ["knowledge", "namer"]
    page = (tmp_path / "model/report.html").read_text(encoding="utf-8")
    assert "children of the root (1): =square" in page


def test_the_papers_form_learns_exports_and_runs(tiny_swin, tmp_path, monkeypatch):
    monkeypatch.setattr(tuning_step, "_has_bfloat16", lambda _: False)
    data = write_class_folders(tmp_path / "data", range(24))
    plan = Plan(epochs=20, batch=16, namer=Stretch(steps=30), knowledge=Stretch(steps=5))
    small = {"backbone": tiny_swin, "backbone_rate": 1e-3, "guard": False, "plan": plan}
    recipe = RECIPES["tree-guided-paper"].changed(**small)
    lacewing.train(data, model := tmp_path / "model", recipe=recipe)
    assert sum(path.stat().st_size for path in model.iterdir()) < 20e6  # GPT-2 is not in it.
    fresh = write_class_folders(tmp_path / "fresh", range(100, 108))
    assert lacewing.evaluate(fresh, model).accuracy >= 0.9


def test_the_papers_swin_has_knowledge_in_each_of_its_eight_blocks():
    recipe = RECIPES["tree-guided-paper"].changed(pretrained=False)
    trunk = recipe_trunk(recipe, None, torch.arange(4.0).view(4, 1, 1).expand(4, 2, 32))
    blocks = [x for x in trunk.modules() if isinstance(x, InformedBlock)]
    sizes = [(x.block.dim, x.attention.heads, x.subgraph[0, 0]) for x in blocks]
    assert sizes == [(96 * 2**n, 3 * 2**n, n) for n in range(4) for _ in range(2)]


def test_a_budget_on_a_cpu_picks_the_sizes_that_it_can_train(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert load_recipe("tree-guided", budgeted=True).head == "decoder"
    assert load_recipe("tree-guided").head == "language-model"
    with pytest.raises(DataError, match="needs a Swin"):
        Recipe().changed(knowledge_attention="stages", tune="all")


def test_a_users_pair_is_reported_and_gives_no_advice(boxes, tmp_path, command):
    pairs = write(tmp_path / "pairs.csv", f"Predator,Relation,Prey\n{DISC.upper()},Eats,{SQUARE}\n")
    options = ["--recipe", "quick", "--steps", 20, "--pairs", pairs]
    assert command("train", boxes.data, "--out", tmp_path / "model", *options).status == 0
    places = {SQUARE: (0, 0, 9, 9), DISC: (20, 0, 29, 9)}
    findings = [Finding(x, "class", None, 1, (x,), (), box) for x, box in places.items()]
    meaning = lacewing.Scout(tmp_path / "model").meaning
    (found,) = meaning.relations(findings)
    assert (found.subject, found.relation, found.object, found.basis) == (
        1,
        "preys on",
        0,
        "labelled",
    )
    assert min(found.strength, found.confidence) > 0.8
    assert meaning.advice(findings, [found]) == ()
    run = command(
        "evaluate", boxes.data, "--model", tmp_path / "model", "--json", "--error-rate", 0.2
    )
    assert "c_acc" not in json.loads(run.out)
    assert command("scout", boxes.data, "--error-rate", 5).status == 2


def test_pairs_labelled_photo_by_photo_teach_that_touching_matters(graph, tmp_path):
    def boxes(gap):
        return np.array([[0, 0, 0.1, 0.1], [gap, 0, gap + 0.1, 0.1]], dtype=np.float32)

    gaps = [*np.linspace(0.02, 0.09, 8), *np.linspace(0.3, 0.8, 8)]
    samples = [Sample(Path(f"{gap}.jpg"), ("a", "b"), boxes(gap)) for gap in gaps]
    kinds = ["predation" if gap < 0.1 else "cohabitation" for gap in gaps]
    pairs = [Pair("a", kind, "b", x) for kind, x in zip(kinds, samples, strict=True)]
    torch.manual_seed(0)
    step = KnowledgeStep(taxonomy := Taxonomy("ab", {}), Ecology(graph), samples, pairs, 0.5)
    drive(
        step,
        Journal(tmp_path, Plan(knowledge=Stretch(steps=120))),
        Deadline(),
        seed=0,
        progress=False,
    )
    by_photo = SimpleNamespace(pairs=(), pairs_by_photo=[("a", "b"), ("b", "a")])
    parts = {"knowledge": step.knowledge(), "relater": step.relater(), "manifest": by_photo}
    relating = Relating(SimpleNamespace(taxonomy=taxonomy, **parts), Ecology(graph))
    for gap, expected in ((0.05, "predation"), (0.5, "cohabitation")):
        found = [
            Finding(x, None, None, 1, (x,), (), (*y,))
            for x, y in zip("ab", boxes(gap), strict=True)
        ]
        first = relating.relations(found)[0]
        assert (first.subject, first.kind, first.basis) == (0, expected, "predicted")
    assert layout(*boxes(0.05)) == pytest.approx([np.log(1.5), 0.5, 0], abs=1e-5)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,loves,b,", "row 2: the relation must be one of"),
        ("a,eats,z,", "'z' is none of the classes"),
        ("a,eats,b,\nb,none,a,", "row 3: an earlier row calls this pair predation"),
        ("a,eats,b,two.jpg", "two.jpg has no 'b'"),
        ("a,eats,b,three.jpg", "three.jpg is not labelled"),
    ],
)
def test_a_faulty_table_of_pairs_is_refused(tmp_path, rows, message):
    samples = [Sample(Path("one.jpg"), ("a", "b")), Sample(Path("two.jpg"), ("a",))]
    with pytest.raises(DataError, match=message):
        read_pairs(write(tmp_path / "p.csv", f"subject,relation,object,photo\n{rows}"), samples)
