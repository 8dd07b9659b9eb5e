"""The stages of a run, and the share of the budget that each may take."""

import time
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from lacewing.datasets.samples import note_about
from lacewing.errors import BudgetError, DataError
from lacewing.evaluation.scores import Scores
from lacewing.knowledge.ecology import Ecology
from lacewing.knowledge.graph import Graph
from lacewing.networks.cells import Route
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.classifier import Classifier
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.gallery import Gallery
from lacewing.runtime.manifest import Adaptation
from lacewing.runtime.model import Model
from lacewing.runtime.photo_graph import PhotoGraph
from lacewing.runtime.weights import MOBILENET, fetch_weights
from lacewing.training.assembly import calibrate_and_score, describe, make_gallery
from lacewing.training.backbones import published_weights
from lacewing.training.budget import Deadline
from lacewing.training.corpus import Corpus
from lacewing.training.distilling import Teacher
from lacewing.training.driver import Step, drive
from lacewing.training.embedding import embedded, graph_nodes
from lacewing.training.episode_step import EpisodeStep
from lacewing.training.exiting import FITTED_ON, TRIED_ON, with_exit
from lacewing.training.export import frozen_graph, recipe_trunk, trace_trunk
from lacewing.training.feature_cache import ActivationCache, FeatureCache
from lacewing.training.head_set import HeadSet
from lacewing.training.held_out import HeldOut, see_held_out
from lacewing.training.journal import Journal
from lacewing.training.knowledge_step import KnowledgeStep
from lacewing.training.latency import measure
from lacewing.training.locating_step import LocatingStep
from lacewing.training.naming_step import NamingStep
from lacewing.training.photo_graph_step import Nodes, PhotoGraphStep
from lacewing.training.quantising import CALIBRATED_ON, quantised
from lacewing.training.reasoning_step import ReasoningStep
from lacewing.training.recipe import Recipe
from lacewing.training.search_step import SearchStep
from lacewing.training.tuning_step import TuningStep
from lacewing.training.viewing import Seen, Viewer
from lacewing.training.views import Views

