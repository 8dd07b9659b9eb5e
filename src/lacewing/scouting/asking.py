"""``ask``: a question, with or without a photo, and its answer."""

from dataclasses import replace
from typing import TYPE_CHECKING

from lacewing.advice.adviser import Adviser
from lacewing.advice.answers import Answer
from lacewing.errors import PhotoError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.paths import PathName

if TYPE_CHECKING:
    from lacewing.advice.language_model import LanguageModel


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
    graph = Graph(additions)
    adviser = Adviser(graph, weights)
    if photo is None:
        answer = adviser.answer(question)
    else:
        seen, line = _look(photo, model, weights, additions)
        answer = adviser.answer(question, seen)
        answer = replace(answer, answer=f"{line}\n{answer.answer}")
    return language_model.word(graph, question, answer) if language_model else answer


def _look(
    photo: PathName, model: PathName | None, weights: PathName | None, additions: PathName | None
) -> tuple[list[tuple[str, str | None]], str]:
    """The entities and stages that a photo shows, and a line on how sure the model is of them."""
    from lacewing.scouting.pipeline import Scout

    scout = Scout(model, weights=weights, additions=additions)
    if (report := scout.look(photo)).error:
        raise PhotoError(f"{photo}: {report.error}.")
    surest = {x.label: x for x in reversed(report.findings) if x.named}
    named = sorted(surest.values(), key=lambda finding: -finding.confidence)
    seen = [(scout.meaning.entity(x.label), x.stage) for x in named]
    listed = (
        "; ".join(f"{x.label} ({x.confidence:.0%} sure)" for x in named) or "nothing that it knows"
    )
    return troubles_first(scout.meaning.graph, seen), f"In the photo the model finds: {listed}."


def troubles_first(
    graph: Graph, seen: list[tuple[str | None, str | None]]
) -> list[tuple[str, str | None]]:
    """What "this" means among entities and their stages: a crop only if there is nothing else."""
    known = {entity: stage for entity, stage in seen if entity and graph.get(entity)}
    troubles = {x: stage for x, stage in known.items() if graph.role(x) != schema.CROP}
    return list((troubles or known).items())
