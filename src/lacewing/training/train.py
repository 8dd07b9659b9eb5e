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
from lacewing.datasets.pairs import Pair, read_pairs
from lacewing.datasets.samples import Sample, note_about, photo_digest
from lacewing.errors import DataError
from lacewing.fitting.copies import survey
from lacewing.geometry.boxes import NO_BOXES
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.placing import place_classes
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.paths import PathName
from lacewing.photos.discovery import find_photos
from lacewing.runtime.devices import AUTO
from lacewing.staging import check_destination, staged_folder
from lacewing.training import processes
from lacewing.training.budget import Budget, Deadline
from lacewing.training.corpus import Corpus, prepare
from lacewing.training.journal import open_journal
from lacewing.training.locating_step import batch_size
from lacewing.training.recipe import Plan, Recipe, Stretch
from lacewing.training.recipes import load_recipe
from lacewing.training.report import write_report
from lacewing.training.run import Run
from lacewing.training.scale import settle
from lacewing.training.stages import Outcome, carry_out
from lacewing.training.subjects import with_first_look
from lacewing.training.tuning_step import tuning_batch
from lacewing.training.views import Views

DEFAULT_MINUTES = 10
_USES_OF_A_VIEW, _MOST_UNLABELLED = 8, 2000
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
    taxonomy: PathName | None = None,
    pairs: PathName | None = None,
    groups: PathName | None = None,
    unlabelled: PathName | None = None,
    rotated: bool = False,
    weights: PathName | None = None,
    device: str = AUTO,
    overwrite: bool = False,
    progress: bool = False,
    started: float | None = None,
) -> Outcome:
    """Train a model on class folders or labelled boxes, and write it to the folder ``out``.

    ``minutes`` bounds the whole call, counted from ``started`` on the monotonic clock if that is
    given. ``steps`` fixes the work instead. With neither, a recipe's own plan is followed, and
    otherwise the budget is ten minutes. After an interruption, the same call carries on.
    Class names are linked to the knowledge graph, and ``names`` is a table of those that need help.
    ``taxonomy`` is a table of names and their parents, ``pairs`` one of relations between classes,
    and ``groups`` one of each photo's plot or visit.
    With ``rotated``, polygons become rotated boxes. ``unlabelled`` photos join the photo graph.
    ``device`` is auto, cpu, cuda or cuda:N. Under torchrun, the processes share the work.
    """
    budget = Budget(started or time.monotonic(), minutes, steps)
    processes.own_device(device)  # One that is not there is refused now.
    check_destination(Path(out), overwrite=overwrite)
    settings = load_recipe(recipe, budgeted=bool(minutes or steps))
    if seed is not None:
        settings = settings.model_copy(update={"seed": seed % 2**32})
    if backbone:
        settings = settings.changed(backbone=backbone)
    if unlabelled and not (settings.photo_graph and Path(unlabelled).is_dir()):
        raise DataError("--unlabelled needs a folder, and a recipe with a photo graph: kg-llm.")
    rotated = rotated or bool(settings.rotated)
    load = partial(load_collection, sources_file=Path(sources)) if sources else load_dataset
    dataset = load(Path(data), rotated=rotated)
    plots = read_groups(Path(groups), dataset.samples) if groups else {}
    stated = read_pairs(Path(pairs), dataset.samples) if pairs else []
    corpus = _with_pairs(
        linked(prepare(dataset, plots, progress=progress), names, taxonomy), stated
    )
    corpus = _with_unlabelled(corpus, Path(unlabelled)) if unlabelled else corpus
    folder = Path(weights) if weights else None
    with processes.joined():
        return train_on(corpus, Path(out), settings, budget, folder, overwrite, progress, device)


def train_on(
    corpus: Corpus,
    out: Path,
    recipe: Recipe,
    budget: Budget,
    weights: Path | None = None,
    overwrite: bool = False,
    progress: bool = False,
    device: str = AUTO,
) -> Outcome:
    """Settle what the recipe leaves open, carry it out, and write the model."""
    minutes, steps, progress = budget.minutes, budget.steps, progress and processes.leads()
    if not steps and recipe.plan == Plan(parts=recipe.plan.parts):
        minutes = minutes or DEFAULT_MINUTES
    deadline = Deadline(budget.started + 60 * minutes) if minutes else Deadline()
    corpus = with_first_look(corpus, recipe, minutes, weights, deadline, progress)
    recipe = settle(recipe, corpus, minutes)
    plan = _plan_of(steps, corpus, recipe) if steps else Plan() if minutes else recipe.plan
    if plan.epochs and not plan.backbone:
        views = plan.epochs * Views(corpus, recipe).windows
        stretch = Stretch(steps=max(1, int(views / (plan.batch or tuning_batch(recipe)))))
        plan = plan.model_copy(update={"backbone": stretch})
    if parts := recipe.plan.parts or (processes.count() > 1 and processes.count()):
        plan = plan.model_copy(update={"parts": parts})
    fingerprint = _fingerprint(corpus, recipe, minutes, steps)
    with open_journal(out, fingerprint, plan) as journal, torch.random.fork_rng(devices=[]):
        name, own = out.resolve().name, processes.own_device(device)
        outcome = carry_out(Run(name, corpus, recipe, journal, deadline, weights, progress, own))
        if not processes.leads():
            return outcome
        with staged_folder(out, overwrite=overwrite) as staged:
            outcome.model.save(staged)
            outcome.gallery.save(staged)
            (staged / "heads.safetensors").write_bytes(outcome.weights)
            (staged / "recipe.yaml").write_text(outcome.recipe.to_yaml(), encoding="utf-8")
            seconds = time.monotonic() - budget.started
            write_report(staged / "report.html", outcome, corpus.dataset.root, seconds)
    return outcome


