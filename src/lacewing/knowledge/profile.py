"""``knowledge show``: all that the graph holds on one name."""

import json
from dataclasses import asdict, dataclass

from lacewing.knowledge import schema
from lacewing.knowledge.graph import MOST_FACTS, Graph
from lacewing.knowledge.phrasing import Sources, section_lines, sections
from lacewing.knowledge.resolving import resolve
from lacewing.knowledge.review import Proposal, waiting
from lacewing.knowledge.schema import Entity, Fact
from lacewing.paths import PathName


@dataclass(frozen=True)
class Profile:
    """An entity, the facts that it is the subject and the object of, and what awaits review."""

    entity: Entity
    role: str | None
    lineage: tuple[str, ...]
    outgoing: tuple[Fact, ...]
    incoming: tuple[Fact, ...]
    proposals: tuple[Proposal, ...]
    text: str

    def to_json(self) -> str:
        """What ``knowledge show --json`` prints."""
        fields = asdict(self)
        facts = [*fields.pop("outgoing"), *fields.pop("incoming")]
        return json.dumps(fields.pop("entity") | fields | {"facts": facts})


def show_knowledge(name: str, additions: PathName | None = None) -> Profile:
    """The profile of a name as a person types it. An ambiguous one raises its choices."""
    graph = Graph(additions)
    return profile(graph, resolve(graph, name).name)


def profile(graph: Graph, name: str) -> Profile:
    """The profile of an entity."""
    entity, members = graph[name], graph.below(name)
    outgoing = graph.facts(name, "subject") + graph.stated("subject", members, schema.FOOD_WEB)
    incoming = graph.facts(name, "object") + graph.stated("object", members, schema.FOOD_WEB)
    proposals, sources = waiting(graph, name), Sources()
    lines = introduction(graph, name, sources)
    for section in [
        *sections(graph, outgoing, "subject", [name]),
        *sections(graph, incoming, "object", [name]),
    ]:
        lines += section_lines(graph, section, sources)
    if graph.added and max(len(outgoing), len(incoming)) >= MOST_FACTS:
        lines.append(f"Of your imported facts, only the first {MOST_FACTS} each way are read.")
    if proposals:
        lines.append("Awaiting review, and not used in any answer:")
        lines += [
            f"  {one.number}. {one.subject} {one.relation} {one.object} ({one.source})"
            for one in proposals
        ]
    lineage = tuple(above.name for above in graph.lineage(name))
    text = "\n".join([*lines, *sources.lines()])
    return Profile(
        entity, graph.role(name), lineage, tuple(outgoing), tuple(incoming), tuple(proposals), text
    )


def placement(graph: Graph, name: str) -> list[Fact]:
    """A taxon's lineage as facts, from itself upwards."""
    return [
        Fact(entity.name, schema.BELONGS_TO, entity.parent, entity.source or schema.MODEL_COMPILED)
        for entity in reversed(graph.lineage(name))
        if entity.parent
    ]


def introduction(graph: Graph, name: str, sources: Sources) -> list[str]:
    """Lines that say what an entity is, and what else it is called."""
    entity = graph[name]
    what = dict.fromkeys(filter(None, [entity.rank, graph.role(name), entity.guild]))
    ncbi = [f"NCBI taxon {entity.ncbi}"] if entity.ncbi else []
    lines = [f"{entity.caption}: {', '.join([*what, *ncbi]) or entity.kind}"]
    if entity.common:
        lines.append(f"Common names: {'; '.join(entity.common)}")
    if entity.synonyms:
        lines.append(f"Synonyms: {'; '.join(entity.synonyms)}")
    if facts := placement(graph, name):
        lines.append(f"Lineage: {' > '.join(x.object for x in facts[::-1])} {sources.mark(facts)}")
    return lines
