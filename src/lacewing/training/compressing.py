"""``export``: a self-contained folder with one ONNX file, distilled if there are photos."""

import hashlib
import json
import shutil
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

from lacewing.cache import cache_folder
from lacewing.datasets.samples import Sample
from lacewing.errors import ExportError, OutputError
from lacewing.evaluation.evaluate import answer
from lacewing.evaluation.scores import FAINT, score
from lacewing.fitting.standalone import check_fits_one_file, standalone
from lacewing.geometry.boxes import WHOLE_PHOTO, overlap
from lacewing.pages import write_page
from lacewing.paths import PathName
from lacewing.photos.reader import Photo
from lacewing.photos.tiles import window_pixels
from lacewing.runtime.backbone import Backbone
from lacewing.runtime.devices import AUTO, CPU
from lacewing.runtime.model import STARTER, Model, load_model
from lacewing.runtime.sessions import open_session
from lacewing.scouting.pipeline import Scout
from lacewing.staging import check_destination, staged_folder
from lacewing.training.budget import Budget
from lacewing.training.latency import milliseconds
from lacewing.training.recipe import Recipe
from lacewing.training.students import student_corpus, student_recipe
from lacewing.training.train import train_on

STANDALONE = "model.onnx"
_POINTS, _SHARE_OF_MAP = 3, 0.1  # What may be lost by default: of accuracy, and of mAP50.
_COMPARED, _AGREEING = 30, 0.9
_TO_FINISH = 8  # Seconds.


@dataclass(frozen=True, slots=True)
class Measured:
    """``score`` is on validation. ``milliseconds`` are one core's for a decoded photo."""

    score: float | None
    megabytes: float
    milliseconds: float


@dataclass(frozen=True)
class Exported:
    """``measure`` names the score. ``parity`` is how often the file answers as the folder does."""

    measure: str | None
    before: Measured
    after: Measured
    file_megabytes: float
    parity: float
    notes: tuple[str, ...]

    def to_json(self) -> str:
        """What ``export --json`` prints."""
        return json.dumps(asdict(self))


def export(
    model: PathName | None,
    out: PathName,
    *,
    data: PathName | None = None,
    unlabelled: PathName | None = None,
    student: PathName | Recipe = "mobile",
    prune: float | None = None,
    int8: bool = True,
    tolerance: float | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    weights: PathName | None = None,
    device: str = AUTO,
    overwrite: bool = False,
    progress: bool = False,
    started: float | None = None,
) -> Exported:
    """Write a folder that needs no download, with ``model.onnx`` and an example of its use.

    With labelled ``data``, ``unlabelled`` photos or both, the model, by default the starter, is
    distilled into a ``student``: a small recipe, or a folder that ``search`` wrote. If that loses
    more than ``tolerance`` points on validation, nothing is written.
    """
    budget, source = (
        Budget(started or time.monotonic(), minutes, steps),
        Path(model or STARTER).resolve(),
    )
    if Path(out).resolve().is_relative_to(source) or source.is_relative_to(Path(out).resolve()):
        raise OutputError(f"{out} would change the model that is exported. Name a new folder.")
    check_destination(Path(out), overwrite=overwrite)
    teacher, val, notes = (
        Scout(source, weights=weights, min_presence=FAINT, device=CPU),
        list[Sample](),
        list[str](),
    )
    published, trained = Path(weights) if weights else None, None
    if data or unlabelled:
        recipe = student_recipe(student, teacher.model, prune, int8)
        corpus = student_corpus(
            Scout(source, weights=weights, device=device), data, unlabelled, progress
        )
        val, notes = corpus.val, [*corpus.notes]
        start = time.monotonic()
        before = _measured(teacher, source, val)
        # Kept until the export succeeds, so that a higher tolerance does not train it again.
        key = repr(
            [
                recipe,
                minutes,
                steps,
                teacher.model.manifest,
                sorted(corpus.digests.values()),
                [x.labels for x in corpus.train],
            ]
        )
        trained = cache_folder() / "students" / hashlib.sha256(key.encode()).hexdigest()[:24]
        if not trained.exists():
            spare = _TO_FINISH + (time.monotonic() - start) / 2
            budget = replace(budget, started=budget.started - spare)
            train_on(
                replace(corpus, teacher=source),
                trained,
                recipe,
                budget,
                published,
                progress=progress,
                device=device,
            )
    else:
        check_fits_one_file(teacher.model)
        before = _measured(teacher, source, val)
    with staged_folder(Path(out), overwrite=overwrite) as folder:
        whole = _self_contained(load_model(trained or source), Path(out).resolve().name, published)
        whole.save(folder)
        scout = Scout(folder, min_presence=FAINT, device=CPU)
        after = _measured(scout, folder, val)
        measure = None if not val else "accuracy" if val[0].boxes is None else "map50"
        _check_loss(measure, before, after, tolerance)
        (folder / STANDALONE).write_bytes(graph := standalone(whole))
        if (parity := _parity(Scout(folder, device=CPU), graph, val)) < _AGREEING:
            raise ExportError(f"The one file answers as the folder does for only {parity:.0%}.")
        write_page(folder / "example.py", "example.py.txt")
        if trained:
            shutil.copyfile(trained / "report.html", folder / "report.html")
    if trained:
        shutil.rmtree(trained)
    return Exported(measure, before, after, round(len(graph) / 1e6, 2), parity, tuple(notes))


