"""PyTorch to ONNX, with a check that the two agree."""

import logging
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from safetensors.numpy import load_file
from torch import Tensor, nn

from lacewing.cache import cache_folder
from lacewing.errors import ModelError
from lacewing.networks.backbone import Dinov2
from lacewing.networks.convolutional import Convolutional
from lacewing.runtime.backbone import PUBLISHED_PREFIX, with_weights
from lacewing.runtime.sessions import open_session
from lacewing.runtime.weights import Published, fetch_weights
from lacewing.staging import staged_file
from lacewing.training.recipe import Recipe

_OPSET = 20
_BACKBONE_VERSION = 1  # Raise it when the backbone's forward pass changes.


class HeadGraph:
    """A network traced before it is trained, so that the slow export cannot overrun a budget.

    The first axis of the input named ``varying`` may have any length.
    """

    def __init__(
        self, head: nn.Module, inputs: dict[str, Tensor], outputs: list[str], varying: str = ""
    ) -> None:
        self._head, self._inputs = head, inputs
        self._model = _trace(head, inputs, outputs, varying)

    def export(self) -> bytes:
        """The graph with the head's present weights."""
        state = self._head.eval().state_dict()
        for tensor in self._model.graph.initializer:
            if tensor.name in state:
                tensor.CopyFrom(
                    onnx.numpy_helper.from_array(state[tensor.name].numpy(), tensor.name)
                )
        graph = bytes(self._model.SerializeToString())
        _check_parity(self._head, graph, self._inputs)
        return graph


def noise(*shape: int) -> Tensor:
    """Pixels to trace a network with."""
    return torch.from_numpy(np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8))


def backbone_graph(recipe: Recipe, published: Published, weights: Path | None) -> bytes:
    """A pretrained backbone's graph, in which each published tensor is an input named after it."""
    name = "-".join(
        map(str, [published.sha256[:12], _BACKBONE_VERSION, recipe.side, *recipe.layers])
    )
    cached = cache_folder() / "graphs" / f"{name}.onnx"
    if not cached.exists():
        source = fetch_weights(published, weights)
        network = (
            Convolutional(recipe.backbone, source)
            if recipe.stages
            else Dinov2(source, recipe.layers)
        )
        inputs = {"pixels": noise(recipe.side, recipe.side, 3)}
        graph = _without_weights(_trace(network, inputs, ["tokens"]), source)
        _check_parity(network, with_weights(graph, source), inputs)
        with staged_file(cached) as partial:
            partial.write_bytes(graph)
    return cached.read_bytes()


def _trace(
    network: nn.Module, inputs: dict[str, Tensor], outputs: list[str], varying: str = ""
) -> onnx.ModelProto:
    """Export unoptimised: folding would blend published tensors past recognition."""
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            input_names=list(inputs),
            output_names=outputs,
            dynamic_shapes=[{0: "count"} if name == varying else None for name in inputs],
            opset_version=_OPSET,
            optimize=False,
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    graph = model.graph
    graph.ClearField("value_info")
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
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
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
    return bytes(model.SerializeToString())


def _check_parity(network: nn.Module, graph: bytes, inputs: dict[str, Tensor]) -> None:
    with torch.no_grad():
        expected = network(*inputs.values())
    actual = open_session(graph).run(None, {name: value.numpy() for name, value in inputs.items()})
    wanted = expected if isinstance(expected, tuple) else (expected,)
    for ours, theirs in zip(wanted, actual, strict=True):
        # A near tie between two angles, patches or routes may fall either way.
        if np.isclose(ours.numpy(), theirs, rtol=1e-2, atol=1e-2).mean() < 0.98:
            raise ModelError(
                f"The exported {type(network).__name__} disagrees with PyTorch. "
                "Upgrade torch, onnxscript and onnxruntime, and train again."
            )
