"""How two things in one photo stand to each other, as far as the graph says."""

from functools import cache
from typing import Literal

from lacewing.knowledge import schema
from lacewing.knowledge.graph import MOST_FACTS, Graph, far_ends
from lacewing.knowledge.schema import Fact, stages_agree
from lacewing.knowledge.taxonomy import DAMAGE, Taxon

Kind = Literal["none", "predation", "competition", "cohabitation"]
KINDS: tuple[Kind, ...] = ("none", "predation", "competition", "cohabitation")
_BETWEEN_FINDINGS = (*schema.ATTACKS, schema.FEEDS_ON, schema.TRANSMITS, schema.COMPETES_WITH)
_HOSTS_READ = 25  # An enemy's first prey show well enough where it lives.


def is_candidate(one: Taxon, other: Taxon) -> bool:
    """Every enemy and pest make a pair (tree-guided, equation 7)."""
    return (one.role, other.role) == (schema.ENEMY, schema.PEST)


class Ecology:
    """Look-ups between a model's names, which are remembered."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.link, self.kind = cache(self._link), cache(self._kind)
        self._reach, self._kin = cache(self._acted_on), cache(self._with_kin)
        self._ends, self._habitat = cache(self._far_ends), cache(self._crops_of_prey)

    def entity(self, taxon: Taxon) -> str | None:
        """What a name is in the graph, if anything."""
        known = self.graph.get(taxon.entity or "")
        return known.name if known else None

    def _link(self, one: Taxon, other: Taxon) -> Fact | None:
        """The most specific fact from one to another that fits their life stages."""
        graph, subject, target = self.graph, self.entity(one), self.entity(other)
        if not (subject and target) or DAMAGE in {one.role, other.role}:
            return None
        reach = self._reach(subject)
        if reach is not None and not reach & self._kin(target):
            return None
        facts = graph.between(subject, _BETWEEN_FINDINGS, target) if subject != target else []
        for cause in graph.stated("object", [target], [schema.CAUSES]):
            facts += graph.between(subject, [schema.TRANSMITS], cause.subject)
        fitting = (
            fact
            for fact in facts
            if stages_agree(fact.subject_stage, one.stage)
            and stages_agree(fact.object_stage, other.stage)
        )
        return next(fitting, None)

    def _kind(self, one: Taxon, other: Taxon) -> Kind:
        """By a fact, or else by what they live on.

        Two pests of one crop compete, as do two enemies of one prey. An enemy cohabits with the
        pests of the crops on which its prey feeds.
        """
        if fact := self.link(one, other):
            return kind_of(fact)
        subject, target = self.entity(one), self.entity(other)
        if not (subject and target) or subject in self._kin(target) or target in self._kin(subject):
            return "none"
        if is_candidate(one, other):
            shared = self._habitat(subject) & self._ends(target, (schema.FEEDS_ON,), True)
            return "cohabitation" if shared else "none"
        food = {schema.PEST: (schema.FEEDS_ON,), schema.ENEMY: schema.ATTACKS}.get(one.role or "")
        if food and one.role == other.role and not self.link(other, one):
            shared = self._ends(subject, food, False) & self._ends(target, food, False)
            return "competition" if shared else "none"
        return "none"

    def _far_ends(self, entity: str, relations: tuple[str, ...], members: bool) -> set[str]:
        return {x.object for x in self.graph.facts(entity, "subject", relations, members=members)}

    def _crops_of_prey(self, enemy: str) -> set[str]:
        prey = far_ends(self.graph.facts(enemy, "subject", schema.ATTACKS), "subject")
        return {x for one in prey[:_HOSTS_READ] for x in self._ends(one, (schema.FEEDS_ON,), True)}

    def _acted_on(self, entity: str) -> set[str] | None:
        """What an entity acts on, which rules out most pairs quickly. None if that is too much."""
        facts = self.graph.facts(entity, "subject", _BETWEEN_FINDINGS)
        return {fact.object for fact in facts} if len(facts) < MOST_FACTS else None

    def _with_kin(self, entity: str) -> set[str]:
        causes = self.graph.stated("object", [entity], [schema.CAUSES])
        return {x for name in (entity, *far_ends(causes, "object")) for x in self.graph.above(name)}


def kind_of(fact: Fact) -> Kind:
    """Feeding on a plant and carrying a disease are none of the three."""
    if fact.relation in schema.ATTACKS:
        return "predation"
    return "competition" if fact.relation == schema.COMPETES_WITH else "none"
