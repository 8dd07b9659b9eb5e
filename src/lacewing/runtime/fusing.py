"""Plain self-attention as ONNX Runtime's one operator, which spares four transposes a block.

Its own optimiser for Transformers matches only the graphs of particular exporters.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from onnx import GraphProto, ModelProto, NodeProto, helper, numpy_helper

_DOMAIN = "com.microsoft"
_HEADS_FIRST, _KEYS_LAST = [0, 2, 1, 3], [0, 2, 3, 1]


def fuse_attention(model: ModelProto, graphs: Sequence[GraphProto]) -> None:
    """Rewrite all of a model's graphs, whose shapes are known. Any other attention stays."""
    used: set[str] = set()
    for graph in reversed(graphs):  # Rewriting one copies the branches within it.
        makers = {name: node for node in graph.node for name in node.output}
        constants = {x.name: x for x in (*model.graph.initializer, *graph.initializer)}
        shapes = {x.name: x.type.tensor_type.shape.dim for x in graph.value_info}
        uses = [name for node in graph.node for name in node.input]
        nodes = list(graph.node)
        for last in graph.node:
            if not (chain := _attention(last, makers)):
                continue
            *projections, _, scaling, _, _ = chain
            own = all(uses.count(node.output[0]) == 1 for node in chain)
            if own and scaling.input[1] in constants and (axes := shapes.get(last.output[0])):
                scale = numpy_helper.to_array(constants[scaling.input[1]]).item()
                place = nodes.index(last)
                nodes[place : place + 1] = _fused(projections, last, axes[2].dim_value, scale)
                nodes = [node for node in nodes if node not in chain]
        graph.ClearField("node")
        graph.node.extend(nodes)
        used.update(name for node in nodes for name in node.input)
    for unused in [x for x in model.graph.initializer if x.name not in used and not x.dims]:
        model.graph.initializer.remove(unused)  # The scales. ONNX Runtime would warn of them.
    if all(opset.domain != _DOMAIN for opset in model.opset_import):
        model.opset_import.append(helper.make_opsetid(_DOMAIN, 1))


def _attention(last: NodeProto, makers: Mapping[str, NodeProto]) -> list[NodeProto] | None:
    """The transposes of queries, keys and values and the four nodes from them to ``last``."""

    def source(node: NodeProto | None, place: int, kind: str) -> NodeProto | None:
        maker = makers.get(node.input[place]) if node else None
        return maker if maker and maker.op_type == kind else None

    if last.op_type != "Transpose":
        return None
    mixing = source(last, 0, "MatMul")
    softmax = source(mixing, 0, "Softmax")
    scaling = source(softmax, 0, "Mul")
    product = source(scaling, 0, "MatMul")
    turns = [source(node, x, "Transpose") for node, x in ((product, 0), (product, 1), (mixing, 1))]
    orders = [[*node.attribute[0].ints] for node in (*turns, last) if node and node.attribute]
    if orders != [_HEADS_FIRST, _KEYS_LAST, _HEADS_FIRST, _HEADS_FIRST]:
        return None
    return [node for node in (*turns, product, scaling, softmax, mixing) if node]


def _fused(turns: list[NodeProto], last: NodeProto, heads: int, scale: float) -> list[NodeProto]:
    """From three inputs (photos, tokens, heads, width) to ``last``'s output of that shape."""
    name = last.output[0]
    flat = [f"{name}/{part}" for part in ("queries", "keys", "values")]
    shapes = {f"{name}/joined": [0, 0, -1], f"{name}/split": [0, 0, heads, -1]}
    joined, split = shapes
    return [
        *(
            helper.make_node("Constant", [], [x], value=numpy_helper.from_array(np.array(shape)))
            for x, shape in shapes.items()
        ),
        *(
            helper.make_node("Reshape", [turn.input[0], joined], [x])
            for turn, x in zip(turns, flat, strict=True)
        ),
        helper.make_node(
            "MultiHeadAttention",
            flat,
            [f"{name}/mixed"],
            None,
            None,
            _DOMAIN,
            num_heads=heads,
            scale=scale,
        ),
        helper.make_node("Reshape", [f"{name}/mixed", split], [name]),
    ]
