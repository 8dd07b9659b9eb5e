"""The stages of a run, and the share of the budget that each may take."""

import time
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import torch

from lacewing.datasets.samples import note_about
from lacewing.errors import DataError
from lacewing.evaluation.scores import Scores
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.devices import AUTO, choose_gpu
from lacewing.runtime.gallery import Gallery
from lacewing.runtime.model import Model
from lacewing.runtime.weights import MOBILENET, fetch_weights
from lacewing.training.assembly import calibrate_and_score, describe, make_gallery
from lacewing.training.backbone_stages import built_backbone, search_routes
from lacewing.training.backbones import published_weights
from lacewing.training.embedding import embedded, graph_nodes
from lacewing.training.export import frozen_graph
from lacewing.training.feature_cache import FeatureCache
from lacewing.training.head_set import HeadSet
from lacewing.training.held_out import HeldOut, see_held_out
from lacewing.training.locating_step import LocatingStep
from lacewing.training.naming_step import NamingStep
from lacewing.training.optional_stages import (
    learn_knowledge,
    learn_to_adapt,
    learn_to_reason,
    link_photos,
    share_for_heads,
)
from lacewing.training.recipe import Recipe
from lacewing.training.run import MOST_HELD_OUT, Run
from lacewing.training.viewing import Seen, Viewer
from lacewing.training.views import Views


@dataclass(frozen=True)
class Outcome:
    """A finished run: the model, the recipe with its plan, and the weights for further training."""

    model: Model
    recipe: Recipe
    weights: bytes
    gallery: Gallery
    scores: dict[str, Scores]
    losses: dict[str, list[float]]
    notes: tuple[str, ...]


def carry_out(run: Run) -> Outcome:
    """Go through the stages. All that takes a fixed time comes first, so the rest can fit."""
    corpus, recipe = run.corpus, run.recipe
    run.check_time()
    published = published_weights(recipe.backbone) if recipe.pretrained else None
    built = recipe.tuned or recipe.exits
    graph = None if built else frozen_graph(recipe, published, run.weights)
    origin = MOBILENET if recipe.backbone == "mobile" else published
    source = fetch_weights(origin, run.weights) if origin and built else None
    run.check_time()
    torch.default_generator.manual_seed(recipe.seed)
    if recipe.backbone == "searched" and not recipe.routes:
        recipe = run.recipe = recipe.changed(routes=search_routes(run))
    views = Views(corpus, recipe)
    knowledge, relater = learn_knowledge(run)
    torch.default_generator.manual_seed(recipe.seed)
    heads = HeadSet(recipe, len(corpus.subjects), corpus.taxonomy, knowledge, source, run.weights)
    run.check_time()
    if graph is None:
        graph = built_backbone(run, heads, views, source)
    backbone = Backbone(graph, published, run.weights)
    cache = FeatureCache(backbone, with_pixels=heads.reads_pixels)
    if not recipe.tuned:
        run.check_time()
    viewer = Viewer(cache, heads.namer, corpus.names_photos, run.progress)
    held_out = _see_held_out(run, viewer, views)
    run.deadline = run.deadline.earlier(_time_to_finish(run, heads, held_out))
    locator = heads.locator if recipe.pretrained else None
    unlabelled = see_held_out(corpus.unlabelled, (), viewer, views, run.deadline.share(0.15))[0]
    last, run.deadline = run.deadline, run.deadline.share(share_for_heads(run))
    if run.device.type == "cuda" and (gpu := choose_gpu(AUTO)) is not None:
        # The held-out photos went through the CPU's int8, so the calibration is that graph's.
        quicker = Backbone(graph, published, run.weights, run.device.index or gpu)
        viewer = replace(viewer, cache=FeatureCache(quicker, with_pixels=heads.reads_pixels))
    seen = _see_training(run, viewer, views, locator is not None)

    torch.default_generator.manual_seed(recipe.seed)
    naming = NamingStep(heads, seen, recipe, run.weights)
    run.drive(naming, 0.25 if locator else 0.7)
    classifier = naming.finish()
    if locator:
        run.drive(LocatingStep(locator, seen, recipe, run.journal.plan.parts or 1), 1)

    plain, run.deadline = [view for view in seen if view.number < len(corpus.train)], last
    adaptation = learn_to_adapt(run, heads, seen)
    nodes = partial(graph_nodes, corpus, plain, unlabelled, heads, classifier, recipe)
    photo_graph = link_photos(run, nodes(), classifier) if recipe.photo_graph else None
    reasoner = learn_to_reason(run, heads, held_out, classifier)
    recipe = recipe.model_copy(update={"plan": run.journal.plan})
    viewed = [corpus.train[view.number] for view in plain]
    learned = corpus.train if recipe.tuned else viewed
    digests = np.array([corpus.digests[sample] for sample in learned], dtype=np.int64)
    manifest = describe(run.name, corpus, viewed, recipe, published, bool(relater), adaptation)
    unlearned = [label.name for label in manifest.labels if not label.photos]
    run.journal.notes += note_about("Classes of which no photo was read, never named", unlearned)
    model = Model(manifest, graph, *heads.graphs(), classifier, digests, corpus.finder)
    model = replace(model, knowledge=knowledge, relater=relater)
    model = replace(model, photo_graph=photo_graph, reasoner=reasoner)
    usual = embedded(heads, plain[:MOST_HELD_OUT])
    model, scores = calibrate_and_score(model, corpus, held_out, usual, recipe)
    gallery = make_gallery(corpus, plain, heads, recipe)
    notes = (*corpus.notes, *run.journal.notes)
    return Outcome(model, recipe, heads.weights(), gallery, scores, run.losses, notes)


