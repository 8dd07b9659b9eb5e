"""Words and colours that the terminal, the pictures and the report share."""

from collections.abc import Iterable

from lacewing.scouting.results import Finding

NOTHING_FOUND = "Nothing that this model knows was found."
SILENCE = "A photo with no pest listed is not shown to be clean."
_COLOURS = {
    "pest": "#d7301f",
    "pest damage": "#d7301f",
    "disease": "#c26a00",
    "natural enemy": "#1878c8",
    "fruit": "#9c42b8",
    "foliage": "#2b8a4b",
}


def role_style(role: str | None) -> str:
    """A role's colour."""
    return _COLOURS.get(role or "", "#66707a")


def caption(finding: Finding) -> str:
    """The label with its common name, if it has one."""
    return f"{finding.label} ({finding.common_name})" if finding.common_name else finding.label


def group_findings(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Findings of one name together, in their order. A whole photo stays apart from boxes."""
    groups: dict[tuple[tuple[str, ...], bool], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.path, finding.box is None), []).append(finding)
    return list(groups.values())
