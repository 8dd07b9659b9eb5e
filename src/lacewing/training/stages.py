"""The stages of a run, and the share of the budget that each may take."""

import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import torch

from lacewing.datasets.samples import note_about
from lacewing.errors import BudgetError, DataError, OutputError
from lacewing.evaluation.scores import Scores
from lacewing.networks.pyramid_locator import PyramidLocator
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.model import Model
from lacewing.training.assembly import calibrate_and_score, describe
from lacewing.training.budget import Deadline
from lacewing.training.corpus import Corpus
from lacewing.training.driver import Step, drive
from lacewing.training.export import backbone_graph
from lacewing.training.feature_cache import FeatureCache
from lacewing.training.head_set import HeadSet
from lacewing.training.held_out import HeldOut, see_held_out
from lacewing.training.journal import Journal
from lacewing.training.locating_step import DetectingStep, LocatingStep
from lacewing.training.naming_step import NamingStep
from lacewing.training.recipe import Recipe
from lacewing.training.viewing import Seen, Viewer
from lacewing.training.views import Views

_MOST_HELD_OUT = 3000
_FEWEST_SECONDS = 3


@dataclass(frozen=True)
class Outcome:
    """A finished run: the model, the recipe with its plan, and the weights for further training."""

    model: Model
    recipe: Recipe
    weights: bytes
    scores: dict[str, Scores]
    losses: dict[str, list[float]]
    notes: tuple[str, ...]


@dataclass
class Run:
    """One training, from photos to a calibrated model."""

    name: str
    corpus: Corpus
    recipe: Recipe
    journal: Journal
    deadline: Deadline
    weights: Path | None
    progress: bool
    notes: list[str] = field(default_factory=list)

    def carry_out(self) -> Outcome:
        """Go through the stages. All that takes a fixed time comes first, so the rest can fit."""
        corpus, recipe = self.corpus, self.recipe
        self.check_time()
        graph = recipe.published and backbone_graph(recipe, recipe.published, self.weights)
        self.check_time()
        torch.default_generator.manual_seed(recipe.seed)
        heads = HeadSet(recipe, len(corpus.subjects), len(corpus.classes))
        self.check_time()
        views, losses = Views(corpus, recipe), {}
        if not graph:
            graph, losses["locator"] = self._train_backbone(heads, views)
        backbone = Backbone(graph, recipe.published, self.weights)
        cache = FeatureCache(backbone, with_pixels=heads.reads_pixels)
        if recipe.pretrained:
            self.check_time()
        viewer = Viewer(cache, heads.namer, corpus.names_photos, self.progress)
        held_out = self._see_held_out(viewer, views)
        self.deadline = self.deadline.earlier(self._time_to_finish(heads, held_out))
        locator = heads.locator if recipe.pretrained else None
        seen = self._see_training(viewer, views, locator is not None)

        torch.default_generator.manual_seed(recipe.seed)
        naming = NamingStep(heads.namer, seen, len(corpus.classes), recipe.namer_rate)
        losses[naming.name] = self._drive(naming, 0.25 if locator else 0.7)
        classifier = naming.finish(recipe.examples_per_class)
        if locator:
            locating = LocatingStep(locator, seen, recipe)
            losses[locating.name] = self._drive(locating, 1)

        recipe = recipe.model_copy(update={"plan": self.journal.plan})
        learned = [corpus.train[view.number] for view in seen if view.number < len(corpus.train)]
        digests = np.array([corpus.digests[sample] for sample in learned], dtype=np.int64)
        manifest = describe(self.name, corpus, learned, recipe)
        unlearned = [label.name for label in manifest.labels if not label.photos]
        self.notes += note_about("Classes of which no photo was read, never named", unlearned)
        model = Model(manifest, graph, *heads.graphs(), classifier, digests)
        model, scores = calibrate_and_score(model, corpus, held_out, recipe)
        return Outcome(model, recipe, heads.weights(), scores, losses, (*corpus.notes, *self.notes))

    def check_time(self) -> None:
        """Refuse to go on with a budget that setting up has already spent."""
        if self.deadline.left < _FEWEST_SECONDS:
            raise BudgetError(
                "Setting up used all the time allowed. What it prepared is cached: "
                "run again with more --minutes."
            )

    def _drive(self, step: Step, share: float) -> list[float]:
        deadline = self.deadline.share(share)
        return drive(step, self.journal, deadline, seed=self.recipe.seed, progress=self.progress)

    def _train_backbone(self, heads: HeadSet, views: Views) -> tuple[bytes, list[float]]:
        """Train it with the locator. From then on it is frozen, like a pretrained one."""
        assert heads.backbone and heads.backbone_graph and isinstance(heads.locator, PyramidLocator)  # noqa: PT018
        batch = self.journal.plan.batch
        losses = self._drive(
            DetectingStep(heads.backbone, heads.locator, views, self.recipe, batch), 0.65
        )
        return heads.backbone_graph.export(), losses

    def _time_to_finish(self, heads: HeadSet, held_out: list[HeldOut]) -> float:
        """Seconds to keep for export, calibration and the report, from a timed trial."""
        exported, trial = heads.exported(), held_out[: max(1, 4 // len(held_out[0].views))]
        start = time.monotonic()
        for photo in trial:
            photo.regions(exported, self.recipe)
        each = (time.monotonic() - start) / len(trial)
        # An untrained pyramid proposes nothing, and a trained one hundreds of boxes.
        scoring = 0.03 * sum(len(x.views) for x in held_out) * (self.recipe.locator == "pyramid")
        return 2 + 0.5 * heads.export_seconds + 1.5 * each * len(held_out) + scoring

    def _see_held_out(self, viewer: Viewer, views: Views) -> list[HeldOut]:
        planned = self.journal.plan.validation
        samples = self.corpus.held_out[: planned or _MOST_HELD_OUT]
        until = self.deadline.share(0.5 if planned or not self.recipe.pretrained else 0.2)
        photos, errors = see_held_out(samples, viewer, views, self.recipe, until)
        self.notes += [f"Left out {sample.path}: {why}" for sample, why in errors.items()]
        if not any(photo.sample.labels for photo in photos):
            raise DataError(" ".join(["No labelled validation photo was read.", *self.notes[:3]]))
        self.journal.settle(validation=samples.index(photos[-1].sample) + 1)
        return photos

    def _see_training(self, viewer: Viewer, views: Views, boxed: bool) -> list[Seen]:
        photos, planned = self.corpus.train, self.journal.plan.views
        # A photo not yet seen is worth more than another view of one that was.
        for_varied = self.deadline.share(0.5 if boxed else 0.85)
        for_plain = self.deadline.share(0.7 if boxed else 0.85)

        def enough(done: int) -> bool:
            if done >= len(photos) and not planned:
                return for_varied.passed or not viewer.cache.has_room()
            if not viewer.cache.has_room():
                raise OutputError(
                    f"The disk under {viewer.cache.folder} is nearly full. Free some space, "
                    "or set LACEWING_CACHE to a folder on another disk."
                )
            return for_plain.passed

        count = planned or views.enough()
        seen, errors = viewer.see("Training views", views.__getitem__, count, enough)
        self.notes += [
            f"Left out {photos[n].path}: {why}" for n, why in errors.items() if n < len(photos)
        ]
        if not any(len(view.labels) for view in seen):
            raise DataError(" ".join(["No labelled training photo was read.", *self.notes[:3]]))
        if (done := len(seen) + len(errors)) < len(photos):
            self.notes.append(f"Only {done} of {len(photos)} training photos fitted the budget.")
        self.journal.settle(views=done)
        return seen
