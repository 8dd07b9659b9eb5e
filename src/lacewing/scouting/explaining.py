"""``explain``: the evidence behind a photo's findings."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from lacewing.errors import LacewingError, PhotoError
from lacewing.pages import write_page
from lacewing.paths import PathName
from lacewing.photos.reader import Photo
from lacewing.photos.thumbnails import picture_address, thumbnail
from lacewing.runtime.gallery import Gallery, load_gallery
from lacewing.runtime.model import STARTER
from lacewing.runtime.workers import stream
from lacewing.scouting.heat import Sight, class_activation, feature_maps, grad_cam, overlay
from lacewing.scouting.pipeline import Scout
from lacewing.scouting.results import Finding
from lacewing.staging import check_destination, staged_folder

_FINDINGS, _SIMILAR, _SIDE, _THUMBNAIL = 6, 5, 480, 200


@dataclass(frozen=True, slots=True)
class Similar:
    """A training photo, by its path within the data, and the box in it in fractions."""

    photo: str
    label: str
    box: tuple[float, ...]
    similarity: float


@dataclass(frozen=True)
class Evidence:
    """Why a finding might be of the class ``label``. The maps cover ``window``, in fractions."""

    finding: Finding
    label: str
    window: tuple[float, ...]
    class_activation: list[list[float]]
    grad_cam: list[list[float]]
    similar: tuple[Similar, ...]


@dataclass(frozen=True)
class Explanation:
    """The evidence for a photo's first few findings."""

    photo: str
    model: str
    evidence: tuple[Evidence, ...]

    def to_json(self) -> str:
        """What ``explain --json`` prints."""
        return json.dumps(asdict(self))


def explain(
    photo: PathName,
    out: PathName | None = None,
    *,
    model: PathName | None = None,
    label: str | None = None,
    data: PathName | None = None,
    weights: PathName | None = None,
    overwrite: bool = False,
) -> Explanation:
    """Explain each finding's best class, or ``label``, and with ``out`` write a page there.

    ``data`` is the folder that the model learned from, so that the page can show similar photos.
    """
    if out:
        check_destination(Path(out), overwrite=overwrite)
    if data and not Path(data).is_dir():
        raise LacewingError(f"{data} is not a folder.")
    scout = Scout(model, weights=weights)
    known = scout.model
    if label is not None and label not in known.classes:
        raise LacewingError(
            f"The model has no class {label!r}. It has: {', '.join(known.classes)}."
        )
    try:
        read = scout.read(Path(photo))
    except PhotoError as error:
        raise PhotoError(f"{photo}: {error}") from error
    gallery, findings = load_gallery(Path(model or STARTER)), scout.find(read)[:_FINDINGS]
    sights = scout.looking.sights(read, [x.box for x in findings])
    labels = [label or finding.candidates[0].label for finding in findings]
    cases = zip(findings, sights, labels, strict=True)
    evidence = [*stream(lambda case: _evidence(scout, gallery, *case), cases)]
    explanation = Explanation(str(photo), known.manifest.name, tuple(evidence))
    if out:
        layers = len(known.manifest.recipe.get("layers", [0]))
        by_window = {one.window: sight for one, sight in zip(evidence, sights, strict=True)}
        maps = {window: feature_maps(sight, layers) for window, sight in by_window.items()}
        pictures = [*stream(lambda one: _pictures(read, one, maps[one.window], data), evidence)]
        with staged_folder(Path(out), overwrite=overwrite) as folder:
            values = {"explanation": explanation, "pictures": pictures}
            write_page(folder / "report.html", "explanation.html", **values)
    return explanation


def _evidence(
    scout: Scout, gallery: Gallery | None, finding: Finding, sight: Sight, label: str
) -> Evidence:
    model, heads = scout.model, scout.looking.heads
    index, similar = model.classes.index(label), []
    if gallery:
        embedding = heads.embed(sight.tokens, sight.box[None].astype(np.float32))[0]
        for row, cosine in gallery.nearest(model.classifier.core(embedding), _SIMILAR):
            name, box = model.classes[gallery.classes[row]], tuple(gallery.boxes[row].tolist())
            similar.append(Similar(gallery.photos[row], name, box, cosine))
    return Evidence(
        finding=finding,
        label=label,
        window=tuple(sight.window.tolist()),
        class_activation=class_activation(model, heads, sight, index).round(3).tolist(),
        grad_cam=grad_cam(model, heads, sight, index).round(3).tolist(),
        similar=tuple(similar),
    )


def _pictures(
    photo: Photo, evidence: Evidence, features: list[Image.Image], data: PathName | None
) -> dict[str, list[str | None]]:
    plain = thumbnail(photo.image, np.array(evidence.window), _SIDE)
    heated = [plain.copy(), plain.copy()]
    for picture, heat in zip(heated, (evidence.grad_cam, evidence.class_activation), strict=True):
        overlay(picture, np.array(heat))
    maps = [x.resize(plain.size, Image.Resampling.NEAREST) for x in features]
    return {
        "heat": [picture_address(x) for x in (plain, *heated)],
        "features": [*map(picture_address, maps)],
        "similar": [_similar(Path(data), x) if data else None for x in evidence.similar],
    }


def _similar(data: Path, similar: Similar) -> str | None:
    written = Path(similar.photo)
    if written.anchor or ".." in written.parts:  # A model cannot name a file outside the data.
        return None
    try:
        return picture_address(thumbnail(data / written, np.array(similar.box), _THUMBNAIL))
    except PhotoError:
        return None
