"""Relating and advising: what the knowledge graph makes of a photo's findings."""

from collections.abc import Iterator, Sequence
from functools import cache

from lacewing.advice.next_steps import RULE, Advice, next_steps
from lacewing.knowledge import schema
from lacewing.knowledge.ecology import Ecology, kind_of
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.schema import Fact
from lacewing.knowledge.taxonomy import CALLS_FOR_ACTION
from lacewing.runtime.model import Model
from lacewing.scouting.relating import Relating
from lacewing.scouting.results import Finding, Relation

_DOUBTFUL = 0.8


class Meaning:
    """The graph as one model's names see it. Look-ups are remembered by name."""

    def __init__(self, model: Model, graph: Graph) -> None:
        self._model, self.graph, self.ecology = model, graph, Ecology(graph)
        self.relations, self._steps = Relating(model, self.ecology).relations, cache(self._measures)

    def entity(self, label: str) -> str | None:
        """What one of the model's names is in the graph, if anything."""
        return self.ecology.entity(self._model.taxonomy[label])

    def link(self, one: str, other: str) -> Fact | None:
        """The graph's fact from one name to another, unless the user labelled them otherwise."""
        fact = self.ecology.link(self._model.taxonomy[one], self._model.taxonomy[other])
        stated = (x for a, x, b in self._model.manifest.pairs if (a, b) == (one, other))
        return fact if fact and next(stated, kind_of(fact)) == kind_of(fact) else None

    def advice(
        self, findings: Sequence[Finding], relations: Sequence[Relation]
    ) -> tuple[Advice, ...]:
        """Steps for each name that calls for action, and for each natural enemy."""
        surest: dict[str, Finding] = {}
        for finding in findings:
            if finding.role in {*CALLS_FOR_ACTION, schema.ENEMY}:
                surest.setdefault(finding.label, finding)
        attackers = {
            (findings[x.subject].label, findings[x.object].label): x.fact
            for x in relations
            if x.fact and x.relation in schema.ATTACKS
        }
        steps: list[Advice] = []
        for label, finding in surest.items():
            steps += self._confirmation(finding)
            steps += [
                enemy_seen(*pair, fact) for pair, fact in attackers.items() if pair[1] == label
            ]
            steps += self._steps(label)
        return tuple(steps)

    def _confirmation(self, finding: Finding) -> Iterator[Advice]:
        if finding.role == schema.ENEMY:
            return
        if self._model.taxonomy.height(finding.label):
            text = "The model could name it no more closely than this. Take closer photos"
        elif finding.confidence < _DOUBTFUL:
            text = "The model is not sure of this name. Take closer photos"
        else:
            return
        yield Advice(
            finding.label, "confirm", f"{text}, or show it to an adviser, before you act.", RULE
        )

    def _measures(self, label: str) -> list[Advice]:
        entity = self.entity(label)
        return next_steps(self.graph, label, entity) if entity else []


def enemy_seen(enemy: str, pest: str, fact: Fact) -> Advice:
    """The step that points out an enemy beside its prey."""
    verb = " ".join(
        filter(None, [fact.subject_stage and f"as {fact.subject_stage}", fact.relation])
    )
    target = f"its {fact.object_stage} stage" if fact.object_stage else "it"
    text = (
        f"{enemy} was seen too, and {verb} {target}. Spare it, and count both again before you act."
    )
    return Advice(pest, "enemies", text, fact.source, fact.inherited_by and fact.object)
