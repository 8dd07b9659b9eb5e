"""From a model's weightless graph to the one that runs: int8 for a CPU, float16 for a GPU."""

import tempfile
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import GraphProto, ModelProto, numpy_helper
from safetensors.numpy import load_file

from lacewing.errors import ModelError
from lacewing.runtime.fusing import fuse_attention
from lacewing.runtime.sessions import open_session

PUBLISHED_PREFIX = "published/"  # Marks a graph input that stands for a published tensor.


def with_weights(graph: bytes, weights: Path) -> bytes:
    """The float graph, with each published tensor put back in its place."""
    tensors, model = load_file(weights), _parsed(graph)
    for slot in [slot for slot in model.graph.input if slot.name.startswith(PUBLISHED_PREFIX)]:
        tensor = tensors.get(slot.name.removeprefix(PUBLISHED_PREFIX), np.zeros(0))
        shape = [axis.dim_value for axis in slot.type.tensor_type.shape.dim]
        if not 0 < tensor.size == np.prod(shape):
            raise ModelError(f"A graph of the model needs {slot.name}, which {weights} lacks.")
        model.graph.initializer.append(numpy_helper.from_array(tensor.reshape(shape), slot.name))
        model.graph.input.remove(slot)
    return bytes(model.SerializeToString())


def graphs_within(graph: GraphProto) -> list[GraphProto]:
    """A graph, and the branches within it."""
    branches = (x.g for node in graph.node for x in node.attribute if x.HasField("g"))
    return [graph, *(inner for branch in branches for inner in graphs_within(branch))]


def folded(graph: bytes) -> ModelProto:
    """A backbone for one photo at a time, with its constants worked out and its shapes known."""
    model = _parsed(graph)
    for slot in model.graph.input:
        if len(axes := slot.type.tensor_type.shape.dim) == 3:
            axes[0].dim_value = axes[1].dim_value
    return _simplified(bytes(model.SerializeToString()))


def assemble_int8(graph: bytes, target: Path) -> None:
    """Write a backbone with int8 matrix products and fused attention."""
    model = folded(graph)
    from onnxruntime.quantization import QuantType, quantize_dynamic

    # Seven-bit weights: eight overflow on x86 without VNNI, and one calibration has to hold on
    # every processor.
    quantize_dynamic(
        model,
        target,
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
        extra_options={"EnableSubgraph": True},  # The branches of an early exit.
    )
    model = onnx.load_from_string(target.read_bytes())
    fuse_attention(model, graphs_within(model.graph))
    target.write_bytes(model.SerializeToString())


def assemble_float16(graph: bytes, target: Path) -> None:
    """Write a backbone in half precision, which takes as many photos at once as it did."""
    model = _simplified(graph)
    from onnxruntime.transformers.float16 import convert_float_to_float16

    target.write_bytes(convert_float_to_float16(model, keep_io_types=True).SerializeToString())


def _simplified(graph: bytes) -> ModelProto:
    with tempfile.TemporaryDirectory() as scratch:
        open_session(graph, fold_into=(path := Path(scratch) / "folded.onnx"))
        from onnxruntime.quantization import quant_utils  # Only now is its telemetry off.

        model: ModelProto = quant_utils.load_model_with_shape_infer(path)
    quant_utils.add_pre_process_metadata(model)
    return model


def _parsed(graph: bytes) -> ModelProto:
    try:
        return onnx.load_from_string(graph)
    except DecodeError as error:
        raise ModelError("A graph of the model is damaged. Copy the model again.") from error
