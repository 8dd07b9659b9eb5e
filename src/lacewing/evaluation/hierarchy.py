"""Scores that know the taxonomy: H-Acc, the severity of mistakes, and coverage against error."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lacewing.evaluation.metrics import means_with_intervals
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.runtime.manifest import SURENESS
from lacewing.scouting.results import Finding


@dataclass(frozen=True, slots=True)
class Named:
    """A labelled thing, its photo's number, and what was found there."""

    photo: int
    label: str
    finding: Finding | None


def hierarchy_scores(cases: Sequence[Named], taxonomy: Taxonomy, photos: int) -> dict[str, Any]:
    """The fields of ``Scores`` that docs/evaluating.md lists under the taxonomy."""
    if not cases:
        return {"intervals": {}}
    owners = np.array([case.photo for case in cases])
    depths = np.array([len(taxonomy.path(case.label)) for case in cases])
    shared = np.array([_shared(case, taxonomy) for case in cases])
    wrong = shared < depths
    parts = {"h_acc": (owners, shared / depths), "h_acc_path": (owners, 1.0 - wrong)}
    if wrong.any():
        parts["severity"] = owners[wrong], (depths - shared)[wrong]
    means, intervals = means_with_intervals(parts, photos)
    return means | {
        "intervals": intervals,
        "ranks": _ranks(cases, taxonomy),
        "coverage": _coverage(cases, taxonomy),
    }


def _shared(case: Named, taxonomy: Taxonomy) -> int:
    """How many names of the true path the best candidate's path has too."""
    taken = taxonomy.path(case.finding.candidates[0].label) if case.finding else ()
    return len({*taken} & {*taxonomy.path(case.label)})


def _ranks(cases: Sequence[Named], taxonomy: Taxonomy) -> dict[str, dict[str, float]]:
    verdicts = defaultdict(list)
    for case in cases:
        if (found := case.finding) and found.rank:
            # A class with no rank of its own is no Linnaean class, such as Insecta.
            unranked = found.rank == "class" and not taxonomy.height(found.label)
            verdicts["own class" if unranked else found.rank].append(
                taxonomy.agree(found.label, case.label)
            )
    return {
        rank: {"share": len(right) / len(cases), "right": float(np.mean(right))}
        for rank, right in sorted(verdicts.items(), key=lambda pair: -len(pair[1]))
    }


def _coverage(cases: Sequence[Named], taxonomy: Taxonomy) -> list[tuple[float, float, float]]:
    """The bar, the share of things that get a class or a class's parent, and the share wrong."""
    index, chains = {name: number for number, name in enumerate(taxonomy.classes)}, []
    for case in cases:
        probabilities = np.zeros(len(index))
        for candidate in case.finding.candidates if case.finding else ():
            probabilities[index[candidate.label]] = candidate.probability
        chain = taxonomy.majority(probabilities)
        chains.append([x for x in chain if taxonomy.is_specific(x[0])])
    curve = []
    for sure in SURENESS:
        answers = zip((taxonomy.deepest(chain, [sure]) for chain in chains), cases, strict=True)
        if right := [taxonomy.agree(found[0], case.label) for found, case in answers if found]:
            curve.append((sure, len(right) / len(cases), 1 - float(np.mean(right))))
    return curve
