"""What a teacher tells a student: labels for unlabelled photos, soft names, and its own map."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

from lacewing.arrays import Floats, Pixels
from lacewing.datasets.samples import Sample
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.networks.cells import MAP_WIDTH
from lacewing.photos.reader import Photo
from lacewing.photos.tiles import window_pixels
from lacewing.runtime.classifier import SCALE
from lacewing.runtime.devices import CPU
from lacewing.runtime.workers import stream
from lacewing.scouting.labels import as_sample
from lacewing.scouting.pipeline import Scout
from lacewing.scouting.results import Report
from lacewing.training.feature_cache import FeatureCache, load_view

_TEMPERATURE, _MAP_WEIGHT = 2, 2


def as_labelled(report: Report, classes: Sequence[str], boxed: bool) -> Sample | None:
    """A photo under its teacher's labels. A thing left unnamed would be learned as background."""
    found = [x for x in report.findings if bool(x.box) == boxed] or report.findings[: not boxed]
    if not found or not all(x.named and x.candidates[0].label in classes for x in found):
        return None
    return (
        as_sample(report) if boxed else Sample(Path(report.photo), (found[0].candidates[0].label,))
    )


class Teacher:
    """It sees the student's own view, enlarged. ``bridge`` takes the student's cells to its own."""

    def __init__(self, folder: Path, classes: Sequence[str], weights: Path | None) -> None:
        self._scout = Scout(folder, weights=weights, device=CPU)
        model = self._model = self._scout.model
        self._cache = FeatureCache(self._scout.looking.backbone, with_pixels=False)
        self._columns = [model.classes.index(name) for name in classes]
        self._width = model.classifier.vectors.shape[1] - model.manifest.recipe["namer_width"]
        self.bridge = nn.Conv2d(MAP_WIDTH, self._width, 1)

    def _view(self, job: tuple[Pixels, Floats]) -> tuple[Tensor | None, Floats]:
        """Its last map (width, rows, columns), and its logits for some boxes."""
        (pixels, boxes), model, cells = job, self._model, None
        photo = Photo(Image.fromarray(pixels[..., :3]), len(pixels), len(pixels), None, None)
        boxes = np.vstack([boxes, WHOLE_PHOTO])
        if model.finder and model.finder.settings.crops:  # It sees only a part of the view.
            embeddings = self._scout.looking.regions(photo).photo.repeat(len(boxes), axis=0)
        else:
            shown = window_pixels(photo, WHOLE_PHOTO[0], model.manifest.preprocessing.size)
            tokens = load_view(self._cache.store(shown))[0]
            embeddings = self._scout.looking.heads.embed(tokens.numpy(), boxes)
            cells = tokens[1:, -self._width :].T.reshape(
                self._width, round((len(tokens) - 1) ** 0.5), -1
            )
        return cells, SCALE * model.classifier.scores(embeddings[:-1])[:, self._columns]

    def loss(
        self, tokens: Tensor, logits: Tensor, pixels: Sequence[Pixels], boxes: Sequence[Floats]
    ) -> Tensor:
        """For the first views of a batch, whose regions' ``logits`` come first too."""
        maps, wanted = zip(*stream(self._view, zip(pixels, boxes, strict=False)), strict=True)
        soft = torch.from_numpy(np.concatenate(wanted)).float() / _TEMPERATURE
        own = (logits[: len(soft)] / _TEMPERATURE).log_softmax(dim=1)
        loss = (
            _TEMPERATURE**2
            * functional.kl_div(own, soft.softmax(dim=1), reduction="sum")
            / max(len(soft), 1)
        )
        if maps[0] is None:
            return loss
        grid = round((tokens.shape[1] - 1) ** 0.5)
        cells = self.bridge(
            tokens[: len(maps), 1:].transpose(1, 2).reshape(len(maps), -1, grid, grid)
        )
        target = functional.adaptive_avg_pool2d(torch.stack(maps), grid)
        return loss + _MAP_WEIGHT * (1 - functional.cosine_similarity(cells, target)).mean()
