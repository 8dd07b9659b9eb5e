"""The starter's relations: python benchmarks/pairs.py DATA [SPLIT].

The scenes are synthetic: a ladybird is pasted beside the pests of a photo. Their true relations
come from the graph, which the model also learned from. So the relater is then trained on graphs
that lack some attacks, and asked about the enemy and pest pairs for which those have none.
"""

import sys
import tempfile
from itertools import cycle, product
from pathlib import Path

import numpy as np
import torch
import yaml
from PIL import Image, ImageDraw, ImageFilter
from sklearn.metrics import roc_auc_score
from tree import learn

import lacewing
from lacewing.datasets.loading import load_collection
from lacewing.datasets.samples import Sample
from lacewing.geometry.boxes import intersection
from lacewing.knowledge import schema
from lacewing.knowledge.ecology import KINDS, Ecology, is_candidate
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.runtime.model import STARTER, load_model
from lacewing.runtime.relater import Relater
from lacewing.training.knowledge_step import KnowledgeStep

SOURCES = Path(__file__).parents[1] / "starter/sources.yaml"
FOLDS = 4


def compose(data: Path, split: str, out: Path, model) -> None:
    """Write a YOLO set. A photo with no room beside its pests is left out."""
    rng, samples = np.random.default_rng(0), load_collection(data, SOURCES).splits[split]
    roles = [(x, model.taxonomy[x.labels[0]].role) for x in samples if x.labels]
    ladybirds = [x for x, role in roles if role == schema.ENEMY]
    for folder in ("images", "labels"):
        (out / "test" / folder).mkdir(parents=True)
    pests = [x for x, role in roles if role == schema.PEST]
    for number, (pest, ladybird) in enumerate(zip(pests, cycle(ladybirds))):
        photo = Image.open(pest.path).convert("RGB")
        side = int(rng.uniform(0.2, 0.3) * min(photo.size))
        corners = rng.integers(np.array(photo.size) - side, size=(50, 2))
        places = np.hstack([corners, corners + side]) / np.tile(photo.size, 2)
        if not len(free := np.flatnonzero(intersection(places, pest.boxes).sum(axis=1) == 0)):
            continue
        mask = Image.new("L", (side, side))
        ImageDraw.Draw(mask).ellipse((1, 1, side - 2, side - 2), fill=255)
        cutout = Image.open(ladybird.path).resize(mask.size)
        photo.paste(cutout, corners[free[0]].tolist(), mask.filter(ImageFilter.GaussianBlur(1)))
        photo.save(out / f"test/images/{number}.jpg", quality=92)
        boxes = zip([*pest.labels, *ladybird.labels], [*pest.boxes, places[free[0]]], strict=True)
        rows = [(model.classes.index(x), *(y[:2] + y[2:]) / 2, *y[2:] - y[:2]) for x, y in boxes]
        np.savetxt(out / f"test/labels/{number}.txt", rows, ["%d", *["%f"] * 4])
    (out / "data.yaml").write_text(yaml.safe_dump({"names": model.classes}), encoding="utf-8")


def withheld(title: str, taxonomy: Taxonomy) -> None:
    """Each fold of the facts that link these classes is hidden in turn."""
    whole, names = Ecology(lacewing.Graph()), taxonomy.classes
    pairs = [x for x in product(names, names) if is_candidate(taxonomy[x[0]], taxonomy[x[1]])]
    taxa = [(taxonomy[one], taxonomy[other]) for one, other in pairs]
    attacks = [x for x in taxa if whole.kind(*x) == "predation"]
    truths, chances, said = [], [], []
    for fold in range(FOLDS):
        chosen = [x for x in attacks if attacks.index(x) % FOLDS == fold]
        ends = [(x.entity, y.entity) for x, y in chosen]
        facts = [x for one, other in ends for x in whole.graph.between(one, schema.ATTACKS, other)]
        ecology = Ecology(without({(x.subject, x.object) for x in facts}))
        torch.manual_seed(fold)
        step = KnowledgeStep(taxonomy, ecology, [Sample(Path(), ())], [], 0.5)
        learn(step, step.enough, fold)
        rows = [row for row, x in enumerate(taxa) if ecology.kind(*x) != "predation"]
        nodes = np.array([[*map(names.index, pairs[row])] for row in rows])
        priors = np.array([[KINDS.index(ecology.kind(*taxa[row]))] for row in rows])
        boxes = np.arange(len(taxonomy.names))[:, None] % 5 + np.array([0.0, 0, 1, 1])
        vectors = step.knowledge().vectors
        kinds = Relater(step.relater())(vectors, boxes, nodes[:, 0], nodes[:, 1:], priors).kinds[
            :, 0
        ]
        truths += [whole.kind(*taxa[row]) == "predation" for row in rows]
        chances += kinds[:, KINDS.index("predation")].tolist()
        said += (kinds.argmax(axis=1) == KINDS.index("predation")).tolist()
    true, taken = np.array(truths), np.array(said)
    print(
        f"{title}: {taken[true].sum()} of {true.sum()} withheld attacks predicted, and "
        f"{taken[~true].sum()} of {(~true).sum()} other pairs; AUROC "
        f"{roc_auc_score(true, chances):.2f}. Look-up predicts none of either."
    )


def without(hidden: set[tuple[str, str]]) -> lacewing.Graph:
    """The built-in graph, less the facts between some pairs of entities."""
    graph = lacewing.Graph()
    every = graph.builtin.facts
    graph.builtin.facts = lambda *x: [y for y in every(*x) if (y.subject, y.object) not in hidden]
    return graph


def main(data: str, split: str = "test") -> None:
    """Print C-Acc, then the scores on withheld links."""
    model, graph = load_model(STARTER), lacewing.Graph()
    with tempfile.TemporaryDirectory() as scratch:
        compose(Path(data), split, Path(scratch), model)
        scores = lacewing.evaluate(scratch)
    print(f"{scores.photos} synthetic scenes, {scores.pairs} pairs")
    for name in ("c_acc", "c_acc_lookup", "c_acc_found"):
        low, high = scores.intervals[name]
        print(f"{name}: {getattr(scores, name):.1%} ({low:.1%} to {high:.1%})", flush=True)
    withheld("The starter's classes", model.taxonomy)
    rng, insects = np.random.default_rng(int(split == "test")), graph.below("Insecta")
    species = rng.permutation([x for x in insects if graph[x].rank == "species"]).tolist()
    counts = {schema.ENEMY: 25, schema.PEST: 50}
    drawn = [
        y for role, n in counts.items() for y in [x for x in species if graph.role(x) == role][:n]
    ]
    withheld("25 enemies and 50 pests", Taxonomy(drawn, link_classes(graph, drawn)[0]))


if __name__ == "__main__":
    main(*sys.argv[1:])
