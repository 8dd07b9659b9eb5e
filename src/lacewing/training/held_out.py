"""The validation photos, window by window, as scouting will see them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from lacewing.arrays import Floats
from lacewing.datasets.samples import Sample
from lacewing.errors import PhotoError
from lacewing.photos.reader import photo_location, photo_size
from lacewing.runtime.heads import Heads
from lacewing.runtime.photo_graph import PhotoGraph
from lacewing.scouting.joining import join
from lacewing.scouting.regions import Regions, find_regions
from lacewing.training.budget import Deadline
from lacewing.training.feature_cache import load_view
from lacewing.training.recipe import Recipe
from lacewing.training.viewing import Seen, Viewer
from lacewing.training.views import Views


@dataclass(frozen=True, slots=True)
class HeldOut:
    """A photo, its size, and each of its windows with the view of it."""

    sample: Sample
    size: tuple[int, int]
    windows: Floats
    views: list[Seen]
    usual: bool

    def regions(self, heads: Heads, recipe: Recipe, graph: PhotoGraph | None = None) -> Regions:
        """Run the exported heads on the cached tokens."""
        parts = []
        for window, view in zip(self.windows, self.views, strict=True):
            tokens, pixels = load_view(view.tokens)
            merging = recipe.merge_overlap, recipe.soft_merge
            parts.append(find_regions(heads, tokens.numpy(), pixels, window, self.size, *merging))
        found = join(parts, self.windows, recipe.preprocessing.tile_overlap)
        location = photo_location(self.sample.path) if graph else None
        return replace(found, usual=self.usual).linked(graph, location)


def see_held_out(
    samples: Sequence[Sample],
    unusual: Container[Sample],
    viewer: Viewer,
    views: Views,
    until: Deadline,
) -> tuple[list[HeldOut], dict[Sample, str]]:
    """Whole photos for as long as time allows, and why any could not be read."""
    errors, sizes = {}, {}
    for sample in samples:
        try:
            sizes[sample] = photo_size(sample.path)
        except PhotoError as error:
            errors[sample] = str(error)
    looks = [(x, window) for x, size in sizes.items() for window in views.windows_on(x, size)]
    seen, failed = viewer.see(
        "Validation photos",
        lambda number: views.window(*looks[number]),
        len(looks),
        lambda done: (
            until.passed and done < len(looks) and looks[done][0] is not looks[done - 1][0]
        ),
        precise=True,
    )
    errors |= {looks[number][0]: why for number, why in failed.items()}
    photos = [(x, list(own)) for x, own in groupby(seen, lambda view: looks[view.number][0])]
    return [
        HeldOut(
            sample,
            sizes[sample],
            np.array([looks[view.number][1] for view in own]),
            own,
            sample not in unusual,
        )
        for sample, own in photos
        if sample not in errors
    ], errors
