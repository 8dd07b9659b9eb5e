"""The graph as one whole: built-in facts and a user's additions, with inheritance."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path

from lacewing.errors import KnowledgeError
from lacewing.knowledge import schema
from lacewing.knowledge.places import additions_store, builtin_store
from lacewing.knowledge.schema import Entity, Fact, Side, opposite
from lacewing.knowledge.store import SYNONYM, Store
from lacewing.paths import PathName

MOST_FACTS = 300  # From each store in one look-up. An imported hub can have a hundred thousand.
_MOST_MEMBERS = 600
_REMEMBERED = 50_000


class Graph:
    """Entities and facts by their exact names. ``resolving`` gets those from what people type.

    ``additions`` is the folder of the user's own knowledge. Open a new graph after an import.
    """

    def __init__(self, additions: PathName | Store | None = None) -> None:
        self.builtin = Store(builtin_store())
        self.added = (
            additions if isinstance(additions, Store) else _open(additions_store(additions))
        )
        self.stores = [store for store in (self.builtin, self.added) if store]
        self._entities: dict[str, Entity | None] = {}
        self._current: dict[str, str] = {}
        if self.added:  # Additions keep the names of their day, which an upgrade may have retired.
            query = "SELECT name, entity FROM names WHERE sort = ?"
            self._current = dict(self.builtin.rows(query, SYNONYM))

    def __getitem__(self, name: str) -> Entity:
        if entity := self.get(name):
            return entity
        raise KnowledgeError(f"The knowledge graph has no {name!r}.")

    def get(self, name: str) -> Entity | None:
        """An entity. The user's role and names are added to a built-in one; its lineage stands."""
        name = self._current.get(name, name)
        if (entity := self._entities.get(name)) is None:
            if len(self._entities) > _REMEMBERED:
                self._entities = {}
            entity = self._entities[name] = self._merged(name)
        return entity

    def _merged(self, name: str) -> Entity | None:
        builtin = self.builtin.entities(name)
        spellings = [name, *(builtin[0].synonyms if builtin else ())]
        added = (
            [entity for x in spellings for entity in self.added.entities(x)] if self.added else []
        )
        if not added:
            return builtin[0] if builtin else None
        every = builtin + added
        return replace(
            every[0],
            rank=_first(entity.rank for entity in every),
            parent=every[0].parent if builtin else _first(entity.parent for entity in added),
            role=_first(entity.role for entity in added + builtin),
            guild=_first(entity.guild for entity in every),
            common=tuple(dict.fromkeys(x for entity in every for x in entity.common)),
            synonyms=tuple(dict.fromkeys(x for entity in every for x in entity.synonyms)),
        )

    def caption(self, name: str) -> str:
        """A name with its common name, or a phrase as it is."""
        return entity.caption if (entity := self.get(name)) else name

    def lineage(self, name: str) -> list[Entity]:
        """The entities from the root down to this one."""
        path = [self[name]]
        while (parent := self.get(path[-1].parent or "")) and parent not in path:
            path.append(parent)
        return path[::-1]

    def above(self, name: str, *, inherited: bool = False) -> list[str]:
        """An entity, then its ancestors and groups, the nearest first.

        With ``inherited``, only those whose own facts it shares.
        """
        found = [self[name].name]
        for current in found:
            entity = self[current]
            groups = [
                fact.object for fact in self.stated("subject", [current], [schema.BELONGS_TO])
            ]
            parents = (
                [entity.parent] if entity.parent and (entity.inherits or not inherited) else []
            )
            for other in filter(None, map(self.get, groups + parents)):
                if other.name not in found:
                    found.append(other.name)
        return found

    def below(self, name: str) -> list[str]:
        """The members of a taxon or group, the highest first. At most 600 come from additions."""
        found, level = {self[name].name: None}, [self[name].name]
        while level:
            members = [fact.subject for fact in self.stated("object", level, [schema.BELONGS_TO])]
            members += self.builtin.children(level, -1)
            if self.added and len(found) < _MOST_MEMBERS:
                added = self.added.children(self._spellings(level), _MOST_MEMBERS - len(found))
                members += [self._current.get(member, member) for member in added]
            level = [member for member in dict.fromkeys(members) if member not in found]
            found |= dict.fromkeys(level)
        return list(found)[1:]

    def role(self, name: str) -> str | None:
        """What an entity is to a grower, by its own entry or the nearest that it inherits from."""
        if self[name].kind != schema.TAXON:
            return self[name].kind
        return _first(self[other].role for other in self.above(name, inherited=True))

    def facts(
        self,
        name: str,
        side: Side,
        relations: Sequence[str] | None = None,
        *,
        members: bool = False,
        others: Sequence[str] | None = None,
    ) -> list[Fact]:
        """Facts with the entity at that end: its own, then inherited ones, marked so.

        With ``members``, those of its members follow, which need not hold for all of it. With
        ``others``, only facts with one of those at the far end.
        """
        own, *higher = self.above(name, inherited=side == "subject")
        found = self.stated(side, [own], relations, others)
        inherited = self._handed_down(side, higher, relations, others)
        found += [
            replace(x, inherited_by=own) for x in inherited if x.relation != schema.BELONGS_TO
        ]
        if members:
            stated = self.stated(side, self.below(name), relations, others)
            # What an exception does says nothing of its family.
            typical = {
                x: own in self.above(x, inherited=True) for x in {f.end(side) for f in stated}
            }
            found += [fact for fact in stated if side == "object" or typical[fact.end(side)]]
        return found

    def between(self, subject: str, relations: Sequence[str] | None, other: str) -> list[Fact]:
        """The facts that hold from one entity to another, the most specific first."""
        own, *higher = self.above(other)
        found = self.facts(subject, "subject", relations, others=[own, *higher])
        direct = [fact for fact in found if fact.object == own]
        subjects = far_ends((fact for fact in found if fact.object != own), "object")
        shared = set(self._handed_down("object", higher, relations, subjects)) if subjects else ()
        inherited = [fact for fact in found if replace(fact, inherited_by=None) in shared]
        inherited.sort(key=lambda fact: higher.index(fact.object))
        return direct + [replace(fact, inherited_by=own) for fact in inherited]

    def _handed_down(
        self,
        side: Side,
        higher: list[str],
        relations: Sequence[str] | None,
        others: Sequence[str] | None,
    ) -> list[Fact]:
        """The facts of some ancestors and groups that hold for their members, in that order.

        An imported record that "Insecta eats maize" is of some insect, and is not among them.
        """
        wide = [name for name in higher if self[name].rank in schema.ORDERS_AND_ABOVE]
        found = self.stated(side, [x for x in higher if x not in wide], relations, others)
        found += self.builtin.facts(side, wide, relations, others)
        return sorted(found, key=lambda fact: higher.index(fact.end(side)))

    def stated(
        self,
        side: Side,
        names: Sequence[str],
        relations: Sequence[str] | None = None,
        others: Sequence[str] | None = None,
    ) -> list[Fact]:
        """Facts about exactly these names. The stores take turns, so neither hides the other."""
        if not names:
            return []
        builtin = self.builtin.facts(side, names, relations, others)
        if not self.added:
            return builtin
        wanted = None if others is None else self._spellings(others)
        added = self.added.facts(side, self._spellings(names), relations, wanted, MOST_FACTS)
        return [fact for fact in chain(*zip_longest(map(self.renamed, added), builtin)) if fact]

    def renamed(self, fact: Fact) -> Fact:
        """A stored fact under today's names."""
        if fact.subject not in self._current and fact.object not in self._current:
            return fact
        subject, other = (self._current.get(name, name) for name in (fact.subject, fact.object))
        return replace(fact, subject=subject, object=other)

    def _spellings(self, names: Sequence[str]) -> list[str]:
        wanted = set(names)
        return [*names, *(old for old, name in self._current.items() if name in wanted)]


def _open(path: Path) -> Store | None:
    """A first import that is still starting has left the file empty."""
    return Store(path) if path.exists() and path.stat().st_size else None


def far_ends(facts: Iterable[Fact], side: Side) -> list[str]:
    """The names at the other end of facts, once each."""
    return list(dict.fromkeys(fact.end(opposite(side)) for fact in facts))


def _first(values: Iterable[str | None]) -> str | None:
    return next(filter(None, values), None)
