"""Work that depends on the photo (AgriNAS, 3.4). An exported graph runs only the branch taken."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from lacewing.networks.backbone import Trunk

ROUTES = 3
_SIDE, _BINS, _EDGE = 32, 16, 0.25
_WANDERING = 0.5  # In training, so that each route learns from more than its own third.


class Complexity(nn.Module):
    """Equation 8. Each λ is one over its term's spread, and ``cuts`` part the photos in thirds."""

    weights: Tensor
    cuts: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("weights", torch.ones(3))
        self.register_buffer("cuts", torch.zeros(ROUTES - 1))

    def terms(self, pixels: Tensor) -> Tensor:
        """Entropy, edge density and variance (photos, 3) of bytes (photos, side, side, 3)."""
        step = max(1, pixels.shape[1] // _SIDE)
        grey = pixels[:, ::step, ::step].float().mean(dim=3) / 256
        bins = (grey.flatten(1)[..., None] * _BINS).floor() == torch.arange(_BINS).to(grey)
        shares = bins.float().mean(dim=1)
        slopes = (grey[:, 1:, 1:] - grey[:, :-1, 1:]).abs() + (
            grey[:, 1:, 1:] - grey[:, 1:, :-1]
        ).abs()
        variance = (grey - grey.mean(dim=(1, 2), keepdim=True)).square().mean(dim=(1, 2))
        entropy = -(shares * (shares + 1e-9).log()).sum(dim=1)
        return torch.stack(
            [entropy, (slopes > _EDGE / 4).float().mean(dim=(1, 2)), variance], dim=1
        )

    def fit(self, pixels: Tensor) -> None:
        """To some training views."""
        self.weights.copy_(1 / (self.terms(pixels).std(dim=0, correction=0) + 1e-6))
        self.cuts.copy_(self(pixels).quantile(torch.arange(1, ROUTES) / ROUTES))

    def forward(self, pixels: Tensor) -> Tensor:
        """C(x) for each photo."""
        return (self.terms(pixels) * self.weights).sum(dim=1)

    def route(self, pixels: Tensor) -> Tensor:
        """From 0 for the plainest third of the photos."""
        return (self.forward(pixels)[:, None] > self.cuts).sum(dim=1)


class Routed(nn.Module):
    """Equation 6: after a shared stem, a photo takes one of the routes."""

    def __init__(
        self, stem: nn.Module, routes: Sequence[nn.Module], complexity: Complexity
    ) -> None:
        super().__init__()
        self.stem, self.routes, self.complexity = stem, nn.ModuleList(routes), complexity

    def forward(self, pixels: Tensor) -> Tensor:
        """Bytes to a map."""
        chosen, flowing = self.complexity.route(pixels), self.stem(pixels)
        if len(pixels) == 1:
            easy, middling, hard = self.routes

            def harder(given: Tensor) -> Tensor:
                return torch.as_tensor(torch.cond(chosen[0] == 1, middling, hard, (given,)))

            return torch.as_tensor(
                torch.cond(chosen[0] == 0, easy, harder, (flowing.contiguous(),))
            )
        if self.training:
            wanders = torch.rand_like(chosen, dtype=torch.float) < _WANDERING
            chosen = torch.where(wanders, torch.randint_like(chosen, ROUTES), chosen)
        parts = [
            run(flowing[chosen == n]) for n, run in enumerate(self.routes) if (chosen == n).any()
        ]
        return torch.cat(parts)[chosen.argsort(stable=True).argsort()]


class Exiting(nn.Module):
    """Stops halfway through a trunk if a photo is easy, and there guesses the tokens linearly.

    Ease is the confidence of a linear ``gate`` or, with a ``complexity``, the lack of that. So the
    heads and the model folder see the same tokens as of any backbone.
    """

    bar: Tensor

    def __init__(
        self, trunk: Trunk, pixels: Tensor, classes: int, complexity: Complexity | None
    ) -> None:
        super().__init__()
        self.trunk, self.complexity, self._half = trunk, complexity, len(trunk.steps) // 2 + 1
        with torch.no_grad():
            self._count, made = trunk.tokens([pixels]).shape[1:]
            given = self.early(pixels)[1].shape[2]
        self.gate, self.guess = nn.Linear(2 * given, classes), nn.Linear(given, made)
        self.register_buffer("bar", torch.zeros(()))

    def early(self, pixels: Tensor) -> tuple[list[Tensor], Tensor]:
        """The trunk's state halfway, and that laid out as tokens (photos, 1 + cells, width)."""
        state, grid = self.trunk.advance([pixels], 0, self._half), round((self._count - 1) ** 0.5)
        parts = []
        for x in state[1:] if self._half - 1 in self.trunk.taps else state:
            if x.dim() == 4:
                x = functional.pixel_unshuffle(x, x.shape[2] // grid).flatten(2).transpose(1, 2)
            first = x[:, :1] if x.shape[1] >= self._count else x.mean(dim=1, keepdim=True)
            parts.append(
                functional.layer_norm(torch.cat([first, x[:, -grid * grid :]], 1), x.shape[2:])
            )
        return state, torch.cat(parts, dim=2)

    def late(self, state: Sequence[Tensor]) -> Tensor:
        """The trunk's own tokens, from that state."""
        return self.trunk.tokens(state, self._half)

    def summary(self, early: Tensor) -> Tensor:
        """What the gate reads."""
        return torch.cat([early[:, 0], early[:, 1:].abs().mean(dim=1)], dim=1)

    def ease(self, pixels: Tensor, early: Tensor) -> Tensor:
        """For each photo."""
        if self.complexity:
            return -self.complexity.forward(pixels)
        return torch.softmax(self.gate(self.summary(early)), dim=1).amax(dim=1)

    def forward(self, pixels: Tensor) -> Tensor:
        """RGB bytes (size, size, 3) to tokens (1 + cells, width)."""
        state, early = self.early(pixels[None])

        def stop(guessed_from: Tensor, *_: Tensor) -> Tensor:
            return torch.as_tensor(self.guess(guessed_from))

        def go_on(_: Tensor, *halfway: Tensor) -> Tensor:
            return self.late(halfway).contiguous()

        easy = self.ease(pixels[None], early)[0] >= self.bar
        return torch.as_tensor(torch.cond(easy, stop, go_on, (early, *(x.clone() for x in state))))[
            0
        ]
