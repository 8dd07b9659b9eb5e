"""Training the backbone: its neck, its last blocks or all of it, to name and to locate."""

import time
from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from lacewing.arrays import Floats, Pixels
from lacewing.errors import PhotoError
from lacewing.networks.adaptive import Complexity
from lacewing.networks.backbone import Trunk
from lacewing.runtime.workers import stream
from lacewing.training.augmenting import View
from lacewing.training.canvas import Truth
from lacewing.training.distilling import Teacher
from lacewing.training.export import noise
from lacewing.training.feature_cache import ActivationCache
from lacewing.training.head_set import HeadSet
from lacewing.training.locating_step import batch_size, in_parts, locator_groups, locator_loss
from lacewing.training.optimising import Groups
from lacewing.training.recipe import Plan, Recipe
from lacewing.training.viewing import named_regions
from lacewing.training.views import Views

_PASSES, _PASSES_OF_MOBILE, _PASSES_FROM_SCRATCH = 30, 60, 300  # Over the photos.
_SMOOTHING = 0.1
_TOLD = 4  # One view in so many is the teacher's too.


def _has_bfloat16(device: torch.device) -> bool:
    """In its hardware. Emulation is slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return torch.cpu._is_avx512_bf16_supported()


class TuningStep:
    """Goes through the numbered views. A large batch goes in parts.

    Where most blocks are frozen, what they make of a view is cached and the views come round again.
    The layer that names is thrown away: the namer later learns from the int8 graph that ships.
    """

    name = "backbone"

    def __init__(
        self,
        heads: HeadSet,
        views: Views,
        recipe: Recipe,
        cache: ActivationCache,
        plan: Plan,
        device: torch.device,
        teacher: Teacher | None = None,
    ) -> None:
        assert heads.trunk
        self._heads, self._views, self._recipe, self._cache = heads, views, recipe, cache
        self._device, self._half = device, _has_bfloat16(device)
        # Depthwise convolutions take twice as long in bfloat16 on a processor.
        self._half &= not (recipe.small and self._device.type == "cpu")
        self._teacher = teacher
        self._trunk: Trunk = heads.trunk.to(self._device)
        self._first = recipe.first_tuned(len(self._trunk.steps))
        self._cached = 2 * self._first > len(self._trunk.steps)
        largest = tuning_batch(recipe)
        self.parts, self._part = in_parts(max(plan.batch or 0, largest), largest, plan.parts or 1)
        for part in self._trunk.modules():
            if isinstance(part, Complexity):
                part.to("cpu").fit(torch.from_numpy(np.stack([x[0] for x in views.some(200)])))
                part.to(self._device)
        width = 3 * heads.namer.layer_width
        names = nn.Linear(width, heads.classes)
        nn.init.zeros_(names.weight)
        self._names = nn.Sequential(nn.BatchNorm1d(width, affine=False), names)
        parts = [
            *heads.tuned(),
            self._names,
            *filter(None, [heads.locator, teacher.bridge if teacher else None]),
        ]
        self.network: nn.Module = nn.ModuleList(parts)
        rate, blocks = recipe.backbone_rate, list(self._trunk.steps)[self._first :]
        rates = [(x, rate * recipe.rate_decay**n) for n, x in enumerate(reversed(blocks))]
        rates += [(self._trunk.as_maps, rate), (self._trunk.neck, recipe.neck_rate)]
        rates += [(self._names, recipe.namer_rate)]
        rates += [(teacher.bridge, rate)] if teacher else []
        groups = [(weights, x) for part, x in rates if (weights := list(part.parameters()))]
        self.groups: Groups = [*groups, *locator_groups(heads.locator, recipe)]
        self.regime = recipe.regime.model_copy(update={"clip": recipe.regime.clip or 1})
        passes = _PASSES if recipe.pretrained and not recipe.small else _PASSES_FROM_SCRATCH
        if recipe.backbone == "mobile" and not recipe.locator:  # To locate is new to it.
            passes = _PASSES_OF_MOBILE
        self._pool = views.enough() * _TOLD // (2 * self._part)
        self.enough = max(300, int(passes * views.windows) // (self._part * self.parts))

    @torch.no_grad()
    def seconds_a_view(self) -> float:
        """About what the exported backbone will take on the CPU, from a timed trial."""
        trunk, side, times = self._trunk.cpu(), self._recipe.side, []
        for _ in range(2):
            start = time.monotonic()
            trunk.tokens([noise(4, side, side, 3)])
            times.append(time.monotonic() - start)
        trunk.to(self._device)
        return min(times) / 4

    def loss(self, rng: Generator, number: int, progress: float) -> Tensor | None:
        """That of the next views, unless they cannot be read."""
        numbers = np.arange(number * self._part, (number + 1) * self._part)
        if self._cached:
            lap, places = np.divmod(numbers, count := self._views.enough())
            numbers = np.random.default_rng(lap[0]).permutation(count)[places]
        if self._teacher:  # It is slow, so the views that it sees come round again.
            told = numbers[: max(1, self._part // _TOLD)]
            told[:] = rng.integers(min(number // 2 + 1, self._pool) * len(told), size=len(told))
        drawn = [x for x in stream(partial(self._draw, progress), numbers.tolist()) if x]
        if len(drawn) < 2:
            return None
        pixels, truths = [x[0] for x in drawn], [x[1] for x in drawn]
        return self._loss(self.tokens(pixels), pixels, truths, number)

    def _draw(self, progress: float, number: int) -> View | None:
        try:
            return self._views.varied(number, progress < self._recipe.mosaic_until)
        except PhotoError:
            return None  # It is reported when the namer's views are made.

    def tokens(self, pixels: Sequence[Pixels]) -> Tensor:
        """What the backbone now makes of some views."""

        def frozen(some: Sequence[Pixels]) -> list[Tensor]:
            photos = torch.from_numpy(np.stack(some)[..., :3]).to(self._device)
            with torch.no_grad():
                return self._trunk.advance([photos], 0, self._first)

        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._half):
            state = self._cache.states(pixels, frozen) if self._cached else frozen(pixels)
            tokens = self._trunk.tokens([x.to(self._device) for x in state], self._first)
        return tokens.float().cpu()

    def logits(self, tokens: Tensor, boxes: Sequence[Floats]) -> Tensor:
        """The class scores of each view's boxes, from the last map alone."""
        namer = self._heads.namer
        pairs = zip(tokens[..., -namer.layer_width :], map(torch.from_numpy, boxes), strict=True)
        scores: Tensor = self._names(torch.cat([namer.summary(*pair) for pair in pairs]))
        return scores

    def _loss(
        self, tokens: Tensor, pixels: Sequence[Pixels], truths: Sequence[Truth], seed: int
    ) -> Tensor:
        locator = self._heads.locator
        loss = locator_loss(locator, tokens, pixels, truths) if locator else 0 * tokens[0, 0, 0]
        regions = [named_regions(truth, seed, self._views.names_photos) for truth in truths]
        labels, shares = (torch.tensor(np.concatenate([x[n] for x in regions])) for n in (1, 2))
        # From scratch, the pyramid has its own class score in each cell, as in its paper.
        if len(labels) < 2 or (locator and not self._recipe.pretrained):
            return loss
        logits = self.logits(tokens, [boxes for boxes, _, _ in regions])
        each = functional.cross_entropy(
            logits, labels, label_smoothing=_SMOOTHING, reduction="none"
        )
        if self._teacher:
            shown = pixels[: max(1, self._part // _TOLD)]
            loss = loss + self._teacher.loss(tokens, logits, shown, [x[0] for x in regions])
        tree = self._heads.loss
        if len((choices := tree.choices(labels)).rows):
            branches = tree.by_classes(logits.index_select(0, choices.rows), choices)
            loss = loss + tree.terms(branches, choices)[1]
        return loss + (each * shares.float()).sum() / float(shares.sum())


def tuning_batch(recipe: Recipe) -> int:
    """Views at once, within a laptop's memory. The locator's maps take much of it."""
    if recipe.small:
        return max(8, batch_size(recipe)) if recipe.locator else 32
    return max(2, batch_size(recipe) // (2 if recipe.locator else 1))
