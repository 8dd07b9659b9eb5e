"""Showing views to the backbone, for as long as the plan or the budget allows."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from lacewing.arrays import Flags, Floats, Integers, Pixels
from lacewing.errors import PhotoError
from lacewing.geometry.boxes import WHOLE_PHOTO
from lacewing.networks.namer import Namer
from lacewing.progress import progress_bar
from lacewing.training import processes
from lacewing.training.canvas import NO_LABEL, NO_SUBJECT, Truth
from lacewing.training.feature_cache import FeatureCache, load_view
from lacewing.training.spilling import spilled

_REGIONS_PER_VIEW, _PURE = 8, 0.8
_JITTER = 0.06  # The locator's boxes are never exact, so the namer's are not either.


@dataclass(frozen=True, slots=True)
class Seen:
    """A view that the backbone has seen: its stored tokens, and its labelled regions, pooled."""

    number: int
    tokens: Path
    truth: Truth
    boxes: Floats
    pooled: Tensor
    labels: Integers
    shares: Floats

    @property
    def pure(self) -> Flags:
        """A blend is drawn by its share, and is no example of either class."""
        return self.shares > _PURE


@dataclass(frozen=True)
class Viewer:
    """Fills the cache. ``names_photos`` adds each single-class view as a region of its own."""

    cache: FeatureCache
    namer: Namer
    names_photos: bool
    progress: bool

    def see(
        self,
        title: str,
        render: Callable[[int], tuple[Pixels, Truth]],
        count: int,
        enough: Callable[[int], bool],
        *,
        precise: bool = False,
    ) -> tuple[list[Seen], dict[int, str]]:
        """Go through up to ``count`` views, until ``enough(done)``. Also returns errors by view."""

        def look(number: int) -> Seen | str:
            try:
                pixels, truth = render(number)
            except PhotoError as error:
                return str(error)
            tokens = self.cache.store(pixels, precise=precise)
            boxes, labels, shares = named_regions(truth, number, self.names_photos)
            pooled = self.namer.pool(load_view(tokens)[0], torch.from_numpy(boxes))
            return Seen(number, tokens, truth, boxes, pooled.half(), labels, shares)

        threads = torch.get_num_threads()
        torch.set_num_threads(1)  # The workers already fill the cores.
        try:
            with closing(processes.shared_out(look, count, self.cache.workers)) as results:
                return self._collect(title, results, count, enough)
        finally:
            torch.set_num_threads(threads)

    def _collect(
        self, title: str, results: Iterable[Seen | str], count: int, enough: Callable[[int], bool]
    ) -> tuple[list[Seen], dict[int, str]]:
        seen: list[Seen] = []
        errors: dict[int, str] = {}

        def pooled() -> Iterator[Tensor]:
            with progress_bar(title, count, shown=self.progress and count > 0) as advance:
                for number, result in enumerate(results):
                    if isinstance(result, str):
                        errors[number] = result
                    else:
                        seen.append(replace(result, pooled=torch.zeros(0)))
                        yield result.pooled
                    advance(1)
                    if processes.agreed(enough(number + 1)):
                        advance(0, number + 1)
                        break

        rows = torch.split(spilled(pooled()), [len(view.labels) for view in seen])
        return [replace(view, pooled=x) for view, x in zip(seen, rows, strict=True)], errors


def named_regions(truth: Truth, seed: int, names_photos: bool) -> tuple[Floats, Integers, Floats]:
    """A few of a view's boxes to learn names from, with their labels and those labels' shares."""
    rng = np.random.default_rng(seed)
    # The last boxes are the pasted ones, which a crowd of leaves must not push out.
    order = rng.permutation(max(len(truth.boxes) - 3, 0)).tolist()
    chosen = [*order, *range(len(order), len(truth.boxes))][-_REGIONS_PER_VIEW:]
    boxes, labels, shares = truth.boxes[chosen], truth.labels[chosen], truth.shares[chosen]
    outlined = truth.subjects[chosen] != NO_SUBJECT
    sides = np.tile(boxes[:, 2:] - boxes[:, :2], 2) * outlined[:, None]
    boxes = (boxes + rng.normal(0, _JITTER, boxes.shape) * sides).clip(0, 1)
    if names_photos and truth.photo_label != NO_LABEL and outlined.any():
        boxes = np.concatenate([boxes, WHOLE_PHOTO])
        labels, shares = np.append(labels, truth.photo_label), np.append(shares, 1)
    return boxes.astype(np.float32), labels, shares