_MOST_HELD_OUT = 3000
_FEWEST_SECONDS = 3
_VIEWS_AFTER_TUNING = 1.5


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
    losses: dict[str, list[float]] = field(default_factory=dict)

    def carry_out(self) -> Outcome:
        """Go through the stages. All that takes a fixed time comes first, so the rest can fit."""
        corpus, recipe = self.corpus, self.recipe
        self.check_time()
        published = published_weights(recipe.backbone) if recipe.pretrained else None
        built = recipe.tuned or recipe.exits
        graph = None if built else frozen_graph(recipe, published, self.weights)
        origin = MOBILENET if recipe.backbone == "mobile" else published
        source = fetch_weights(origin, self.weights) if origin and built else None
        self.check_time()
        torch.default_generator.manual_seed(recipe.seed)
        if recipe.backbone == "searched" and not recipe.routes:
            recipe = self.recipe = recipe.changed(routes=self._search())
        views = Views(corpus, recipe)
        knowledge, relater = self._learn_knowledge()
        torch.default_generator.manual_seed(recipe.seed)
        heads = HeadSet(
            recipe, len(corpus.subjects), corpus.taxonomy, knowledge, source, self.weights
        )
        self.check_time()
        if graph is None:
            graph = self._backbone(heads, views, source)
        backbone = Backbone(graph, published, self.weights)
        cache = FeatureCache(backbone, with_pixels=heads.reads_pixels)
        if not recipe.tuned:
            self.check_time()
        viewer = Viewer(cache, heads.namer, corpus.names_photos, self.progress)
        held_out = self._see_held_out(viewer, views)
        self.deadline = self.deadline.earlier(self._time_to_finish(heads, held_out))
        locator = heads.locator if recipe.pretrained else None
        unlabelled = see_held_out(corpus.unlabelled, (), viewer, views, self.deadline.share(0.15))[
            0
        ]
        last, self.deadline = self.deadline, self.deadline.share(self._share_for_heads())
        seen = self._see_training(viewer, views, locator is not None)

        torch.default_generator.manual_seed(recipe.seed)
        naming = NamingStep(heads, seen, recipe, self.weights)
        self._drive(naming, 0.25 if locator else 0.7)
        classifier = naming.finish()
        if locator:
            self._drive(LocatingStep(locator, seen, recipe), 1)

        plain, self.deadline = [view for view in seen if view.number < len(corpus.train)], last
        adaptation = self._learn_to_adapt(heads, seen)
        nodes = partial(graph_nodes, corpus, plain, unlabelled, heads, classifier, recipe)
        photo_graph = self._link_photos(nodes(), classifier) if recipe.photo_graph else None
        reasoner = self._learn_to_reason(heads, held_out, classifier)
        recipe = recipe.model_copy(update={"plan": self.journal.plan})
        viewed = [corpus.train[view.number] for view in plain]
        learned = corpus.train if recipe.tuned else viewed
        digests = np.array([corpus.digests[sample] for sample in learned], dtype=np.int64)
        manifest = describe(self.name, corpus, viewed, recipe, published, bool(relater), adaptation)
        unlearned = [label.name for label in manifest.labels if not label.photos]
        self.journal.notes += note_about(
            "Classes of which no photo was read, never named", unlearned
        )
        model = Model(manifest, graph, *heads.graphs(), classifier, digests, corpus.finder)
        model = replace(model, knowledge=knowledge, relater=relater)
        model = replace(model, photo_graph=photo_graph, reasoner=reasoner)
        usual = embedded(heads, plain[:_MOST_HELD_OUT])
        model, scores = calibrate_and_score(model, corpus, held_out, usual, recipe)
        gallery = make_gallery(corpus, plain, heads, recipe)
        notes = (*corpus.notes, *self.journal.notes)
        return Outcome(model, recipe, heads.weights(), gallery, scores, self.losses, notes)

    def check_time(self) -> None:
        """Refuse to go on with a budget that setting up has already spent."""
        if self.deadline.left < _FEWEST_SECONDS:
            raise BudgetError(
                "Setting up used all the time allowed. What it prepared is cached: "
                "run again with more --minutes."
            )

    def _drive(self, step: Step, share: float, spare: float = 0) -> None:
        deadline, seed = self.deadline.earlier(spare).share(share), self.recipe.seed
        self.losses[step.name] = drive(
            step, self.journal, deadline, seed=seed, progress=self.progress
        )

    def _share_for_heads(self) -> float:
        """The rest goes to the stages that follow the namer and the locator."""
        recipe = self.recipe
        return (
            1
            - 0.08 * (recipe.in_episodes + bool(recipe.photo_graph))
            - 0.25 * bool(recipe.reasoning)
        )

    def _learn_to_adapt(self, heads: HeadSet, seen: list[Seen]) -> Adaptation:
        if not self.recipe.in_episodes or len(self.corpus.classes) < 2:
            return Adaptation(
                method="prototypes" if self.recipe.few_shot == "prototypes" else "probe"
            )
        step = EpisodeStep(heads.namer, seen, self.recipe.few_shot == "maml")
        self._drive(step, 0.2 if self.recipe.reasoning or self.recipe.photo_graph else 1)
        return step.adaptation()

    def _link_photos(self, nodes: Nodes, classifier: Classifier) -> PhotoGraph:
        torch.default_generator.manual_seed(self.recipe.seed)
        step = PhotoGraphStep(nodes, classifier.vectors, self.recipe)
        self._drive(step, 0.2 if self.recipe.reasoning else 1)
        return step.finish()

    def _learn_to_reason(
        self, heads: HeadSet, held_out: list[HeldOut], classifier: Classifier
    ) -> bytes | None:
        if not (sizes := self.recipe.reasoning):
            return None
        torch.default_generator.manual_seed(self.recipe.seed)
        real = embedded(heads, [view for photo in held_out for view in photo.views])
        step = ReasoningStep(sizes, classifier, self.corpus.taxonomy, real, self.weights)
        self._drive(step, 1, spare=heads.export_seconds)
        return step.graph.export()

    def _learn_knowledge(self) -> tuple[EmbeddedKnowledge | None, bytes | None]:
        """The graph's embeddings and the relater, if anything needs them."""
        corpus, recipe = self.corpus, self.recipe
        samples = corpus.train if recipe.co_occurrence else []
        if not (samples or recipe.knowledge_attention or recipe.embedding_weight):
            return None, None
        step = KnowledgeStep(
            corpus.taxonomy, Ecology(Graph()), samples, corpus.pairs, recipe.relation_weight
        )
        self._drive(step, 0.3)
        if (
            samples and len(self.losses[step.name]) < step.enough // 2
        ):  # It would contradict the graph.
            self.journal.notes.append(
                "Too few steps for co-occurrence attention, so it is left out."
            )
            return step.knowledge(), None
        return step.knowledge(), step.relater()

    def _search(self) -> tuple[Route, ...]:
        """The times are measured once, so that a resumed search has the same."""
        latencies = self.journal.plan.latencies or measure(self.recipe.side)
        step = SearchStep(self.corpus, self.recipe, latencies)
        self.journal.settle(latencies=latencies)
        self._drive(step, 0.3)
        return step.derive()

    def _backbone(self, heads: HeadSet, views: Views, source: Path | None) -> bytes:
        """The graph of a backbone that is tuned, or given an exit."""
        recipe = self.recipe
        if recipe.tuned:
            self._tune(heads, views)
        if recipe.exits:
            trunk = heads.trunk or recipe_trunk(recipe, source)
            exiting, share = with_exit(trunk, self.corpus, views, recipe.exits == "complexity")
            self.journal.notes.append(f"{share:.0%} of the validation photos take the early exit.")
            return trace_trunk(exiting, recipe).export(None if recipe.small else source)
        graph = heads.backbone_graph()
        return quantised(graph, [x[0] for x in views.some(CALIBRATED_ON)]) if recipe.int8 else graph

    def _tune(self, heads: HeadSet, views: Views) -> None:
        """Train the backbone. From then on it is frozen, like an untouched one."""
        recipe, corpus = self.recipe, self.corpus
        cache = ActivationCache(heads.frozen_fingerprint())
        teacher = Teacher(corpus.teacher, corpus.classes, self.weights) if corpus.teacher else None
        step = TuningStep(heads, views, recipe, cache, self.journal.plan.batch, teacher)
        if heads.locator:
            self._drive(step, 0.8 if recipe.small else 0.45 if recipe.pretrained else 0.65)
            return
        # The namer is still to see the photos, through a graph that is still to be made.
        looks = min(len(corpus.held_out), _MOST_HELD_OUT) + _VIEWS_AFTER_TUNING * len(corpus.train)
        looks += (FITTED_ON + TRIED_ON) * bool(recipe.exits)
        rest = (
            15
            + 20 * bool(recipe.exits or recipe.small)
            + 3 * heads.export_seconds
            + looks * step.seconds_a_view()
        )
        self._drive(step, max(1 - rest / self.deadline.left, 0.5))

    def _time_to_finish(self, heads: HeadSet, held_out: list[HeldOut]) -> float:
        """Seconds to keep for export, calibration and the report, from a timed trial."""
        exported, trial = heads.exported(), held_out[: max(1, 4 // len(held_out[0].views))]
        start = time.monotonic()
        for photo in trial:
            photo.regions(exported, self.recipe)
        each = (time.monotonic() - start) / len(trial)
        # An untrained pyramid proposes nothing, and a trained one hundreds of boxes.
        scoring = 0.03 * sum(len(x.views) for x in held_out) * (self.recipe.locator == "pyramid")
        # A decoder is yet to be exported, and reads each photo a few times in calibration.
        each += 0.5 * bool(heads.language_model) + 0.02 * bool(heads.decoder)
        return (
            2
            + 0.5 * heads.export_seconds
            + heads.decoder_seconds
            + 1.5 * each * len(held_out)
            + scoring
        )

    def _see_held_out(self, viewer: Viewer, views: Views) -> list[HeldOut]:
        planned = self.journal.plan.validation
        samples = self.corpus.held_out[: planned or _MOST_HELD_OUT]
        until = self.deadline.share(0.5 if planned or self.recipe.tuned else 0.2)
        photos, errors = see_held_out(samples, self.corpus.unusual, viewer, views, until)
        self.journal.notes += [f"Left out {sample.path}: {why}" for sample, why in errors.items()]
        if not any(photo.sample.labels for photo in photos):
            raise DataError(
                " ".join(["No labelled validation photo was read.", *self.journal.notes[:3]])
            )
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
            return for_plain.passed

        count = planned or views.enough()
        seen, errors = viewer.see("Training views", views.__getitem__, count, enough)
        self.journal.notes += [
            f"Left out {photos[n].path}: {why}" for n, why in errors.items() if n < len(photos)
        ]
        if not any(len(view.labels) for view in seen):
            raise DataError(
                " ".join(["No labelled training photo was read.", *self.journal.notes[:3]])
            )
        if (done := len(seen) + len(errors)) < len(photos):
            self.journal.notes.append(
                f"Only {done} of {len(photos)} training photos fitted the budget."
            )
        self.journal.settle(views=done)
        return seen
