"""Facts as lines of text, each with its source. `show`, `ask` and the reports share them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.schema import Fact, Side, opposite
from lacewing.records import first_few

_HEADINGS = {  # When the entity in question is the subject, and when it is the object.
    schema.BELONGS_TO: ("Belongs to", "Includes"),
    schema.CAUSES: ("Causes", "Caused by"),
    schema.AFFECTS: ("Affects", "Diseases"),
    schema.FEEDS_ON: ("Feeds on", "Fed on by"),
    schema.PREYS_ON: ("Preys on", "Predators"),
    schema.PARASITISES: ("Parasitises", "Parasitised by"),
    schema.INFECTS: ("Infects", "Infected by"),
    schema.USED_AGAINST: ("Used against", "Organisms used against it"),
    schema.COMPETES_WITH: ("Competes with", "Competitors"),
    schema.TRANSMITS: ("Transmits", "Transmitted by"),
    schema.FOUND_ON: ("Found on", "Attacked by"),
    schema.SHOWS: ("Symptoms", "A symptom of"),
    schema.FAVOURED_BY: ("Favoured by", "Favours"),
    schema.MANAGED_BY: ("Measures", "A measure against"),
}
_METHODS = {method: f"{method.capitalize()} measures" for method in schema.METHODS}
_METHODS["monitoring"] = "Monitoring"
_ORDER = [*_HEADINGS]
_MOST_NAMES, _MOST_MEMBERS = 40, 3
UNCHECKED = "model-compiled, and not checked by an expert"


class Sources:
    """Numbers each source as it is first cited."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def mark(self, facts: Iterable[Fact]) -> str:
        """The marks of some facts' sources, such as "[1, 2]"."""
        numbers = {self._numbers.setdefault(fact.source, len(self._numbers) + 1) for fact in facts}
        return f"[{', '.join(map(str, sorted(numbers)))}]"

    def lines(self) -> list[str]:
        """The list that the marks refer to."""
        return [
            f"[{number}] {UNCHECKED if source == schema.MODEL_COMPILED else source}"
            for source, number in self._numbers.items()
        ]


@dataclass(frozen=True)
class Section:
    """The facts of one heading, by the name or phrase at their far end."""

    heading: str
    side: Side
    items: dict[str, list[Fact]]
    of_members: bool


def sections(
    graph: Graph, facts: Iterable[Fact], side: Side, asked: Collection[str]
) -> list[Section]:
    """Facts under headings. Inherited facts, and those of single members, have their own."""
    found: dict[tuple[int, int, int, str], Section] = {}
    for fact in facts:
        heading = _METHODS.get(fact.method or "") or _heading(fact.relation, side)
        near, alone = fact.end(side), len(asked) == 1
        inherited = alone and near not in asked and fact.inherited_by in asked
        of_members = not inherited and not (alone and near in asked)
        if inherited:
            heading += f", inherited from {graph.caption(near)}"
        elif of_members and alone:
            heading += ", for particular members"
        key = (
            _ORDER.index(fact.relation) if fact.relation in _ORDER else len(_ORDER),
            schema.METHODS.index(fact.method) if fact.method else 0,
            inherited + 2 * of_members,
            heading,
        )
        section = found.setdefault(key, Section(heading, side, {}, of_members))
        section.items.setdefault(fact.end(opposite(side)), []).append(fact)
    return [found[key] for key in sorted(found, key=lambda key: key[:3])]


def _heading(relation: str, side: Side) -> str:
    own = (relation.capitalize(), f'Others that are "{relation}" it')
    return _HEADINGS.get(relation, own)[side == "object"]


def section_lines(graph: Graph, section: Section, sources: Sources) -> Iterator[str]:
    """A line of names, or a heading and a line for each sentence."""
    shown = list(section.items.items())[:_MOST_NAMES]
    more = len(section.items) - len(shown)
    rest = [f"and {more} more"] if more else []
    texts = [_item(graph, section, name, facts) for name, facts in shown]
    marks = [sources.mark(facts) for _, facts in shown]
    if shown[0][1][0].relation in schema.SENTENCES:
        yield f"{section.heading}:"
        yield from (f"  - {text} {mark}" for text, mark in zip(texts, marks, strict=True))
        yield from (f"  {line}" for line in rest)
    elif len(set(marks)) == 1:
        yield f"{section.heading}: {'; '.join(texts + rest)} {marks[0]}"
    else:
        marked = [f"{text} {mark}" for text, mark in zip(texts, marks, strict=True)]
        yield f"{section.heading}: {'; '.join(marked + rest)}"


def _item(graph: Graph, section: Section, name: str, facts: list[Fact]) -> str:
    text = name if facts[0].relation in schema.SENTENCES else graph.caption(name)
    for end, verb in (("subject", "as"), ("object", "attacking the")):
        stages = dict.fromkeys(fact.stage(end) for fact in facts)  # type: ignore[arg-type]
        if all(stages):
            text += f", {verb} {' or '.join(filter(None, stages))}"
    if section.of_members:
        members = list(dict.fromkeys(short(graph, fact.end(section.side)) for fact in facts))
        text += f", for {first_few(members, _MOST_MEMBERS)}"
    return text


def short(graph: Graph, name: str) -> str:
    """One name for an entity: the usual common name of a taxon, if it has one."""
    entity = graph.get(name)
    return entity.common[0] if entity and entity.caption != entity.name else name
