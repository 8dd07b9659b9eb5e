"""PyTorch to ONNX, with a check that the two agree."""

import logging
import warnings
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx
import onnxscript.optimizer
import torch
from safetensors.numpy import load_file
from torch import Tensor, nn

from lacewing.cache import cache_folder
from lacewing.errors import ModelError
from lacewing.networks.adaptive import Complexity
from lacewing.networks.attention_neck import attention_neck
from lacewing.networks.backbone import Sequences, Trunk
from lacewing.networks.knowledge_attention import inform_stages
from lacewing.networks.small import mobile_trunk, searched_trunk
from lacewing.runtime.assembling import PUBLISHED_PREFIX, graphs_within, with_weights
from lacewing.runtime.sessions import open_session, run
from lacewing.runtime.weights import Published, fetch_weights
from lacewing.staging import staged_file
from lacewing.training.backbones import build_trunk
from lacewing.training.recipe import Recipe

_OPSET = 20
_BACKBONE_VERSION = 2  # Raise it when the backbone's forward pass changes.

Axes = Mapping[str, Mapping[int, object]]


class HeadGraph:
    """A network traced before it is trained, so that the slow export cannot overrun a budget.

    ``varying`` names the axes of each input that may have any length.
    """

    def __init__(
        self,
        head: nn.Module,
        inputs: dict[str, Tensor],
        outputs: list[str],
        varying: Axes | None = None,
    ) -> None:
        self._head, self._inputs = head, inputs
        self._model = _trace(head, inputs, outputs, varying or {})

    def export(self, published: Path | None = None) -> bytes:
        """The graph with its present weights.

        Each that the file ``published`` has too is left out, and becomes an input named after it.
        """
        state = self._head.eval().state_dict()
        for tensor in self._model.graph.initializer:
            if tensor.name in state:
                tensor.CopyFrom(
                    onnx.numpy_helper.from_array(state[tensor.name].numpy(), tensor.name)
                )
        graph = bytes(self._model.SerializeToString())
        graph = _without_weights(onnx.load_from_string(graph), published) if published else graph
        whole = with_weights(graph, published) if published else graph
        _check_parity(self._head, whole, self._inputs)
        return graph


def noise(*shape: int) -> Tensor:
    """Pixels to trace a network with."""
    return torch.from_numpy(np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8))


def recipe_trunk(recipe: Recipe, source: Path | None, subgraphs: Tensor | None = None) -> Trunk:
    """The recipe's backbone and neck. ``source`` is its published weights, if it has any."""
    if recipe.backbone == "mobile":
        assert source
        return mobile_trunk(source, recipe.prune).eval()
    if recipe.small:
        return searched_trunk(recipe.routes, Complexity()).eval()
    trunk = build_trunk(recipe.backbone, recipe.taps, source, recipe.pretrained)
    trunk.neck = attention_neck(recipe.widths[-1], recipe.neck, recipe.neck_identity)
    if recipe.knowledge_attention == "stages" and subgraphs is not None:
        inform_stages(list(trunk.steps)[1:], subgraphs)
    return trunk.eval()


def trace_trunk(trunk: nn.Module, recipe: Recipe) -> HeadGraph:
    """A backbone, ready to export. A plain Transformer takes any number of photos, for a GPU."""
    side = recipe.side
    if isinstance(trunk, Trunk) and isinstance(trunk.as_maps, Sequences) and not recipe.neck:
        rows = {"pixels": {0: side * torch.export.Dim("photos", max=1024)}}
        return HeadGraph(trunk, {"pixels": noise(2 * side, side, 3)}, ["tokens"], rows)
    return HeadGraph(trunk, {"pixels": noise(side, side, 3)}, ["tokens"])


def frozen_graph(recipe: Recipe, published: Published | None, weights: Path | None) -> bytes:
    """An untouched backbone's graph. It is cached unless it holds a folder's weights."""
    if published is None:
        return trace_trunk(recipe_trunk(recipe, None), recipe).export()
    name = "-".join(map(str, [published.sha256[:12], _BACKBONE_VERSION, recipe.side, *recipe.taps]))
    cached = cache_folder() / "graphs" / f"{name}.onnx"
    if not cached.exists():
        source = fetch_weights(published, weights)
        graph = trace_trunk(recipe_trunk(recipe, source), recipe).export(source)
        with staged_file(cached) as partial:
            partial.write_bytes(graph)
    return cached.read_bytes()


def _trace(
    network: nn.Module, inputs: dict[str, Tensor], outputs: list[str], varying: Axes
) -> onnx.ModelProto:
    """Export unoptimised: folding would blend published tensors past recognition."""
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            input_names=list(inputs),
            output_names=outputs,
            dynamic_shapes=[varying.get(name) for name in inputs],
            opset_version=_OPSET,
            optimize=False,
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    graph = model.graph
    graph.ClearField("value_info")
    for inner in graphs_within(graph):
        # The exporter works out a zero bias at each call, which keeps a batch norm from fusing.
        zeros = {node.output[0] for node in inner.node if node.op_type == "Expand"}
        for node in (x for x in inner.node if x.op_type == "Conv" and x.input[-1] in zeros):
            del node.input[2:]
    onnxscript.optimizer.remove_unused_nodes(model)
    for inner in graphs_within(model.graph):
        for part in (
            inner,
            *inner.node,
            *inner.input,
            *inner.output,
            *inner.initializer,
            *inner.value_info,
        ):
            part.ClearField("metadata_props")  # Stack traces, with the paths of this machine.
    return model


def _without_weights(model: onnx.ModelProto, source: Path) -> bytes:
    """Tensors are matched by their bytes, because transformers renames some on loading."""
    published = {tensor.tobytes(): name for name, tensor in load_file(source).items()}
    graph, renamed = model.graph, {}
    for tensor in list(graph.initializer):
        if name := published.get(onnx.numpy_helper.to_array(tensor).tobytes()):
            renamed[tensor.name] = PUBLISHED_PREFIX + name
            graph.input.append(
                onnx.helper.make_tensor_value_info(
                    renamed[tensor.name], tensor.data_type, list(tensor.dims)
                )
            )
            graph.initializer.remove(tensor)
    for node in (node for inner in graphs_within(graph) for node in inner.node):
        node.input[:] = [renamed.get(name, name) for name in node.input]
    return bytes(model.SerializeToString())


def _check_parity(network: nn.Module, graph: bytes, inputs: dict[str, Tensor]) -> None:
    with torch.no_grad():
        expected = network(*inputs.values())
    actual = run(open_session(graph), {name: value.numpy() for name, value in inputs.items()})
    wanted = expected if isinstance(expected, tuple) else (expected,)
    for ours, theirs in zip(wanted, actual, strict=True):
        # A near tie between two angles, patches or routes may fall either way.
        if np.isclose(ours.numpy(), theirs, rtol=1e-2, atol=1e-2).mean() < 0.98:
            raise ModelError(
                f"The exported {type(network).__name__} disagrees with PyTorch. "
                "Upgrade torch, onnxscript and onnxruntime, and train again."
            )
