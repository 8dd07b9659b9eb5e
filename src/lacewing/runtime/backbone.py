"""The int8 backbone: a weightless graph and published weights, assembled once and cached."""

import hashlib
import logging
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from lacewing.arrays import Floats, Pixels
from lacewing.cache import cache_folder
from lacewing.errors import ModelError
from lacewing.runtime.sessions import open_session
from lacewing.runtime.weights import Published, fetch_weights
from lacewing.staging import staged_file

if TYPE_CHECKING:
    from onnx import GraphProto

PUBLISHED_PREFIX = "published/"  # Marks a graph input that stands for a published tensor.
_ASSEMBLY_VERSION = b"1"
_QUANTISED = b"QuantizeLinear"  # An operator that only an exported graph has.
log = logging.getLogger(__name__)


class Backbone:
    """Pixels to tokens. Threads may share one. Without ``published`` the graph is whole."""

    def __init__(
        self,
        graph: bytes,
        published: Published | None,
        weights: Path | None = None,
        threads: int = 1,
    ) -> None:
        identity = _ASSEMBLY_VERSION + graph + (published.sha256.encode() if published else b"")
        self.fingerprint = hashlib.sha256(identity).hexdigest()[:24]
        assembled = cache_folder() / "backbones" / f"{self.fingerprint}.onnx"
        self._source = graph if _QUANTISED in graph else assembled
        if self._source is assembled and not assembled.exists():
            whole = with_weights(graph, fetch_weights(published, weights)) if published else graph
            log.info("Preparing the backbone. This happens once.")
            _quantise(whole, assembled)
        self._session = open_session(self._source, threads=threads)

    def graph(self) -> bytes:
        """What runs: whole, and quantised."""
        return self._source if isinstance(self._source, bytes) else self._source.read_bytes()

    def __call__(self, pixels: Pixels) -> Floats:
        """(size, size, 3) to (1 + cells, layers * width): the class token, then cells by row.

        Photos go through singly. Dynamic int8 scales activations per call, so in a batch a photo's
        answer would depend on its neighbours.
        """
        return np.asarray(
            self._session.run(None, {"pixels": np.ascontiguousarray(pixels[..., :3])})[0]
        )


def with_weights(graph: bytes, weights: Path) -> bytes:
    """The float graph, with each published tensor put back in its place."""
    import onnx
    from google.protobuf.message import DecodeError
    from safetensors.numpy import load_file

    tensors = load_file(weights)
    try:
        model = onnx.load_from_string(graph)
    except DecodeError as error:
        raise ModelError("A graph of the model is damaged. Copy the model again.") from error
    for slot in [slot for slot in model.graph.input if slot.name.startswith(PUBLISHED_PREFIX)]:
        tensor = tensors[slot.name.removeprefix(PUBLISHED_PREFIX)]
        tensor = tensor.reshape([axis.dim_value for axis in slot.type.tensor_type.shape.dim])
        model.graph.initializer.append(onnx.numpy_helper.from_array(tensor, slot.name))
        model.graph.input.remove(slot)
    return bytes(model.SerializeToString())


def graphs_within(graph: "GraphProto") -> list["GraphProto"]:
    """A graph, and the branches within it."""
    branches = (x.g for node in graph.node for x in node.attribute if x.HasField("g"))
    return [graph, *(inner for branch in branches for inner in graphs_within(branch))]


def _quantise(graph: bytes, target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, staged_file(target) as partial:
        folded = Path(scratch) / "folded.onnx"
        open_session(graph, fold_into=folded)
        from onnxruntime.quantization import QuantType, quant_utils, quantize_dynamic

        model = quant_utils.load_model_with_shape_infer(folded)
        quant_utils.add_pre_process_metadata(model)
        # Seven-bit weights: eight overflow on x86 without VNNI, and one calibration has to hold on
        # every processor.
        quantize_dynamic(
            model,
            partial,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
            extra_options={"EnableSubgraph": True},  # The branches of an early exit.
        )