def _time_to_finish(run: Run, heads: HeadSet, held_out: list[HeldOut]) -> float:
    """Seconds to keep for export, calibration and the report, from a timed trial."""
    exported, trial = heads.exported(), held_out[: max(1, 4 // len(held_out[0].views))]
    start = time.monotonic()
    for photo in trial:
        photo.regions(exported, run.recipe)
    each = (time.monotonic() - start) / len(trial)
    # An untrained pyramid proposes nothing, and a trained one hundreds of boxes.
    scoring = 0.03 * sum(len(x.views) for x in held_out) * (run.recipe.locator == "pyramid")
    # A decoder is yet to be exported, and reads each photo a few times in calibration.
    each += 0.5 * bool(heads.language_model) + 0.02 * bool(heads.decoder)
    return (
        2
        + 0.5 * heads.export_seconds
        + heads.decoder_seconds
        + 1.5 * each * len(held_out)
        + scoring
    )


def _see_held_out(run: Run, viewer: Viewer, views: Views) -> list[HeldOut]:
    planned = run.journal.plan.validation
    samples = run.corpus.held_out[: planned or MOST_HELD_OUT]
    until = run.deadline.share(0.5 if planned or run.recipe.tuned else 0.2)
    photos, errors = see_held_out(samples, run.corpus.unusual, viewer, views, until)
    run.journal.notes += [f"Left out {sample.path}: {why}" for sample, why in errors.items()]
    if not any(photo.sample.labels for photo in photos):
        raise DataError(
            " ".join(["No labelled validation photo was read.", *run.journal.notes[:3]])
        )
    run.journal.settle(validation=samples.index(photos[-1].sample) + 1)
    return photos


def _see_training(run: Run, viewer: Viewer, views: Views, boxed: bool) -> list[Seen]:
    photos, planned = run.corpus.train, run.journal.plan.views
    # A photo not yet seen is worth more than another view of one that was.
    for_varied = run.deadline.share(0.5 if boxed else 0.85)
    for_plain = run.deadline.share(0.7 if boxed else 0.85)

    def enough(done: int) -> bool:
        if done >= len(photos) and not planned:
            return for_varied.passed or not viewer.cache.has_room()
        return for_plain.passed

    count = planned or views.enough()
    seen, errors = viewer.see("Training views", views.__getitem__, count, enough)
    run.journal.notes += [
        f"Left out {photos[n].path}: {why}" for n, why in errors.items() if n < len(photos)
    ]
    if not any(len(view.labels) for view in seen):
        raise DataError(" ".join(["No labelled training photo was read.", *run.journal.notes[:3]]))
    if (done := len(seen) + len(errors)) < len(photos):
        run.journal.notes.append(f"Only {done} of {len(photos)} training photos fitted the budget.")
    run.journal.settle(views=done)
    return seen
