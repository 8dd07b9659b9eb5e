"""Turning the names and facts that readers find into rows, under the graph's own names."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from lacewing.errors import AmbiguousNameError, KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.resolving import exact, misspelt, on_a_crop, spelt
from lacewing.knowledge.schema import Entity, Fact
from lacewing.knowledge.spelling import clean, latin_name, name_key, words
from lacewing.knowledge.store import Writer

LINEAGE = ("kingdom", "phylum", "class", "order", "family", "genus")
LONGEST_NAME = 300
_NO_NAMES = {name_key(x) for x in ("n/a", "none", "unknown", "null", "nan", "various", "other")}
_BATCH = 50_000
BINOMIAL = re.compile(r"([A-Z][a-z]+) [a-z-]+")
_PLANTS, _ANIMALS = "Viridiplantae", "Metazoa"


class Intake:
    """One import in progress. ``added`` counts what is new, and ``notes`` are for the user."""

    def __init__(self, graph: Graph, writer: Writer, source: str) -> None:
        self.graph, self._writer, self.source = graph, writer, source
        self.added: Counter[str] = Counter()
        self.left_out: Counter[str] = Counter()
        self.notes: list[str] = []
        self.typed_in: list[str] = []
        self._seen: dict[tuple[str, object], str] = {}
        self._new: dict[str, str] = {}
        self._parents: dict[str, str] = {}
        self._with_children: set[str] = set()
        self._entities: list[Entity] = []
        self._facts: list[Fact] = []

    def typed(self, text: str, kinds: tuple[str, ...], role: str | None = None) -> str:
        """The entity of a name that a person typed. An unknown one is added, as the first kind."""
        if (text, kinds) not in self._seen:
            self._seen[text, kinds] = self._typed(_checked(text), kinds, role)
        return self._seen[text, kinds]

    def _typed(self, text: str, kinds: tuple[str, ...], role: str | None) -> str:
        graph, name = self.graph, latin_name(text)
        if known := self._new.get(name_key(name)):
            return known
        found = spelt(graph, text) or on_a_crop(graph, words(text))
        if not found and (found := misspelt(graph, name, builtin_only=True)):
            self.notes.append(f"Read {text!r} as {graph.caption(found[0])}.")
        if not found and (";" in text or name_key(text) in _NO_NAMES):
            raise KnowledgeError(f"{text!r} is not one name. Give each its own row")
        if not found:
            self.typed_in.append(name)
            return self._add(name, kinds[0], {}, role=role)
        fitting = [choice for choice in found if graph[choice].kind in kinds]
        if not fitting:  # A virus often stands for its disease, and the other way about.
            agents = graph.stated("object", found, [schema.CAUSES])
            viruses = [fact.subject for fact in agents if graph[fact.subject].rank == "virus"]
            fitting = viruses if schema.TAXON in kinds else []
        if not fitting:
            raise KnowledgeError(
                f"{text!r} is a {graph[found[0]].kind}, and a {kinds[0]} is needed"
            )
        if len(fitting) > 1:
            raise AmbiguousNameError(text, tuple(map(graph.caption, fitting)))
        return fitting[0]

    def scientific(self, text: str, lineage: Mapping[str, str], rank: str | None = None) -> str:
        """The taxon of a name from a database, which is never taken for a slip or a common name."""
        kingdom = lineage.get("kingdom", "")
        if (text, kingdom) not in self._seen:
            name = latin_name(_checked(text), scientific=True)
            self._seen[text, kingdom] = self._taxon(name, lineage, rank)
        return self._seen[text, kingdom]

    def _taxon(self, name: str, lineage: Mapping[str, str], rank: str | None) -> str:
        if known := self._new.get(name_key(name)):
            return known
        found = [x for x in exact(self.graph, name, common=False) if self.graph[x].kind == "taxon"]
        if found and self._is_namesake(found[0], lineage):
            return self._taxon(f"{name} ({lineage['kingdom']})", lineage, rank)
        return found[0] if found else self._add(name, schema.TAXON, lineage, rank=rank)

    def _is_namesake(self, name: str, lineage: Mapping[str, str]) -> bool:
        """*Pieris* is a butterfly and also a shrub."""
        if self.graph[name].rank != "genus" or not lineage.get("kingdom"):
            return False
        stated = exact(self.graph, lineage["kingdom"], common=False)
        ours = [entity.name for entity in self.graph.lineage(name)]
        return {_PLANTS, _ANIMALS} <= {*stated, *ours}

    def _add(
        self,
        name: str,
        kind: str,
        lineage: Mapping[str, str],
        rank: str | None = None,
        role: str | None = None,
    ) -> str:
        self._new[name_key(name)] = name
        parent = self.parent(name, lineage) if kind == schema.TAXON else None
        self.describe(Entity(name, kind, rank, parent, role, source=self.source))
        self.added["names"] += 1
        return name

    def parent(self, name: str, lineage: Mapping[str, str]) -> str | None:
        """The lowest taxon above a name. Without a lineage, that is its genus if we know it."""
        binomial = BINOMIAL.match(name)
        if binomial and not lineage.get("genus"):
            genus = exact(self.graph, binomial[1], common=False)
            if any(lineage.values()) or (genus and self.graph[genus[0]].rank == "genus"):
                lineage = {**lineage, "genus": binomial[1]}
        ranks = [rank for rank in LINEAGE if lineage.get(rank)]
        names = [lineage[rank] for rank in ranks]
        if name in names:
            ranks = ranks[: names.index(name)]
        if not ranks:
            return None
        higher = {rank: lineage[rank] for rank in ranks[:-1]}
        parent = self.scientific(lineage[ranks[-1]], higher, ranks[-1])
        return None if parent == name else parent

    def describe(self, entity: Entity) -> None:
        """Store what a file says of an entity."""
        if entity.parent and self._lies_within(entity.parent, entity.name):
            self.left_out["parents that would put a taxon inside itself"] += 1
            entity = replace(entity, parent=None)
        elif entity.parent:
            self._parents[entity.name] = entity.parent
            self._with_children.add(entity.parent)
        self._entities.append(entity)
        self._new |= {name_key(name): entity.name for name in (*entity.common, *entity.synonyms)}
        if len(self._entities) >= _BATCH:
            self.flush()

    def _lies_within(self, name: str, other: str) -> bool:
        """By the parents that this import has given so far."""
        while other in self._with_children and name != other and name in self._parents:
            name = self._parents[name]
        return name == other

    def is_animal(self, name: str) -> bool:
        """Whether the graph knew a name as an animal before this import."""
        if (name, _ANIMALS) not in self._seen:
            known = self.graph.get(name) and self.graph.lineage(name)
            self._seen[name, _ANIMALS] = (
                name if any(x.name == _ANIMALS for x in known or ()) else ""
            )
        return bool(self._seen[name, _ANIMALS])

    def state(self, fact: Fact) -> None:
        """Store a fact whose names came from ``typed`` or ``scientific``."""
        self._facts.append(fact)
        if len(self._facts) >= _BATCH:
            self.flush()

    def flush(self) -> None:
        """Write what is waiting."""
        self._writer.add_entities(self._entities)
        self.added["facts"] += self._writer.add_facts(self._facts)
        self._entities, self._facts = [], []


def _checked(text: str) -> str:
    name = clean(text)
    if not any(map(str.isalpha, name)):
        raise KnowledgeError(f"{name!r} is no name" if name else "a name is missing")
    if len(name) > LONGEST_NAME:
        raise KnowledgeError(f"a name has over {LONGEST_NAME} characters")
    return name
