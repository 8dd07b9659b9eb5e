"""What a whole batch shows: relations across photos, leaf shares, thresholds and next steps."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

from lacewing.advice.answers import Answer
from lacewing.advice.next_steps import Advice
from lacewing.knowledge import schema
from lacewing.knowledge.phrasing import UNCHECKED
from lacewing.knowledge.schema import Fact
from lacewing.runtime.model import Model
from lacewing.scouting import thresholds
from lacewing.scouting.leaves import LeafShare, Leaves
from lacewing.scouting.meaning import Meaning, enemy_seen
from lacewing.scouting.results import Report
from lacewing.scouting.thresholds import Check, Threshold
from lacewing.scouting.totals import Totals

if TYPE_CHECKING:
    from lacewing.advice.language_model import LanguageModel


@dataclass(frozen=True, slots=True)
class BatchRelation:
    """Two names of a batch that the graph links. They were in the same photo ``together`` times."""

    subject: str
    relation: str
    object: str
    together: int
    fact: Fact

    def __str__(self) -> str:
        where = f"together in {self.together}" if self.together else "in separate"
        return (
            f"{self.subject} {self.relation} {self.object}: seen {where} "
            f"photo{'s' * (self.together != 1)}. Known as: {self.fact} ({self.fact.source})"
        )


@dataclass(frozen=True)
class Summary:
    """The batch as a whole. ``worded`` is a language model's account of it, if one was asked."""

    photos: int
    relations: tuple[BatchRelation, ...]
    leaf_shares: tuple[LeafShare, ...]
    thresholds: tuple[Check, ...]
    outside_checklist: tuple[str, ...]
    advice: tuple[Advice, ...]
    worded: Answer | None = None

    def to_json(self) -> str:
        """The content of summary.json."""
        return json.dumps(asdict(self), indent=1)

    def parts(self) -> dict[str, list[str]]:
        """Headings and their lines, for whichever of the parts have any."""
        outside = [
            f"{name}: have it confirmed, and report it if it is new to your region"
            for name in self.outside_checklist
        ]
        parts: dict[str, Sequence[object]] = {
            "Your thresholds": self.thresholds,
            "Not on your checklist": outside,
            "Share of leaves": self.leaf_shares,
            "Who eats whom": self.relations,
        }
        return {heading: [f"{x}." for x in lines] for heading, lines in parts.items() if lines}

    def steps(self) -> dict[str, list[Advice]]:
        """The advice by the name that it is about."""
        about: dict[str, list[Advice]] = {}
        for step in self.advice:
            about.setdefault(step.about, []).append(step)
        return about

    def as_notes(self) -> Answer:
        """All of it as plain text with its sources, for a language model to reword."""
        lines = [f"{heading}: {' '.join(some)}" for heading, some in self.parts().items()]
        lines += [
            f"{x} was found. {' '.join(s.text for s in some)}" for x, some in self.steps().items()
        ]
        sources = dict.fromkeys(
            x.source.replace(schema.MODEL_COMPILED, UNCHECKED) for x in self.advice
        )
        return Answer("\n".join(["Findings:", *lines, "Sources:", *sources]), declined=not lines)


class Batch:
    """Takes reports one by one. Its size depends on the names found, not on the photos."""

    def __init__(
        self,
        model: Model,
        meaning: Meaning,
        limits: Sequence[Threshold],
        effort: Mapping[str, float],
    ) -> None:
        self.totals = Totals()
        self._meaning, self._limits, self._effort = meaning, limits, effort
        self._leaves = Leaves(model)
        self._found: Counter[str] = Counter()
        self._together: Counter[tuple[str, str]] = Counter()
        self._sure: Counter[Threshold] = Counter()
        self._possible: Counter[Threshold] = Counter()
        self._advice: dict[Advice, None] = {}
        self._outside: dict[str, None] = {}

    def add(self, report: Report) -> None:
        """Count one more photo."""
        self.totals.add(report)
        self._leaves.add(report)
        labels = [finding.label for finding in report.findings if finding.named and finding.counted]
        self._found.update(labels)
        pairs = {
            (report.findings[x.subject].label, report.findings[x.object].label)
            for x in report.relations
            if x.fact
        }
        self._together.update(pairs)
        for limit in set(self._limits):
            self._count(limit, report)
        self._advice |= dict.fromkeys(x for x in report.advice if x.about in labels)
        self._outside |= dict.fromkeys(x.label for x in report.findings if x.outside_checklist)

    def _count(self, limit: Threshold, report: Report) -> None:
        counted = [finding for finding in report.findings if finding.counted]
        sure = sum(x.named and x.label in limit.labels for x in counted)
        likeliest = sum(x.candidates[0].label in limit.labels for x in counted)
        if limit.percent and limit.per == thresholds.PHOTOS:
            sure, likeliest = min(sure, 1), min(likeliest, 1)
        self._sure[limit] += sure
        self._possible[limit] += max(likeliest - sure, 0)

    def summary(self, language_model: "LanguageModel | None" = None) -> Summary:
        """What has been counted so far."""
        names = [name for name, _ in self._found.most_common()]
        relations = tuple(
            BatchRelation(one, fact.relation, other, self._together[one, other], fact)
            for one in names
            for other in names
            if (fact := self._meaning.link(one, other))
        )
        nearby = [
            enemy_seen(x.subject, x.object, x.fact)
            for x in relations
            if x.relation in schema.ATTACKS
        ]
        advice = sorted(
            dict.fromkeys([*nearby, *self._advice]),
            key=lambda x: (
                names.index(x.about),
                0 if x.kind == "confirm" else 1 if x in nearby else 2,
            ),
        )
        summary = Summary(
            self.totals.photos,
            relations,
            tuple(self._leaves.shares()),
            tuple(map(self._check, self._limits)),
            tuple(self._outside),
            tuple(advice),
        )
        if not language_model:
            return summary
        question = "What did the scouting find, and what should I do next?"
        return replace(
            summary, worded=language_model.word(self._meaning.graph, question, summary.as_notes())
        )

    def _check(self, limit: Threshold) -> Check:
        read = self.totals.photos - self.totals.unreadable
        are_leaves = bool(limit.labels & self._leaves.classes)
        leaves = self._leaves.count(set(limit.labels))
        sampled = {
            thresholds.PHOTOS: 0 if self.totals.frames else read,
            thresholds.TOTAL: min(read, 1),
        }
        # Which leaf an insect sits on is not known, nor are the leaves of its close-up all found.
        sampled |= {thresholds.LEAVES: leaves} if are_leaves else {}
        sampled |= {} if limit.percent else self._effort  # type: ignore[arg-type]
        return thresholds.check(limit, self._sure[limit], self._possible[limit], sampled)
