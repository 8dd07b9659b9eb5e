"""Narrowing a walk's results by the other things that a question names."""

from collections.abc import Sequence

from lacewing.advice.hops import Walk
from lacewing.advice.names_in_questions import Name
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph, far_ends


def on_crops(graph: Graph, crops: Sequence[str]) -> set[str]:
    """What attacks these crops, and the families and groups that it lies in."""
    facts = (fact for crop in crops for fact in graph.facts(crop, "object", schema.ON_CROP))
    return {name for fact in facts for name in graph.above(fact.subject, inherited=True)}


def narrow(walk: Walk, others: Sequence[Name], *, strictly: bool) -> None:
    """Keep the results that are, or occur on, the other names.

    Names of one role are alternatives. Unless ``strictly``, one that fits no result is passed over.
    """
    graph = walk.graph
    found = [
        x for x in walk.names if (e := graph.get(x)) and e.kind in {schema.TAXON, schema.DISEASE}
    ]
    wanted: dict[str | None, set[str]] = {}
    passed = {name for step in walk.steps for name in step.names}
    for other in others if found else ():
        named = {twin for choice in other.choices for twin in _with_twins(graph, choice)}
        higher = {name for choice in named for name in graph.above(choice)}
        related = {x for x in found if x in higher or named.intersection(graph.above(x))}
        setting = other.role == schema.CROP and graph.role(found[0]) != schema.CROP
        if other.is_setting and not setting:
            continue
        if setting:
            related = on_crops(graph, other.choices).intersection(found)
        earlier = any(named.intersection(graph.above(name)) for name in passed)
        if related or (strictly and not setting and not earlier):
            wanted.setdefault(other.role, set()).update(related)
    if wanted:
        walk.keep(set.intersection(*wanted.values()))


def shared_by_all(walk: Walk) -> None:
    """Keep the results that every name of the last step leads to."""
    graph, last = walk.graph, walk.steps[-1]
    each = []
    for name in last.names:
        kin = {*graph.above(name), *graph.below(name)}
        each.append(set(far_ends((x for x in last.facts if x.end(last.side) in kin), last.side)))
    walk.keep(set.intersection(*each))


def _with_twins(graph: Graph, name: str) -> list[str]:
    """A name with its pathogens if it is a disease, or its diseases if it is a pathogen."""
    causes = [schema.CAUSES]
    agents = far_ends(graph.stated("object", [name], causes), "object")
    return [name, *agents, *far_ends(graph.stated("subject", [name], causes), "subject")]
