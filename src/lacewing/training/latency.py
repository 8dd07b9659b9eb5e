"""How long a searched network's parts take in ONNX Runtime, on one core of this machine."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from lacewing.networks import cells
from lacewing.networks.cells import HALVING, NODES, OPERATIONS, POINTWISE, Layer, Operation, Route
from lacewing.records import Record
from lacewing.runtime.sessions import open_session

_CHAINED, _RUNS = 4, 30


class Latencies(Record):
    """Milliseconds: of all but the cells, and by stage of a bare cell and of each operation."""

    fixed: float
    cells: tuple[float, float]
    operations: tuple[dict[Operation, float], dict[Operation, float]]

    def of(self, route: Route) -> float:
        """A whole architecture's."""
        each = zip(
            route.stages,
            cells.cells_by_stage(route.depth),
            self.cells,
            self.operations,
            strict=True,
        )
        return self.fixed + sum(
            count * (bare + sum(own[x.operation] for x in design.edges))
            for design, count, bare, own in each
        )


def milliseconds(act: Callable[[], object], runs: int = _RUNS) -> float:
    """The lower quartile of some runs, which other programs disturb least."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        act()
        times.append(time.perf_counter() - start)
    return 1000 * float(np.quantile(times, 0.25))


def measure(side: int) -> Latencies:
    """For pictures of ``side`` pixels."""
    widths = (3, *cells.STEM, *cells.WIDTHS)
    fixed = _timed(side, widths, [HALVING] * 4) + _timed(
        side // 16, (widths[-1], *[cells.MAP_WIDTH] * 2), [POINTWISE] * 2
    )
    bare, operations = [], []
    for width, grid in zip(cells.WIDTHS, (side // 8, side // 16), strict=True):
        inner = width // 2
        bare.append(
            _timed(grid, (width, inner), [POINTWISE])
            + _timed(grid, (NODES * inner, width), [POINTWISE])
        )
        chains = {name: layers * _CHAINED for name, layers in OPERATIONS.items()}
        operations.append(
            {x: _timed(grid, [inner] * (len(y) + 1), y) / _CHAINED for x, y in chains.items()}
        )
    return Latencies.model_validate({"fixed": fixed, "cells": bare, "operations": operations})


def _timed(side: int, widths: Sequence[int], layers: Sequence[Layer]) -> float:
    """A chain of layers, each with its activation. Tracing so many would take a minute."""
    nodes, weights, last = [], [], "map"
    for number, (layer, given, made) in enumerate(zip(layers, widths, widths[1:], strict=False)):
        shape: dict[str, Any] = {
            "kernel_shape": [layer.side] * 2,
            "strides": [layer.stride] * 2,
            "pads": [layer.dilation * (layer.side // 2)] * 4,
        }
        if pool := {"max": "MaxPool", "mean": "AveragePool"}.get(layer.kind):
            nodes.append(helper.make_node(pool, [last], [f"raw{number}"], **shape))
        else:
            groups = given if layer.kind == "depthwise" else 1
            values = np.full(
                (made, given // groups, layer.side, layer.side), 0.01, dtype=np.float32
            )
            weights.append(numpy_helper.from_array(values, f"weight{number}"))
            inputs = [last, weights[-1].name]
            nodes.append(
                helper.make_node(
                    "Conv",
                    inputs,
                    [f"raw{number}"],
                    group=groups,
                    dilations=[layer.dilation] * 2,
                    **shape,
                )
            )
        nodes.append(helper.make_node("Relu", [f"raw{number}"], [last := f"map{number}"]))
    if not nodes:
        return 0
    given_map = np.ones((1, widths[0], side, side), dtype=np.float32)
    ends = [
        [helper.make_tensor_value_info(x, TensorProto.FLOAT, y)]
        for x, y in (("map", given_map.shape), (last, None))
    ]
    graph = helper.make_graph(nodes, "probe", ends[0], ends[1], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=10)
    session = open_session(model.SerializeToString())
    return milliseconds(lambda: session.run(None, {"map": given_map}))
