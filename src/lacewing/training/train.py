"""``train``: labelled photos in, one model folder out."""

import hashlib
import logging
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from lacewing.datasets.groups import read_groups
from lacewing.datasets.loading import load_collection, load_dataset
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.paths import PathName
from lacewing.staging import check_destination, staged_folder
from lacewing.training.budget import Budget, Deadline
from lacewing.training.corpus import Corpus, prepare
from lacewing.training.journal import open_journal
from lacewing.training.locating_step import batch_size
from lacewing.training.recipe import Plan, Recipe, Stretch, load_recipe
from lacewing.training.report import write_report
from lacewing.training.scale import settle
from lacewing.training.stages import Outcome, Run
from lacewing.training.subjects import with_first_look
from lacewing.training.tuning_step import tuning_batch
from lacewing.training.views import Views

DEFAULT_MINUTES = 10
_USES_OF_A_VIEW = 8
log = logging.getLogger(__name__)


def train(
    data: PathName,
    out: PathName,
    *,
    recipe: PathName | Recipe = "default",
    backbone: str | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    seed: int | None = None,
    sources: PathName | None = None,
    names: PathName | None = None,
    groups: PathName | None = None,
    rotated: bool = False,
    weights: PathName | None = None,
    overwrite: bool = False,
    progress: bool = False,
    started: float | None = None,
) -> Outcome:
    """Train a model on class folders or labelled boxes, and write it to the folder ``out``.

    ``minutes`` bounds the whole call, counted from ``started`` on the monotonic clock if that is
    given. ``steps`` fixes the work instead. With neither, a recipe's own plan is followed, and
    otherwise the budget is ten minutes. After an interruption, the same call carries on.
    Class names are linked to the knowledge graph, and ``names`` is a table of those that need help.
    ``groups`` is a table of each photo's plot or visit.
    With ``rotated``, polygons become rotated boxes.
    """
    budget = Budget(started or time.monotonic(), minutes, steps)
    check_destination(Path(out), overwrite=overwrite)
    settings = load_recipe(recipe)
    if seed is not None:
        settings = settings.model_copy(update={"seed": seed % 2**32})
    if backbone:
        settings = settings.changed(backbone=backbone)
    rotated = rotated or bool(settings.rotated)
    load = partial(load_collection, sources_file=Path(sources)) if sources else load_dataset
    dataset = load(Path(data), rotated=rotated)
    plots = read_groups(Path(groups), dataset.samples) if groups else {}
    corpus = _linked(prepare(dataset, plots, progress=progress), Path(names) if names else None)
    folder = Path(weights) if weights else None
    return train_on(corpus, Path(out), settings, budget, folder, overwrite, progress)


def train_on(
    corpus: Corpus,
    out: Path,
    recipe: Recipe,
    budget: Budget,
    weights: Path | None = None,
    overwrite: bool = False,
    progress: bool = False,
) -> Outcome:
    """Settle what the recipe leaves open, carry it out, and write the model."""
    Taxonomy(corpus.classes, corpus.dataset.taxa)  # A faulty tree is refused now, not afterwards.
    minutes, steps = budget.minutes, budget.steps
    if not steps and recipe.plan == Plan():
        minutes = minutes or DEFAULT_MINUTES
    deadline = Deadline(budget.started + 60 * minutes) if minutes else Deadline()
    corpus = with_first_look(corpus, recipe, minutes, weights, deadline, progress)
    recipe = settle(recipe, corpus, minutes)
    plan = _plan_of(steps, corpus, recipe) if steps else Plan() if minutes else recipe.plan
    if plan.epochs and not plan.backbone:
        views = plan.epochs * Views(corpus, recipe).windows
        stretch = Stretch(steps=max(1, int(views / (plan.batch or tuning_batch(recipe)))))
        plan = plan.model_copy(update={"backbone": stretch})
    fingerprint = _fingerprint(corpus, recipe, minutes, steps)
    with open_journal(out, fingerprint, plan) as journal, torch.random.fork_rng(devices=[]):
        run = Run(out.resolve().name, corpus, recipe, journal, deadline, weights, progress)
        outcome = run.carry_out()
        with staged_folder(out, overwrite=overwrite) as staged:
            outcome.model.save(staged)
            outcome.gallery.save(staged)
            (staged / "heads.safetensors").write_bytes(outcome.weights)
            (staged / "recipe.yaml").write_text(outcome.recipe.to_yaml(), encoding="utf-8")
            seconds = time.monotonic() - budget.started
            write_report(staged / "report.html", outcome, corpus.dataset.root, seconds)
    return outcome


def _linked(corpus: Corpus, names: Path | None) -> Corpus:
    """The corpus with a taxonomy from the graph, for the classes that its own does not place."""
    stated = corpus.dataset.taxa
    taxa, notes = link_classes(Graph(), [x for x in corpus.classes if x not in stated], names)
    for note in notes:  # Now, while a wrong link is still cheap to put right.
        log.info("%s", note)
    return replace(corpus, dataset=replace(corpus.dataset, taxa={**taxa, **stated}))


def _plan_of(steps: int, corpus: Corpus, recipe: Recipe) -> Plan:
    """``steps`` goes to the locator and a tuned backbone, or else to the namer. Views keep up."""
    views = max(len(corpus.train), steps * batch_size(recipe) // _USES_OF_A_VIEW)
    stretch = Stretch(steps=steps)
    return Plan(
        views=min(views, Views(corpus, recipe).enough()),
        backbone=stretch if recipe.tuned else None,
        locator=stretch if corpus.subjects and recipe.pretrained else None,
        namer=None if corpus.subjects or recipe.tuned else stretch,
    )


def _fingerprint(corpus: Corpus, recipe: Recipe, minutes: float | None, steps: int | None) -> str:
    digest = hashlib.sha256(repr((recipe, minutes, steps, corpus.dataset.sources)).encode())
    for sample in (*corpus.train, *corpus.val):
        boxes = None if sample.boxes is None else sample.boxes.tolist()
        digest.update(repr((corpus.digests[sample], sample.labels, boxes)).encode())
    return digest.hexdigest()[:16]
