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
from lacewing.runtime.backbone import PUBLISHED_PREFIX, with_weights
from lacewing.runtime.sessions import open_session
from lacewing.runtime.weights import DINOV2_SMALL, fetch_weights
from lacewing.staging import staged_file

_OPSET = 20
_BACKBONE_VERSION = 1  # Raise it when the backbone's forward pass changes.


class HeadGraph:
    """A head traced before it is trained, so that the slow part of export cannot overrun a budget.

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


def backbone_graph(size: int, layers: tuple[int, ...], weights: Path | None) -> bytes:
    """The backbone's graph, in which each published tensor is an input named after it."""
    name = "-".join(map(str, [DINOV2_SMALL.sha256[:12], _BACKBONE_VERSION, size, *layers]))
    cached = cache_folder() / "graphs" / f"{name}.onnx"
    if not cached.exists():
        source = fetch_weights(DINOV2_SMALL, weights)
        network = Dinov2(source, layers)
        noise = np.random.default_rng(0).integers(256, size=(size, size, 3), dtype=np.uint8)
        inputs = {"pixels": torch.from_numpy(noise)}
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
        if not np.allclose(ours.numpy(), theirs, rtol=1e-2, atol=1e-2):
            raise ModelError(
                f"The exported {type(network).__name__} disagrees with PyTorch. "
                "Upgrade torch, onnxscript and onnxruntime, and train again."
            )
