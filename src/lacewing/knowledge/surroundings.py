"""The part of the graph around a model's names, as numbered nodes and edges."""

from dataclasses import dataclass

import numpy as np

from lacewing.arrays import Integers
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.schema import Side, opposite
from lacewing.knowledge.taxonomy import Taxon, Taxonomy

LEVELS = 4  # Orders and above, families, genera, and the rest.
EDGE_KINDS = 4
_KINDS = {
    schema.BELONGS_TO: 0,  # As is being a child.
    **dict.fromkeys(schema.ATTACKS, 1),
    **dict.fromkeys(schema.ON_CROP, 2),
    **dict.fromkeys([schema.CAUSES, schema.TRANSMITS, schema.COMPETES_WITH], 3),
}
_RANKS = {"order": 0, "family": 1, "genus": 2, "species": 3, "superkingdom": 0, "kingdom": 0}
_NEIGHBOURS = 400
_SIDES: tuple[Side, ...] = ("subject", "object")


@dataclass(frozen=True)
class Surroundings:
    """The taxonomy's names come first, then the entities, the nearest first.

    ``edges`` (n, 3) are a kind and two nodes.
    """

    nodes: list[Taxon]
    levels: Integers
    edges: Integers


def surroundings(taxonomy: Taxonomy, graph: Graph) -> Surroundings:
    """The names' own entities, and those within a few facts of them, with their ancestors."""
    names = {name: number for number, name in enumerate(taxonomy.names)}
    meant = {name: known for name in names if (known := graph.get(taxonomy[name].entity or ""))}
    found = dict.fromkeys(x for known in meant.values() for x in graph.above(known.name))
    level, most = list(found), len(found) + _NEIGHBOURS
    while level and len(found) < most:
        facts = [(x, side) for side in _SIDES for x in graph.stated(side, level, list(_KINDS))]
        # Who eats whom first, since a crop's many pests would take all the room.
        facts.sort(key=lambda pair: _KINDS[pair[0].relation])
        before = len(found)
        for name in dict.fromkeys(fact.end(opposite(side)) for fact, side in facts):
            if len(found) < most and name not in found and graph.get(name):
                found |= dict.fromkeys(graph.above(name))
        level = list(found)[before:]
    numbers = {name: number for number, name in enumerate(found, start=len(names))}
    edges = [(0, names[x], names[up]) for x in names if (up := taxonomy[x].parent)]
    edges += [(0, names[name], numbers[known.name]) for name, known in meant.items()]
    edges += [(0, numbers[x], numbers[up]) for x in found if (up := graph[x].parent or "") in found]
    edges += [
        (_KINDS[fact.relation], numbers[fact.subject], numbers[fact.object])
        for fact in graph.stated("subject", list(found), list(_KINDS))
        if fact.object in found
    ]
    entities = [Taxon(rank=graph[x].rank or "", role=graph.role(x), entity=x) for x in found]
    levels = [level_of(taxonomy, name) for name in names]
    levels += [_RANKS.get(x.rank, 0 if x.rank in schema.ABOVE_ORDERS else 3) for x in entities]
    nodes = [*map(taxonomy.__getitem__, names), *entities]
    return Surroundings(nodes, np.array(levels), np.array(sorted(set(edges)), int).reshape(-1, 3))


def level_of(taxonomy: Taxonomy, name: str) -> int:
    """By its rank or, in a tree that is not Linnaean, by its height above the classes."""
    return _RANKS.get(taxonomy[name].rank, max(0, LEVELS - 1 - taxonomy.height(name)))
