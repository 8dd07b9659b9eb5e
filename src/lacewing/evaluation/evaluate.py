"""``evaluate``: scout labelled photos exactly as a user would, and score the reports."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lacewing.datasets.loading import load_dataset
from lacewing.datasets.pairs import read_pairs
from lacewing.datasets.samples import Dataset, Sample, note_about, photo_digest
from lacewing.datasets.splits import UNSPLIT, split_named
from lacewing.errors import DataError, PhotoError
from lacewing.evaluation.conditions import CONDITIONS, Condition
from lacewing.evaluation.pairs import with_pair_scores
from lacewing.evaluation.scores import FAINT, Answer, Scores, score
from lacewing.evaluation.sweeps import sweep
from lacewing.pages import write_page
from lacewing.paths import PathName
from lacewing.runtime.model import Model
from lacewing.scouting.pipeline import Scout
from lacewing.staging import check_destination, staged_folder


def evaluate(
    data: PathName,
    model: PathName | None = None,
    *,
    split: str | None = None,
    thorough: bool = False,
    stress: bool = False,
    error_rate: float | None = None,
    pairs: PathName | None = None,
    out: PathName | None = None,
    overwrite: bool = False,
    weights: PathName | None = None,
    device: str = "auto",
    progress: bool = False,
) -> Scores:
    """Score a model, by default the starter, on class folders or labelled boxes.

    Without ``split`` it takes the test split, else the validation split, else all photos. Unless
    the training split is asked for, photos that the model was trained on are left out.
    ``stress`` scores them again under harder conditions. ``out`` is a new folder for a page.
    ``pairs`` is a table of true relations, in place of the graph's.
    """
    if out:
        check_destination(Path(out), overwrite=overwrite)
    scout = Scout(
        model,
        weights=weights,
        error_rate=error_rate,
        min_presence=FAINT,
        thorough=thorough,
        device=device,
    )
    dataset = load_dataset(Path(data), rotated=scout.model.manifest.rotated)
    chosen = _choose_split(dataset, split, data)
    samples, notes = in_model_terms(dataset.splits[chosen], scout.model)
    others = [x for name, some in dataset.splits.items() if name != chosen for x in some]
    stated = read_pairs(Path(pairs), [*samples, *others]) if pairs else []
    if samples[0].boxes is not None and scout.model.locator is None:
        raise DataError(f"{data} has boxes, but this model names whole photos. Give class folders.")
    if samples[0].corners is not None and not scout.model.manifest.rotated:
        notes.append(
            "The model's boxes are upright, so it is scored on the boxes round the labels."
        )
    if split is None or chosen != "train":
        samples, left_out = _unseen(samples, scout.model)
        notes += left_out
    answers, errors = answer(scout, samples, progress=progress)
    if not any(one.sample.labels for one in answers):
        reasons = [*notes, *note_about("Unreadable photos", errors)]
        raise DataError(" ".join([f"No labelled photo of {data} is left to score.", *reasons]))
    scores = score(answers, scout.model)
    scores = replace(
        with_pair_scores(scores, answers, scout.model, scout.meaning.ecology, stated),
        conditions={
            name: score(answer(scout, samples, condition, progress=progress)[0], scout.model)
            for name, condition in (CONDITIONS if stress else {}).items()
        },
        split=chosen,
        model=scout.model.manifest.name,
        unreadable=len(errors),
        notes=(*dataset.notes, *notes, *errors),
    )
    if out:
        with staged_folder(Path(out), overwrite=overwrite) as folder:
            (folder / "scores.json").write_text(scores.to_json(), encoding="utf-8")
            write_page(folder / "report.html", "evaluation.html", scores=scores, data=str(data))
    return scores


def answer(
    scout: Scout, samples: Sequence[Sample], condition: Condition | None = None, *, progress: bool
) -> tuple[list[Answer], list[str]]:
    """What ``scout`` makes of each photo, and why any could not be read."""

    def look(sample: Sample) -> Answer | str:
        try:
            photo = scout.read(sample.path)
            findings = scout.find(condition.photo(photo) if condition else photo)
        except PhotoError as error:
            return f"{sample.path}: {error}"
        labels = condition.labels(sample) if condition else sample
        return Answer(labels, (photo.width, photo.height), findings)

    results = sweep("Scouting", look, samples, shown=progress)
    return [x for x in results if isinstance(x, Answer)], [x for x in results if isinstance(x, str)]


def _unseen(samples: list[Sample], model: Model) -> tuple[list[Sample], list[str]]:
    """The photos that a model was not trained on, and a note on the others."""
    learned = set(model.trained_on.tolist())
    seen = {sample.path for sample in samples if photo_digest(sample.path) in learned}
    unseen = [sample for sample in samples if sample.path not in seen]
    return unseen, note_about("Photos that the model was trained on, left out", sorted(seen))


def _choose_split(dataset: Dataset, asked: str | None, data: PathName) -> str:
    wanted = [split_named(asked) or asked] if asked else ["test", "val", UNSPLIT, "train"]
    for split in wanted:
        if split in dataset.splits:
            return split
    raise DataError(f"{data} has no {asked} split. It has: {', '.join(dataset.splits)}.")


def in_model_terms(samples: list[Sample], model: Model) -> tuple[list[Sample], list[str]]:
    """Rename labels as the model's source that knows most of them did. Others count as missed."""
    names = {label for sample in samples for label in sample.labels}
    foreign = names - set(model.classes)
    tables = [{}, *(source.labels for source in model.manifest.sources)]
    known = max(tables, key=lambda table: len(foreign & table.keys()))
    table = {name: known[name] for name in sorted(foreign & known.keys())}
    renamed = [replace(s, labels=tuple(table.get(x, x) for x in s.labels)) for s in samples]
    return renamed, [
        *note_about("Classes read under the model's names", [*map(" as ".join, table.items())]),
        *note_about("Classes that the model lacks, counted as missed", sorted(foreign - {*table})),
    ]
