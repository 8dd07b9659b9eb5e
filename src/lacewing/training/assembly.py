"""From trained parts to a described, calibrated and scored model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lacewing.datasets.samples import Sample
from lacewing.evaluation.scores import FAINT, Answer, Scores, score
from lacewing.fitting.calibration import Case, calibrate
from lacewing.runtime.heads import Heads
from lacewing.runtime.manifest import (
    Calibration,
    Label,
    Manifest,
    NamingCalibration,
    Preprocessing,
    SubjectCalibration,
)
from lacewing.runtime.model import Model
from lacewing.runtime.weights import DINOV2_SMALL
from lacewing.scouting.naming import Naming
from lacewing.scouting.regions import Regions, find_regions
from lacewing.training.corpus import Corpus
from lacewing.training.feature_cache import load_tokens
from lacewing.training.recipe import Recipe
from lacewing.training.viewing import Seen

_NOMINAL_SIZE = (1000, 1000)  # Overlap does not depend on a photo's size or shape.


def describe(name: str, corpus: Corpus, learned: Sequence[Sample], recipe: Recipe) -> Manifest:
    """The manifest of a model that is not yet calibrated."""
    photos = Counter(label for sample in learned for label in set(sample.labels))
    boxed = {label for sample in corpus.train if corpus.is_boxed(sample) for label in sample.labels}
    dataset = corpus.dataset
    return Manifest(
        name=name,
        backbone=DINOV2_SMALL,
        preprocessing=Preprocessing(size=recipe.size),
        labels=tuple(
            Label(name=x, subject=corpus.class_subjects[x], boxed=x in boxed, photos=photos[x])
            for x in corpus.classes
        ),
        taxa=dict(dataset.taxa),
        calibration=Calibration(
            photo=NamingCalibration() if corpus.names_photos else None,
            subjects=tuple(
                SubjectCalibration(name=subject, smallest=_smallest(corpus, subject, recipe.grid))
                for subject in corpus.subjects
            ),
            min_presence=recipe.min_presence,
            sure=recipe.sure,
            merge_overlap=recipe.merge_overlap,
        ),
        sources=dataset.sources,
        licence=dataset.licence,
        limits=dataset.limits,
        recipe=recipe.model_dump(mode="json", exclude_none=True),
    )


def _smallest(corpus: Corpus, subject: str, grid: int) -> float:
    """One cell, or the size that nineteen in twenty of the labelled things exceed."""
    sides = [
        float(np.prod(box[2:] - box[:2])) ** 0.5
        for sample in corpus.train
        if sample.boxes is not None and corpus.subject(sample) == subject
        for box in sample.boxes
    ]
    return round(max(1 / grid, float(np.quantile(sides or [0], 0.05))), 4)


def replay(heads: Heads, view: Seen, recipe: Recipe) -> Regions:
    """Run the exported heads on a view's cached tokens."""
    return find_regions(heads, load_tokens(view.tokens).numpy(), recipe.merge_overlap)


def calibrate_and_score(
    model: Model, corpus: Corpus, held_out: Sequence[Seen], recipe: Recipe
) -> tuple[Model, dict[str, Scores]]:
    """Calibrate on the graphs that ship, and score each source's validation photos."""
    heads = Heads(model.namer, model.locator)
    cases, samples, unrelated = [], [], []
    for view in held_out:
        regions, sample = replay(heads, view, recipe), corpus.held_out[view.number]
        if sample not in corpus.digests:
            unrelated.append(regions)
            continue
        subject = corpus.subjects.index(corpus.subject(sample)) if corpus.is_boxed(sample) else None
        cases.append(Case(regions, view.truth.boxes, view.truth.labels, subject))
        samples.append(sample)
    model = calibrate(
        model, cases, unrelated, unknown_rate=recipe.unknown_rate, caution_rate=recipe.caution_rate
    )
    naming = Naming(model)
    answers = [
        Answer(sample, _NOMINAL_SIZE, naming.findings(case.regions, _NOMINAL_SIZE, FAINT))
        for sample, case in zip(samples, cases, strict=True)
    ]
    scores = {}
    for index, source in enumerate(corpus.dataset.sources):
        own = [answer for answer in answers if answer.sample.source == index]
        if any(answer.sample.labels for answer in own):
            scores[source.name] = replace(score(own, model), split="val")
    summary = {name: {"split": "val", **found.figures()} for name, found in scores.items()}
    return replace(model, manifest=model.manifest.model_copy(update={"scores": summary})), scores
