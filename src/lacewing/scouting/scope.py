"""What a model cannot assess. Silence is not absence."""

from lacewing.runtime.model import Model


def unassessed(
    model: Model, size: tuple[int, int] | None = None, closeness: float = 1
) -> tuple[str, ...]:
    """The gaps in an answer. With a photo's ``size``, the smallest thing is given in pixels."""
    gaps = [f"anything outside the model's {len(model.classes)} classes"]
    subjects = model.manifest.calibration.subjects
    for subject in subjects:
        limit = (
            f"{subject.smallest * (size[0] * size[1]) ** 0.5 / closeness:.0f} px across"
            if size
            else f"{100 * subject.smallest:.{int(subject.smallest < 0.02)}f}% of the photo's side"
        )
        gaps.append(f"any {subject.name} smaller than about {limit}")
    if not subjects:
        seen = "one subject in each photo" if model.finder else "whole photos"
        gaps.append(f"positions, counts and small details: the model names {seen}")
    return tuple(gaps)


def classes_by_role(model: Model) -> dict[str, list[str]]:
    """What the model can recognise."""
    roles: dict[str, list[str]] = {}
    for name in model.classes:
        roles.setdefault(model.taxonomy[name].role or "classes", []).append(name)
    return dict(sorted(roles.items()))
