"""How the weights move: the optimiser, its schedule, Lookahead and a moving average."""

import math
from bisect import bisect_right
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from lacewing.training.recipe import Regime

PROBE = 3  # Steps that are timed before a schedule with a cosine is fitted to the budget.
_WARM_UP = 30
_VARIANCE_DECAY = 0.999

Groups = Sequence[tuple[Sequence[nn.Parameter], float]]  # Weights, and their learning rate.


def rate_factor(regime: Regime, done: int, steps: int) -> float:
    """The share of each learning rate to use.

    Without a cosine it holds, then falls over the second half. The first half does not depend
    on ``steps``. So the driver can wait until half of the time has gone before it fixes ``steps``,
    and the run is still the one that ``steps`` describes.
    """
    warm = _rectifier(done + 1) if regime.warm_up == "adaptive" else min((done + 1) / _WARM_UP, 1)
    if not regime.cosine:
        return warm * min(2 * (1 - done / steps), 1)
    progress, bounds = (done / steps if done >= PROBE else 0), [0, *regime.restarts, 1]
    if regime.ramp:
        warm = min(1, max(progress / regime.ramp, 0.01))
    cycle = bisect_right(bounds, progress) - 1
    within = (progress - bounds[cycle]) / (bounds[cycle + 1] - bounds[cycle])
    return warm * 0.5**cycle * (1 + math.cos(math.pi * within)) / 2


def _rectifier(step: int) -> float:
    """RAdam's term, which rises as the variance of the gradients' scale becomes known."""
    step = max(step, 6)  # It is undefined before.
    most = 2 / (1 - _VARIANCE_DECAY) - 1
    now = most - 2 * step * _VARIANCE_DECAY**step / (1 - _VARIANCE_DECAY**step)
    return math.sqrt((now - 4) * (now - 2) * most / ((most - 4) * (most - 2) * now))


class Descent(nn.Module):
    """A network with all that its training remembers, so that one checkpoint holds it."""

    def __init__(self, network: nn.Module, groups: Groups, regime: Regime) -> None:
        super().__init__()
        self.network, self._regime, self._rates = network, regime, [rate for _, rate in groups]
        weights = [{"params": list(some)} for some, _ in groups]
        self.optimiser: torch.optim.Optimizer = (
            torch.optim.SGD(weights, momentum=regime.momentum, weight_decay=regime.weight_decay)
            if regime.optimiser == "sgd"
            else torch.optim.AdamW(
                weights,
                betas=(regime.momentum, 0.999),
                weight_decay=regime.weight_decay,
                fused=True,
            )
        )
        self.slow = _copies(list(network.parameters()) if regime.lookahead else [])
        self.average = _copies(self._state() if regime.ema else [])
        self.best = _copies(self._state())

    def _state(self) -> list[Tensor]:
        return [x for x in self.network.state_dict().values() if x.is_floating_point()]

    @torch.no_grad()
    def step(self, done: int, steps: int) -> None:
        """Apply the gradients of step number ``done``, and clear them."""
        regime = self._regime
        for group, rate in zip(self.optimiser.param_groups, self._rates, strict=True):
            group["lr"] = rate * rate_factor(regime, done, steps)
        if regime.clip:
            nn.utils.clip_grad_norm_(self.network.parameters(), regime.clip)
        self.optimiser.step()
        self.optimiser.zero_grad()
        if regime.lookahead and (done + 1) % regime.lookahead == 0:
            for slow, fast in zip(self.slow, self.network.parameters(), strict=True):
                fast.copy_(slow.lerp_(fast, 0.5))
        # A short run's average must not be mostly its random start.
        decay = min(regime.ema, (1 + done) / (10 + done))
        for average, value in zip(self.average, self._state() if regime.ema else [], strict=True):
            average.lerp_(value, 1 - decay)

    @torch.no_grad()
    def remember(self) -> None:
        """Keep the present weights as the best."""
        for best, value in zip(self.best, self.average or self._state(), strict=True):
            best.copy_(value)

    @torch.no_grad()
    def finish(self, *, diverged: bool) -> None:
        """Leave the network with its averaged weights, or its best, ready to answer."""
        for kept, value in zip(
            self.best if diverged else self.average, self._state(), strict=False
        ):
            value.copy_(kept)
        self.network.eval()


def _copies(tensors: Sequence[Tensor]) -> nn.ParameterList:
    return nn.ParameterList(nn.Parameter(x.detach().clone(), requires_grad=False) for x in tensors)
