"""From trained parts to a described, calibrated and scored model."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from lacewing.datasets.samples import Sample
from lacewing.evaluation.scores import FAINT, Answer, Scores, score
from lacewing.fitting.calibration import Case, calibrate, with_calibration
from lacewing.fitting.counting import counting_threshold
from lacewing.fitting.remembering import remember
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.runtime.classifier import Labelled
from lacewing.runtime.gallery import Gallery
from lacewing.runtime.manifest import (
    Adaptation,
    Calibration,
    Label,
    Manifest,
    NamingCalibration,
    SubjectCalibration,
)
from lacewing.runtime.model import Model
from lacewing.runtime.weights import GPT2, Published
from lacewing.scouting.naming import Naming
from lacewing.training.canvas import sample_boxes
from lacewing.training.corpus import Corpus
from lacewing.training.embedding import embedded
from lacewing.training.head_set import HeadSet
from lacewing.training.held_out import HeldOut
from lacewing.training.recipe import Recipe
from lacewing.training.viewing import Seen

_MIN_PRESENCE = 0.35
_GALLERY = 10_000  # Regions, at about half a kilobyte each.


def describe(
    name: str,
    corpus: Corpus,
    learned: Sequence[Sample],
    recipe: Recipe,
    published: Published | None,
    relates: bool,
    adaptation: Adaptation,
) -> Manifest:
    """The manifest of a model that is not yet calibrated."""
    photos = Counter(label for sample in learned for label in set(sample.labels))
    boxed = {label for sample in corpus.train if corpus.is_boxed(sample) for label in sample.labels}
    dataset = corpus.dataset
    return Manifest(
        name=name,
        backbone=published,
        finder=corpus.finder.settings if corpus.finder else None,
        rotated=bool(recipe.rotated),
        head=recipe.head,
        language_model=GPT2 if recipe.head == "language-model" else None,
        relates=relates,
        photo_graph=bool(recipe.photo_graph),
        reasons=bool(recipe.reasoning),
        adaptation=adaptation,
        pairs=tuple((x.subject, x.kind, x.object) for x in corpus.pairs if not x.sample),
        pairs_by_photo=tuple(sorted({(x.subject, x.object) for x in corpus.pairs if x.sample})),
        preprocessing=recipe.preprocessing,
        labels=tuple(
            Label(name=x, subject=corpus.class_subjects[x], boxed=x in boxed, photos=photos[x])
            for x in corpus.classes
        ),
        taxa=dict(dataset.taxa),
        calibration=Calibration(
            photo=NamingCalibration() if corpus.names_photos else None,
            subjects=tuple(
                SubjectCalibration(name=subject, smallest=_smallest(corpus, subject, recipe))
                for subject in corpus.subjects
            ),
            min_presence=recipe.min_presence or _MIN_PRESENCE,
            error_rate=recipe.error_rate,
            merge_overlap=recipe.merge_overlap,
            soft_merge=recipe.soft_merge,
        ),
        sources=dataset.sources,
        licence=dataset.licence,
        limits=dataset.limits,
        recipe=recipe.model_dump(mode="json", exclude_none=True),
    )


def _smallest(corpus: Corpus, subject: str, recipe: Recipe) -> float:
    """The least that the locator resolves, or the size that 95% of labelled things exceed."""
    sides = [
        float(np.prod(box[2:] - box[:2])) ** 0.5
        for sample in corpus.train
        if sample.boxes is not None and corpus.subject(sample) == subject
        for box in sample.boxes
    ]
    cell = recipe.preprocessing.tile / recipe.grid / (4 if recipe.locator == "pyramid" else 1)
    return round(max(cell, float(np.quantile(sides or [0], 0.05))), 4)


def make_gallery(corpus: Corpus, plain: Sequence[Seen], heads: HeadSet, recipe: Recipe) -> Gallery:
    """From the first view of each photo. A tile's stands for its whole photo."""
    views = [view for view in plain if len(view.labels)]
    views = views[: int(np.searchsorted(np.cumsum([len(x.labels) for x in views]), _GALLERY)) + 1]
    paths = [corpus.train[view.number].path for view in views for _ in view.labels]
    crops = [corpus.focus.get(corpus.train[view.number]) for view in views]
    boxes = np.vstack([x.boxes if y is None else y for x, y in zip(views, crops, strict=True)])
    return Gallery(
        [Path(os.path.relpath(path, corpus.dataset.root)).as_posix() for path in paths],
        boxes if recipe.preprocessing.tile == 1 else WHOLE_PHOTO.repeat(len(boxes), axis=0),
        np.concatenate([view.labels for view in views]),
        embedded(heads, views).embeddings[:, : heads.namer.core_width],
    )


def _without_vague_names(model: Model) -> Model:
    """A photo that is not familiar is unknown, and gets no name above the classes.

    A small backbone has seen only the user's photos, so it puts any scene fairly near to them.
    """
    if not (photo := model.manifest.calibration.photo):
        return model
    strict = photo.model_copy(update={"strange": photo.familiar - 0.001})
    return with_calibration(model, model.manifest.calibration.model_copy(update={"photo": strict}))


def calibrate_and_score(
    model: Model, corpus: Corpus, held_out: Sequence[HeldOut], plain: Labelled, recipe: Recipe
) -> tuple[Model, dict[str, Scores]]:
    """Calibrate on the graphs that ship, and score each source's validation photos."""
    heads = model.heads()
    cases, photos, unrelated = [], [], []
    for photo in held_out:
        regions, sample = photo.regions(heads, recipe, model.photo_graph), photo.sample
        if sample not in corpus.digests:
            unrelated.append(regions)
            continue
        subject = corpus.subjects.index(corpus.subject(sample)) if corpus.is_boxed(sample) else None
        labels = np.array([corpus.class_index[label] for label in sample.labels], dtype=np.int64)
        cases.append(Case(regions, sample_boxes(sample, corpus), labels, subject, sample.corners))
        photos.append(photo)
    assert recipe.unknown_rate and recipe.caution_rate  # noqa: PT018  (the recipe is settled)
    model = calibrate(
        model, cases, unrelated, unknown_rate=recipe.unknown_rate, caution_rate=recipe.caution_rate
    )
    model = _without_vague_names(model) if recipe.small else model
    model, naming = replace(model, remembered=remember(cases, unrelated, plain)), Naming(model)
    answers = [
        Answer(photo.sample, photo.size, naming.findings(case.regions, photo.size, FAINT))
        for photo, case in zip(photos, cases, strict=True)
    ]
    if not recipe.min_presence and corpus.is_crowded:
        model = with_calibration(
            model,
            model.manifest.calibration.model_copy(
                update={"min_presence": counting_threshold(answers)}
            ),
        )
    scores = {}
    for index, source in enumerate(corpus.dataset.sources):
        own = [answer for answer in answers if answer.sample.source == index]
        if any(answer.sample.labels for answer in own):
            scores[source.name] = replace(score(own, model), split="val")
    summary = {name: {"split": "val", **found.figures()} for name, found in scores.items()}
    return replace(model, manifest=model.manifest.model_copy(update={"scores": summary})), scores
