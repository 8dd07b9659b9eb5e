"""From a search's shares to an architecture that keeps to its budget."""

from collections.abc import Iterator

import numpy as np

from lacewing.arrays import Floats
from lacewing.errors import BudgetError
from lacewing.networks.adaptive import ROUTES
from lacewing.networks.cells import ACTIVATIONS, EDGES, NODES, OPERATIONS, Design, Edge, Route
from lacewing.training.latency import Latencies

NAMES = list(OPERATIONS)  # The shares have one more, for no edge at all.
_INPUTS, _MOST_SKIPS, _FEWEST_CONVOLUTIONS = 2, 2, 1
_CONVOLVES = np.array([any(x.kind == "conv" for x in layers) for layers in OPERATIONS.values()])


def depths(most: int, adaptive: bool) -> list[int]:
    """Equation 7: each route's cells, from 2 for the plainest photos."""
    return np.linspace(2, most, ROUTES).round().astype(int).tolist() if adaptive else [most]


def allowed(adaptive: bool) -> np.ndarray:
    """Equation 10, as flags (routes, operations + 1): only the hardest photos get filters of 5."""
    sizes = [["separable-5"]] * (ROUTES - 1) + [["separable-3"]] if adaptive else [[]]
    return np.array([[name not in barred for name in (*NAMES, "")] for barred in sizes])


def derive(
    operations: Floats, activations: Floats, depth: int, latencies: Latencies, budget: float | None
) -> Route:
    """From shares (stages, edges, operations + 1) and (stages, 2).

    Time gets an ever higher price against the shares until the budget holds. Then cells go.
    """
    for route in _ever_cheaper(operations, activations, depth, latencies):
        if budget is None or latencies.of(route) <= budget:
            return route
    raise BudgetError(
        f"No network of this size runs in {budget:g} ms here. The fastest takes "
        f"{np.ceil(100 * latencies.of(route)) / 100:g} ms. Allow that, or lower the recipe's size."
    )


def _ever_cheaper(
    operations: Floats, activations: Floats, most: int, latencies: Latencies
) -> Iterator[Route]:
    times = np.array([[*own.values()] for own in latencies.operations])
    scores = np.log(operations[..., :-1].clip(min=1e-30)) - 1e9 * (operations[..., :-1] == 0)
    for depth in range(most, 1, -1):
        for price in (0, *np.geomspace(0.01, 1e4, 40)):
            priced = scores - price * times[:, None] / times.max()
            one, two = map(_design, priced, activations)
            yield Route(depth=depth, stages=(one, two))


def _design(scores: Floats, activations: Floats) -> Design:
    """Each node keeps its two best edges. A cell has a convolution, and at most two skips."""
    kept = [
        edge
        for node in range(1, NODES + 1)
        for edge in sorted(
            (n for n, x in enumerate(EDGES) if x[1] == node), key=lambda n: -scores[n].max()
        )[:_INPUTS]
    ]
    own = scores[kept].copy()
    margins = own[:, NAMES.index("skip")] - own[:, 1:].max(axis=1)
    own[np.argsort(-margins, kind="stable")[_MOST_SKIPS:], NAMES.index("skip")] = -np.inf
    losses = own.max(axis=1) - own[:, _CONVOLVES].max(axis=1)
    for row in np.argsort(losses, kind="stable")[:_FEWEST_CONVOLUTIONS]:
        own[row, ~_CONVOLVES] = -np.inf
    edges = (
        Edge(source=EDGES[x][0], node=EDGES[x][1], operation=NAMES[y])
        for x, y in sorted(zip(kept, own.argmax(axis=1), strict=True))
    )
    return Design(edges=tuple(edges), activation=[*ACTIVATIONS][int(activations.argmax())])
