"""``data preview``: each augmentation on the user's own photos, with the labels drawn."""

from pathlib import Path

from PIL import Image, ImageDraw

from lacewing.datasets.loading import load_dataset
from lacewing.pages import write_page
from lacewing.paths import PathName
from lacewing.photos.thumbnails import picture_address
from lacewing.staging import check_destination, staged_folder
from lacewing.training.augmenting import View
from lacewing.training.canvas import NO_SUBJECT
from lacewing.training.corpus import Corpus, prepare
from lacewing.training.recipe import Augment, Recipe
from lacewing.training.recipes import load_recipe
from lacewing.training.scale import settle
from lacewing.training.views import Views

_SHOWN, _SIDE = 5, 400
_NEARLY_ALWAYS = 0.999


def preview_augmentations(
    data: PathName,
    out: PathName,
    *,
    recipe: PathName | Recipe = "default",
    rotated: bool = False,
    overwrite: bool = False,
) -> None:
    """Write a page into the new folder ``out``: the recipe's views, then each kind by itself."""
    check_destination(Path(out), overwrite=overwrite)
    corpus = prepare(load_dataset(Path(data), rotated=rotated))
    stated = settle(load_recipe(recipe), corpus, None)
    bare = stated.changed(mosaic=0, paste=0, augment=Augment())
    kinds = {"The recipe's mixture": stated, "Always: crop, flips, light and compression": bare}
    kinds |= {x: bare.changed(augment=Augment.model_validate({x: 1})) for x in Augment.model_fields}
    kinds |= {x: bare.changed(**{x: _NEARLY_ALWAYS}) for x in ("mosaic", "paste")}
    rows = {
        title: [_drawn(view, corpus) for view in map(Views(corpus, settings).varied, range(_SHOWN))]
        for title, settings in kinds.items()
    }
    with staged_folder(Path(out), overwrite=overwrite) as folder:
        write_page(folder / "report.html", "preview.html", data=str(data), rows=rows)


def _drawn(view: View, corpus: Corpus) -> tuple[str, str]:
    """The picture's address, and its labels."""
    pixels, truth = view
    picture = Image.fromarray(pixels[..., :3]).resize((_SIDE, _SIDE))
    pen, outlined = ImageDraw.Draw(picture), truth.subjects != NO_SUBJECT
    turned = any(sample.corners is not None for sample in corpus.train)
    for box, corners in zip(truth.boxes[outlined], truth.corners[outlined], strict=True):
        shape = corners if turned else box[[0, 1, 2, 1, 2, 3, 0, 3]]
        pen.polygon((_SIDE * shape).ravel().tolist(), outline="#ff2bd6", width=3)
    names = [
        corpus.classes[label] + f" {share:.0%}" * bool(share < 1)
        for label, share in zip(truth.labels, truth.shares, strict=True)
    ]
    return picture_address(picture), ", ".join(dict.fromkeys(names))
