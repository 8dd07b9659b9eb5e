"""Scoring findings against labels."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.samples import Sample
from lacewing.evaluation.hierarchy import Named, hierarchy_scores
from lacewing.evaluation.metrics import bootstrap, calibration_error, ranking_curves, reliability
from lacewing.evaluation.outcomes import NOTHING, Outcomes
from lacewing.evaluation.precision import OVERLAPS, Curve, PrecisionTally, match
from lacewing.geometry.boxes import NO_BOXES, overlap
from lacewing.geometry.rotated import rotated_overlap
from lacewing.knowledge.taxonomy import Taxonomy
from lacewing.runtime.model import Model
from lacewing.scouting.results import Finding

FAINT = 0.01  # Average precision needs the doubtful boxes too.


@dataclass(frozen=True, slots=True)
class Answer:
    """A labelled photo, its width and height, and its findings down to a presence of FAINT."""

    sample: Sample
    size: tuple[int, int]
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Scores:
    """Each is defined in docs/evaluating.md. Those that do not apply are None."""

    photos: int
    accuracy: float | None = None
    named: float | None = None
    right_when_named: float | None = None
    map50: float | None = None
    map: float | None = None
    precision: float | None = None
    recall: float | None = None
    count_error: float | None = None
    count_bias: float | None = None
    macro_precision: float | None = None
    macro_recall: float | None = None
    macro_f1: float | None = None
    macro_auroc: float | None = None
    ece: float | None = None
    h_acc: float | None = None
    h_acc_path: float | None = None
    severity: float | None = None
    c_acc: float | None = None
    c_acc_found: float | None = None
    c_acc_lookup: float | None = None
    pairs: int | None = None
    ranks: dict[str, dict[str, float]] = field(default_factory=dict)
    coverage: list[tuple[float, float, float]] = field(default_factory=list)
    intervals: dict[str, tuple[float, float]] = field(default_factory=dict)
    classes: dict[str, dict[str, float]] = field(default_factory=dict)
    reliability: list[tuple[float, float, int]] = field(default_factory=list)
    confusion: dict[str, dict[str, int]] = field(default_factory=dict)
    pr_curves: dict[str, list[float]] = field(default_factory=dict)
    roc_curves: dict[str, list[float]] = field(default_factory=dict)
    conditions: dict[str, "Scores"] = field(default_factory=dict)
    rotated: bool | None = None
    split: str | None = None
    model: str | None = None
    unreadable: int = 0
    notes: tuple[str, ...] = ()

    def figures(self) -> dict[str, float]:
        """The scores that apply, the main one first."""
        return {name: value for name, value in vars(self).items() if isinstance(value, float)}

    def to_dict(self) -> dict[str, Any]:
        """Everything that applies to the task."""
        brief = {k: x.figures() | {"intervals": x.intervals} for k, x in self.conditions.items()}
        whole = vars(self) | {"conditions": brief}
        return {name: value for name, value in whole.items() if value is not None}

    def to_json(self) -> str:
        """What ``evaluate --json`` prints."""
        return json.dumps(self.to_dict())


def score(answers: Sequence[Answer], model: Model) -> Scores:
    """Score boxes if the photos have them, and names if not."""
    boxed = answers[0].sample.boxes is not None
    return _score_boxes(answers, model) if boxed else _score_names(answers, model)


def shown(answer: Answer, model: Model) -> list[Finding]:
    """The findings that scouting reports by default."""
    return [f for f in answer.findings if f.presence >= model.manifest.calibration.min_presence]


def _with_outcomes(scores: Scores, outcomes: Outcomes) -> Scores:
    macro = outcomes.macro()
    return replace(
        scores,
        macro_precision=macro["macro_precision"],
        macro_recall=macro["macro_recall"],
        macro_f1=macro["macro_f1"],
        intervals=scores.intervals | outcomes.intervals(),
        classes={x: row | scores.classes.get(x, {}) for x, row in outcomes.classes().items()},
        confusion=outcomes.confusion(),
    )


def _with_hierarchy(scores: Scores, cases: Sequence[Named], model: Model) -> Scores:
    found = hierarchy_scores(cases, model.taxonomy, scores.photos)
    return replace(scores, **found | {"intervals": scores.intervals | found["intervals"]})


def _with_mean(curves: dict[str, Floats]) -> dict[str, list[float]]:
    every = curves | ({NOTHING: np.mean([*curves.values()], axis=0)} if curves else {})
    return {name: curve.round(3).tolist() for name, curve in every.items()}


def _score_names(answers: Sequence[Answer], model: Model) -> Scores:
    labels = [answer.sample.labels[0] for answer in answers]
    firsts = [next(iter(shown(answer, model)), None) for answer in answers]
    taxonomy, named = model.taxonomy, [*map(Named, range(len(labels)), labels, firsts)]
    taken = [
        taxonomy.as_labelled(x.finding.candidates[0].label, x.label) if x.finding else NOTHING
        for x in named
    ]
    confidence = np.array([f.candidates[0].probability if f else 0.0 for f in firsts])
    right = np.array(labels) == np.array(taken)
    verdicts = [
        taxonomy.agree(first.label, label)
        for first, label in zip(firsts, labels, strict=True)
        if first and first.named
    ]
    ranked = _ranked(labels, firsts)
    scores = Scores(
        photos=len(answers),
        accuracy=float(right.mean()),
        named=len(verdicts) / len(answers),
        right_when_named=float(np.mean(verdicts)) if verdicts else None,
        macro_auroc=float(np.mean([x[2] for x in ranked.values()])) if ranked else None,
        ece=calibration_error(confidence, right),
        intervals={"accuracy": bootstrap(lambda drawn: float(np.mean(drawn * right)), len(right))},
        classes={name: {"auroc": x[2], "ap": x[3]} for name, x in ranked.items()},
        reliability=reliability(confidence, right),
        pr_curves=_with_mean({name: x[1] for name, x in ranked.items()}),
        roc_curves=_with_mean({name: x[0] for name, x in ranked.items()}),
    )
    cases = [*zip(range(len(labels)), labels, taken, strict=True)]
    return _with_hierarchy(_with_outcomes(scores, Outcomes(cases, len(answers))), named, model)


def _ranked(
    labels: Sequence[str], firsts: Sequence[Finding | None]
) -> dict[str, tuple[Floats, Floats, float, float]]:
    """Each class against the rest. Where it is no candidate, its probability counts as zero."""
    names, truth = np.unique(labels, return_inverse=True)
    given: dict[str, dict[int, float]] = defaultdict(dict)
    for photo, first in enumerate(firsts):
        for candidate in first.candidates if first else ():
            given[candidate.label][photo] = candidate.probability
    ranked = {}
    for index, name in enumerate(names.tolist() if len(names) > 1 else []):
        probabilities = np.zeros(len(labels))
        probabilities[list(given[name])] = list(given[name].values())
        ranked[name] = ranking_curves(probabilities, truth == index)
    return ranked


def _score_boxes(answers: Sequence[Answer], model: Model) -> Scores:
    counts = Counter(label for answer in answers for label in answer.sample.labels)
    subject = {label.name: label.subject for label in model.manifest.labels}
    # A set of leaves does not say whether an insect found on one is really there.
    judged = {subject[label] for label in counts if label in subject} or set(subject.values())
    taxonomy, least = model.taxonomy, model.manifest.calibration.min_presence
    tally, confidences, verdicts, counted, cases, named = PrecisionTally(), [], [], [], [], []
    for photo, answer in enumerate(answers):
        boxed, labels = [x for x in answer.findings if x.box], answer.sample.labels
        overlaps = _overlaps(boxed, answer)
        _tally(tally, photo, boxed, labels, overlaps, taxonomy)
        rows = [
            row
            for row, x in enumerate(boxed)
            if x.presence >= least and subject[x.candidates[0].label] in judged
        ]
        for row, truth in zip(rows, _paired(overlaps[rows]), strict=True):
            if truth is not None:
                named.append(Named(photo, labels[truth], boxed[row]))
        rows = [row for row in rows if boxed[row].named]
        claims = [boxed[row] for row in rows]
        verdicts += _right(claims, labels, overlaps[rows], taxonomy)
        confidences += [x.confidence for x in claims]
        counted.append(len(claims) - len(labels))
        cases += [(photo, *x) for x in _taken_for(claims, labels, overlaps[rows], taxonomy)]
    curves, once = tally.curves(), np.ones(len(answers))
    confidence, right = np.array(confidences), np.array(verdicts, dtype=bool)
    scores = Scores(
        photos=len(answers),
        map50=_mean_precision(curves, once),
        map=float(np.mean([_mean_precision(curves, once, i) for i in range(len(OVERLAPS))])),
        precision=float(right.mean()) if verdicts else None,
        recall=float(right.sum() / counts.total()),
        count_error=float(np.abs(counted).sum() / counts.total()),
        count_bias=float(np.sum(counted) / counts.total()),
        rotated=model.manifest.rotated and answers[0].sample.corners is not None,
        ece=calibration_error(confidence, right),
        intervals={"map50": bootstrap(lambda drawn: _mean_precision(curves, drawn), len(answers))},
        classes={label: {"ap50": curve.average_precision(once)} for label, curve in curves.items()},
        reliability=reliability(confidence, right),
        pr_curves=_with_mean({label: curve.precisions(once) for label, curve in curves.items()}),
    )
    return _with_hierarchy(_with_outcomes(scores, Outcomes(cases, len(answers))), named, model)


def _right(
    findings: Sequence[Finding], labels: Sequence[str], overlaps: Floats, taxonomy: Taxonomy
) -> list[bool]:
    """Whether each finding claims a true box whose label its name agrees with."""
    names = {finding.label for finding in findings}
    agreeing = {name: [taxonomy.agree(name, label) for label in labels] for name in names}
    agrees = np.array([agreeing[finding.label] for finding in findings]).reshape(overlaps.shape)
    return list(match(overlaps * agrees)[0].tolist())


def _taken_for(
    findings: Sequence[Finding], labels: Sequence[str], overlaps: Floats, taxonomy: Taxonomy
) -> Iterator[tuple[str, str]]:
    """The true class and the best candidate of each finding, and then of each missed thing."""
    truths = _paired(overlaps)
    for finding, truth in zip(findings, truths, strict=True):
        label = NOTHING if truth is None else labels[truth]
        yield label, taxonomy.as_labelled(finding.candidates[0].label, label)
    for missed in sorted({*range(len(labels))} - {*truths}):
        yield labels[missed], NOTHING


def located(findings: Sequence[Finding], answer: Answer) -> list[int | None]:
    """Which true box each of some boxed findings lies on, if any. The first to claim one has it."""
    return _paired(_overlaps(findings, answer))


def _paired(overlaps: Floats) -> list[int | None]:
    free = np.ones(overlaps.shape[1], dtype=bool)
    truths: list[int | None] = []
    for row in overlaps:
        offered, best = row * free, None
        if offered.max(initial=0) >= OVERLAPS[0]:
            best = int(offered.argmax())
            free[best] = False
        truths.append(best)
    return truths


def _overlaps(findings: Sequence[Finding], answer: Answer) -> Floats:
    """Of rotated boxes if both the model and the labels have them, else of upright ones."""
    boxes, corners = answer.sample.boxes, answer.sample.corners
    if corners is not None and findings and findings[0].corners:
        return rotated_overlap(np.array([x.corners for x in findings]), corners * answer.size)
    truths = NO_BOXES if boxes is None else boxes * np.tile(answer.size, 2)
    return overlap(np.array([x.box for x in findings], dtype=float).reshape(-1, 4), truths)


def _tally(
    tally: PrecisionTally,
    photo: int,
    findings: Sequence[Finding],
    labels: Sequence[str],
    overlaps: Floats,
    taxonomy: Taxonomy,
) -> None:
    """Each candidate of a box is one detection of its class, or of the vaguer label under it."""
    detected: dict[str, dict[int, float]] = defaultdict(dict)
    for row, finding in enumerate(findings):
        on = overlaps[row].max(initial=0) >= OVERLAPS[0]
        truth = labels[overlaps[row].argmax()] if on else NOTHING
        for candidate in finding.candidates:
            own_rows = detected[taxonomy.as_labelled(candidate.label, truth)]
            own_rows[row] = own_rows.get(row, 0) + finding.presence * candidate.probability
    for label in {*labels, *detected}:
        own = overlaps[list(detected[label])][:, np.array([x == label for x in labels], dtype=bool)]
        tally.add(photo, label, own, np.array(list(detected[label].values())))


def _mean_precision(curves: dict[str, Curve], weights: Floats, level: int = 0) -> float:
    values = np.array([curve.average_precision(weights, level) for curve in curves.values()])
    return float("nan") if np.isnan(values).all() else float(np.nanmean(values))
