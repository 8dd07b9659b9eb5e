"""The stages that only some recipes have: knowledge, episodes, the photo graph, the reasoner."""

import torch

from lacewing.knowledge.ecology import Ecology
from lacewing.knowledge.graph import Graph
from lacewing.runtime.classifier import Classifier
from lacewing.runtime.embedded import EmbeddedKnowledge
from lacewing.runtime.manifest import Adaptation
from lacewing.runtime.photo_graph import PhotoGraph
from lacewing.training.embedding import embedded
from lacewing.training.episode_step import EpisodeStep
from lacewing.training.head_set import HeadSet
from lacewing.training.held_out import HeldOut
from lacewing.training.knowledge_step import KnowledgeStep
from lacewing.training.photo_graph_step import Nodes, PhotoGraphStep
from lacewing.training.reasoning_step import ReasoningStep
from lacewing.training.run import Run
from lacewing.training.viewing import Seen


def learn_knowledge(run: Run) -> tuple[EmbeddedKnowledge | None, bytes | None]:
    """The graph's embeddings and the relater, if anything needs them."""
    corpus, recipe = run.corpus, run.recipe
    samples = corpus.train if recipe.co_occurrence else []
    if not (samples or recipe.knowledge_attention or recipe.embedding_weight):
        return None, None
    step = KnowledgeStep(
        corpus.taxonomy, Ecology(Graph()), samples, corpus.pairs, recipe.relation_weight
    )
    run.drive(step, 0.3)
    if samples and len(run.losses[step.name]) < step.enough // 2:  # It would contradict the graph.
        run.journal.notes.append("Too few steps for co-occurrence attention, so it is left out.")
        return step.knowledge(), None
    return step.knowledge(), step.relater()


def share_for_heads(run: Run) -> float:
    """The rest goes to the stages that follow the namer and the locator."""
    recipe = run.recipe
    return (
        1 - 0.08 * (recipe.in_episodes + bool(recipe.photo_graph)) - 0.25 * bool(recipe.reasoning)
    )


def learn_to_adapt(run: Run, heads: HeadSet, seen: list[Seen]) -> Adaptation:
    """How ``teach`` is to adapt the model, learned in episodes if the recipe has them."""
    if not run.recipe.in_episodes or len(run.corpus.classes) < 2:
        return Adaptation(method="prototypes" if run.recipe.few_shot == "prototypes" else "probe")
    step = EpisodeStep(heads.namer, seen, run.recipe.few_shot == "maml")
    run.drive(step, 0.2 if run.recipe.reasoning or run.recipe.photo_graph else 1)
    return step.adaptation()


def link_photos(run: Run, nodes: Nodes, classifier: Classifier) -> PhotoGraph:
    """The trained photo graph."""
    torch.default_generator.manual_seed(run.recipe.seed)
    step = PhotoGraphStep(nodes, classifier.vectors, run.recipe)
    run.drive(step, 0.2 if run.recipe.reasoning else 1)
    return step.finish()


def learn_to_reason(
    run: Run, heads: HeadSet, held_out: list[HeldOut], classifier: Classifier
) -> bytes | None:
    """The graph of the reader of field notes, if the recipe has one."""
    if not (sizes := run.recipe.reasoning):
        return None
    torch.default_generator.manual_seed(run.recipe.seed)
    real = embedded(heads, [view for photo in held_out for view in photo.views])
    step = ReasoningStep(sizes, classifier, run.corpus.taxonomy, real, run.weights)
    run.drive(step, 1, spare=heads.export_seconds)
    return step.graph.export()
