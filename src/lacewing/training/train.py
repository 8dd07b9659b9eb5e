"""``train``: labelled photos in, one model folder out."""

import hashlib
import logging
import math
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from lacewing.datasets.loading import load_collection, load_dataset
from lacewing.errors import LacewingError
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.linking import link_classes
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.paths import PathName
from lacewing.staging import check_destination, staged_folder
from lacewing.training.budget import Deadline
from lacewing.training.corpus import Corpus, prepare
from lacewing.training.journal import open_journal
from lacewing.training.locating_step import batch_size
from lacewing.training.recipe import Plan, Recipe, Stretch, load_recipe
from lacewing.training.report import write_report
from lacewing.training.scale import settle
from lacewing.training.stages import Outcome, Run
from lacewing.training.views import Views

DEFAULT_MINUTES = 10
_USES_OF_A_VIEW = 8
log = logging.getLogger(__name__)


def train(
    data: PathName,
    out: PathName,
    *,
    recipe: PathName | Recipe = "default",
    minutes: float | None = None,
    steps: int | None = None,
    seed: int | None = None,
    sources: PathName | None = None,
    names: PathName | None = None,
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
    With ``rotated``, polygons become rotated boxes.
    """
    started = started or time.monotonic()
    if minutes is not None and steps is not None:
        raise LacewingError("Give --minutes or --steps, not both.")
    if any(budget is not None and not 0 < budget < math.inf for budget in (minutes, steps)):
        raise LacewingError("--minutes and --steps must be above zero.")
    out = Path(out)
    check_destination(out, overwrite=overwrite)
    settings = recipe if isinstance(recipe, Recipe) else load_recipe(str(recipe))
    if seed is not None:
        settings = settings.model_copy(update={"seed": seed % 2**32})
    rotated = rotated or bool(settings.rotated)
    load = partial(load_collection, sources_file=Path(sources)) if sources else load_dataset
    dataset = load(Path(data), rotated=rotated)
    corpus = _linked(prepare(dataset), Path(names) if names else None)
    Taxonomy(
        corpus.classes, corpus.dataset.taxa
    )  # A faulty tree is refused now, not after training.
    if not steps and settings.plan == Plan():
        minutes = minutes or DEFAULT_MINUTES
    settings = settle(settings, corpus, minutes)
    plan = _plan_of(steps, corpus, settings) if steps else Plan() if minutes else settings.plan
    if plan.epochs and not plan.locator:
        views = plan.epochs * len(corpus.train) / settings.preprocessing.tile**2
        stretch = Stretch(steps=max(1, int(views / (plan.batch or batch_size(settings)))))
        plan = plan.model_copy(update={"locator": stretch})
    deadline = Deadline(started + 60 * minutes) if minutes else Deadline()
    fingerprint = _fingerprint(corpus, settings, minutes, steps)
    with open_journal(out, fingerprint, plan) as journal, torch.random.fork_rng(devices=[]):
        name, folder = out.resolve().name, Path(weights) if weights else None
        outcome = Run(name, corpus, settings, journal, deadline, folder, progress).carry_out()
        with staged_folder(out, overwrite=overwrite) as staged:
            outcome.model.save(staged)
            (staged / "heads.safetensors").write_bytes(outcome.weights)
            (staged / "recipe.yaml").write_text(outcome.recipe.to_yaml(), encoding="utf-8")
            write_report(staged / "report.html", outcome, Path(data), time.monotonic() - started)
    return outcome


def _linked(corpus: Corpus, names: Path | None) -> Corpus:
    """The corpus with a taxonomy from the graph, for the classes that its own does not place."""
    stated = corpus.dataset.taxa
    taxa, notes = link_classes(Graph(), [x for x in corpus.classes if x not in stated], names)
    for note in notes:  # Now, while a wrong link is still cheap to put right.
        log.info("%s", note)
    return replace(corpus, dataset=replace(corpus.dataset, taxa={**taxa, **stated}))


def _plan_of(steps: int, corpus: Corpus, recipe: Recipe) -> Plan:
    """``steps`` goes to the locator or, without boxes, to the namer. The views keep in step."""
    views = max(len(corpus.train), steps * batch_size(recipe) // _USES_OF_A_VIEW)
    head = "locator" if corpus.subjects else "namer"
    most = Views(corpus, recipe).enough()
    return Plan.model_validate({"views": min(views, most), head: Stretch(steps=steps)})


def _fingerprint(corpus: Corpus, recipe: Recipe, minutes: float | None, steps: int | None) -> str:
    digest = hashlib.sha256(repr((recipe, minutes, steps, corpus.dataset.sources)).encode())
    for sample in (*corpus.train, *corpus.val):
        boxes = None if sample.boxes is None else sample.boxes.tolist()
        digest.update(repr((corpus.digests[sample], sample.labels, boxes)).encode())
    return digest.hexdigest()[:16]
