"""Static int8 for a convolutional backbone, with its ranges taken from the user's own photos."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lacewing.arrays import Pixels
from lacewing.runtime.assembling import folded

CALIBRATED_ON = 200
_FEWEST_WEIGHTS = 4000


def quantised(graph: bytes, views: Sequence[Pixels]) -> bytes:
    """Small and depthwise convolutions stay float: they lose the most, and weigh little."""
    with tempfile.TemporaryDirectory() as scratch:
        model, result = folded(graph), Path(scratch) / "int8.onnx"
        from onnxruntime import quantization

        class Reader(quantization.CalibrationDataReader):  # type: ignore[misc]
            photos = ({"pixels": np.ascontiguousarray(x[..., :3])} for x in views)

            def get_next(self) -> dict[str, Pixels] | None:
                return next(self.photos, None)

        shapes = {tensor.name: tensor.dims for tensor in model.graph.initializer}
        convolutions = [
            (x.name, shapes[x.input[1]]) for x in model.graph.node if x.op_type == "Conv"
        ]
        large = [
            x for x, shape in convolutions if shape[1] > 1 and np.prod(shape) >= _FEWEST_WEIGHTS
        ]
        quantization.quantize_static(
            model,
            result,
            Reader(),
            quant_format=quantization.QuantFormat.QOperator,
            activation_type=quantization.QuantType.QUInt8,
            op_types_to_quantize=["Conv"],
            nodes_to_quantize=large,
            per_channel=True,
            reduce_range=True,
        )
        return result.read_bytes()
