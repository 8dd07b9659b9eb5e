"""The stages that make a backbone: searching, tuning, adding an exit and quantising."""

from pathlib import Path

from lacewing.networks.cells import Route
from lacewing.training import processes
from lacewing.training.distilling import Teacher
from lacewing.training.exiting import FITTED_ON, TRIED_ON, with_exit
from lacewing.training.export import recipe_trunk, trace_trunk
from lacewing.training.feature_cache import ActivationCache
from lacewing.training.head_set import HeadSet
from lacewing.training.latency import measure
from lacewing.training.quantising import CALIBRATED_ON, quantised
from lacewing.training.run import MOST_HELD_OUT, Run
from lacewing.training.search_step import SearchStep
from lacewing.training.tuning_step import TuningStep
from lacewing.training.views import Views

_VIEWS_AFTER_TUNING = 1.5


def search_routes(run: Run) -> tuple[Route, ...]:
    """The times are measured once, so that a resumed search has the same."""
    latencies = run.journal.plan.latencies or processes.agreed(measure(run.recipe.side))
    step = SearchStep(run.corpus, run.recipe, latencies)
    run.journal.settle(latencies=latencies)
    run.drive(step, 0.3)
    return step.derive()


def built_backbone(run: Run, heads: HeadSet, views: Views, source: Path | None) -> bytes:
    """The graph of a backbone that is tuned, or given an exit."""
    recipe = run.recipe
    if recipe.tuned:
        _tune(run, heads, views)
    if recipe.exits:
        trunk = heads.trunk or recipe_trunk(recipe, source)
        exiting, share = with_exit(trunk, run.corpus, views, recipe.exits == "complexity")
        run.journal.notes.append(f"{share:.0%} of the validation photos take the early exit.")
        return trace_trunk(exiting, recipe).export(None if recipe.small else source)
    graph = heads.backbone_graph()
    return quantised(graph, [x[0] for x in views.some(CALIBRATED_ON)]) if recipe.int8 else graph


def _tune(run: Run, heads: HeadSet, views: Views) -> None:
    """Train the backbone. From then on it is frozen, like an untouched one."""
    recipe, corpus = run.recipe, run.corpus
    cache = ActivationCache(heads.frozen_fingerprint())
    teacher = Teacher(corpus.teacher, corpus.classes, run.weights) if corpus.teacher else None
    step = TuningStep(heads, views, recipe, cache, run.journal.plan, run.device, teacher)
    if heads.locator:
        run.drive(step, 0.8 if recipe.small else 0.45 if recipe.pretrained else 0.65)
        return
    # The namer is still to see the photos, through a graph that is still to be made.
    looks = min(len(corpus.held_out), MOST_HELD_OUT) + _VIEWS_AFTER_TUNING * len(corpus.train)
    looks += (FITTED_ON + TRIED_ON) * bool(recipe.exits)
    rest = (
        15
        + 20 * bool(recipe.exits or recipe.small)
        + 3 * heads.export_seconds
        + looks * step.seconds_a_view()
    )
    run.drive(step, max(1 - rest / run.deadline.left, 0.5))
