"""Taking shots into a model: class vectors, examples, calibration and what it remembers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from lacewing.arrays import Flags, softmax
from lacewing.fitting.calibration import with_calibration
from lacewing.fitting.curves import lower_bound
from lacewing.fitting.examples import choose_examples
from lacewing.fitting.lessons import Lesson, Material, fit_lesson
from lacewing.fitting.remembering import few_of_each
from lacewing.fitting.risks import fit_bars
from lacewing.fitting.shots import Shots
from lacewing.runtime.classifier import NO_CLASS, Labelled, Lessons, likeness
from lacewing.runtime.manifest import Adaptation, NamingCalibration, TaughtCalibration
from lacewing.runtime.model import Model
from lacewing.scouting.reading import Reading

_EXAMPLES = 32
_UNKNOWN_RATE, _CAUTION_RATE = 0.05, 0.1
_FROM_ONE_PHOTO = 0.3  # The familiarity that is asked for where there is nothing to measure it on.
_RAMP = 0.1


@dataclass(frozen=True, slots=True)
class Trial:
    """Cross-validated shares named rightly: of each class's photos, and of the remembered things.

    ``mistaken_for`` has the commonest wrong name of a class that gets most of its photos wrong.
    """

    classes: dict[str, float]
    mistaken_for: dict[str, str]
    old_before: float | None
    old_after: float | None


def absorb(
    model: Model, shots: Shots, lifts: Mapping[str, float], how: Adaptation
) -> tuple[Model, Trial]:
    """``model`` already has room for the classes. ``lifts`` has an entry for each new one."""
    classifier, remembered = model.classifier, model.remembered
    calibration = model.manifest.calibration
    assert remembered and classifier.taught  # noqa: PT018
    scale = float(np.mean([x.scale for x in calibration.namings]))
    material = _material(model, shots, np.isin(model.classes, list(lifts)), scale)
    lesson, fresh = fit_lesson(material, how), material.fresh
    learned = Labelled(classifier.core(shots.embeddings), material.classes[fresh])
    weights = classifier.taught.weights + lesson.weights / scale
    taught = Lessons(classifier.bases, weights, _examples(classifier.taught.examples, learned))
    classifier = replace(classifier, taught=taught)
    plain = Labelled(shots.embeddings[shots.plain], learned.classes[shots.plain])
    halves = [Labelled(remembered.embeddings[x::2], remembered.classes[x::2]) for x in (0, 1)]
    model = replace(
        model, classifier=classifier, remembered=few_of_each([halves[0], plain, halves[1]])
    )
    tried = lesson.tested & np.r_[shots.plain, np.zeros((~fresh).sum(), dtype=bool)]
    naming = _fit_naming(model, material, lesson, tried).model_copy(update={"scale": scale})
    own = dict(calibration.taught)
    for name in dict.fromkeys(shots.labels):
        lift = lifts.get(name, own[name].lift if name in own else 0)
        own[name] = TaughtCalibration(naming=naming, lift=lift)
    model = with_calibration(model, calibration.model_copy(update={"taught": own}))
    return model, _trial(model, material, lesson, tried)


def _material(model: Model, shots: Shots, new: Flags, scale: float) -> Material:
    assert model.remembered
    known, index = model.remembered.classes != NO_CLASS, {x: n for n, x in enumerate(model.classes)}
    embeddings = np.vstack([shots.embeddings, model.remembered.embeddings[known]])
    classes = np.r_[[index[label] for label in shots.labels], model.remembered.classes[known]]
    fresh = np.arange(len(classes)) < len(shots.labels)
    return Material(
        embeddings,
        classes,
        scale * model.classifier.scores(embeddings),
        fresh,
        np.r_[shots.judged, np.ones(known.sum(), dtype=bool)],
        np.r_[shots.photos, -1 - np.arange(known.sum())],
        np.unique([x.subject for x in model.manifest.labels], return_inverse=True)[1][classes],
        new,
    )


def _examples(before: Labelled, learned: Labelled) -> Labelled:
    again = np.isin(before.classes, learned.classes)
    both = (
        np.r_[before.embeddings[again], learned.embeddings],
        np.r_[before.classes[again], learned.classes],
    )
    fresh, owners = choose_examples(*both, _EXAMPLES)
    return Labelled(np.r_[before.embeddings[~again], fresh], np.r_[before.classes[~again], owners])


def _fit_naming(
    model: Model, material: Material, lesson: Lesson, tried: Flags
) -> NamingCalibration:
    """The bars that this lesson's classes share. A few examples make nothing look very familiar."""
    classifier, fresh, classes = model.classifier, material.fresh, material.classes
    assert model.remembered and classifier.taught  # noqa: PT018
    cores, seen = classifier.core(material.embeddings), []
    for held in material.folds():
        for index in np.unique(classes[held & fresh]):
            own = fresh & (classes == index)
            if len(others := cores[own & ~held][:_EXAMPLES]):
                seen += [likeness(core, others) for core in cores[own & held & material.judged]]
    values = np.array(seen)
    familiar, actionable = (
        lower_bound(values, rate) if len(values) else _FROM_ONE_PHOTO
        for rate in (_UNKNOWN_RATE, _CAUTION_RATE)
    )
    unrelated = model.remembered.embeddings[model.remembered.classes == NO_CLASS]
    taught = np.unique(classes[fresh])
    best = taught[classifier.scores(unrelated)[:, taught].argmax(axis=1)]
    strangers = map(classifier.taught.familiarity, classifier.core(unrelated), best)
    strange = max([familiar - _RAMP, *strangers])
    familiar = max(familiar, strange + 0.01)
    cases = [
        (
            Reading(softmax(lesson.held_out[row]), 1, NamingCalibration()),
            model.classes[material.classes[row]],
        )
        for row in np.flatnonzero(tried)
    ]
    return NamingCalibration(
        strange=strange,
        familiar=familiar,
        actionable=max(actionable, familiar),
        bars=fit_bars(cases, model.taxonomy),
    )


def _trial(model: Model, material: Material, lesson: Lesson, tried: Flags) -> Trial:
    best, truth, names = lesson.held_out.argmax(axis=1), material.classes, model.classes
    before = np.where(material.new, -np.inf, material.logits).argmax(axis=1)
    shares, mistaken = {}, {}
    for index in np.unique(truth[tried]):
        taken = best[tried & (truth == index)]
        shares[names[index]] = round(float((taken == index).mean()), 4)
        if shares[names[index]] < 0.5:
            mistaken[names[index]] = names[np.bincount(taken[taken != index]).argmax()]
    old = ~material.fresh
    kept = (
        round(float((x == truth)[old].mean()), 4) if old.any() else None for x in (before, best)
    )
    return Trial(shares, mistaken, *kept)
