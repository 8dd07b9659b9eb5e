"""What a student is, and what it learns from."""

from dataclasses import replace
from pathlib import Path

from lacewing.datasets.loading import load_dataset
from lacewing.datasets.samples import Dataset, Sample, Source, note_about
from lacewing.datasets.splits import UNSPLIT
from lacewing.errors import DataError
from lacewing.evaluation.evaluate import in_model_terms
from lacewing.paths import PathName
from lacewing.photos.discovery import find_photos
from lacewing.progress import counted
from lacewing.runtime.model import Model
from lacewing.scouting.pipeline import Scout
from lacewing.training.corpus import Corpus, prepare
from lacewing.training.distilling import as_labelled
from lacewing.training.recipe import Recipe
from lacewing.training.recipes import RECIPES, load_recipe

_STRANGERS = "This small model is worse than its teacher at telling things that it does not know."


def student_recipe(
    student: PathName | Recipe, teacher: Model, prune: float | None, int8: bool
) -> Recipe:
    """The recipe of a small backbone, which looks at a photo through its teacher's windows."""
    searched = not isinstance(student, Recipe) and Path(student).is_dir()
    recipe = load_recipe(Path(str(student)) / "recipe.yaml" if searched else student)
    if not recipe.small:
        raise DataError(
            "A student is a folder from `search`, or a recipe of a small backbone: mobile, search."
        )
    if searched:
        recipe = RECIPES["search"].changed(routes=recipe.routes, size=recipe.size)
    looking = teacher.manifest.preprocessing
    if looking.infrared:
        raise DataError("A small model has no infrared. Export this one without --data.")
    changes = {
        "tile": looking.tile,
        "tile_overlap": looking.tile_overlap,
        "rotated": teacher.manifest.rotated,
    }
    return recipe.changed(
        **changes, int8=int8 and not recipe.branches, prune=recipe.prune if prune is None else prune
    )


def student_corpus(
    teacher: Scout, data: PathName | None, unlabelled: PathName | None, progress: bool
) -> Corpus:
    """The labelled photos under the teacher's names, and the others under its labels."""
    model, splits = teacher.model, dict[str, list[Sample]]()
    dataset = load_dataset(Path(data), rotated=model.manifest.rotated) if data else None
    for split, samples in dataset.splits.items() if dataset else ():
        splits[split] = in_model_terms(samples, model)[0]
    known = {label for some in splits.values() for sample in some for label in sample.labels}
    if foreign := known - {*model.classes}:
        raise DataError(f"The model has no class {min(foreign)!r}. Teach it first.")
    boxed = dataset.samples[0].boxes is not None if dataset else bool(model.locator)
    if boxed and not model.locator:
        raise DataError(f"{data} has boxes, but this model names whole photos.")
    notes, own = (
        [*(dataset.notes if dataset else ())],
        {x.path.resolve() for some in splits.values() for x in some},
    )
    if unlabelled:
        paths = [x for x in find_photos(Path(unlabelled)) if x.resolve() not in own]
        reports = counted("Labelling", teacher.run(paths), len(paths), shown=progress)
        guessed = [x for report in reports if (x := as_labelled(report, model.classes, boxed))]
        notes.append(f"The teacher labelled {len(guessed)} of {len(paths)} unlabelled photos.")
        splits.setdefault("train" if "val" in splits else UNSPLIT, []).extend(guessed)
    if unlabelled and "val" not in splits:
        notes.append("Some validation labels are the teacher's, so the scores favour it.")
    source = Source(name=Path(data or unlabelled or "").resolve().name)
    manifest, root = model.manifest, dataset.root if dataset else Path(unlabelled or "")
    limits = tuple(dict.fromkeys([*manifest.limits, _STRANGERS]))
    sources = (source, *(x for x in manifest.sources if x.credit or x.labels))
    joined = Dataset(
        splits, sources, root, tuple(notes), manifest.taxa, (), manifest.licence, limits
    )
    corpus = prepare(joined, progress=progress)
    lost = note_about(
        "Classes of the teacher that no photo shows, left out",
        sorted({*model.classes} - {*corpus.classes}),
    )
    return replace(corpus, notes=(*corpus.notes, *lost))
