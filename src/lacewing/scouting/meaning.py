"""Relating and advising: what the knowledge graph makes of a photo's findings."""

from collections.abc import Iterator, Sequence
from functools import cache

from lacewing.advice.next_steps import RULE, Advice, next_steps
from lacewing.knowledge import schema
from lacewing.knowledge.graph import MOST_FACTS, Graph, far_ends
from lacewing.knowledge.schema import Fact, stages_agree
from lacewing.knowledge.taxonomy import CALLS_FOR_ACTION, DAMAGE
from lacewing.runtime.model import Model
from lacewing.scouting.results import Finding, Relation

_BETWEEN_FINDINGS = (*schema.ATTACKS, schema.FEEDS_ON, schema.TRANSMITS, schema.COMPETES_WITH)
_NEAREST = 5  # Pairs for each finding and name, so that a crowded trap does not give millions.
_DOUBTFUL = 0.8


class Meaning:
    """The graph as one model's names see it. Look-ups are remembered by name."""

    def __init__(self, model: Model, graph: Graph) -> None:
        self._model, self.graph = model, graph
        self.link = cache(self._link)
        self._reach, self._kin = cache(self._acted_on), cache(self._with_kin)
        self._steps = cache(self._measures)

    def entity(self, label: str) -> str | None:
        """What one of the model's names is in the graph, if anything."""
        known = self.graph.get(self._model.taxonomy[label].entity or "")
        return known.name if known else None

    def _link(self, one: str, other: str) -> Fact | None:
        """The most specific fact from one name to another that fits their life stages."""
        graph, taxonomy = self.graph, self._model.taxonomy
        subject, target = self.entity(one), self.entity(other)
        if not (subject and target) or DAMAGE in {taxonomy[one].role, taxonomy[other].role}:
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
            if stages_agree(fact.subject_stage, taxonomy[one].stage)
            and stages_agree(fact.object_stage, taxonomy[other].stage)
        )
        return next(fitting, None)

    def _acted_on(self, entity: str) -> set[str] | None:
        """What an entity acts on, which rules out most pairs quickly. None if that is too much."""
        facts = self.graph.facts(entity, "subject", _BETWEEN_FINDINGS)
        return {fact.object for fact in facts} if len(facts) < MOST_FACTS else None

    def _with_kin(self, entity: str) -> set[str]:
        causes = self.graph.stated("object", [entity], [schema.CAUSES])
        return {x for name in (entity, *far_ends(causes, "object")) for x in self.graph.above(name)}

    def relations(self, findings: Sequence[Finding]) -> tuple[Relation, ...]:
        """Pairs that the graph links. The confidence is that both findings are right."""
        by_label: dict[str, list[int]] = {}
        for index, finding in enumerate(findings):
            if finding.named:
                by_label.setdefault(finding.label, []).append(index)
        links = [(a, b, fact) for a in by_label for b in by_label if (fact := self.link(a, b))]
        return tuple(
            Relation(
                subject,
                fact.relation,
                other,
                round(findings[subject].confidence * findings[other].confidence, 4),
                fact,
            )
            for one, target, fact in links
            for subject in by_label[one]
            for other in _nearest(findings, subject, by_label[target])
        )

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
            if x.relation in schema.ATTACKS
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
        if finding.label not in self._model.classes:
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


def _nearest(findings: Sequence[Finding], index: int, others: list[int]) -> list[int]:
    def distance(other: int) -> float:
        boxes = findings[index].box or (0, 0, 0, 0), findings[other].box or (0, 0, 0, 0)
        return sum((ours - its) ** 2 for ours, its in zip(*boxes, strict=True))

    return others if len(others) <= _NEAREST else sorted(sorted(others, key=distance)[:_NEAREST])
