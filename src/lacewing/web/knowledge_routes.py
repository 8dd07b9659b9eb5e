"""Questions and the food web."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from lacewing.advice.answers import Answer
from lacewing.knowledge.food_web import neighbours
from lacewing.knowledge.profile import profile
from lacewing.knowledge.resolving import resolve
from lacewing.knowledge.schema import Fact, Side
from lacewing.knowledge.taxonomy import role_colour
from lacewing.records import Record
from lacewing.scouting.asking import troubles_first
from lacewing.store.schema import DELETED
from lacewing.store.shapes import NUMBER, Name, Notes
from lacewing.web.state import TheField, TheStore

router = APIRouter(tags=["knowledge"])
_SHOWN = 40


class Question(Record):
    """With a photo, "this" and "it" mean what it shows."""

    question: Notes
    photo_id: Annotated[int, Field(ge=1, lt=2**31), NUMBER] | None = None


class Node(Record):
    """An entity, and the fact that links it to the one in the middle."""

    name: str
    caption: str
    role: str | None
    colour: str
    fact: Fact | None = None


class Web(Record):
    """An entity, what attacks it, what it attacks, and all that the graph holds on it as text."""

    centre: Node
    attackers: list[Node]
    targets: list[Node]
    text: str


@router.post("/questions")
def ask(asked: Question, field: TheField) -> Answer:
    """Answer from the knowledge graph, or decline."""
    if not asked.photo_id:
        return field.adviser.answer(asked.question)
    model, found = field.store.models.current(), field.store.photo(asked.photo_id).findings
    taxa = [model.taxon(x.label) for x in found if x.status != DELETED]
    seen = troubles_first(model.scout.meaning.graph, [(x.entity, x.stage) for x in taxa])
    return field.adviser.answer(asked.question, seen)


@router.get("/food-web")
def food_web(name: Annotated[Name, Query()], store: TheStore) -> Web:
    """The neighbours of one of the model's names, or of any that the graph knows."""
    model = store.models.current()
    graph = model.scout.meaning.graph
    centre = model.scout.meaning.entity(name) or resolve(graph, name).name

    def node(entity: str, fact: Fact | None = None) -> Node:
        role = graph.role(entity)
        return Node(
            name=entity,
            caption=graph.caption(entity),
            role=role,
            colour=role_colour(role),
            fact=fact,
        )

    def side(which: Side) -> list[Node]:
        return [node(*pair) for pair in [*neighbours(graph, centre, which).items()][:_SHOWN]]

    return Web(
        centre=node(centre),
        attackers=side("object"),
        targets=side("subject"),
        text=profile(graph, centre).text,
    )
