"""One hop through the graph: the facts that an intent asks for, given what a name is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph, far_ends
from lacewing.knowledge.schema import Fact, Side, opposite, stages_agree
from lacewing.knowledge.spelling import stem

_ENEMIES = (*schema.ATTACKS, schema.USED_AGAINST, schema.FEEDS_ON)
_DIRECT = {
    "symptoms": schema.SHOWS,
    "manage": schema.MANAGED_BY,
    "monitor": schema.MANAGED_BY,
    "conditions": schema.FAVOURED_BY,
    "parts": schema.FOUND_ON,
}
_KINDS = {
    "Arthropoda": "insect",
    "Nematoda": "nematode eelworm",
    "Fungi": "fungus fungal",
    "Oomycota": "fungus fungal",
    "Viruses": "virus viral",
    "Bacteria": "bacterium bacterial",
}
_CUES = {  # Words that ask for only some of a name's attackers.
    schema.PREYS_ON: "predator predatory",
    schema.PARASITISES: "parasitoid parasite parasitic parasitise parasitize parasitised wasp",
    schema.INFECTS: "microbe microbial fungus bacterium virus pathogen entomopathogen nematode"
    " entomopathogenic pathogenic infect microorganism",
    schema.FEEDS_ON: "pest insect bug eat feed feeding chew",
    schema.AFFECTS: "disease illness fungal viral bacterial sick",
}


@dataclass(frozen=True)
class Step:
    """Facts with one of ``names`` at one end."""

    names: tuple[str, ...]
    side: Side
    facts: tuple[Fact, ...]

    @property
    def found(self) -> list[str]:
        """What lies at the other end."""
        return far_ends(self.facts, self.side)


@dataclass
class Walk:
    """The steps taken so far, and the names that the next one starts from."""

    graph: Graph
    names: Sequence[str]
    steps: list[Step] = field(default_factory=list)

    @property
    def role(self) -> str | None:
        """The role of the first name, or failing that the commonest among its members."""
        if not (self.names and self.graph.get(name := self.names[0])):
            return None
        if role := self.graph.role(name):
            return role
        roles = [
            role for member in self.graph.below(name)[:50] if (role := self.graph[member].role)
        ]
        return max(roles, key=roles.count, default=None)

    def take(
        self,
        side: Side,
        relations: Sequence[str],
        *,
        stage: str | None = None,
        members: bool = True,
    ) -> None:
        """Follow some relations from every name."""
        facts = {
            replace(fact, inherited_by=None): fact
            for name in self.names
            for fact in self.graph.facts(name, side, relations, members=members)
            if stages_agree(fact.stage(side), stage)
        }
        self.steps.append(Step(tuple(self.names), side, tuple(facts.values())))
        self.names = self.steps[-1].found

    def keep(self, wanted: Collection[str]) -> None:
        """Narrow the last step to the facts that lead to some names."""
        last = self.steps[-1]
        facts = tuple(fact for fact in last.facts if fact.end(opposite(last.side)) in wanted)
        self.steps[-1] = replace(last, facts=facts)
        self.names = self.steps[-1].found

    def hop(self, intent: str, tokens: Sequence[str], stage: str | None = None) -> None:
        """Follow an intent. A pathogen stands for its disease, and a disease for its pathogen."""
        role = self.role
        cued = [x for x, cues in _CUES.items() if {*map(stem, cues.split())} & {*map(stem, tokens)}]
        if intent == "cause" and role in {schema.PEST, schema.ENEMY}:
            infected = "attackers" if schema.INFECTS in cued else "conditions"
            intent = "spread" if schema.AFFECTS in cued else infected
        if role == schema.CROP and intent == "spread":
            self._from_crop("attackers", [schema.AFFECTS])
            self._spread(schema.DISEASE)
        elif role == schema.CROP:
            self._from_crop(intent, cued)
            self._of_kinds(tokens)
        elif intent in _DIRECT:
            self._direct(intent, role)
        elif intent == "cause":
            names = self.names
            self.take("object" if role == schema.DISEASE else "subject", [schema.CAUSES])
            if not self.names and role == schema.DISEASE:  # A disorder has no pathogen.
                self.names = names
                self._direct("conditions", role)
        elif intent == "spread":
            self._spread(role)
        elif intent == "competitors":
            names = self.names
            self.take("object", [schema.COMPETES_WITH])
            self.names = names
            self.take("subject", [schema.COMPETES_WITH])
            if not self.names:
                self.steps.pop()
                self.names = self.steps[-1].found
        elif intent == "food":
            self._food(role, stage)
        elif role in {schema.DISEASE, schema.PATHOGEN}:
            self._to(schema.PATHOGEN, role)
            self.take("object", [*_ENEMIES, schema.COMPETES_WITH])
        else:
            only = [relation for relation in cued if relation in schema.ATTACKS]
            if not only and schema.AFFECTS in cued:
                only = [schema.INFECTS]
            every = not only or {"enemy", "enemies", "biocontrol"} & set(tokens)
            self.take("object", _ENEMIES if every else only, stage=stage)
            if only == [schema.INFECTS] and not {"pathogen", "microbe"} & set(map(stem, tokens)):
                self._of_kinds(tokens)

    def _of_kinds(self, tokens: Sequence[str]) -> None:
        """Keep the insects, fungi, viruses or bacteria, or their diseases, if the words say so."""
        stems, graph = set(map(stem, tokens)), self.graph
        kinds = {kind for kind, names in _KINDS.items() if stems & set(map(stem, names.split()))}
        if kinds and not (kinds == {"Arthropoda"} and stem("disease") in stems):
            agents = {
                x: far_ends(graph.stated("object", [x], [schema.CAUSES]), "object")
                for x in self.names
            }
            self.keep(
                [x for x in self.names if any(kinds & set(graph.above(y)) for y in [x, *agents[x]])]
            )

    def _to(self, wanted: str, role: str | None) -> None:
        if {wanted, role} == {schema.DISEASE, schema.PATHOGEN}:
            self.take("object" if role == schema.DISEASE else "subject", [schema.CAUSES])

    def _from_crop(self, intent: str, cued: list[str]) -> None:
        if intent not in {"attackers", "food"}:
            return self.take("object", [])
        only = {schema.AFFECTS if x == schema.INFECTS else x for x in cued} & set(schema.ON_CROP)
        if schema.FEEDS_ON not in only and {schema.PREYS_ON, schema.PARASITISES} & set(cued):
            self.take("object", [schema.FEEDS_ON])  # A crop's predators are those of its pests.
            return self.take("object", schema.ATTACKS, members=False)
        return self.take("object", sorted(only) or schema.ON_CROP)

    def _direct(self, intent: str, role: str | None) -> None:
        self._to(schema.DISEASE, role)
        relations = [_DIRECT[intent]]
        own = any(self.graph.stated("subject", [name], relations) for name in self.names)
        self.take("subject", relations, members=not own)
        if intent == "monitor":
            self.keep({fact.object for fact in self.steps[-1].facts if fact.method == "monitoring"})

    def _spread(self, role: str | None) -> None:
        if role in {schema.DISEASE, schema.PATHOGEN}:
            diseases = self.names if role == schema.DISEASE else []
            self._to(schema.PATHOGEN, role)
            # A user's table may name the disease as what is transmitted.
            self.names = [*self.names, *(x for x in diseases if self._is_transmitted(x))]
            return self.take("object", [schema.TRANSMITS])
        self.take("subject", [schema.TRANSMITS])
        if self.graph.stated("subject", self.names, [schema.CAUSES]):
            self.take("subject", [schema.CAUSES], members=False)
        return None

    def _is_transmitted(self, name: str) -> bool:
        return bool(self.graph.stated("object", [name], [schema.TRANSMITS]))

    def _food(self, role: str | None, stage: str | None) -> None:
        if role == schema.PATHOGEN and self.graph.facts(
            self.names[0], "subject", [schema.CAUSES], members=True
        ):
            self._to(schema.DISEASE, role)
        relations = [*_ENEMIES, schema.AFFECTS]
        if self.graph[self.names[0]].guild == "microbe":
            relations.append(schema.COMPETES_WITH)
        self.take("subject", relations, stage=stage)