def linked(corpus: Corpus, names: PathName | None = None, tree: PathName | None = None) -> Corpus:
    """The corpus with a taxonomy: the user's own, and for the other classes the graph's."""
    stated, graph = corpus.dataset.taxa, Graph()
    unstated = [x for x in corpus.classes if x not in stated]
    taxa, notes = link_classes(graph, unstated, Path(names) if names else None)
    for note in notes:  # Now, while a wrong link is still cheap to put right.
        log.info("%s", note)
    taxa |= stated
    if tree:
        every = sorted({label for sample in corpus.dataset.samples for label in sample.labels})
        taxa = place_classes(graph, taxa, every, Path(tree))
    taxonomy = Taxonomy(corpus.classes, taxa)  # A faulty tree is refused now, not afterwards.
    loose = [x for x in corpus.classes if not (taxonomy[x].entity or taxonomy[x].parent)]
    loose = [x for x in loose if x not in stated and not taxonomy.height(x)]
    what = "Classes that the knowledge graph does not know, trained as children of the root"
    used = {name: taxa[name] for name in taxonomy.names if name in taxa}
    dataset = replace(corpus.dataset, taxa=used)
    return replace(corpus, dataset=dataset, notes=(*corpus.notes, *note_about(what, loose)))


def _with_pairs(corpus: Corpus, pairs: list[Pair]) -> Corpus:
    """Those of validation and test photos are left for ``evaluate``."""
    if pairs and not corpus.subjects:
        raise DataError("Pairs need labels with boxes: a whole photo has only one finding.")
    photos, classes = {None, *corpus.train}, set(corpus.classes)
    own = [x for x in pairs if x.sample in photos and {x.subject, x.object} <= classes]
    return replace(corpus, pairs=tuple(own))


def _with_unlabelled(corpus: Corpus, folder: Path) -> Corpus:
    """Labelled photos are left out, so that none of validation or test is linked to itself."""
    labelled = {photo_digest(sample.path) for sample in corpus.dataset.samples}
    paths = [x for x in find_photos(folder) if photo_digest(x) not in labelled]
    paths = paths[:: 1 + len(paths) // _MOST_UNLABELLED]
    errors = survey(paths).errors if paths else {}
    chosen = [Sample(path, (), NO_BOXES) for n, path in enumerate(paths) if n not in errors]
    if not chosen:
        raise DataError(f"{folder} has no readable photo that is not among the labelled ones.")
    return replace(corpus, unlabelled=tuple(chosen))


def _plan_of(steps: int, corpus: Corpus, recipe: Recipe) -> Plan:
    """``steps`` goes to the locator and a tuned backbone, or else to the namer. Views keep up."""
    views = max(len(corpus.train), steps * batch_size(recipe) // _USES_OF_A_VIEW)
    stretch = Stretch(steps=steps)
    return Plan(
        views=min(views, Views(corpus, recipe).enough()),
        backbone=stretch if recipe.tuned else None,
        locator=stretch if corpus.subjects and recipe.pretrained else None,
        namer=None if corpus.subjects or recipe.tuned else stretch,
        search=stretch if recipe.backbone == "searched" and not recipe.routes else None,
        reasoner=stretch if recipe.reasoning else None,
    )


def _fingerprint(corpus: Corpus, recipe: Recipe, minutes: float | None, steps: int | None) -> str:
    digest = hashlib.sha256(
        repr((recipe, minutes, steps, corpus.dataset.sources, corpus.teacher)).encode()
    )
    pairs = [(x.subject, x.kind, x.object, x.sample and x.sample.path) for x in corpus.pairs]
    digest.update(repr((corpus.dataset.taxa, pairs, [x.path for x in corpus.unlabelled])).encode())
    for sample in (*corpus.train, *corpus.val):
        boxes = None if sample.boxes is None else sample.boxes.tolist()
        digest.update(repr((corpus.digests[sample], sample.labels, boxes)).encode())
    return digest.hexdigest()[:16]
