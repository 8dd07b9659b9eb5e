"""``ask``: a question, with or without a photo, and its answer."""

from dataclasses import replace
from typing import TYPE_CHECKING

from lacewing.advice.adviser import Adviser, Seen
from lacewing.advice.answers import Answer
from lacewing.errors import PhotoError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.paths import PathName

if TYPE_CHECKING:
    from lacewing.advice.language_model import LanguageModel
    from lacewing.scouting.pipeline import Scout


def ask(
    question: str,
    *,
    photo: PathName | None = None,
    model: PathName | None = None,
    language_model: "LanguageModel | None" = None,
    weights: PathName | None = None,
    additions: PathName | None = None,
) -> Answer:
    """Answer from the knowledge graph, or decline. "This" and "it" mean what ``photo`` shows."""
    if photo is None:
        graph = Graph(additions)
        answer = Adviser(graph, weights).answer(question)
    else:
        from lacewing.scouting.pipeline import Scout

        scout = Scout(model, weights=weights, additions=additions)
        graph = scout.meaning.graph
        seen, line = _look(scout, photo)
        answer = Adviser(graph, weights).answer(question, seen)
        answer = replace(answer, answer=f"{line}\n{answer.answer}")
    return language_model.word(graph, question, answer) if language_model else answer


def _look(scout: "Scout", photo: PathName) -> tuple[Seen, str]:
    """The entities and stages that a photo shows, and a line on how sure the model is of them."""
    if (report := scout.look(photo)).error:
        raise PhotoError(f"{photo}: {report.error}.")
    surest = {x.label: x for x in reversed(report.findings) if x.named}
    named = sorted(surest.values(), key=lambda finding: -finding.confidence)
    seen = troubles_first(
        scout.meaning.graph, [(scout.meaning.entity(x.label), x.stage) for x in named]
    )
    listed = "; ".join(f"{x.label} ({x.confidence:.0%} sure)" for x in named)
    return seen, f"In the photo the model finds: {listed or 'nothing that it knows'}."


def troubles_first(graph: Graph, seen: list[tuple[str | None, str | None]]) -> Seen:
    """What "this" means among entities and their stages: a crop only if there is nothing else."""
    known = {entity: stage for entity, stage in seen if entity and graph.get(entity)}
    troubles = {x: stage for x, stage in known.items() if graph.role(x) != schema.CROP}
    return list((troubles or known).items())
