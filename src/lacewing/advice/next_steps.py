"""What to do about a name, from the graph alone: look first, then the gentlest measures."""

from dataclasses import dataclass

from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph, far_ends
from lacewing.knowledge.phrasing import short
from lacewing.knowledge.schema import Fact

RULE = "Lacewing's own rule"
_OF_EACH_METHOD, _ENEMIES_NAMED = 2, 5


@dataclass(frozen=True, slots=True)
class Advice:
    """One next step for the findings whose label is ``about``.

    ``kind`` is "confirm", "enemies", or a measure's method. ``inherited_from`` names the genus,
    family or group for which the step was stated, if that is not the finding's own.
    """

    about: str
    kind: str
    text: str
    source: str
    inherited_from: str | None = None


def next_steps(graph: Graph, label: str, entity: str) -> list[Advice]:
    """Steps that hold for the whole of an entity. Those of single members are never given."""
    facts = graph.facts(entity, "subject", [schema.MANAGED_BY])
    steps = []
    for method in schema.METHODS:
        nearest: dict[str, Fact] = {}
        for fact in facts:
            if fact.method == method:
                nearest.setdefault(fact.object, fact)
        for fact in list(nearest.values())[:_OF_EACH_METHOD]:
            text, stated_for = f"{fact.object.rstrip('.')}.", fact.inherited_by and fact.subject
            steps.append(Advice(label, method, text, fact.source, stated_for))
    attacks = graph.facts(entity, "object", [schema.PREYS_ON, schema.PARASITISES])
    attacks = [fact for fact in attacks if graph.role(fact.subject) == schema.ENEMY]
    if attacks and graph.role(entity) == schema.PEST:
        enemies = far_ends(attacks, "object")
        # A family says more to a grower than its species, one by one.
        widest = [x for x in enemies if not set(graph.above(x)[1:]) & set(enemies)]
        enemies = widest[:_ENEMIES_NAMED]
        sources = dict.fromkeys(fact.source for fact in attacks if fact.subject in enemies)
        text = (
            f"Look for its natural enemies, such as {', '.join(short(graph, x) for x in enemies)}."
        )
        steps.append(Advice(label, "enemies", text, "; ".join(sources)))
    return steps
