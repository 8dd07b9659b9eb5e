"""C-Acc (tree-guided, equation 19): how many pairs of labelled things get the right relation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lacewing.datasets.pairs import Pair
from lacewing.datasets.samples import Sample
from lacewing.evaluation.metrics import means_with_intervals
from lacewing.evaluation.scores import Answer, Scores, located, shown
from lacewing.knowledge.ecology import Ecology, Kind, is_candidate
from lacewing.runtime.model import Model
from lacewing.scouting.relating import Relating, nearby_pairs
from lacewing.scouting.results import Finding


def with_pair_scores(
    scores: Scores,
    answers: Sequence[Answer],
    model: Model,
    ecology: Ecology,
    stated: Sequence[Pair],
) -> Scores:
    """The truth is what ``stated`` says, else the model's labelled pairs, else the graph."""
    ours, plain = Relating(model, ecology), Relating(model, ecology, learned=False)
    labelled = {(x.subject, x.object, x.sample): x.kind for x in stated}

    def truths(sample: Sample) -> Iterator[tuple[int, int, Kind]]:
        by_name = defaultdict(list)
        for index, label in enumerate(sample.labels):
            by_name[label].append(index)
        kinds: dict[tuple[str, str], Kind] = {}
        for ends in ((one, other) for one in by_name for other in by_name):
            kind = labelled.get((*ends, sample)) or labelled.get((*ends, None))
            taxa = [model.taxonomy[name] for name in ends]
            once = kind and ends[0] < ends[1] and not is_candidate(*taxa[::-1])
            if is_candidate(*taxa) or kind == "predation" or once:
                kinds[ends] = kind or plain.prior(*ends)
        assert sample.boxes is not None
        for one, other in nearby_pairs(by_name, sample.boxes, list(kinds)):
            yield one, other, kinds[sample.labels[one], sample.labels[other]]

    rows = []
    for photo, answer in enumerate(answers):
        if answer.sample.boxes is None or not (pairs := list(truths(answer.sample))):
            continue
        findings = [finding for finding in shown(answer, model) if finding.box]
        at = {truth: row for row, truth in enumerate(located(findings, answer))}
        said = _kinds(ours, findings), _kinds(plain, findings)
        for one, other, kind in pairs:
            found = one in at and other in at
            right = [found and x.get((at[one], at[other]), "none") == kind for x in said]
            rows.append((photo, found, *right))
    if not rows:
        return scores
    photos, both, learned, looked_up = np.array(rows).T
    parts = {"c_acc": (photos, learned), "c_acc_lookup": (photos, looked_up)}
    if both.any():
        parts["c_acc_found"] = photos[both > 0], learned[both > 0]
    values, intervals = means_with_intervals(parts, len(answers))
    return replace(
        scores,
        c_acc=values["c_acc"],
        c_acc_found=values.get("c_acc_found"),
        c_acc_lookup=values["c_acc_lookup"],
        pairs=len(rows),
        intervals=scores.intervals | intervals,
    )


def _kinds(relating: Relating, findings: Sequence[Finding]) -> dict[tuple[int, int], Kind]:
    found = [(x.subject, x.object, x.kind) for x in relating.relations(findings) if x.kind]
    turned = {(other, one): kind for one, other, kind in found if kind != "predation"}
    return turned | {(one, other): kind for one, other, kind in found}
