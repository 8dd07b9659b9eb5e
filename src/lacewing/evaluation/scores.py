"""Scoring findings against labels."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.samples import Sample
from lacewing.evaluation.metrics import bootstrap, calibration_error, ranking_curves, reliability
from lacewing.evaluation.outcomes import NOTHING, Outcomes
from lacewing.evaluation.precision import OVERLAPS, Curve, PrecisionTally, match
from lacewing.geometry.boxes import NO_BOXES, overlap
from lacewing.geometry.rotated import rotated_overlap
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
    """Fractions, each defined in docs/evaluating.md. Those of the other task are None."""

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


def _shown(answer: Answer, model: Model) -> list[Finding]:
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


def _with_mean(curves: dict[str, Floats]) -> dict[str, list[float]]:
    every = curves | ({NOTHING: np.mean([*curves.values()], axis=0)} if curves else {})
    return {name: curve.round(3).tolist() for name, curve in every.items()}


def _score_names(answers: Sequence[Answer], model: Model) -> Scores:
    labels = [answer.sample.labels[0] for answer in answers]
    firsts = [next(iter(_shown(answer, model)), None) for answer in answers]
    taken = [first.candidates[0].label if first else NOTHING for first in firsts]
    confidence = np.array([f.candidates[0].probability if f else 0.0 for f in firsts])
    right = np.array(labels) == np.array(taken)
    verdicts = [
        first.label in model.taxonomy.path(label)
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
    return _with_outcomes(scores, Outcomes(cases, len(answers)))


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
    tally, confidences, verdicts, counted = PrecisionTally(), [], [], []
    cases = []
    for photo, answer in enumerate(answers):
        boxed = [finding for finding in answer.findings if finding.box]
        overlaps = _overlaps(boxed, answer)
        _tally(tally, photo, boxed, answer.sample.labels, overlaps)
        least = model.manifest.calibration.min_presence
        shown = [
            row
            for row, x in enumerate(boxed)
            if x.presence >= least and x.named and subject[x.candidates[0].label] in judged
        ]
        paths = [model.taxonomy.path(label) for label in answer.sample.labels]
        agrees = np.array([[boxed[row].label in path for path in paths] for row in shown])
        verdicts += match(overlaps[shown] * agrees.reshape(len(shown), len(paths)))[0].tolist()
        confidences += [boxed[row].confidence for row in shown]
        counted.append(len(shown) - len(paths))
        taken = [boxed[row].candidates[0].label for row in shown]
        cases += [(photo, *x) for x in _paired(answer.sample.labels, taken, overlaps[shown])]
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
    return _with_outcomes(scores, Outcomes(cases, len(answers)))


def _paired(labels: Sequence[str], taken: Sequence[str], overlaps: Floats) -> list[tuple[str, str]]:
    """Each true box with the class of the surest box on it, then the boxes that are left over."""
    free, pairs = np.ones(len(labels), dtype=bool), []
    for name, row in zip(taken, overlaps, strict=True):
        if hit := (row * free).max(initial=0) >= OVERLAPS[0]:
            free[best := int((row * free).argmax())] = False
        pairs.append((labels[best] if hit else NOTHING, name))
    return pairs + [(labels[index], NOTHING) for index in np.flatnonzero(free).tolist()]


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
) -> None:
    """Each candidate of a box is one detection of its class."""
    detected: dict[str, dict[int, float]] = defaultdict(dict)
    for row, finding in enumerate(findings):
        for candidate in finding.candidates:
            detected[candidate.label][row] = finding.presence * candidate.probability
    for label in {*labels, *detected}:
        own = overlaps[list(detected[label])][:, np.array([x == label for x in labels], dtype=bool)]
        tally.add(photo, label, own, np.array(list(detected[label].values())))


def _mean_precision(curves: dict[str, Curve], weights: Floats, level: int = 0) -> float:
    values = np.array([curve.average_precision(weights, level) for curve in curves.values()])
    return float("nan") if np.isnan(values).all() else float(np.nanmean(values))