def _self_contained(model: Model, name: str, weights: Path | None) -> Model:
    backbone = Backbone(model.backbone, model.manifest.backbone, weights).graph()
    manifest = model.manifest.model_copy(update={"name": name, "backbone": None})
    return replace(model, manifest=manifest, backbone=backbone)


def _photos(scout: Scout, val: Sequence[Sample], count: int) -> list[Photo]:
    """Without any of the user's, smooth noise."""
    noise = (
        np.random.default_rng(x).integers(256, size=(6, 6, 3), dtype=np.uint8) for x in range(count)
    )
    made = [Photo(Image.fromarray(x).resize((500, 500)), 500, 500, None, None) for x in noise]
    bands = scout.model.manifest.preprocessing.infrared
    return [scout.read(x.path) for x in val[:count]] or [
        replace(x, infrared=x.image.convert("L") if bands else None) for x in made
    ]


def _measured(scout: Scout, folder: Path, val: Sequence[Sample]) -> Measured:
    model, (photo,) = scout.model, _photos(scout, val, 1)
    scores = score(answer(scout, val, progress=False)[0], model) if val else None
    needed = [
        x
        for x in (*folder.glob("*.onnx"), folder / "classes.safetensors")
        if x.name not in {STANDALONE, "backbone.onnx"}
    ]
    size = len(scout.looking.backbone.graph()) + sum(path.stat().st_size for path in needed)
    each = milliseconds(
        lambda: scout.find(photo), 3 if model.manifest.preprocessing.tile < 1 else 12
    )
    return Measured(
        round(next(iter(scores.figures().values())), 4) if scores else None,
        round(size / 1e6, 2),
        round(each, 1),
    )


def _check_loss(
    measure: str | None, before: Measured, after: Measured, tolerance: float | None
) -> None:
    if before.score is None or after.score is None:
        return
    usual = _POINTS if measure == "accuracy" else 100 * _SHARE_OF_MAP * before.score
    lost, allowed = 100 * (before.score - after.score), usual if tolerance is None else tolerance
    if lost > allowed + 1e-9:
        raise ExportError(
            f"The small model loses {lost:.1f} points of {measure} ({before.score:.1%} to "
            f"{after.score:.1%}), and the tolerance is {allowed:.1f}. Nothing was written. "
            "Give more --minutes or photos, or accept it with --tolerance: it is not trained again."
        )


def _parity(scout: Scout, graph: bytes, val: Sequence[Sample]) -> float:
    """The share of the file's answers whose box and class the folder's networks give too."""
    session, model, agreeing = open_session(graph), scout.model, []
    for photo in _photos(scout, val, _COMPARED):
        window = model.manifest.preprocessing.windows((photo.width, photo.height))[0]
        pixels = window_pixels(photo, window, model.manifest.preprocessing.size)
        shares, _, boxes, *_ = session.run(None, {"pixels": pixels})
        tokens, heads = scout.looking.backbone(pixels), scout.looking.heads
        proposed = np.vstack([WHOLE_PHOTO, *(x[1] for x in heads.locate(tokens, pixels))])
        for own, box in zip(shares, boxes, strict=True):
            scores = replace(model.classifier, tree=None).scores(heads.embed(tokens, box[None]))[0]
            same = np.where(own > 0, scores, -np.inf).argmax() == own.argmax()
            agreeing.append(same and overlap(box[None], proposed).max() > 0.95)
    return round(float(np.mean(agreeing or [1])), 4)
