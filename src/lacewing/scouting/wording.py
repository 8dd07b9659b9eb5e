"""Words that the terminal, the pictures and the report share."""

from collections.abc import Iterable

from lacewing.advice.next_steps import Advice
from lacewing.scouting.results import Finding, Report

NOTHING_FOUND = "Nothing that this model knows was found."
SILENCE = "A photo with no pest listed is not shown to be clean."
UNREVIEWED = (
    "What is marked model-compiled was written by a language model, and checked by no expert."
)
_BASES = {
    "inferred": "inferred from the crops and prey that the graph lists",
    "labelled": "as labelled in training",
    "predicted": "the model's guess, which no source states",
}


def caption(finding: Finding) -> str:
    """The label with its common name, if it has one."""
    return f"{finding.label} ({finding.common_name})" if finding.common_name else finding.label


def group_findings(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Findings of one name together, in their order. A whole photo stays apart from boxes."""
    groups: dict[tuple[tuple[str, ...], bool], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.path, finding.box is None), []).append(finding)
    return list(groups.values())


def relation_lines(report: Report) -> list[str]:
    """A sentence for each pair of names that is linked in a photo."""
    strongest: dict[tuple[str, str], float] = {}
    for link in report.relations:
        one, other = report.findings[link.subject].label, report.findings[link.object].label
        basis = _BASES.get(link.basis, "")
        if fact := link.fact:
            basis = f"inherited: {fact}; {fact.source}" if fact.inherited_by else fact.source
        line = f"{one} {link.relation} {other}", basis
        strongest[line] = max(strongest.get(line, 0), link.strength or 0)
    return [
        said + f", strength {strength:.0%}" * (strength >= 0.005) + f" ({basis})."
        for (said, basis), strength in strongest.items()
    ]


def diagnosis_lines(report: Report) -> list[str]:
    """A diagnosis as text, with each candidate's evidence indented below it."""
    if not (found := report.diagnosis):
        return []
    lines = [f"Conflict: {text}" for text in found.conflicts]
    for place, one in enumerate(found.candidates, start=1):
        lines.append(
            f"{place}. {one.label}: {one.probability:.0%} (the photo alone: {one.from_photo:.0%})"
        )
        lines += [
            f'  {"Against" if x.against else "For"}: "{x.said}". It shows {x.symptom.object} '
            f"({x.symptom.source})."
            for x in one.signs
        ]
        lines += [f"  Rule, {rule.weight:+.1f}: {rule.says}." for rule in one.rules]
    if not found.candidates:
        lines.append("The photo shows nothing that the model could diagnose.")
    lines += [f"The photo looks like: {x.object} ({x.source})." for x in found.looks_like[:1]]
    lines += [f"Check next: {step}" for step in found.check_next]
    return lines + [
        f"From the notes alone, also consider {x.subject}: {x.object} ({x.source})."
        for x in found.also_consider
    ]


def credit(step: Advice) -> str:
    """Where a step comes from."""
    inherited = f"for {step.inherited_from}; " if step.inherited_from else ""
    return f"({inherited}{step.source})"


def has_news(report: Report) -> bool:
    """Whether a report is worth showing: a video's frame only if something is counted in it."""
    return report.frame is None or bool(report.error) or any(x.counted for x in report.findings)
