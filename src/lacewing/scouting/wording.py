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


def credit(step: Advice) -> str:
    """Where a step comes from."""
    inherited = f"for {step.inherited_from}; " if step.inherited_from else ""
    return f"({inherited}{step.source})"


def has_news(report: Report) -> bool:
    """Whether a report is worth showing: a video's frame only if something is counted in it."""
    return report.frame is None or bool(report.error) or any(x.counted for x in report.findings)
