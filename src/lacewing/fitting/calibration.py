"""Calibrating a model on what its own graphs make of held-out photos."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lacewing.arrays import Floats, Integers
from lacewing.evaluation.precision import match
from lacewing.fitting.curves import fit_logistic, fit_scale, lower_bound
from lacewing.fitting.risks import fit_bars
from lacewing.geometry.boxes import overlap
from lacewing.geometry.rotated import rotated_overlap
from lacewing.runtime.manifest import Calibration, NamingCalibration, SubjectCalibration
from lacewing.runtime.model import Model
from lacewing.scouting.naming import Naming
from lacewing.scouting.reading import Reading
from lacewing.scouting.regions import Regions

_STRANGE_RATE = 0.005  # The share of known things whose candidates fade out altogether.
_UNRELATED_NAMED = 0.01  # The share of unrelated photos that each subject may name.
_NARROWEST_RAMP = 0.1
_SHRINKAGE = 2
_CONTEXTS = (0, 0.25, 0.5, 1)
_WORTH_IT = 3  # The gain in log likelihood that context must show.


@dataclass(frozen=True, slots=True)
class Case:
    """A held-out photo: what the heads found, and the truth.

    ``subject`` is the channel that its boxes belong to, or None if its one label names the photo.
    """

    regions: Regions
    boxes: Floats
    labels: Integers
    subject: int | None
    corners: Floats | None = None

    def overlaps(self, boxes: Floats, corners: Floats | None) -> Floats:
        """Of some found boxes with the true ones, rotated if both are."""
        if self.corners is None or corners is None:
            return overlap(boxes, self.boxes)
        return rotated_overlap(corners, self.corners)


def calibrate(
    model: Model,
    cases: Sequence[Case],
    unrelated: Sequence[Regions],
    *,
    unknown_rate: float,
    caution_rate: float,
) -> Model:
    """Fit the model's calibration.

    About ``unknown_rate`` of the things that it knows will be refused their class as unfamiliar.
    In a subject with pests, ``caution_rate`` of them will be too unfamiliar to be called a pest.
    ``unrelated`` photos can raise the bar.
    """
    before = model.manifest.calibration
    photos = [case for case in cases if case.subject is None]
    photo = before.photo
    if photo and photos:
        embeddings = np.concatenate([case.regions.photo for case in photos])
        labels = np.concatenate([case.labels for case in photos])
        photo = _fit_naming(model, embeddings, labels, (unknown_rate, unknown_rate))
    pests = {x.subject for x in model.manifest.labels if model.taxonomy[x.name].role == "pest"}
    cautions = dict.fromkeys(pests, max(caution_rate, unknown_rate))
    subjects = tuple(
        _fit_subject(model, cases, index, (unknown_rate, cautions.get(subject.name, unknown_rate)))
        for index, subject in enumerate(before.subjects)
    )
    model = with_calibration(
        model, before.model_copy(update={"photo": photo, "subjects": subjects})
    )
    model = with_calibration(model, _refuse_unrelated(model, unrelated)) if unrelated else model
    return with_calibration(model, _fit_decisions(model, cases))


def with_calibration(model: Model, calibration: Calibration) -> Model:
    """The same model under another calibration."""
    return replace(model, manifest=model.manifest.model_copy(update={"calibration": calibration}))


def _fit_naming(
    model: Model, embeddings: Floats, labels: Integers, rates: tuple[float, float]
) -> NamingCalibration:
    classifier = model.classifier
    scores, taxonomy = classifier.scores(embeddings), model.taxonomy
    best = scores.argmax(axis=1)
    # A label that stops at a genus is no evidence against the likeliest of its species.
    within = np.stack([taxonomy.members(model.classes[label]) for label in labels])
    labels = np.where(within, scores, -np.inf).argmax(axis=1)
    familiarity = classifier.familiarity(embeddings, best)
    familiar, actionable = (lower_bound(familiarity, rate) for rate in rates)
    # A class whose members all look alike can ask more: wasps fall short of fruit flies, yet look
    # as familiar as the average pest does. Each class's mean is shrunk towards the common one.
    excess = np.bincount(best, familiarity - familiarity.mean()) / (np.bincount(best) + _SHRINKAGE)
    bars = excess + lower_bound(familiarity - excess[best], rates[1])
    stricter = {
        name: float(bar)
        for name, bar in zip(model.classes, bars, strict=False)
        if bar > actionable and model.taxonomy[name].role == "pest"
    }
    return NamingCalibration(
        stricter=stricter,
        scale=fit_scale(scores, labels),
        strange=min(lower_bound(familiarity, _STRANGE_RATE), familiar - _NARROWEST_RAMP),
        familiar=familiar,
        actionable=actionable,
    )


def _fit_subject(
    model: Model, cases: Sequence[Case], index: int, rates: tuple[float, float]
) -> SubjectCalibration:
    calibration = model.manifest.calibration
    subject = calibration.subjects[index]
    evidences, outcomes, embedded, labelled = [], [], [], []
    for case in (case for case in cases if case.subject == index):
        own = case.regions.subjects == index
        turned = case.regions.corners
        overlaps = case.overlaps(case.regions.boxes[own], None if turned is None else turned[own])
        hits = match(overlaps)[0]
        evidences.append(case.regions.evidence[own])
        outcomes.append(hits)
        embedded.append(case.regions.embeddings[own][hits])
        labelled += [case.labels[row.argmax()] for row in overlaps[hits]]
    if not outcomes:
        return subject
    evidence, real = np.concatenate(evidences), np.concatenate(outcomes)
    presence = fit_logistic(evidence, real, np.array(subject.presence))
    fitted: dict[str, object] = {"presence": tuple(presence.tolist())}
    if labelled:
        # Faint boxes are not shown, and would only drag the thresholds down.
        embeddings, labels = np.concatenate(embedded), np.array(labelled)
        odds = evidence[real] @ presence
        cut = np.log(calibration.min_presence / (1 - calibration.min_presence))
        shown = odds >= min(cut, np.median(odds))
        fitted["naming"] = _fit_naming(model, embeddings[shown], labels[shown], rates)
    return subject.model_copy(update=fitted)


def _refuse_unrelated(model: Model, unrelated: Sequence[Regions]) -> Calibration:
    calibration, naming = model.manifest.calibration, Naming(model)
    highest = np.full((len(unrelated), len(calibration.subjects) + 1), -1.0)
    for row, regions in zip(highest, unrelated, strict=True):
        for reading in naming.read_boxes(regions, calibration.min_presence):
            row[reading.subject] = max(row[reading.subject], reading.familiarity)
        if photo := naming.read_photo(regions):
            row[-1] = photo.familiarity
    *bars, photo_bar = np.quantile(highest, 1 - _UNRELATED_NAMED, axis=0).tolist()

    def raised(naming: NamingCalibration, bar: float) -> NamingCalibration:
        strange, familiar = max(naming.strange, bar), max(naming.familiar, bar + 0.01)
        levels = {"strange": strange, "familiar": familiar}
        return naming.model_copy(update=levels | {"actionable": max(naming.actionable, familiar)})

    subjects = tuple(
        subject.model_copy(update={"naming": raised(subject.naming, bar)})
        for subject, bar in zip(calibration.subjects, bars, strict=True)
    )
    whole = calibration.photo and raised(calibration.photo, photo_bar)
    return calibration.model_copy(update={"photo": whole, "subjects": subjects})


def _fit_decisions(model: Model, cases: Sequence[Case]) -> Calibration:
    """The weight of context, and then how sure the names that result must be."""
    calibration, naming, taxonomy = model.manifest.calibration, Naming(model), model.taxonomy
    boxed = [case for case in cases if case.subject is not None]
    alone = [naming.read_boxes(case.regions, calibration.min_presence) for case in boxed]
    truths = [_truths(case, readings) for case, readings in zip(boxed, alone, strict=True)]

    def judged(weight: float) -> list[tuple[Reading, str]]:
        photos = zip((naming.context.applied(x, weight) for x in alone), truths, strict=True)
        return [(seen[row], model.classes[x]) for seen, own in photos for row, x in own.items()]

    def worth(weight: float) -> float:
        shares = [x.probabilities[taxonomy.members(label)].sum() for x, label in judged(weight)]
        return float(np.log(np.clip(shares, 1e-3, 1)).sum()) - _WORTH_IT * bool(weight)

    context = max(_CONTEXTS, key=worth) if model.relater else 0
    named = judged(context)
    for case in cases:
        if case.subject is None and (reading := naming.read_photo(case.regions)):
            named.append((reading, model.classes[case.labels[0]]))

    def rated(own: NamingCalibration, subject: int | None) -> NamingCalibration:
        some = [pair for pair in named if pair[0].subject == subject]
        return own.model_copy(update={"bars": fit_bars(some, taxonomy)})

    subjects = tuple(
        subject.model_copy(update={"naming": rated(subject.naming, index)})
        for index, subject in enumerate(calibration.subjects)
    )
    photo = calibration.photo and rated(calibration.photo, None)
    return calibration.model_copy(update={"context": context, "subjects": subjects, "photo": photo})


def _truths(case: Case, readings: Sequence[Reading]) -> dict[int, int]:
    """The true class of each reading that lies on a labelled thing."""
    rows = [row for row, reading in enumerate(readings) if reading.subject == case.subject]
    if not rows:
        return {}
    boxes, corners = (np.array([getattr(readings[x], y) for x in rows]) for y in ("box", "corners"))
    overlaps = case.overlaps(boxes, None if case.regions.corners is None else corners)
    return {rows[x]: case.labels[overlaps[x].argmax()] for x in np.flatnonzero(match(overlaps)[0])}
