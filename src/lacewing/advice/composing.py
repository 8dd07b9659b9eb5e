"""Composing an answer's text from facts."""

from collections.abc import Sequence

from lacewing.advice.answers import Answer
from lacewing.advice.hops import Step, Walk
from lacewing.advice.symptoms import Match
from lacewing.knowledge import schema
from lacewing.knowledge.graph import Graph
from lacewing.knowledge.phrasing import Sources, section_lines, sections
from lacewing.knowledge.profile import introduction, placement
from lacewing.knowledge.schema import Fact


class Composer:
    """Gathers lines and the facts that they state."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._sources = graph, Sources()
        self._lines: list[str] = []
        self._facts: list[Fact] = []
        self.notes: list[str] = []
        self.has_diagnosis = False

    def walk(self, walk: Walk) -> None:
        """Add a walk's facts. Natural enemies follow measures, since they are one."""
        if not walk.steps:
            for name in walk.names:
                self._identity(name)
        self._steps(walk.steps)
        last = walk.steps[-1] if walk.steps else None
        if last and any(fact.method not in {None, "monitoring"} for fact in last.facts):
            enemies = Walk(
                self._graph, [x for x in last.names if self._graph.role(x) == schema.PEST]
            )
            enemies.take("object", [schema.PREYS_ON, schema.PARASITISES], members=False)
            self._steps(enemies.steps, titled=True)

    def _steps(self, steps: Sequence[Step], *, titled: bool = False) -> None:
        """Each step under the name that it starts from, unless that has just been given."""
        last = steps[0].names if titled else None
        for step in (step for step in steps if step.facts):
            if step.names != last:
                one = len(step.names) == 1
                self._lines.append(f"{self._graph.caption(step.names[0])}:" if one else "Of those:")
            last = step.names
            for section in sections(self._graph, step.facts, step.side, step.names):
                lines = section_lines(self._graph, section, self._sources)
                self._lines += [f"  {line}" for line in lines]
            self._facts += step.facts

    def _identity(self, name: str) -> None:
        """Add what an entity is, and its place in the food web."""
        graph = self._graph
        first, *rest = introduction(graph, name, self._sources)
        self._lines += [first, *(f"  {line}" for line in rest)]
        self._facts += placement(graph, name)
        causes = graph.facts(name, "object", [schema.CAUSES])
        own = graph.facts(name, "subject", schema.FOOD_WEB)
        if graph[name].kind == schema.DISEASE:
            own += graph.facts(name, "subject", [schema.SHOWS])
        steps = [Step((name,), "object", tuple(causes)), Step((name,), "subject", tuple(own))]
        self._steps(steps, titled=True)

    def diagnosis(self, matches: Sequence[Match]) -> None:
        """Add candidates, each with all its symptoms, so that the user can tell them apart."""
        self.has_diagnosis = True
        self._lines.append(
            "The closest in symptoms, best first. Check the plant against each before you act."
        )
        self._steps([Step((match.name,), "subject", match.symptoms) for match in matches])

    def finish(self) -> Answer:
        """The answer, with its list of sources."""
        text = "\n".join([*self._lines, "Sources:", *self._sources.lines()])
        return Answer(
            text, tuple(dict.fromkeys(self._facts)), notes=tuple(dict.fromkeys(self.notes))
        )
